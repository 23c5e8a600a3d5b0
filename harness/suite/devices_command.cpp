#include "suite/devices_command.h"

#include <fmt/format.h>

#include "report/json.h"
#include "report/text.h"
#include "suite/devices.h"
#include "suite/worker.h"

namespace pmecheck {

int showDevices(const DevicesOptions& options) {
  const Lineup lineup = chooseDevices({.devices = {"gpu", "cpu"}, .builds = {}, .timeout = kUsualTimeout});
  std::vector<DeviceInfo> devices;
  std::string listing;
  for (const Station& station : lineup.stations) {
    devices.push_back(station.device);
    listing += formatDevice(station.device);
  }
  std::string problems;
  for (const auto& [build, problem] : lineup.problems) {
    problems += fmt::format("{} has no usable device: {}\n", build, problem);
  }
  fmt::print("{}", options.asJson ? formatDevicesJson(devices, std::string(trimmed(problems)))
                                  : printable(listing + problems));
  return 0;
}

}  // namespace pmecheck
