#include "audit/thread_pool.h"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>

#include <condition_variable>
#include <mutex>

namespace pmecheck::audit {
namespace {

struct ThreadPool {
  /// TBB counts on the main thread for one core, and that only waits.
  tbb::global_control threads{tbb::global_control::max_allowed_parallelism,
                              static_cast<std::size_t>(tbb::info::default_concurrency()) + 1};
  tbb::task_arena arena{tbb::info::default_concurrency(), 0};
  std::mutex mutex;
  std::condition_variable hasRoom;
  std::size_t bytes = 0;
  int pieces = 0;
};

}  // namespace

void schedule(std::size_t bytes, std::packaged_task<void()> work) {
  // Never destroyed, since a thread may still be giving its bytes back when the program ends.
  static ThreadPool& pool = *new ThreadPool;  // NOLINT(cppcoreguidelines-*)
  {
    std::unique_lock lock(pool.mutex);
    pool.hasRoom.wait(lock, [&] { return pool.pieces < 2 || pool.bytes + bytes <= kMostScheduledBytes; });
    pool.bytes += bytes;
    ++pool.pieces;
  }
  pool.arena.enqueue([bytes, kept = std::make_shared<std::packaged_task<void()>>(std::move(work))] {
    // While it waits for its own loops, it must not take up other work, which may need what it is computing.
    tbb::this_task_arena::isolate(std::ref(*kept));
    const std::scoped_lock lock(pool.mutex);
    pool.bytes -= bytes;
    --pool.pieces;
    pool.hasRoom.notify_all();
  });
}

}  // namespace pmecheck::audit
