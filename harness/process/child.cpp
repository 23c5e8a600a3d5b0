#include "process/child.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <boost/version.hpp>
#include <csignal>
#include <cstring>
#include <mutex>
#include <thread>

#include "base/errors.h"
#include "process/interruption.h"

#if BOOST_VERSION >= 108600
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/env.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/group.hpp>
#include <boost/process/v1/io.hpp>
#include <boost/process/v1/posix.hpp>
#include <boost/process/v1/search_path.hpp>
#include <boost/process/v1/start_dir.hpp>
namespace bp = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/env.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/group.hpp>
#include <boost/process/io.hpp>
#include <boost/process/posix.hpp>
#include <boost/process/search_path.hpp>
#include <boost/process/start_dir.hpp>
namespace bp = boost::process;
#endif

namespace pmecheck::process {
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

  [[nodiscard]] off_t size() const { return lseek(descriptor_, 0, SEEK_CUR); }

  [[nodiscard]] std::string from(off_t start) const {
    std::string text(static_cast<std::size_t>(std::max<off_t>(0, size() - start)), '\0');
    text.resize(
        static_cast<std::size_t>(std::max<ssize_t>(0, pread(descriptor_, text.data(), text.size(), start))));
    return text;
  }

  [[nodiscard]] std::string lastWords() const {
    std::string text = from(std::max<off_t>(0, size() - 300));
    std::ranges::replace(text, '\n', ' ');
    return std::string(trimmed(text));
  }

 private:
  int descriptor_ = memfd_create("worker output", MFD_CLOEXEC);
};

/// Boost opens a pipe that a child started by another thread at the same time would keep open.
std::mutex& starting() {
  static std::mutex mutex;
  return mutex;
}

/// Boost's wait_for() sleeps out its whole time if the child has already ended.
bool endsWithin(bp::child& child, std::chrono::milliseconds time, std::chrono::milliseconds pause = 1ms) {
  const auto deadline = std::chrono::steady_clock::now() + time;
  std::error_code ignored;
  while (child.running(ignored)) {
    if (std::chrono::steady_clock::now() > deadline) {
      return false;
    }
    std::this_thread::sleep_for(pause);
  }
  return true;
}

}  // namespace

struct Child::Process {
  std::vector<Channel> channels;
  Transcript transcript;
  bp::group group;
  bp::child child;
};

Child::Child(const Path& program, const std::string& uuid, std::chrono::milliseconds patience, int lanes)
    : process_(std::make_unique<Process>()) {
  const std::scoped_lock lock(starting());
  std::vector<Channel> theirs;
  std::vector<int> further;
  for (int lane = 0; lane < lanes; ++lane) {
    auto [own, other] = Channel::pair(patience);
    if (lane > 0) {
      further.push_back(other.descriptor());
    }
    process_->channels.push_back(std::move(own));
    theirs.push_back(std::move(other));
  }
  const auto inheritLanes = [&](auto& /*executor*/) {
    for (const int descriptor : further) {
      fcntl(descriptor, F_SETFD, 0);  // NOLINT(cppcoreguidelines-pro-type-vararg)
    }
  };
  bp::environment environment = boost::this_process::environment();
  environment[kLanesVariable] = fmt::to_string(fmt::join(further, " "));
  if (!uuid.empty()) {
    environment["CUDA_VISIBLE_DEVICES"] = uuid;
  }
  const int output = process_->transcript.descriptor();
  std::error_code error;
  process_->child = bp::child(
      bp::exe = program.string(), environment, process_->group,
      bp::posix::fd.bind(STDIN_FILENO, theirs.front().descriptor()), bp::extend::on_exec_setup = inheritLanes,
      bp::posix::fd.bind(STDOUT_FILENO, output), bp::posix::fd.bind(STDERR_FILENO, output), error);
  if (error) {
    throw RunError(fmt::format("the worker {} cannot be started: {}; build it again", program.string(),
                               error.message()));
  }
}

Child::~Child() {
  // A worker that is told to go ends in good order, which tools such as compute-sanitizer need.
  hangUp();
  endsWithin(process_->child, 2s);
  std::error_code ignored;
  process_->group.terminate(ignored);
  endsWithin(process_->child, 2s);
  process_->child.detach();
}

const Channel& Child::channel(int lane) const { return process_->channels[lane]; }

void Child::hangUp() const { std::ranges::for_each(process_->channels, &Channel::hangUp); }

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
  const bool lacksLibrary = words.find("error while loading shared libraries") != std::string::npos;
  return words.empty()
             ? end
             : fmt::format(
                   "{}; it last printed: {}{}", end, words,
                   lacksLibrary ? "; install that library here, or use the tarball, which has it" : "");
}

Path findProgram(const std::string& word) {
  const Path program =
      word.find('/') == std::string::npos ? Path(bp::search_path(word).string()) : Path(word);
  if (program.empty() || access(program.c_str(), X_OK) != 0) {
    throw RunError(fmt::format(
        "{} is not on PATH, or not a program; load its module, or run where it is installed", word));
  }
  return program;
}

ProgramEnd runConfined(const std::vector<std::string>& words, const Confinement& confinement) {
  const std::string program = boost::filesystem::absolute(findProgram(words.front())).string();
  bp::environment environment = boost::this_process::environment();
  if (confinement.visibleDevices) {
    environment["CUDA_VISIBLE_DEVICES"] = *confinement.visibleDevices;
  }
  const Transcript transcript;
  std::error_code error;
  bp::group group;
  std::unique_lock lock(starting());
  bp::child child(
      bp::exe = program, bp::args = std::vector(words.begin() + 1, words.end()), environment, group,
      bp::start_dir = confinement.folder.string(), bp::std_in < bp::null,
      bp::posix::fd.bind(STDOUT_FILENO, transcript.descriptor()),
      bp::posix::fd.bind(STDERR_FILENO, transcript.descriptor()),
      // NOLINTNEXTLINE(cppcoreguidelines-pro-type-vararg)
      bp::extend::on_exec_setup = [](auto& /*executor*/) { prctl(PR_SET_PDEATHSIG, SIGKILL); }, error);
  lock.unlock();
  if (error) {
    throw RunError(fmt::format("{} cannot be started: {}", program, error.message()));
  }
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(confinement.seconds);
  bool hasEnded = false;
  while (!hasEnded && !isInterrupted() && std::chrono::steady_clock::now() < deadline) {
    hasEnded = endsWithin(child, 50ms, 2ms);
  }
  group.terminate(error);
  endsWithin(child, 2s);
  const int status = child.native_exit_code();
  child.detach();
  if (isInterrupted()) {
    throw Interrupted();
  }
  ProgramEnd end{{}, transcript.from(std::max<off_t>(0, transcript.size() - 4096))};
  if (!hasEnded) {
    end.fault = fmt::format("was killed at its time limit of {:g} s", confinement.seconds);
  } else if (WIFSIGNALED(status)) {
    end.fault = fmt::format("crashed with signal {}", WTERMSIG(status));
  } else if (WEXITSTATUS(status) != 0) {
    end.fault = fmt::format("ended with status {}", WEXITSTATUS(status));
  }
  return end;
}

int runProgram(const std::vector<std::string>& words, const std::function<void(const std::string&)>& print) {
  const std::string program = findProgram(words.front()).string();
  const Transcript transcript;
  std::error_code error;
  const auto prepare = [](auto& /*executor*/) {
    setpgid(0, 0);                     // Ctrl-C reaches it through us alone
    prctl(PR_SET_PDEATHSIG, SIGTERM);  // NOLINT(cppcoreguidelines-pro-type-vararg)
    close(STDIN_FILENO);
    open("/dev/null", O_RDONLY);  // NOLINT(cppcoreguidelines-pro-type-vararg)
  };
  bp::child child(bp::exe = program, bp::args = std::vector(words.begin() + 1, words.end()),
                  bp::posix::fd.bind(STDOUT_FILENO, transcript.descriptor()),
                  bp::posix::fd.bind(STDERR_FILENO, transcript.descriptor()),
                  bp::extend::on_exec_setup = prepare, error);
  if (error) {
    throw RunError(fmt::format("{} cannot be started: {}", program, error.message()));
  }
  // One that starts after Ctrl-C is part of the clearing up.
  bool isStopped = isInterrupted();
  off_t shown = 0;
  for (bool hasEnded = false; !hasEnded;) {
    hasEnded = endsWithin(child, 100ms, 20ms);
    if (const std::string text = transcript.from(shown); !text.empty()) {
      shown += static_cast<off_t>(text.size());
      print(text);
    }
    if (!hasEnded && !isStopped && isInterrupted()) {
      isStopped = kill(child.id(), SIGTERM) == 0;
    }
  }
  const int status = child.native_exit_code();
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace pmecheck::process
