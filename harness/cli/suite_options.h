#pragma once

#include "cases/case.h"
#include "cli/options.h"
#include "devices/devices.h"
#include "devices/worker.h"

namespace pmecheck::cli {

/// "SPDP, DPDP".
inline std::string precisionNames() {
  std::string names;
  for (const Precision precision : kPrecisions) {
    names.append(names.empty() ? "" : ", ").append(nameOf(precision));
  }
  return names;
}

inline Precision precisionNamed(const std::string& word) {
  for (const Precision precision : kPrecisions) {
    if (lowerCase(word) == lowerCase(nameOf(precision))) {
      return precision;
    }
  }
  throw CLI::ValidationError("--precision", "takes one of " + precisionNames() + ", not '" + word + "'");
}

inline void addCaseOptions(CLI::App& command, cases::CaseSelection& cases) {
  command.add_option("--case", cases.globs, "Cases by name or glob (default: all)")
      ->delimiter(',')
      ->type_name("GLOB");
  addPath(command, "--suite", cases.suite,
          "A folder with cases/ and reference/ (default: the shipped suite)");
}

inline void addBuildOption(CLI::App& command, std::vector<std::string>& builds) {
  command.add_option("--build", builds, "Workers by name or path (default: all that were built)")
      ->delimiter(',')
      ->type_name("LIST");
}

inline void addDeviceOptions(CLI::App& command, devices::DeviceSelection& devices) {
  devices.timeout = devices::kUsualTimeout;
  command.add_option("--device", devices.devices, "auto (default), gpu, cpu, or cards by index or UUID")
      ->delimiter(',')
      ->type_name("LIST");
  addBuildOption(command, devices.builds);
  addNumber(command, "--timeout", devices.timeout, 0.01,
            "Seconds of silence that count as a hang (default: 120)");
}

}  // namespace pmecheck::cli
