#include "devices/devices_command.h"

#include <fmt/format.h>

#include "devices/devices.h"
#include "devices/worker.h"
#include "results/json.h"
#include "results/text.h"

namespace pmecheck::devices {

int showDevices(const DevicesOptions& options) {
  ChosenDevices chosen =
      chooseDevices({.devices = {"gpu"}, .builds = options.builds, .timeout = kUsualTimeout});
  ChosenDevices host = chooseDevices({.devices = {"cpu"}, .builds = {}, .timeout = kUsualTimeout});
  chosen.devices.insert(chosen.devices.end(), host.devices.begin(), host.devices.end());
  chosen.problems.merge(host.problems);

  results::DeviceListing listing{.hidden = chosen.hidden, .notes = chosen.notes};
  std::string text;
  for (const ChosenDevice& target : chosen.devices) {
    listing.devices.push_back(target.device);
    text += results::formatDevice(target.device);
  }
  for (const DeviceInfo& card : chosen.hidden) {
    text += results::formatDevice(card);
  }
  for (const auto& [build, problem] : chosen.problems) {
    listing.problem += results::oneLine(fmt::format("{} has no usable device: {}", build, problem)) + "\n";
  }
  listing.problem += chosen.missing.empty() ? "" : results::oneLine(chosen.missing) + "\n";
  for (const std::string& note : chosen.notes) {
    text += listing.problem.find(results::oneLine(note)) == std::string::npos ? results::oneLine(note) + "\n"
                                                                              : "";
  }
  text += listing.problem;
  listing.problem = std::string(trimmed(listing.problem));
  fmt::print("{}", options.asJson ? results::formatJson(listing) : text);
  return 0;
}

}  // namespace pmecheck::devices
