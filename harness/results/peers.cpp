#include "results/peers.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "results/run_folder.h"
#include "results/text.h"

namespace pmecheck::results {
namespace {

/// Enough to name another card than the one that failed, and few enough to read.
constexpr int kRunsOfAKind = 3;

/// All that may change the bits of a correct run.
std::string conditionsOf(const Result& r, const DeviceInfo& d) {
  return fmt::format("{}\n{}\n{}\n{}\n{}\n{}\n{}\n{}\n{}", r.caseName, r.precision, r.build, r.inputs, d.name,
                     d.capability, d.multiprocessors.value_or(0), d.driverVersion, d.host);
}

std::string whereTheyPart(const Result& a, const Result& b) {
  const auto divergence = verdict::firstDivergence(detailOf(a).stages, detailOf(b).stages);
  return divergence ? ", " + verdict::describe(*divergence) : "";
}

using SameBits = std::vector<Result*>;

void judgeMinority(const SameBits& same, const SameBits& others, std::size_t total,
                   const DeviceIndex& devices) {
  // Merged runs may hold one card several times, which makes it no majority.
  const auto isAnotherCard = [&](const Result* result) {
    return devices.of(*result)->isCpu() || devices.of(*result)->uuid != devices.of(*others.front())->uuid;
  };
  const bool isOdd =
      same.size() == 1 && 2 * others.size() > total && std::ranges::any_of(others, isAnotherCard);
  std::vector<std::string> names(others.size());
  std::ranges::transform(others, names.begin(), &Result::device);
  const std::string finding = fmt::format("other bits than {} of the same model{}", listSome(names, 3),
                                          whereTheyPart(*same[0], *others[0]));
  for (Result* const result : same) {
    // The card alone would pass.
    if (result->device.starts_with("gpu")) {
      boost::algorithm::replace_first(result->command, " --device " + result->device + " ", " --device gpu ");
    }
    if (isOdd) {
      result->judgement = {verdict::Verdict::fail,
                           "the odd one out: every budget holds, but it gives " + finding,
                           {{verdict::Evidence::peers, "equal cards", "bits", 0, 1, 0, {finding}}}};
    } else {
      result->judgement = {
          verdict::Verdict::unsure,
          fmt::format("every budget holds, but it gives {}; {} would tell which is wrong", finding,
                      total == 2 ? "a third card of this model, or pmecheck soak," : "pmecheck soak on each"),
          {}};
    }
  }
}

verdict::CaseRun caseRunOf(const RunRecord& run, const Result& result, const DeviceIndex& devices) {
  const auto holds = [&](verdict::Evidence evidence) {
    return std::ranges::count(result.judgement.checks, evidence, &verdict::Check::evidence) == 0;
  };
  const DeviceInfo* const device = devices.of(result);
  return {result.device,
          result.build,
          result.precision,
          result.judgement.verdict,
          holds(verdict::Evidence::repeat),
          holds(verdict::Evidence::reference),
          device == nullptr ? "" : device->name,
          isOfExternalEngine(run, result)};
}

/// The runs that blame compares a failure with.
class RunsOfCase {
 public:
  void add(const verdict::CaseRun& w) {
    const std::string kind =
        fmt::format("{}\n{}\n{}\n{}{}", w.model, w.build, w.precision, verdict::nameOf(w.verdict), w.repeats);
    (++counts_[kind] <= kRunsOfAKind ? quoted_ : rest_[w.device]).push_back(w);
  }

  /// A few of each kind, and all from the same device.
  [[nodiscard]] std::vector<verdict::CaseRun> besides(const verdict::CaseRun& failed) const {
    std::vector<verdict::CaseRun> others = quoted_;
    if (const auto own = rest_.find(failed.device); own != rest_.end()) {
      others.insert(others.end(), own->second.begin(), own->second.end());
    }
    std::erase_if(others, [&](const verdict::CaseRun& w) {
      return w.device == failed.device && w.build == failed.build && w.precision == failed.precision;
    });
    return others;
  }

 private:
  std::map<std::string, int> counts_;
  std::vector<verdict::CaseRun> quoted_;
  std::map<std::string, std::vector<verdict::CaseRun>> rest_;
};

}  // namespace

std::vector<std::size_t> compareEqualCards(RunRecord& run) {
  const DeviceIndex devices(run);
  std::map<std::string, std::map<std::string, SameBits>> byConditions;
  for (Result& result : run.results) {
    const DeviceInfo* const device = devices.of(result);
    const verdict::Verdict verdict = result.judgement.verdict;
    if (device != nullptr && !result.bits.empty() &&
        (verdict::hasPassed(verdict) || verdict == verdict::Verdict::unsure)) {
      byConditions[conditionsOf(result, *device)][result.bits].push_back(&result);
    }
  }
  std::vector<std::size_t> changed;
  for (const auto& [conditions, byBits] : byConditions) {
    std::multimap<std::size_t, const SameBits*, std::greater<>> bySize;
    std::size_t total = 0;
    for (const auto& [bits, same] : byBits) {
      bySize.emplace(same.size(), &same);
      total += same.size();
    }
    const SameBits* const largest = bySize.begin()->second;
    for (const auto& [size, same] : bySize) {
      if (2 * size <= total) {
        judgeMinority(*same, same == largest ? *std::next(bySize.begin())->second : *largest, total, devices);
        for (const Result* const result : *same) {
          changed.push_back(static_cast<std::size_t>(result - run.results.data()));
        }
      }
    }
  }
  return changed;
}

std::string kindOfFailure(const Result& failed) {
  const verdict::Check* const first = failed.judgement.firstFailure();
  return fmt::format("{}\n{}\n{}\n{}", failed.device, failed.build, failed.precision,
                     first == nullptr ? failed.caseName : first->stage);
}

std::vector<std::size_t> blameFailures(RunRecord& run, std::span<const Result> extra) {
  const DeviceIndex devices(run);
  // A pass on other inputs clears nothing.
  const auto jobOf = [](const Result& result) { return result.caseName + "\n" + result.inputs; };
  std::map<std::string, RunsOfCase> byCase;
  for (const Result& result : run.results) {
    if (result.judgement.verdict == verdict::Verdict::fail) {
      byCase.try_emplace(jobOf(result));
    }
  }
  for (const std::span<const Result> list : {std::span<const Result>(run.results), extra}) {
    for (const Result& result : list) {
      if (const auto runs = byCase.find(jobOf(result)); runs != byCase.end()) {
        runs->second.add(caseRunOf(run, result, devices));
      }
    }
  }
  std::multimap<std::string, const Result*> standIns;
  for (const Result& result : run.results) {
    for (const Result& other : extra) {
      if (result.judgement.verdict == verdict::Verdict::fail && jobOf(other) == jobOf(result)) {
        standIns.emplace(kindOfFailure(result), &other);
      }
    }
  }
  const auto runsBeside = [&](const Result& result, const verdict::CaseRun& failed) {
    std::vector<verdict::CaseRun> others = byCase.at(jobOf(result)).besides(failed);
    for (auto [next, end] = standIns.equal_range(kindOfFailure(result)); next != end; ++next) {
      const Result& standIn = *next->second;
      if (std::ranges::none_of(others, [&](const verdict::CaseRun& w) {
            return w.device == standIn.device && w.build == standIn.build && w.precision == standIn.precision;
          })) {
        others.emplace_back(caseRunOf(run, standIn, devices)).otherCase = standIn.caseName;
      }
    }
    return others;
  };
  std::vector<std::size_t> changed;
  for (std::size_t i = 0; i < run.results.size(); ++i) {
    Result& result = run.results[i];
    if (result.judgement.verdict == verdict::Verdict::fail) {
      const verdict::CaseRun failed = caseRunOf(run, result, devices);
      verdict::Blame blame = verdict::assignBlame(failed, runsBeside(result, failed));
      if (!result.blame ||
          (blame.culprit == verdict::Culprit::card && result.blame->culprit != verdict::Culprit::card)) {
        result.blame = std::move(blame);
        changed.push_back(i);
      }
    }
  }
  return changed;
}

}  // namespace pmecheck::results
