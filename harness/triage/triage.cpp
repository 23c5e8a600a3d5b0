#include "triage/triage.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/erase.hpp>
#include <map>

#include "base/errors.h"
#include "diff/judge/compare.h"
#include "triage/inputs.h"
#include "triage/judge/commands.h"
#include "triage/path_index.h"
#include "triage/test_folder.h"

namespace pmecheck::triage {
namespace {

namespace fs = boost::filesystem;

/// Of several saved files, the one that states the output's own precision counts, and else the one that it is
/// nearest.
Comparison judgeByOutputs(const Path& output, const std::vector<Path>& savedFiles) {
  std::vector<Comparison> comparisons;
  for (const Path& saved : savedFiles) {
    try {
      comparisons.push_back(diff::compareOutputs(saved, output));
      for (Finding& finding : comparisons.back().findings) {
        if (finding.verdict == Verdict::unsure && !finding.remedy.ends_with('`')) {
          finding.remedy +=
              fmt::format("{}`pmecheck diff {} {}`", finding.remedy.empty() ? "" : ", and then ",
                          pathWord(saved), pathWord(output));
        }
      }
    } catch (const InputError& error) {
      const bool isLost = fs::is_empty(output);
      comparisons.push_back(
          {.findings = {{isLost ? Verdict::error : Verdict::unsure,
                         isLost ? std::string(diff::kCutShort) : "the outputs cannot be compared",
                         error.what(),
                         fmt::format("a look at both: `diff {} {}`", pathWord(saved), pathWord(output))}}});
    }
  }
  return std::ranges::min(comparisons, {}, [](const Comparison& comparison) {
    return std::tuple(comparison.kind.empty(), comparison.precision, -diff::rankOf(comparison.verdict()));
  });
}

/// A command on the two files that a dif was made from.
std::string onBothFiles(std::string_view program, const LogEntry& entry) {
  const Path output = without(".dif", entry.path());
  const Path saved =
      entry.saved.empty() ? Path(output.string() + ".save") : output.parent_path() / entry.saved;
  // A dif that was pasted does not name them.
  return entry.name.ends_with(".dif") ? fmt::format("`{} {} {}`", program, pathWord(saved), pathWord(output))
                                      : fmt::format("`{} SAVED NEW`", program);
}

Comparison judgeByDif(const LogEntry& entry, const Dif& dif) {
  Comparison comparison;
  try {
    // A dif has lost the lines that state the precision, but "mdout.GPU_DPFP" names it.
    comparison = judgeDif(dif, {diff::precisionNamed(entry.saved.substr(entry.saved.rfind('_') + 1))});
  } catch (const InputError& error) {
    comparison.add({Verdict::unsure, "the dif cannot be read", error.what()});
  }
  if (entry.hasOtherLength) {
    comparison.add({Verdict::unsure, "the files differ in length", "the dif stops with the shorter"});
  }
  for (Finding& finding : comparison.findings) {
    finding.remedy = fmt::format("the full output {} and {}: {}", without(".dif", entry.path()),
                                 entry.saved.empty() ? "its saved file" : entry.saved,
                                 onBothFiles("pmecheck diff", entry));
  }
  return comparison;
}

/// dacdif found a difference, so numbers that agree are not the whole story.
Finding explainReport(const Comparison& comparison, const LogEntry& entry) {
  if (std::ranges::any_of(comparison.settings, &diff::SettingChange::mayChangeResults)) {
    return {Verdict::unsure, "a setting changed", "the results agree",
            "both runs with the same settings, and then " + onBothFiles("pmecheck diff", entry)};
  }
  if (comparison.hasOmissions) {
    return {Verdict::unsure, "the numbers agree, but other lines differ", comparison.notes.front(),
            "a look at those lines: " + onBothFiles("diff", entry)};
  }
  return {Verdict::drift, std::string(diff::kRounding), "only last digits or the layout differ"};
}

TriageResult judge(const Item& item) {
  const LogEntry& entry = item.entry;
  TriageResult result{entry.path(), "the log", entry.isIgnored};
  Comparison& comparison = result.comparison;
  const Path output = item.output.value_or("");
  const bool hasOutput = fs::is_regular_file(output);
  if (hasOutput && !item.saved.empty()) {
    result.basis = "the full outputs";
    comparison = judgeByOutputs(output, item.saved);
  }
  if (entry.dif) {
    // The outputs know more than their dif, unless they cannot be compared or are from a later run.
    Comparison ofDif = judgeByDif(entry, *entry.dif);
    if (comparison.findings.empty() || (diff::rankOf(ofDif.verdict()) < diff::rankOf(comparison.verdict()) &&
                                        (comparison.kind.empty() || !holdsLines(output, entry.dif->fresh)))) {
      result.basis = entry.dif->verdict ? "the full outputs, when the test ran" : "the dif";
      comparison = std::move(ofDif);
    }
  }
  if (entry.finding) {
    comparison.add(*entry.finding);
  }
  // With no saved file, an output may still show NaN or an early end.
  if (hasOutput && item.saved.empty()) {
    if (const Comparison alone = judgeByOutputs(output, {output});
        alone.isOfSteps && diff::rankOf(alone.verdict()) < diff::rankOf(Verdict::unsure)) {
      comparison.add(alone.decisive());
    }
  }
  if (comparison.findings.empty()) {
    comparison.add(
        {entry.isIgnored ? Verdict::skip : Verdict::unsure,
         entry.isIgnored ? "the test marks its failure as ignored" : "the log does not hold the dif", "",
         fmt::format("{}, or the master .diff: `pmecheck triage {}`", entry.path(), pathWord(entry.path()))});
  } else if (item.isReported && comparison.verdict() == Verdict::pass) {
    comparison.findings = {explainReport(comparison, entry)};
  }
  return result;
}

/// Those that may have written a file: Run.dhfr writes mdout.dhfr or dhfr.out.
std::vector<std::string> scriptsOf(const LogEntry& entry) {
  if (!entry.test.empty()) {
    return {Path(entry.test).filename().string()};
  }
  std::vector<std::string> scripts;
  const std::string name = entry.name.substr(0, 255);
  for (std::size_t dot = name.find('.'); dot != std::string::npos; dot = name.find('.', dot + 1)) {
    scripts.push_back("Run" + name.substr(dot));
    scripts.push_back("Run." + name.substr(0, dot));
  }
  return scripts;
}

/// A crash shows in the log, and again in the output that it cut short or never wrote. Those make one result.
void joinCrashes(const std::vector<Item>& items, std::vector<TriageResult>& results) {
  PathIndex byFolder;
  PathIndex byScript;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const LogEntry& entry = items[i].entry;
    if (entry.isWholeTest && !entry.folder.empty() && results[i].comparison.verdict() == Verdict::error) {
      byFolder.entries.emplace(PathIndex::keyOf(entry.folder), i);
      byScript.entries.emplace(PathIndex::keyOf(entry.folder / Path(entry.test).filename()), i);
    }
  }
  for (std::size_t i = 0; i < items.size(); ++i) {
    const LogEntry& entry = items[i].entry;
    if (entry.isWholeTest || entry.folder.empty() || results[i].comparison.verdict() != Verdict::error) {
      continue;
    }
    std::optional<std::size_t> crash;
    const auto tryPath = [&](PathIndex& index, const Path& path) {
      const auto found =
          crash ? index.entries.end() : index.find(PathIndex::keyOf(path), [](std::size_t) { return true; });
      crash = found == index.entries.end() ? crash : found->second;
    };
    for (const std::string& script : scriptsOf(entry)) {
      tryPath(byScript, Path(entry.folder) / script);
    }
    // If the log does not name its test, any crash in the folder will do.
    if (entry.test.empty()) {
      tryPath(byFolder, entry.folder);
    }
    if (crash) {
      Finding finding = results[i].comparison.decisive();
      finding.detail = results[i].name + (finding.detail.empty() ? "" : ": " + finding.detail);
      results[*crash].comparison.findings.push_back(std::move(finding));
      results[i].comparison.findings.clear();
    }
  }
  std::erase_if(results, [](const TriageResult& result) { return result.comparison.findings.empty(); });
}

void sortByCause(std::vector<TriageResult>& results) {
  std::map<std::pair<int, std::string>, std::vector<TriageResult>> byCause;
  for (TriageResult& result : results) {
    byCause[{diff::rankOf(result.comparison.verdict()), result.comparison.decisive().cause}].push_back(
        std::move(result));
  }
  std::multimap<std::pair<int, std::ptrdiff_t>, std::vector<TriageResult>*> bySize;
  for (auto& [key, group] : byCause) {
    bySize.emplace(std::pair(key.first, -std::ssize(group)), &group);
  }
  results.clear();
  for (const auto& group : bySize) {
    std::ranges::move(*group.second, std::back_inserter(results));
  }
}

}  // namespace

std::size_t Triage::count(Verdict verdict) const {
  return std::ranges::count(results, verdict,
                            [](const TriageResult& result) { return result.comparison.verdict(); });
}

Triage triage(const std::vector<Path>& inputs) {
  Inputs read = readInputs(inputs);
  Triage found = std::move(read.settled);
  std::vector<TriageResult> judged;
  std::ranges::transform(read.items, std::back_inserter(judged), judge);
  joinCrashes(read.items, judged);
  std::ranges::move(judged, std::back_inserter(found.results));
  if (const std::size_t troubles =
          found.count(Verdict::fail) + found.count(Verdict::error) + found.count(Verdict::unsure);
      troubles < read.countedTroubles) {
    const Finding finding{
        Verdict::unsure, "the mail reports more than its attachments show",
        fmt::format("{} of {}", read.countedTroubles - troubles, read.countedTroubles),
        "the verdicts in its text, or the files that it left out: `pmecheck triage FOLDER`"};
    found.results.push_back({"the mail", "the log", false, {.findings = {finding}}});
  }
  for (TriageResult& result : found.results) {
    // An attachment goes by its own name.
    for (const ScratchFolder& folder : read.attachments) {
      boost::erase_all(result.name, folder.path().string() + "/");
      for (Finding& finding : result.comparison.findings) {
        boost::erase_all(finding.detail, folder.path().string() + "/");
        boost::erase_all(finding.remedy, folder.path().string() + "/");
      }
    }
  }
  sortByCause(found.results);
  return found;
}

int exitStatus(const Triage& triage) {
  std::vector<Verdict> verdicts(triage.passed > 0 ? 1 : 0, Verdict::pass);
  for (const TriageResult& result : triage.results) {
    verdicts.push_back(result.comparison.verdict());
  }
  return verdict::exitStatus(verdicts);
}

}  // namespace pmecheck::triage
