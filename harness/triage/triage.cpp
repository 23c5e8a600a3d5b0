#include "triage/triage.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <map>

#include "base/errors.h"
#include "diff/judge/compare.h"
#include "triage/judge_dif.h"
#include "triage/test_folder.h"
#include "triage/tree.h"

namespace pmecheck::triage {
namespace {

namespace fs = boost::filesystem;

using Kind = LogEntry::Kind;

constexpr std::uintmax_t kLargestLog = std::uintmax_t{256} << 20U;

/// All that the inputs say about one comparison.
struct Item {
  LogEntry entry;
  std::vector<std::size_t> sources;
  std::optional<Path> output;  ///< the new file, in a test folder
  std::optional<Path> saved;
};

std::string pathOf(const LogEntry& entry) {
  return (Path(entry.folder) / entry.name).lexically_normal().string();
}

/// A log names a folder from where make ran, and a master diff from the root of another machine.
bool isSamePlace(const LogEntry& a, const LogEntry& b) {
  const auto tail = [](const LogEntry& entry) {
    std::string path = withoutDif(pathOf(entry));
    return "/" + path.erase(0, path.find_first_not_of("./"));
  };
  const std::string first = tail(a);
  const std::string second = tail(b);
  return first.ends_with(second) || second.ends_with(first);
}

TestLog readLog(const Path& path) {
  if (fs::is_regular_file(path) && fs::file_size(path) > kLargestLog) {
    throw InputError(path.string() + ": is larger than the limit of 256 MiB; give the test folder instead");
  }
  if (path.extension() == ".dif" && fs::is_regular_file(path) && fs::is_empty(path)) {
    return {.entries = {{.dif = Dif{}}}};
  }
  diff::LineReader lines(path);
  return readTestLog(lines);
}

class Collector {
 public:
  void addFile(const Path& path) {
    if (!addLog(path)) {
      throw InputError(path.string() +
                       ": holds no dif and no line of an Amber test log; for two outputs, use pmecheck diff");
    }
    // Amber's drivers leave the two side by side.
    if (const Path master = Path(path).replace_extension(".diff");
        path.extension() == ".log" && fs::is_regular_file(master) && !fs::is_empty(master)) {
      addLog(master);
    }
  }

  void addFolder(const Path& folder) {
    const std::vector<Path> files = filesBelow(folder);
    bool hasAny = false;
    for (const Path& file : files) {
      const bool isLog = (file.extension() == ".log" || file.extension() == ".diff") &&
                         fs::equivalent(file.parent_path(), folder);
      try {
        hasAny = (isLog && fs::is_regular_file(file) && addLog(file)) || hasAny;
      } catch (const InputError&) {
        continue;  // another program's log
      }
    }
    ++source_;
    for (const Path& file : files) {
      hasAny = (fs::is_regular_file(file) && addOutput(file, files)) || hasAny;
    }
    if (!hasAny) {
      throw InputError(folder.string() +
                       ": holds no .dif, no test log and no output beside its .save; either all passed, or "
                       "no test was run here");
    }
  }

  std::vector<Item> items;
  std::vector<TriageResult> gaps;
  std::size_t passed = 0;

 private:
  bool addLog(const Path& path) {
    if (std::ranges::any_of(read_, [&](const Path& known) { return fs::equivalent(known, path); })) {
      return true;
    }
    TestLog log = readLog(path);
    read_.push_back(path);
    ++source_;
    passed += std::max(log.passed, log.countedPasses);
    noteGaps(log, path);
    for (LogEntry& entry : log.entries) {
      if (entry.name.empty()) {
        entry.name =
            log.entries.size() == 1 ? path.string() : fmt::format("{} ({})", path.string(), items.size() + 1);
      }
      merge(entry);
    }
    return !log.isEmpty();
  }

  void noteGaps(const TestLog& log, const Path& path) {
    const auto errors =
        static_cast<std::size_t>(std::ranges::count(log.entries, Kind::programError, &LogEntry::kind));
    const auto kept = static_cast<std::size_t>(std::ranges::count(log.entries, Kind::kept, &LogEntry::kind));
    const auto note = [&](diff::Finding finding) {
      gaps.push_back({path.string(), "the log", false, {.findings = {std::move(finding)}}});
    };
    if (const std::size_t shown = log.entries.size() - errors - kept; log.countedFailures > shown) {
      note({verdict::Verdict::unsure, "the log counts failures that it does not show",
            fmt::format("{} of {}", log.countedFailures - shown, log.countedFailures),
            "the whole log and its .diff"});
    }
    if (log.countedErrors > errors) {
      note({verdict::Verdict::error, "the log counts errors that it does not show",
            fmt::format("{} of {}", log.countedErrors - errors, log.countedErrors), "the whole log"});
    }
    if (!log.unfinished.empty()) {
      note({verdict::Verdict::error, "the log ends inside a test", log.unfinished,
            "the rest of the log, or that test's own output"});
    }
  }

  /// A mail may name a failure in its log and again above its dif, but a log may also run one test twice.
  Item& merge(const LogEntry& entry) {
    std::vector<std::size_t>& namesakes = byName_[Path(withoutDif(entry.name)).filename().string()];
    for (const std::size_t index : namesakes) {
      Item& item = items[index];
      const bool isNews = std::ranges::count(item.sources, source_) == 0 || (entry.dif && !item.entry.dif);
      const bool isComparable = (item.entry.kind == Kind::programError) == (entry.kind == Kind::programError);
      const bool isOtherDif =
          item.entry.dif && entry.dif &&
          !std::ranges::equal(item.entry.dif->fresh, entry.dif->fresh, {}, &DifLine::text, &DifLine::text);
      if (isNews && isComparable && !isOtherDif && isSamePlace(item.entry, entry)) {
        item.sources.push_back(source_);
        item.entry.dif = item.entry.dif ? item.entry.dif : entry.dif;
        item.entry.saved = item.entry.saved.empty() ? entry.saved : item.entry.saved;
        item.entry.isIgnored = item.entry.isIgnored || entry.isIgnored;
        item.entry.hasOtherLength = item.entry.hasOtherLength || entry.hasOtherLength;
        return item;
      }
    }
    namesakes.push_back(items.size());
    return items.emplace_back(Item{entry, {source_}});
  }

  /// A dif with its output, or an output that a crash or a flag left beside its saved form.
  bool addOutput(const Path& file, const std::vector<Path>& files) {
    const bool isDif = file.extension() == ".dif";
    const Path output = withoutDif(file.string());
    const std::vector<Path> forms = savedFormsOf(output, files);
    if (!isDif && (forms.size() != 1 || fs::exists(file.string() + ".dif"))) {
      return false;
    }
    LogEntry entry{.name = file.filename().string(), .folder = file.parent_path().string()};
    if (isDif && fs::file_size(file) <= kLargestLog) {
      const TestLog log = readLog(file);
      entry.dif = log.entries.empty() ? Dif{} : log.entries.front().dif;
    }
    Item& item = merge(entry);
    if (const Path named = output.parent_path() / item.entry.saved; fs::is_regular_file(named)) {
      item.saved = named;
    } else {
      item.saved = isDif ? savedFileFor(output, entry.dif.value_or(Dif{}), files) : forms.front();
    }
    item.output = fs::is_regular_file(output) ? std::optional(output) : std::nullopt;
    return true;
  }

  std::map<std::string, std::vector<std::size_t>> byName_;
  std::vector<Path> read_;
  std::size_t source_ = 0;
};

diff::Finding judgeByLog(const LogEntry& entry) {
  const std::string folder = entry.folder.empty() ? "the test's folder" : entry.folder;
  switch (entry.kind) {
    case Kind::programError:
      return {verdict::Verdict::error, "Program error", "",
              fmt::format("the output file that {} writes in {}, and its messages on the terminal",
                          entry.name, folder)};
    case Kind::missingFile:
      return {verdict::Verdict::error, "a file does not exist", "",
              fmt::format("the test's own output in {}, which should say why {} was not written", folder,
                          entry.name)};
    case Kind::kept:
      return {verdict::Verdict::fail, entry.reason.substr(0, entry.reason.find(':')),
              "within the script's tolerance, but " + entry.reason};
    default:
      return {entry.isIgnored ? verdict::Verdict::skip : verdict::Verdict::unsure,
              entry.isIgnored ? "the test marks its failure as ignored" : "the log does not hold the dif", "",
              pathOf(entry) + ", or the master .diff"};
  }
}

std::optional<diff::Comparison> judgeByOutputs(const Item& item, std::string& trouble) {
  if (!item.output || !item.saved) {
    return std::nullopt;
  }
  try {
    return diff::compareOutputs(*item.saved, *item.output);
  } catch (const InputError& error) {
    trouble = error.what();
    return std::nullopt;
  }
}

/// dacdif found a difference, so numbers that agree are not the whole story.
void accountForDif(diff::Comparison& comparison) {
  if (comparison.verdict() != verdict::Verdict::pass) {
    return;
  }
  const bool hasChange = std::ranges::any_of(comparison.settings, &diff::SettingChange::mayChangeResults);
  comparison.findings = {hasChange ? diff::Finding{verdict::Verdict::unsure, "a setting changed",
                                                   "the results agree", "both runs with the same settings"}
                                   : diff::Finding{verdict::Verdict::drift, std::string(diff::kRounding),
                                                   "only last digits or the layout differ"}};
}

TriageResult judge(const Item& item) {
  const LogEntry& entry = item.entry;
  TriageResult result{pathOf(entry), "the log", entry.isIgnored};
  diff::Comparison& comparison = result.comparison;
  std::string trouble;
  if (std::optional<diff::Comparison> full = judgeByOutputs(item, trouble)) {
    result.basis = "the full outputs";
    comparison = std::move(*full);
    if (entry.dif) {
      accountForDif(comparison);
    }
    return result;
  }
  if (!trouble.empty()) {
    const bool isLost = fs::is_empty(item.output.value_or(""));
    comparison.add({isLost ? verdict::Verdict::error : verdict::Verdict::unsure,
                    isLost ? std::string(diff::kCutShort) : "the outputs cannot be compared", trouble,
                    "a look at " + withoutDif(result.name)});
    result.basis = "the full outputs";
    return result;
  }
  if (!entry.dif) {
    comparison.add(judgeByLog(entry));
    return result;
  }
  result.basis = entry.dif->verdict ? "the full outputs, when the test ran" : "the dif";
  try {
    comparison = judgeDif(*entry.dif);
    accountForDif(comparison);
  } catch (const InputError& error) {
    comparison.add({verdict::Verdict::unsure, "the dif cannot be read", error.what()});
  }
  if (entry.hasOtherLength) {
    comparison.add(
        {verdict::Verdict::unsure, "the files differ in length", "the dif stops with the shorter"});
  }
  for (diff::Finding& finding : comparison.findings) {
    finding.remedy = fmt::format("the full output {} and {}", withoutDif(result.name),
                                 entry.saved.empty() ? "its saved file" : entry.saved);
  }
  return result;
}

}  // namespace

std::string withoutDif(const std::string& name) {
  return name.ends_with(".dif") ? name.substr(0, name.size() - 4) : name;
}

Triage triage(const std::vector<Path>& inputs) {
  Collector collector;
  // Logs first: they name the saved files.
  for (const bool wantsFolder : {false, true}) {
    for (const Path& input : inputs) {
      if (fs::is_directory(input) == wantsFolder) {
        wantsFolder ? collector.addFolder(input) : collector.addFile(input);
      }
    }
  }
  Triage found{.results = std::move(collector.gaps), .passed = collector.passed};
  std::ranges::transform(collector.items, std::back_inserter(found.results), judge);
  std::map<std::pair<verdict::Verdict, std::string>, int> counts;
  for (const TriageResult& result : found.results) {
    ++counts[{result.comparison.verdict(), result.comparison.decisive().cause}];
  }
  std::ranges::stable_sort(found.results, {}, [&](const TriageResult& result) {
    const diff::Finding& finding = result.comparison.decisive();
    return std::tuple(diff::rankOf(finding.verdict), -counts[{finding.verdict, finding.cause}],
                      finding.cause);
  });
  return found;
}

int exitStatus(const Triage& triage) {
  std::vector<verdict::Verdict> verdicts(triage.passed > 0 ? 1 : 0, verdict::Verdict::pass);
  for (const TriageResult& result : triage.results) {
    verdicts.push_back(result.comparison.verdict());
  }
  return exitStatus(verdicts);
}

}  // namespace pmecheck::triage
