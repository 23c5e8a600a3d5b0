#include "suite/machine.h"

#include <fmt/chrono.h>
#include <sys/utsname.h>

#include <cstdlib>
#include <ctime>

namespace pmecheck {

std::string now() {
  const std::time_t seconds = std::time(nullptr);
  std::tm local{};
  localtime_r(&seconds, &local);
  return fmt::format("{:%Y-%m-%dT%H:%M:%S}", local);
}

RunRecord startRecord() {
  RunRecord record;
  record.started = now();
  if (utsname names{}; uname(&names) == 0) {
    record.system = fmt::format("{} {} {}", names.sysname, names.release, names.machine);
  }
  for (const char* name :
       {"CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER", "CUDA_LAUNCH_BLOCKING", "CUDA_MODULE_LOADING"}) {
    if (const char* const value = std::getenv(name)) {  // NOLINT(concurrency-mt-unsafe): nothing sets it
      record.environment[name] = value;
    }
  }
  return record;
}

}  // namespace pmecheck
