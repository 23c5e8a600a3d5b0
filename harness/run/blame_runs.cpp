#include "run/blame_runs.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace pmecheck::run {
namespace {

/// The runs that would tell more about the failures, less those that are done or already planned.
class BlamePlan {
 public:
  explicit BlamePlan(const std::vector<results::Result>& results) {
    for (const results::Result& result : results) {
      known_.emplace(result.caseName, result.device, result.build, result.precision);
    }
  }

  void addFor(const DeviceInfo& device, const Assignment& failed) {
    for (const Precision precision : kUsualPrecisions) {
      add(device, {failed.prepared, precision, failed.build});
    }
    for (const devices::Build& build : installed_) {
      if (!build.isCuda() || !device.isCpu()) {
        add(build.isCuda() ? device : DeviceInfo{.label = "cpu"}, {failed.prepared, failed.precision, build});
      }
    }
  }

  std::vector<DeviceQueue> queues() && {
    for (DeviceQueue& queue : queues_) {
      std::ranges::stable_sort(queue.assignments, {}, [](const Assignment& a) { return a.build.name; });
    }
    return std::move(queues_);
  }

 private:
  void add(const DeviceInfo& device, const Assignment& assignment) {
    if (known_
            .emplace(assignment.prepared->name(), device.label, assignment.build.name,
                     nameOf(assignment.precision))
            .second) {
      const auto queue =
          std::ranges::find(queues_, device.label, [](const DeviceQueue& s) { return s.device.label; });
      (queue == queues_.end() ? queues_.emplace_back(DeviceQueue{device, {}}) : *queue)
          .assignments.push_back(assignment);
    }
  }

  std::vector<devices::Build> installed_ = devices::installedBuilds();
  std::set<std::tuple<std::string, std::string, std::string, std::string>> known_;
  std::vector<DeviceQueue> queues_;
};

bool failedIn(const std::vector<results::Result>& results, const DeviceInfo& device,
              const Assignment& assignment) {
  return std::ranges::any_of(results, [&](const results::Result& result) {
    return result.judgement.verdict == verdict::Verdict::fail &&
           result.caseName == assignment.prepared->name() && result.device == device.label &&
           result.build == assignment.build.name && result.precision == nameOf(assignment.precision);
  });
}

}  // namespace

std::vector<results::Result> runForBlame(const std::vector<results::Result>& results,
                                         std::span<const DeviceQueue> queues, const RunSettings& settings,
                                         report::Console& console) {
  BlamePlan plan(results);
  for (const DeviceQueue& queue : queues) {
    for (const Assignment& assignment : queue.assignments) {
      if (failedIn(results, queue.device, assignment)) {
        plan.addFor(queue.device, assignment);
      }
    }
  }
  std::vector<results::Result> extra;
  runQueues(std::move(plan).queues(), settings, console,
            [&](results::Result result) { extra.push_back(std::move(result)); });
  return extra;
}

}  // namespace pmecheck::run
