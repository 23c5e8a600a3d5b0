#include "suite/inquest.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace pmecheck {
namespace {

/// The runs that would tell more about the failures, less those that are done or already planned.
class Summons {
 public:
  explicit Summons(const std::vector<Result>& results) {
    for (const Result& result : results) {
      known_.emplace(result.caseName, result.device, result.build, result.precision);
    }
  }

  void addFor(const DeviceInfo& device, const Assignment& failed) {
    for (const Precision precision : kUsualPrecisions) {
      add(device, {failed.prepared, precision, failed.build});
    }
    for (const Build& build : installed_) {
      if (!build.isCuda() || !device.isCpu()) {
        add(build.isCuda() ? device : DeviceInfo{.label = "cpu"}, {failed.prepared, failed.precision, build});
      }
    }
  }

  std::vector<Shift> shifts() && {
    for (Shift& shift : shifts_) {
      std::ranges::stable_sort(shift.assignments, {}, [](const Assignment& a) { return a.build.name; });
    }
    return std::move(shifts_);
  }

 private:
  void add(const DeviceInfo& device, const Assignment& assignment) {
    if (known_
            .emplace(assignment.prepared->name(), device.label, assignment.build.name,
                     nameOf(assignment.precision))
            .second) {
      const auto shift =
          std::ranges::find(shifts_, device.label, [](const Shift& s) { return s.device.label; });
      (shift == shifts_.end() ? shifts_.emplace_back(Shift{device, {}}) : *shift)
          .assignments.push_back(assignment);
    }
  }

  std::vector<Build> installed_ = installedBuilds();
  std::set<std::tuple<std::string, std::string, std::string, std::string>> known_;
  std::vector<Shift> shifts_;
};

bool failedIn(const std::vector<Result>& results, const DeviceInfo& device, const Assignment& assignment) {
  return std::ranges::any_of(results, [&](const Result& result) {
    return result.judgement.verdict == Verdict::fail && result.caseName == assignment.prepared->name() &&
           result.device == device.label && result.build == assignment.build.name &&
           result.precision == nameOf(assignment.precision);
  });
}

}  // namespace

std::vector<Result> runWitnesses(const std::vector<Result>& results, std::span<const Shift> shifts,
                                 const ShiftSettings& settings, Console& console) {
  Summons summons(results);
  for (const Shift& shift : shifts) {
    for (const Assignment& assignment : shift.assignments) {
      if (failedIn(results, shift.device, assignment)) {
        summons.addFor(shift.device, assignment);
      }
    }
  }
  std::vector<Result> extra;
  runShifts(std::move(summons).shifts(), settings, console,
            [&](Result result) { extra.push_back(std::move(result)); });
  return extra;
}

}  // namespace pmecheck
