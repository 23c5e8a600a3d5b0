#include "run/blame_runs.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "results/peers.h"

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

const results::Result* failureOf(const std::vector<results::Result>& results, const DeviceInfo& device,
                                 const Assignment& assignment) {
  const auto found = std::ranges::find_if(results, [&](const results::Result& result) {
    return result.judgement.verdict == verdict::Verdict::fail &&
           result.caseName == assignment.prepared->name() && result.device == device.label &&
           result.build == assignment.build.name && result.precision == nameOf(assignment.precision);
  });
  return found == results.end() ? nullptr : &*found;
}

}  // namespace

std::vector<results::Result> runForBlame(const std::vector<results::Result>& results,
                                         std::span<const DeviceQueue> queues, const RunSettings& settings,
                                         report::Console& console) {
  BlamePlan plan(results);
  std::set<std::string> kinds;
  for (const DeviceQueue& queue : queues) {
    // The quickest cases come last.
    for (auto next = queue.assignments.rbegin(); next != queue.assignments.rend(); ++next) {
      const Assignment& assignment = *next;
      const results::Result* const failure = failureOf(results, queue.device, assignment);
      if (failure != nullptr && kinds.insert(results::kindOfFailure(*failure)).second) {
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
