#include "process/signals.h"

#include <fmt/format.h>

#include <csignal>
#include <cstring>

namespace pmecheck::process {

std::string describeSignal(int signal) {
  if (signal == SIGKILL) {
    return "was killed (signal 9), most often for lack of host memory; see dmesg and the job's memory limit";
  }
  const char* const name = strsignal(signal);  // NOLINT(concurrency-mt-unsafe): a constant in glibc
  return fmt::format("crashed with signal {} ({}){}", signal, name,
                     signal == SIGILL
                         ? ", most often because it was built for another processor; build it on this machine"
                         : "; run it again to see whether that repeats");
}

}  // namespace pmecheck::process
