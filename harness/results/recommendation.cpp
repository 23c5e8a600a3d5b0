#include "results/recommendation.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "results/text.h"

namespace pmecheck::results {
namespace {

/// Runs as short as the suite's cannot tell speeds apart that are closer than this.
constexpr double kTie = 0.1;

/// The cards that no build can be judged by: each build has trouble there, and passes on an equal card.
std::set<std::string> suspectCards(const RunRecord& run) {
  const DeviceIndex devices(run);
  std::map<const DeviceInfo*, std::map<std::string, bool>> troubled;
  for (const Result& result : run.results) {
    if (const DeviceInfo* const device = devices.of(result)) {
      bool& hasTrouble = troubled[device][result.build];
      hasTrouble = hasTrouble || verdict::isTrouble(result.judgement.verdict);
    }
  }
  std::set<std::pair<std::string, std::string>> sound;
  for (const auto& [device, builds] : troubled) {
    for (const auto& [build, hasTrouble] : builds) {
      if (!hasTrouble) {
        sound.emplace(device->name, build);
      }
    }
  }
  std::set<std::string> suspects;
  for (const auto& card : troubled) {
    const auto isCleared = [&](const auto& build) { return sound.contains({card.first->name, build.first}); };
    if (std::ranges::all_of(card.second, [](const auto& build) { return build.second; }) &&
        std::ranges::any_of(card.second, isCleared)) {
      suspects.insert(card.first->label);
    }
  }
  return suspects;
}

struct Record {
  std::string trouble;           ///< the title of the worst
  std::set<std::string> passed;  ///< cases with their precisions
  std::set<std::string> cards;
};

std::map<std::string, Record> recordsOf(const RunRecord& run, const std::set<std::string>& suspects) {
  const auto isCuda = [](const auto& entry) { return entry.build.starts_with("cuda"); };
  const bool hasCuda = std::ranges::any_of(run.results, isCuda) || std::ranges::any_of(run.problems, isCuda);
  std::map<std::string, Record> records;
  const auto counts = [&](const auto& entry) {
    return isCuda(entry) == hasCuda && !suspects.contains(entry.device);
  };
  for (const Result& result : run.results) {
    if (!counts(result) || !run.builds.contains(result.build)) {
      continue;
    }
    Record& record = records[result.build];
    if (verdict::hasPassed(result.judgement.verdict)) {
      record.passed.insert(result.caseName + "\n" + result.precision);
      record.cards.insert(result.device);
    }
  }
  const auto note = [&](const auto& entry) {
    if (counts(entry) && records[entry.build].trouble.empty()) {
      records[entry.build].trouble = titleOf(entry);
    }
  };
  for (const Result* const result : troublesOf(run)) {
    if (records.contains(result->build)) {
      note(*result);
    }
  }
  for (const RunProblem& problem : run.problems) {
    if (!problem.build.empty()) {
      note(problem);
    }
  }
  return records;
}

}  // namespace

std::tuple<bool, bool, int> preferenceFor(const RunRecord& run, const std::string& build) {
  const auto found = run.builds.find(build);
  const BuildInfo info = found == run.builds.end() ? BuildInfo{} : found->second;
  return {build.starts_with("cuda"), info.flagSet.empty(), info.toolkit};
}

std::vector<std::string> recommend(const RunRecord& run, std::map<std::string, Timing> timings) {
  std::vector<std::string> lines;
  const std::set<std::string> suspects = suspectCards(run);
  if (!suspects.empty()) {
    lines.push_back(
        fmt::format("Not counted: {}, where every build has trouble although an equal card passes.",
                    listSome(std::vector(suspects.begin(), suspects.end()), 8)));
  }
  const std::map<std::string, Record> records = recordsOf(run, suspects);
  std::set<std::string> all;
  for (const auto& [build, record] : records) {
    all.insert(record.passed.begin(), record.passed.end());
  }
  std::vector<std::string> sound;
  double fastest = 0;
  for (const auto& [build, record] : records) {
    if (!record.trouble.empty()) {
      lines.push_back(fmt::format("Not {}: {}.", build, record.trouble));
    } else if (record.passed.empty() || record.passed.size() < all.size()) {
      lines.push_back(
          fmt::format("Not {}: it ran only {} of the {} checks.", build, record.passed.size(), all.size()));
    } else {
      sound.push_back(build);
      fastest = std::max(fastest, timings[build].speed());
    }
  }
  if (sound.empty()) {
    lines.emplace_back(
        "Recommendation: none, since no build passed everything; start with the first FAIL or ERROR.");
    return lines;
  }
  const auto isFast = [&](const std::string& build) {
    return timings[build].speed() >= (1 - kTie) * fastest;
  };
  const std::string& best = *std::ranges::max_element(sound, {}, [&](const std::string& build) {
    return std::pair(isFast(build), preferenceFor(run, build));
  });
  std::string grounds = "it is the only build that did";
  if (std::ranges::count_if(sound, isFast) > 1) {
    grounds = fmt::format(
        "of the builds that did and are within {:.0f}% of the fastest, it is the plainest and newest",
        100 * kTie);
  } else if (sound.size() > 1) {
    grounds = fmt::format("it is over {:.0f}% faster than every other build that did", 100 * kTie);
  }
  lines.push_back(fmt::format("Recommendation: {}. It passed all {} checks, on {} device(s); {}.", best,
                              all.size(), records.at(best).cards.size(), grounds));
  return lines;
}

}  // namespace pmecheck::results
