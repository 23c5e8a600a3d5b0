#include "results/peers.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "results/run_folder.h"
#include "results/text.h"

namespace pmecheck::results {
namespace {

/// Enough to name another card than the one that failed, and few enough to read.
constexpr int kWitnessesOfAKind = 3;

/// All that may change the bits of a correct run.
std::string conditionsOf(const Result& r, const DeviceInfo& d) {
  return fmt::format("{}\n{}\n{}\n{}\n{}\n{}\n{}\n{}\n{}", r.caseName, r.precision, r.build, r.inputs, d.name,
                     d.capability, d.multiprocessors.value_or(0), d.driverVersion, d.host);
}

std::string whereTheyPart(const Result& a, const Result& b) {
  const auto divergence = verdict::firstDivergence(detailOf(a).stages, detailOf(b).stages);
  return divergence ? ", " + verdict::describe(*divergence) : "";
}

using Camp = std::vector<Result*>;

void judgeCamp(const Camp& camp, const Camp& rival, std::size_t voters) {
  const bool isOdd = camp.size() == 1 && 2 * rival.size() > voters;
  std::vector<std::string> names(rival.size());
  std::ranges::transform(rival, names.begin(), &Result::device);
  const std::string finding = fmt::format("other bits than {} of the same model{}", listSome(names, 3),
                                          whereTheyPart(*camp[0], *rival[0]));
  for (Result* const result : camp) {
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
          fmt::format(
              "every budget holds, but it gives {}; {} would tell which is wrong", finding,
              voters == 2 ? "a third card of this model, or pmecheck soak," : "pmecheck soak on each"),
          {}};
    }
  }
}

verdict::Witness witnessOf(const Result& result, const DeviceIndex& devices) {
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
          device == nullptr ? "" : device->name};
}

/// The witnesses of one case.
class Bench {
 public:
  void add(const verdict::Witness& w) {
    const std::string kind =
        fmt::format("{}\n{}\n{}\n{}{}", w.model, w.build, w.precision, verdict::nameOf(w.verdict), w.repeats);
    (++counts_[kind] <= kWitnessesOfAKind ? heard_ : spare_[w.device]).push_back(w);
  }

  /// A few of each kind, and all from the same device.
  [[nodiscard]] std::vector<verdict::Witness> against(const verdict::Witness& failed) const {
    std::vector<verdict::Witness> others = heard_;
    if (const auto own = spare_.find(failed.device); own != spare_.end()) {
      others.insert(others.end(), own->second.begin(), own->second.end());
    }
    std::erase_if(others, [&](const verdict::Witness& w) {
      return w.device == failed.device && w.build == failed.build && w.precision == failed.precision;
    });
    return others;
  }

 private:
  std::map<std::string, int> counts_;
  std::vector<verdict::Witness> heard_;
  std::map<std::string, std::vector<verdict::Witness>> spare_;
};

}  // namespace

std::vector<std::size_t> compareEqualCards(RunRecord& run) {
  const DeviceIndex devices(run);
  std::map<std::string, std::map<std::string, Camp>> ballots;
  for (Result& result : run.results) {
    const DeviceInfo* const device = devices.of(result);
    const verdict::Verdict verdict = result.judgement.verdict;
    if (device != nullptr && !result.bits.empty() &&
        (verdict::hasPassed(verdict) || verdict == verdict::Verdict::unsure)) {
      ballots[conditionsOf(result, *device)][result.bits].push_back(&result);
    }
  }
  std::vector<std::size_t> changed;
  for (const auto& [conditions, byBits] : ballots) {
    std::multimap<std::size_t, const Camp*, std::greater<>> camps;
    std::size_t voters = 0;
    for (const auto& [bits, camp] : byBits) {
      camps.emplace(camp.size(), &camp);
      voters += camp.size();
    }
    const Camp* const largest = camps.begin()->second;
    for (const auto& [size, camp] : camps) {
      if (2 * size <= voters) {
        judgeCamp(*camp, camp == largest ? *std::next(camps.begin())->second : *largest, voters);
        for (const Result* const result : *camp) {
          changed.push_back(static_cast<std::size_t>(result - run.results.data()));
        }
      }
    }
  }
  return changed;
}

std::vector<std::size_t> blameFailures(RunRecord& run, std::span<const Result> extra) {
  const DeviceIndex devices(run);
  // A pass on other inputs clears nothing.
  const auto jobOf = [](const Result& result) { return result.caseName + "\n" + result.inputs; };
  std::map<std::string, Bench> benches;
  for (const Result& result : run.results) {
    if (result.judgement.verdict == verdict::Verdict::fail) {
      benches.try_emplace(jobOf(result));
    }
  }
  for (const std::span<const Result> list : {std::span<const Result>(run.results), extra}) {
    for (const Result& result : list) {
      if (const auto bench = benches.find(jobOf(result)); bench != benches.end()) {
        bench->second.add(witnessOf(result, devices));
      }
    }
  }
  std::vector<std::size_t> changed;
  for (std::size_t i = 0; i < run.results.size(); ++i) {
    Result& result = run.results[i];
    if (result.judgement.verdict == verdict::Verdict::fail) {
      const verdict::Witness failed = witnessOf(result, devices);
      verdict::Blame blame = verdict::assignBlame(failed, benches.at(jobOf(result)).against(failed));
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
