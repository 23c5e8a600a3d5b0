#include "results/result.h"

#include <algorithm>
#include <set>

namespace pmecheck::results {
namespace {

constexpr std::size_t kStagesKept = 6;

verdict::Checks worstOfEachStage(const verdict::Checks& checks) {
  verdict::Checks kept;
  for (const verdict::Check& check : checks) {
    const auto same = std::ranges::find_if(kept, [&](const verdict::Check& other) {
      return other.evidence == check.evidence && other.stage == check.stage;
    });
    if (same == kept.end()) {
      kept.push_back(check);
    } else if (same->holds() && !(check.used() <= same->used())) {
      *same = check;
    }
  }
  return kept;
}

/// In the first few stages, and of each kind of evidence, which blame needs.
verdict::Checks firstFailures(const verdict::Checks& checks) {
  verdict::Checks kept;
  std::set<std::string> stages;
  std::set<verdict::Evidence> kinds;
  for (const verdict::Check& check : checks) {
    if (!check.holds()) {
      const bool isNewStage = stages.size() < kStagesKept && stages.insert(check.stage).second;
      if (kinds.insert(check.evidence).second || isNewStage) {
        kept.push_back(check);
      }
    }
  }
  return kept;
}

}  // namespace

std::vector<verdict::Verdict> verdictsOf(const RunRecord& run) {
  std::vector verdicts(run.results.size() + run.problems.size(), verdict::Verdict::error);
  std::ranges::transform(run.results, verdicts.begin(),
                         [](const Result& result) { return result.judgement.verdict; });
  return verdicts;
}

DeviceIndex::DeviceIndex(const RunRecord& run) {
  for (const DeviceInfo& device : run.devices) {
    devices_[device.label] = &device;
  }
}

const DeviceInfo* DeviceIndex::of(const Result& result) const {
  const auto found = devices_.find(result.device);
  return found == devices_.end() ? nullptr : found->second;
}

void takeJudgement(verdict::Judgement judgement, Result& result, Detail& detail) {
  const auto raise = [](double& largest, double used) { largest = largest >= used ? largest : used; };
  std::map<int, double> audits;
  for (const verdict::Check& check : judgement.checks) {
    raise(result.budgetUsed, check.used());
    if (check.evidence == verdict::Evidence::audit) {
      raise(audits[check.step], check.used());
    }
  }
  for (const auto& [step, used] : audits) {
    detail.audits.push_back({static_cast<double>(step), used});
  }
  result.stepsAudited = std::ssize(audits);
  detail.checks = worstOfEachStage(judgement.checks);
  judgement.checks = firstFailures(judgement.checks);
  result.judgement = std::move(judgement);
}

std::vector<const Result*> troublesOf(const RunRecord& run) {
  std::vector<const Result*> troubles;
  for (const verdict::Verdict verdict :
       {verdict::Verdict::fail, verdict::Verdict::error, verdict::Verdict::unsure}) {
    for (const Result& result : run.results) {
      if (result.judgement.verdict == verdict) {
        troubles.push_back(&result);
      }
    }
  }
  return troubles;
}

}  // namespace pmecheck::results
