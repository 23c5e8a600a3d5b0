#include "backends/cpu/devices.h"

#include <fftw3.h>
#include <fmt/format.h>
#include <unistd.h>

#include <fstream>

#include "backends/cpu/simulation.h"
#include "base/text_file.h"

namespace pmecheck::cpu {

DeviceInfo describeDevice() {
  DeviceInfo device;
  device.label = "cpu";
  device.name = "CPU";
  std::ifstream processors("/proc/cpuinfo");
  for (std::string line; std::getline(processors, line);) {
    if (line.starts_with("model name")) {
      device.name = trimmed(std::string_view(line).substr(line.find(':') + 1));
      break;
    }
  }
  device.capability = fmt::format("{}, {} threads", nameOf(widestVectorUnit()), availableThreads());
  device.memoryBytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  return device;
}

BuildInfo describeBuild() {
  return {PMECHECK_COMPILER, PMECHECK_FLAGS, static_cast<const char*>(fftw_version)};
}

}  // namespace pmecheck::cpu
