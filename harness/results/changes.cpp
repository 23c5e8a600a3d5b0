#include "results/changes.h"

#include <fmt/format.h>

#include <set>

#include "results/text.h"

namespace pmecheck::results {
namespace {

using Facts = std::map<std::string, std::set<std::string>>;

/// Builds are described by kind and not by name, so that a new toolkit shows as a change.
Facts factsOf(const RunRecord& run) {
  Facts facts{{"pmecheck", {run.version}}, {"system", {run.system}}};
  for (const auto& [name, value] : run.environment) {
    facts[name].insert("'" + value + "'");
  }
  for (const DeviceInfo& device : run.devices) {
    facts["model"].insert(device.name);
    facts["card"].insert(identify(device));
    facts["host"].insert(device.host);
    facts["driver"].insert(device.driverVersion);
    facts["driver's CUDA"].insert(device.driver);
    facts["compute mode"].insert(device.computeMode);
    for (const auto& [name, isOn] : {std::pair{"ECC", device.hasEcc}, {"watchdog", device.hasWatchdog}}) {
      if (isOn) {
        facts[name].insert(*isOn ? "on" : "off");
      }
    }
  }
  for (const auto& [name, build] : run.builds) {
    facts["build"].insert(name);
    facts["compiler"].insert(build.compiler);
    facts["flags"].insert(build.flags);
    facts["FFT"].insert(build.fft);
    facts["worker checksum"].insert(build.checksum);
  }
  return facts;
}

std::string onlyIn(const std::set<std::string>& own, const std::set<std::string>& other) {
  std::vector<std::string> values;
  for (const std::string& value : own) {
    if (!value.empty() && !other.contains(value)) {
      values.push_back(value);
    }
  }
  return values.empty() ? "-" : listSome(values, 3);
}

std::vector<std::string> compareFacts(Facts before, Facts after) {
  for (const auto& [name, values] : before) {
    after.try_emplace(name);
  }
  std::vector<std::string> lines;
  for (const auto& [name, values] : after) {
    if (const std::string was = onlyIn(before[name], values), is = onlyIn(values, before[name]); was != is) {
      lines.push_back(fmt::format("{}: was {}, is {}", name, was, is));
    }
  }
  return lines;
}

/// The ways to find a result in another run, the surest first: cards are renumbered, and builds replaced.
std::vector<std::string> keysOf(const Result& result, const DeviceIndex& devices) {
  const DeviceInfo* const device = devices.of(result);
  const std::string label = "label " + result.device;
  std::vector<std::string> keys;
  for (const std::string& card :
       {device == nullptr || device->isCpu() ? label : device->uuid, label, std::string()}) {
    for (const std::string& build : {result.build, std::string()}) {
      keys.push_back(fmt::format("{}\n{}\n{}\n{}", result.caseName, result.precision, card, build));
    }
  }
  return keys;
}

class Counterparts {
 public:
  explicit Counterparts(const RunRecord& run) {
    const DeviceIndex devices(run);
    for (const Result& result : run.results) {
      for (const std::string& key : keysOf(result, devices)) {
        // Of several, one that passed, so that no new failure hides behind an old one.
        if (const Result*& known = byKey_[key];
            known == nullptr || verdict::hasPassed(result.judgement.verdict)) {
          known = &result;
        }
      }
    }
  }

  [[nodiscard]] const Result* of(const Result& result, const DeviceIndex& devices) const {
    for (const std::string& key : keysOf(result, devices)) {
      if (const auto found = byKey_.find(key); found != byKey_.end()) {
        return found->second;
      }
    }
    return nullptr;
  }

 private:
  std::map<std::string, const Result*> byKey_;
};

/// What an earlier run has and a later one lacks is neither fixed nor passed.
std::vector<std::string> dropped(const RunRecord& before, const RunRecord& after) {
  const Counterparts later(after);
  const DeviceIndex devices(before);
  std::set<std::string> names;
  for (const Result& result : before.results) {
    if (later.of(result, devices) == nullptr) {
      names.insert(result.caseName + " in " + result.precision);
    }
  }
  return {names.begin(), names.end()};
}

/// Those of a machine that has fewer than it had. Runs that share no card are of different machines.
std::vector<std::string> lostCards(const RunRecord& before, const RunRecord& after) {
  std::set<std::string> kept;
  for (const DeviceInfo& device : after.devices) {
    kept.insert(device.uuid);
  }
  kept.erase("");
  std::set<std::string> had;
  std::vector<std::string> lost;
  for (const DeviceInfo& device : before.devices) {
    if (!device.isCpu() && had.insert(device.uuid).second && !kept.contains(device.uuid)) {
      lost.push_back(identify(device));
    }
  }
  const bool isSameMachine = lost.size() < had.size() || kept.empty();
  return isSameMachine && kept.size() < had.size() ? lost : std::vector<std::string>{};
}

bool isJudged(const Result& result) {
  return result.judgement.verdict != verdict::Verdict::error &&
         result.judgement.verdict != verdict::Verdict::skip;
}

}  // namespace

Changes compareRuns(const std::string& oldName, const RunRecord& before, const std::string& newName,
                    const RunRecord& after) {
  const std::string span = fmt::format("from {} to {}", oldName, newName);
  Changes changes{{"Environment, " + span, {}, compareFacts(factsOf(before), factsOf(after))},
                  {"Verdicts, " + span}};
  const Counterparts earlier(before);
  const DeviceIndex devices(after);
  std::vector<std::string>& lines = changes.verdicts.lines;
  std::vector<verdict::Verdict> news;
  std::set<std::string> edited;
  int lasting = 0;
  int compared = 0;
  bool isLessChecked = false;
  for (const Result& result : after.results) {
    const Result* const old = earlier.of(result, devices);
    const verdict::Verdict now = result.judgement.verdict;
    const verdict::Verdict was = old == nullptr ? verdict::Verdict::skip : old->judgement.verdict;
    const std::string_view wasName = old == nullptr ? "not run" : verdict::nameOf(was);
    compared += old == nullptr ? 0 : 1;
    if (old != nullptr && old->inputs != result.inputs) {
      edited.insert(result.caseName);
    }
    if (verdict::isTrouble(now) && now == was) {
      ++lasting;
    } else if (verdict::isTrouble(now)) {
      news.push_back(now);
      lines.push_back(fmt::format("new: {} (was {}): {}", titleOf(result), wasName, result.judgement.reason));
    } else if (verdict::isTrouble(was) && verdict::hasPassed(now)) {
      lines.push_back(fmt::format("fixed: {} (was {})", titleOf(result), wasName));
    } else if (now == verdict::Verdict::skip && was != now) {
      isLessChecked = true;
      lines.push_back(fmt::format("no longer checked: {} (was {})", titleOf(result), wasName));
    }
  }
  // What a run failed to check may have gone wrong, however long that has been so.
  for (const RunProblem& problem : after.problems) {
    news.push_back(verdict::Verdict::error);
    lines.push_back(fmt::format("not checked: {}: {}", titleOf(problem), problem.reason));
  }
  for (const auto& [what, names] :
       {std::pair{"run", dropped(before, after)}, {"there", lostCards(before, after)}}) {
    if (!names.empty()) {
      isLessChecked = true;
      lines.push_back(fmt::format("no longer {}: {}", what, listSome(names, 8)));
    }
  }
  if (!edited.empty()) {
    changes.environment.lines.push_back("inputs changed: " +
                                        listSome(std::vector(edited.begin(), edited.end()), 8));
  }
  if (changes.environment.lines.empty()) {
    changes.environment.lines.emplace_back("nothing changed");
  }
  lines.push_back(compared == 0
                      ? "the runs have no case in common, so nothing was compared"
                      : fmt::format("{} results compared: {} went wrong anew, {} are wrong as before",
                                    compared, news.size(), lasting));
  news.push_back(compared == 0 || std::ranges::none_of(after.results, isJudged) ? verdict::Verdict::error
                                                                                : verdict::Verdict::pass);
  news.push_back(isLessChecked ? verdict::Verdict::unsure : verdict::Verdict::pass);
  changes.status = exitStatus(news);
  return changes;
}

}  // namespace pmecheck::results
