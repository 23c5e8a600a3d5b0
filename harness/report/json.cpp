#include "report/json.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace pmecheck {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kFormat = 1;

std::string dump(const Json& json) { return json.dump(1, ' ', false, Json::error_handler_t::replace) + "\n"; }

Json toJson(std::span<const DeviceInfo> devices) {
  Json list = Json::array();
  for (const DeviceInfo& device : devices) {
    list.push_back({{"device", device.label},
                    {"name", device.name},
                    {"uuid", device.uuid},
                    {"pci", device.pciAddress},
                    {"capability", device.capability},
                    {"driver", device.driver},
                    {"memory_bytes", device.memoryBytes}});
  }
  return list;
}

/// For each kind of evidence and stage, its first failure, or else the check that used most budget.
Json toJson(const Checks& checks) {
  std::vector<const Check*> kept;
  for (const Check& check : checks) {
    const auto same = std::ranges::find_if(kept, [&](const Check* other) {
      return other->evidence == check.evidence && other->stage == check.stage;
    });
    if (same == kept.end()) {
      kept.push_back(&check);
    } else if ((*same)->holds() && !(check.used() <= (*same)->used())) {
      *same = &check;
    }
  }
  Json list = Json::array();
  for (const Check* const check : kept) {
    list.push_back({{"evidence", nameOf(check->evidence)},
                    {"stage", check->stage},
                    {"quantity", check->quantity},
                    {"step", check->step},
                    {"holds", check->holds()},
                    {"error", check->error},
                    {"budget", check->budget},
                    {"findings", check->findings}});
  }
  return list;
}

Json toJson(const Result& result) {
  Json json{{"case", result.caseName},
            {"device", result.device},
            {"precision", result.precision},
            {"build", result.build},
            {"verdict", nameOf(result.judgement.verdict)},
            {"reason", result.judgement.reason},
            {"seconds", result.seconds},
            {"largest_relative_difference", result.largestRelativeDifference},
            {"command", result.command}};
  if (const Check* const failure = result.judgement.firstFailure()) {
    json["first_failure"] = {{"stage", failure->stage}, {"step", failure->step}};
  }
  if (result.blame) {
    json["blame"] = {{"culprit", nameOf(result.blame->culprit)},
                     {"conclusion", result.blame->conclusion},
                     {"evidence", result.blame->evidence}};
  }
  json["checks"] = toJson(result.judgement.checks);
  return json;
}

}  // namespace

std::string formatJson(const RunRecord& run) {
  Json builds = Json::array();
  for (const auto& [name, build] : run.builds) {
    builds.push_back(
        {{"build", name}, {"compiler", build.compiler}, {"flags", build.flags}, {"fft", build.fft}});
  }
  Json results = Json::array();
  for (const Result& result : run.results) {
    results.push_back(toJson(result));
  }
  return dump({{"format", kFormat},
               {"version", PMECHECK_VERSION},
               {"started", run.started},
               {"complete", run.isComplete},
               {"notice", run.notice},
               {"machine",
                {{"system", run.system},
                 {"environment", run.environment},
                 {"devices", toJson(run.devices)},
                 {"builds", builds}}},
               {"results", results}});
}

std::string formatDevicesJson(std::span<const DeviceInfo> devices, const std::string& problem) {
  return dump({{"devices", toJson(devices)}, {"gpu_problem", problem}});
}

}  // namespace pmecheck
