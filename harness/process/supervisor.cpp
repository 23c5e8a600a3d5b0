#include "process/supervisor.h"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <charconv>
#include <csignal>
#include <optional>
#include <string_view>

// The supervisor is a fork of a program with threads, so nothing that it runs may allocate or take a lock.
// NOLINTBEGIN(cppcoreguidelines-pro-type-vararg): the system's own interfaces

namespace pmecheck::process {
namespace {

/// -1 if the text starts with none.
int leadingNumber(std::string_view text) {
  int number = -1;
  std::from_chars(text.begin(), text.end(), number);
  return number;
}

/// Calls use(number, the descriptor that reads the folder) for each entry with a number for its name.
void forEachNumberIn(const char* folder, const auto& use) {
  const int listing = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  alignas(dirent64) std::array<char, 8192> buffer{};
  for (long size = 0; (size = syscall(SYS_getdents64, listing, buffer.data(), buffer.size())) > 0;) {
    for (long at = 0; at < size;) {
      // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast)
      const auto* const entry = reinterpret_cast<const dirent64*>(&buffer[at]);
      at += entry->d_reclen;
      if (const int number = leadingNumber(static_cast<const char*>(entry->d_name)); number >= 0) {
        use(number, listing);
      }
    }
  }
  close(listing);
}

/// From "PID (NAME) STATE PARENT ...", where NAME may hold anything. -1 for a process that has gone.
pid_t parentOf(pid_t process) {
  std::array<char, 256> buffer{};
  fmt::format_to(buffer.data(), "/proc/{}/stat", process);
  const int file = open(buffer.data(), O_RDONLY | O_CLOEXEC);
  const ssize_t size = read(file, buffer.data(), buffer.size());
  close(file);
  const std::string_view text(buffer.data(), std::max<ssize_t>(size, 0));
  return leadingNumber(text.substr(std::min(text.rfind(')') + 4, text.size())));
}

void forEachDescendant(pid_t ancestor, const auto& use) {
  forEachNumberIn("/proc", [&](pid_t process, int /*listing*/) {
    pid_t parent = parentOf(process);
    while (parent > 1 && parent != ancestor) {
      parent = parentOf(parent);
    }
    if (parent == ancestor) {
      use(process);
    }
  });
}

[[noreturn]] void endLike(int status) {
  if (WIFSIGNALED(status)) {
    prctl(PR_SET_DUMPABLE, 0);
    std::ignore = std::signal(WTERMSIG(status), SIG_DFL);
    sigset_t others{};
    sigfillset(&others);
    sigdelset(&others, WTERMSIG(status));
    pthread_sigmask(SIG_SETMASK, &others, nullptr);
    kill(getpid(), WTERMSIG(status));
  }
  _exit(WEXITSTATUS(status));
}

[[noreturn]] void supervise(pid_t program, int stopSignal) {
  // Standard output stays open, so that its end tells the runner of ours.
  forEachNumberIn("/proc/self/fd", [](int descriptor, int listing) {
    if (descriptor != STDOUT_FILENO && descriptor != listing) {
      close(descriptor);
    }
  });
  std::optional<int> ending;
  const auto hasChildren = [&] {
    int status = 0;
    pid_t ended = 0;
    while ((ended = waitpid(-1, &status, WNOHANG)) > 0) {
      ending = ended == program ? status : ending;
    }
    return ended == 0;
  };
  sigset_t news{};
  sigemptyset(&news);
  sigaddset(&news, SIGCHLD);
  sigaddset(&news, SIGTERM);
  while (hasChildren() && !ending) {
    if (sigwaitinfo(&news, nullptr) == SIGTERM) {
      kill(program, stopSignal);
      if (stopSignal == SIGKILL) {
        break;
      }
    }
  }
  // A process that is stuck in a driver cannot be killed, so this gives up after some 2 s.
  const timespec pause{.tv_sec = 0, .tv_nsec = 10'000'000};
  for (int round = 0; round < 200 && hasChildren(); ++round) {
    forEachDescendant(getpid(), [](pid_t process) { kill(process, SIGKILL); });
    sigtimedwait(&news, nullptr, &pause);
  }
  endLike(ending.value_or(SIGKILL));
}

}  // namespace

bool forkSupervised(pid_t runner, int stopSignal) {
  sigset_t all{};
  sigset_t inherited{};
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &inherited);
  std::ignore = std::signal(SIGCHLD, SIG_DFL);
  setpgid(0, 0);  // Ctrl-C reaches it through the runner alone
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  const pid_t program = getppid() == runner ? fork() : -1;
  if (program > 0) {
    supervise(program, stopSignal);
  }
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, stopSignal);
  pthread_sigmask(SIG_SETMASK, &inherited, nullptr);
  return program == 0;
}

std::vector<pid_t> descendantsOf(pid_t ancestor) {
  std::vector<pid_t> all;
  forEachDescendant(ancestor, [&](pid_t process) { all.push_back(process); });
  return all;
}

}  // namespace pmecheck::process

// NOLINTEND(cppcoreguidelines-pro-type-vararg)
