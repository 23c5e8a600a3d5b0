#include "process/interruption.h"

#include <poll.h>
#include <sys/eventfd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>

namespace pmecheck::process {
namespace {

/// Becomes readable and stays so, which wakes every thread that waits.
int alarmDescriptor() {
  static const int descriptor = eventfd(0, EFD_CLOEXEC);
  return descriptor;
}

void note(int /*signal*/) { eventfd_write(alarmDescriptor(), 1); }

}  // namespace

void catchInterruptions() {
  alarmDescriptor();
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    // NOLINTBEGIN(cppcoreguidelines-pro-type-union-access)
    if (signal != SIGHUP || action.sa_handler != SIG_IGN) {  // as nohup leaves it
      action.sa_handler = note;
      action.sa_flags = static_cast<int>(SA_RESTART | (signal == SIGINT ? SA_RESETHAND : 0));
      sigaction(signal, &action, nullptr);
    }
    // NOLINTEND(cppcoreguidelines-pro-type-union-access)
  }
}

bool isInterrupted() { return awaitInput(-1, {}) == Wait::interrupted; }

Wait awaitInput(int descriptor, std::chrono::milliseconds patience) {
  std::array<pollfd, 2> watched{{{alarmDescriptor(), POLLIN, 0}, {descriptor, POLLIN, 0}}};
  const auto limit = static_cast<int>(std::min<std::int64_t>(patience.count(), INT_MAX));
  while (poll(watched.data(), watched.size(), limit) < 0 && errno == EINTR) {
  }
  if (watched[0].revents != 0) {
    return Wait::interrupted;
  }
  return watched[1].revents != 0 ? Wait::ready : Wait::timedOut;
}

}  // namespace pmecheck::process
