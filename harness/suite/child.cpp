#include "suite/child.h"

#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <boost/version.hpp>
#include <csignal>
#include <cstring>
#include <mutex>
#include <thread>

#include "formats/errors.h"

#if BOOST_VERSION >= 108600
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/env.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/group.hpp>
#include <boost/process/v1/posix.hpp>
namespace bp = boost::process::v1;
#else
#include <boost/process/child.hpp>
#include <boost/process/env.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/group.hpp>
#include <boost/process/posix.hpp>
namespace bp = boost::process;
#endif

namespace pmecheck {
namespace {

using namespace std::chrono_literals;

/// A file in memory that takes whatever the child prints.
class Transcript {
 public:
  Transcript() = default;
  Transcript(const Transcript&) = delete;
  Transcript(Transcript&&) = delete;
  Transcript& operator=(const Transcript&) = delete;
  Transcript& operator=(Transcript&&) = delete;
  ~Transcript() { close(descriptor_); }

  [[nodiscard]] int descriptor() const { return descriptor_; }

  [[nodiscard]] std::string lastWords() const {
    std::string text(300, '\0');
    const off_t start = std::max<off_t>(0, lseek(descriptor_, 0, SEEK_END) - static_cast<off_t>(text.size()));
    text.resize(
        static_cast<std::size_t>(std::max<ssize_t>(0, pread(descriptor_, text.data(), text.size(), start))));
    std::ranges::replace(text, '\n', ' ');
    return std::string(trimmed(text));
  }

 private:
  int descriptor_ = memfd_create("worker output", MFD_CLOEXEC);
};

/// Boost's wait_for() sleeps out its whole time if the child has already ended.
bool endsWithin(bp::child& child, std::chrono::milliseconds time) {
  const auto deadline = std::chrono::steady_clock::now() + time;
  std::error_code ignored;
  while (child.running(ignored)) {
    if (std::chrono::steady_clock::now() > deadline) {
      return false;
    }
    std::this_thread::sleep_for(1ms);
  }
  return true;
}

}  // namespace

struct Child::Process {
  explicit Process(Channel&& own) : channel(std::move(own)) {}

  Channel channel;
  Transcript transcript;
  bp::group group;
  bp::child child;
};

Child::Child(const Path& program, const std::string& uuid, std::chrono::milliseconds patience) {
  // Boost opens a pipe that a child started by another thread at the same time would keep open.
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  auto [own, theirs] = Channel::pair(patience);
  process_ = std::make_unique<Process>(std::move(own));
  bp::environment environment = boost::this_process::environment();
  if (!uuid.empty()) {
    environment["CUDA_VISIBLE_DEVICES"] = uuid;
  }
  const int output = process_->transcript.descriptor();
  std::error_code error;
  process_->child =
      bp::child(bp::exe = program.string(), environment, process_->group,
                bp::posix::fd.bind(STDIN_FILENO, theirs.descriptor()),
                bp::posix::fd.bind(STDOUT_FILENO, output), bp::posix::fd.bind(STDERR_FILENO, output), error);
  if (error) {
    throw RunError(fmt::format("the worker {} cannot be started: {}; build it again", program.string(),
                               error.message()));
  }
}

Child::~Child() {
  // A worker that is told to go ends in good order, which tools such as compute-sanitizer need.
  process_->channel.hangUp();
  endsWithin(process_->child, 2s);
  std::error_code ignored;
  process_->group.terminate(ignored);
  endsWithin(process_->child, 2s);
  process_->child.detach();
}

const Channel& Child::channel() const { return process_->channel; }

std::string Child::postMortem() {
  std::string end = "stopped answering";
  if (endsWithin(process_->child, 5s)) {
    const int status = process_->child.native_exit_code();
    if (!WIFSIGNALED(status)) {
      end = fmt::format("ended with status {}", WEXITSTATUS(status));
    } else if (WTERMSIG(status) == SIGKILL) {
      end = "was killed (signal 9), most often for lack of host memory; see dmesg and the job's memory limit";
    } else {
      const char* const name =
          strsignal(WTERMSIG(status));  // NOLINT(concurrency-mt-unsafe): a constant in glibc
      end = fmt::format("crashed with signal {} ({}); run it again to see whether that repeats",
                        WTERMSIG(status), name);
    }
  }
  const std::string words = process_->transcript.lastWords();
  return words.empty() ? end : fmt::format("{}; it last printed: {}", end, words);
}

}  // namespace pmecheck
