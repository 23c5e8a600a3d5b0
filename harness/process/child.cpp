#include "process/child.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <boost/filesystem/operations.hpp>
#include <boost/version.hpp>
#include <csignal>
#include <cstring>
#include <mutex>
#include <thread>

#include "base/errors.h"
#include "process/signals.h"
#include "process/supervisor.h"

#if BOOST_VERSION >= 108600
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/search_path.hpp>
namespace bp = boost::process::v1;
#else
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/search_path.hpp>
namespace bp = boost::process;
#endif

namespace pmecheck::process {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kOutputKept = 4096;

/// Boost opens a pipe that a child started by another thread at the same time would keep open.
std::mutex& starting() {
  static std::mutex mutex;
  return mutex;
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor(Descriptor&&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  Descriptor& operator=(Descriptor&&) = delete;
  ~Descriptor() { close(number_); }

  [[nodiscard]] int number() const { return number_; }

 private:
  int number_;
};

/// Ours, with the command's in place of those of the same name.
std::vector<std::string> variablesOf(const Command& command) {
  std::vector<std::string> variables;
  for (char* const* entry = environ; *entry != nullptr; ++entry) {
    if (const std::string variable = *entry;
        !command.environment.contains(variable.substr(0, variable.find('=')))) {
      variables.push_back(variable);
    }
  }
  for (const auto& [name, value] : command.environment) {
    variables.push_back(fmt::format("{}={}", name, value));
  }
  return variables;
}

/// Ends with a null pointer.
std::vector<char*> pointersTo(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

}  // namespace

struct Child::Handles {
  explicit Handles(int pipe) : output(pipe) {}

  Descriptor output;
  bp::child supervisor;
};

// NOLINTBEGIN(cppcoreguidelines-pro-type-vararg)
Child::Child(const Command& command, int input, const std::vector<int>& inherited) {
  std::vector<std::string> words = command.words;
  words.front() = boost::filesystem::absolute(findProgram(words.front())).string();
  // Boost's own list of arguments cannot hold an empty one, and its environment reads past the end of short
  // entries.
  std::vector<std::string> variables = variablesOf(command);
  std::vector<char*> arguments = pointersTo(words);
  std::vector<char*> environment = pointersTo(variables);
  const auto refuse = [&](const std::error_code& error) {
    throw RunError(fmt::format("{} cannot be started: {}", words.front(), error.message()));
  };

  const std::scoped_lock lock(starting());
  const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
  std::array<int, 2> pipe{};
  if (pipe2(pipe.data(), O_CLOEXEC) != 0) {
    refuse({errno, std::generic_category()});
  }
  const Descriptor output(pipe[1]);
  handles_ = std::make_unique<Handles>(pipe[0]);
  const auto prepare = [&, runner = getpid()](auto& executor) {
    executor.cmd_line = arguments.data();
    executor.env = environment.data();
    dup2(input < 0 ? nothing.number() : input, STDIN_FILENO);
    dup2(output.number(), STDOUT_FILENO);
    dup2(output.number(), STDERR_FILENO);
    fcntl(STDIN_FILENO, F_SETFD, 0);
    for (const int descriptor : inherited) {
      fcntl(descriptor, F_SETFD, 0);
    }
    if ((!command.folder.empty() && chdir(command.folder.c_str()) != 0) ||
        !forkSupervised(runner, command.stopSignal == StopSignal::kill ? SIGKILL : SIGTERM)) {
      executor.set_error({errno, std::generic_category()}, "");
      _exit(EXIT_FAILURE);
    }
  };
  std::error_code error;
  handles_->supervisor = bp::child(bp::exe = words.front(), bp::extend::on_exec_setup = prepare, error);
  if (error) {
    refuse(error);
  }
}
// NOLINTEND(cppcoreguidelines-pro-type-vararg)

Child::~Child() {
  stop();
  endsWithin(5s);
  handles_->supervisor.detach();
}

std::vector<pid_t> Child::processIds() const { return descendantsOf(handles_->supervisor.id()); }

std::string Child::read(std::chrono::milliseconds patience) {
  std::string text;
  pollfd watched{handles_->output.number(), POLLIN, 0};
  poll(&watched, 1, static_cast<int>(patience.count()));
  if ((watched.revents & POLLIN) != 0) {
    int waiting = 0;
    ioctl(watched.fd, FIONREAD, &waiting);  // NOLINT(cppcoreguidelines-pro-type-vararg)
    text.resize(waiting);
    text.resize(std::max<ssize_t>(0, ::read(watched.fd, text.data(), text.size())));
  } else if (watched.revents != 0) {
    std::this_thread::sleep_for(std::min(patience, 1ms));
  }
  lastOutput_ += text;
  lastOutput_.erase(0, lastOutput_.size() - std::min(lastOutput_.size(), kOutputKept));
  return text;
}

void Child::stop() {
  if (!endsWithin(0ms)) {
    kill(handles_->supervisor.id(), SIGTERM);
  }
}

// Boost's wait_for() sleeps out its whole time if the child has already ended.
bool Child::endsWithin(std::chrono::milliseconds time) {
  const auto deadline = std::chrono::steady_clock::now() + time;
  std::error_code ignored;
  while (handles_->supervisor.running(ignored)) {
    if (std::chrono::steady_clock::now() >= deadline) {
      return false;
    }
    std::this_thread::sleep_for(1ms);
  }
  return true;
}

int Child::status() const {
  const int status = handles_->supervisor.native_exit_code();
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

std::string Child::ending() const {
  const int status = handles_->supervisor.native_exit_code();
  if (!WIFSIGNALED(status)) {
    return fmt::format("ended with status {}", WEXITSTATUS(status));
  }
  return describeSignal(WTERMSIG(status));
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

}  // namespace pmecheck::process
