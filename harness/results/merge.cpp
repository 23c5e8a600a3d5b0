#include "results/merge.h"

#include <fmt/format.h>

#include <algorithm>

#include "results/text.h"

namespace pmecheck::results {
namespace {

/// Adds the build unless it is there, and returns its name there.
std::string addBuild(RunRecord& whole, const std::string& name, const BuildInfo& build) {
  for (int copy = 1;; ++copy) {
    const auto [known, isNew] =
        whole.builds.emplace(copy == 1 ? name : fmt::format("{}#{}", name, copy), build);
    if (known->second.checksum == build.checksum && known->second.fft == build.fft) {
      return known->first;
    }
  }
}

std::string distinct(const std::vector<NamedRun>& runs, std::string RunRecord::* member) {
  std::vector<std::string> values;
  for (const NamedRun& run : runs) {
    if (const std::string& value = run.record.*member;
        !value.empty() && std::ranges::count(values, value) == 0) {
      values.push_back(value);
    }
  }
  return listSome(values, 3);
}

}  // namespace

RunRecord mergeRuns(std::vector<NamedRun> runs) {
  RunRecord whole{.version = distinct(runs, &RunRecord::version),
                  .system = distinct(runs, &RunRecord::system),
                  .isComplete = true};
  std::map<std::string, std::vector<std::string>> notices;
  for (auto& [name, run] : runs) {
    whole.started = std::max(whole.started, run.started);
    whole.parts.push_back(name);
    whole.parts.insert(whole.parts.end(), run.parts.begin(), run.parts.end());
    if (!run.notice.empty()) {
      notices[run.notice].push_back(name);
    }
    std::map<std::string, std::string> renamed;
    for (const auto& [build, info] : run.builds) {
      renamed[build] = addBuild(whole, build, info);
    }
    for (DeviceInfo& device : run.devices) {
      device.label.insert(0, name + ":");
      whole.devices.push_back(std::move(device));
    }
    for (Result& result : run.results) {
      result.device.insert(0, name + ":");
      result.build = renamed.try_emplace(result.build, result.build).first->second;
      whole.results.push_back(std::move(result));
    }
    for (RunProblem& problem : run.problems) {
      problem.device.insert(0, name + ":");
      problem.build = renamed.try_emplace(problem.build, problem.build).first->second;
      whole.problems.push_back(std::move(problem));
    }
  }
  for (const auto& [notice, names] : notices) {
    whole.notice += fmt::format("{}{}: {}", whole.notice.empty() ? "" : " ", listSome(names, 3), notice);
  }
  return whole;
}

}  // namespace pmecheck::results
