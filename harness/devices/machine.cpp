#include "devices/machine.h"

#include <fmt/format.h>
#include <gnu/libc-version.h>
#include <sys/utsname.h>

#include <array>
#include <ctime>

#include "backends/cpu/devices.h"
#include "base/environment.h"

namespace pmecheck::devices {

std::string now() {
  const std::time_t seconds = std::time(nullptr);
  std::tm local{};
  localtime_r(&seconds, &local);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%S", &local)};
}

std::string describeHost() {
  static const std::string host =
      fmt::format("{}, glibc {}", cpu::describeDevice().name, gnu_get_libc_version());
  return host;
}

results::RunRecord startRecord() {
  results::RunRecord record{.version = PMECHECK_VERSION};
  record.started = now();
  if (utsname names{}; uname(&names) == 0) {
    record.system = fmt::format("{} {} {}", names.sysname, names.release, names.machine);
  }
  for (const char* name :
       {"CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER", "CUDA_LAUNCH_BLOCKING", "CUDA_MODULE_LOADING"}) {
    if (const auto value = environmentVariable(name)) {
      record.environment[name] = *value;
    }
  }
  return record;
}

}  // namespace pmecheck::devices
