#include "suite/devices_command.h"

#include <fmt/format.h>

#include "report/json.h"
#include "report/text.h"
#include "suite/devices.h"
#include "suite/worker.h"

namespace pmecheck {

int showDevices(const DevicesOptions& options) {
  Lineup lineup = chooseDevices({.devices = {"gpu"}, .builds = options.builds, .timeout = kUsualTimeout});
  Lineup host = chooseDevices({.devices = {"cpu"}, .builds = {}, .timeout = kUsualTimeout});
  lineup.stations.insert(lineup.stations.end(), host.stations.begin(), host.stations.end());
  lineup.problems.merge(host.problems);

  DeviceListing listing{.hidden = lineup.hidden, .notes = lineup.notes};
  std::string text;
  for (const Station& station : lineup.stations) {
    listing.devices.push_back(station.device);
    text += formatDevice(station.device);
  }
  for (const DeviceInfo& card : lineup.hidden) {
    text += formatDevice(card);
  }
  for (const auto& [build, problem] : lineup.problems) {
    listing.problem += oneLine(fmt::format("{} has no usable device: {}", build, problem)) + "\n";
  }
  for (const std::string& note : lineup.notes) {
    text += listing.problem.find(oneLine(note)) == std::string::npos ? oneLine(note) + "\n" : "";
  }
  text += listing.problem;
  listing.problem = std::string(trimmed(listing.problem));
  fmt::print("{}", options.asJson ? formatJson(listing) : text);
  return 0;
}

}  // namespace pmecheck
