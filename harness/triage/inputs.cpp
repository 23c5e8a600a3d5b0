#include "triage/inputs.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <set>

#include "base/errors.h"
#include "base/line_reader.h"
#include "report/mail/mime.h"
#include "results/run_folder.h"
#include "results/text.h"
#include "triage/judge/commands.h"
#include "triage/judge/crash.h"
#include "triage/judge/outcomes.h"
#include "triage/logs/pasted_text.h"
#include "triage/path_index.h"
#include "triage/suite_inputs.h"
#include "triage/test_folder.h"

namespace pmecheck::triage {
namespace {

namespace fs = boost::filesystem;

/// Also ends a chain of mails that are attached to each other.
constexpr std::size_t kMostMails = 1000;

/// A test folder is full of inputs and scripts, but whoever attaches a file means it to be read.
enum class Origin : std::uint8_t { folder, mail };

bool hasEnding(const Path& file, std::string_view endings) {
  return diff::isAmong(Path(without(".gz", lowerCase(file.string()))).extension().string(), endings);
}

class InputReader {
 public:
  Inputs read(const std::vector<Path>& paths) {
    // Logs first: they name the saved files.
    for (const Path& path : paths) {
      if (!fs::is_directory(path)) {
        addGivenFile(path);
      }
    }
    for (const Path& path : paths) {
      if (fs::is_directory(path) && !addFolder(path, Origin::folder)) {
        throw InputError(path.string() +
                         ": holds no .dif, no test log and no output beside its .save; either all passed, or "
                         "no test was run here");
      }
    }
    SuiteLog suites = suites_.take();
    inputs_.settled.isOfAmberAlone = suites.isEmpty();
    inputs_.settled.troubledLogs = suites_.troubledLogs();
    addOutcomes(std::move(suites), inputs_.settled);
    return std::move(inputs_);
  }

 private:
  void settle(const std::string& name, Finding finding) {
    inputs_.settled.results.push_back({name, "the log", false, {.findings = {std::move(finding)}}});
  }

  void addGivenFile(const Path& path) {
    if (!(hasEnding(path, ".eml .mbox") ? addMail(path) : addLog(path, /*takesBareDif=*/true))) {
      throw InputError(path.string() +
                       (fs::is_regular_file(path) && fs::is_empty(path)
                            ? ": is empty"
                            : ": holds no dif and no line of a log of Amber's, GROMACS's, OpenMM's or "
                              "LAMMPS's tests; for two outputs, use pmecheck diff"));
    }
    // Amber's drivers leave the two side by side.
    if (const Path master = boost::replace_last_copy(path.string(), ".log", ".diff");
        hasEnding(path, ".log") && fs::is_regular_file(master)) {
      addFoundLog(master, Origin::folder, /*isAtTop=*/true);
    }
  }

  /// Returns whether the file is a log or a dif. Throws InputError.
  bool addLog(const Path& path, bool takesBareDif) {
    const Path identity = fs::is_regular_file(path) ? fs::canonical(path) : path;
    if (logs_.contains(identity.string())) {
      return true;
    }
    std::string text = fromUtf16(readUnpacked(path));
    const bool hadZeros = dropZeros(text);
    // Run scripts hold the very lines that they print.
    TestLog log = text.starts_with("#!") ? TestLog{} : readTestLog(path.string(), text);
    const bool isOfSuite = !text.starts_with("#!") && addSuiteLog(path, text, log);
    if (!isOfSuite && log.entries.empty() && hasEnding(path, ".dif")) {
      log.entries.push_back({.dif = Dif{}});
    }
    if (!isOfSuite && takesBareDif && !log.isOfTestRun &&
        std::ranges::all_of(log.entries, &LogEntry::isWholeTest)) {
      explainCrash(path, text, log);
    }
    const bool hasContent =
        log.entries.size() + log.passed + log.countedPasses + log.countedFailures + log.countedErrors > 0;
    if (!isOfSuite && (!hasContent || !(log.isOfTestRun || takesBareDif))) {
      return false;
    }
    logs_.insert(identity.string());
    if (hadZeros && std::ranges::none_of(log.entries, &LogEntry::isWholeTest)) {
      settle(path.string(), {Verdict::error, "part of a log is lost", "zero bytes stand in its place",
                             "the tests run again"});
    }
    addEntries(log, path.string(), log.entries);
    return true;
  }

  /// The messages of one program, such as mdrun.out, tell of one crash, and may take several lines for it.
  static void explainCrash(const Path& path, const std::string& text, TestLog& log) {
    if (auto crash = log.entries.empty()
                         ? std::nullopt
                         : findCrash(PastedText(path.string(), text).lines(), Voice::program)) {
      crash->remedy = "the same run again, once that is mended";
      log.entries = {{.isWholeTest = true, .finding = std::move(crash)}};
    }
  }

  /// Returns whether the text has another suite's log. What was read as Amber's then stays only if it is.
  bool addSuiteLog(const Path& path, const std::string& text, TestLog& amber) {
    // What triage itself printed quotes failures, and is none.
    const bool isOfSuite = !amber.countedTroubles && suites_.add(path, text);
    if (isOfSuite && !amber.isOfAmber) {
      amber = {};
    }
    return isOfSuite;
  }

  /// `shown` is all that the log's closing lines may be counting.
  void addEntries(const TestLog& log, const std::string& name, const std::vector<LogEntry>& shown) {
    inputs_.settled.passed += std::max(log.passed, log.countedPasses);
    const auto failures = static_cast<std::size_t>(std::ranges::count(shown, false, &LogEntry::isWholeTest));
    const auto errors = static_cast<std::size_t>(std::ranges::count_if(shown, [](const LogEntry& entry) {
      return entry.isWholeTest && entry.finding && entry.finding->verdict == Verdict::error;
    }));
    if (log.countedFailures > failures) {
      settle(name,
             {Verdict::unsure, "the log counts failures that it does not show",
              fmt::format("{} of {}", log.countedFailures - failures, log.countedFailures),
              "the whole log and its .diff, or the folder in which the tests ran: `pmecheck triage FOLDER`"});
    }
    if (log.countedErrors > errors) {
      settle(name, {Verdict::error, "the log counts errors that it does not show",
                    fmt::format("{} of {}", log.countedErrors - errors, log.countedErrors), "the whole log"});
    }
    for (LogEntry entry : log.entries) {
      if (entry.name.empty()) {
        entry.name = log.entries.size() == 1 ? name : fmt::format("{} ({})", name, inputs_.items.size() + 1);
        entry.folder = "";
      }
      merge(entry, [](const Item&) { return true; }).isReported = true;
    }
    endSource();
  }

  /// A mail may name a failure in its log and again above its dif, but a log may also run one test twice. So
  /// within one source an entry joins an earlier one only to bring it its dif.
  Item& merge(const LogEntry& entry, const auto& isFree) {
    std::vector<Item>& items = inputs_.items;
    const auto fits = [&](std::size_t index) {
      const LogEntry& known = items[index].entry;
      return known.isWholeTest == entry.isWholeTest && isFree(items[index]) &&
             (!known.dif || !entry.dif ||
              std::ranges::equal(known.dif->fresh, entry.dif->fresh, {}, &DifLine::text, &DifLine::text));
    };
    std::string key = PathIndex::keyOf(without(".dif", without(".gz", entry.path())));
    std::size_t index = items.size();
    for (PathIndex* const candidates : {&earlier_, &awaitingDif_}) {
      const bool isOpen = index == items.size() && (candidates == &earlier_ || entry.dif);
      if (const auto found = isOpen ? candidates->find(key, fits) : candidates->entries.end();
          found != candidates->entries.end()) {
        std::tie(key, index) = *found;
        candidates->entries.erase(found);
      }
    }
    LogEntry& known = (index < items.size() ? items[index] : items.emplace_back(Item{entry})).entry;
    known.dif = known.dif ? known.dif : entry.dif;
    known.finding = known.finding ? known.finding : entry.finding;
    known.saved = known.saved.empty() ? entry.saved : known.saved;
    known.isIgnored = known.dif ? known.isIgnored || entry.isIgnored : known.isIgnored && entry.isIgnored;
    known.hasOtherLength = known.hasOtherLength || entry.hasOtherLength;
    (known.dif ? current_ : awaitingDif_).entries.emplace(key, index);
    return items[index];
  }

  void endSource() {
    earlier_.entries.merge(current_.entries);
    earlier_.entries.merge(awaitingDif_.entries);
  }

  // NOLINTBEGIN(misc-no-recursion): a folder may hold a mail, whose attachments make a folder

  /// Returns whether it holds anything of a test run.
  bool addFolder(const Path& folder, Origin origin) {
    const std::vector<Path> files = filesBelow(folder);
    const auto has = [&](const std::string& file) {
      return std::ranges::binary_search(files, file, {}, &Path::native);
    };
    const std::string root = fs::canonical(folder).string() + "/";
    std::vector<Path> outputs;
    bool hasAny = false;
    for (const Path& file : files) {
      if (fs::is_directory(file)) {
        if (!(fs::canonical(file).string() + "/").starts_with(root)) {
          settle(file.string(),
                 {Verdict::unsure, "a link to another folder is not followed", "",
                  "that folder as a further input: `pmecheck triage " + pathWord(file.string() + "/") + "`"});
          hasAny = true;
        }
      } else if (file.extension() == ".dif" ||
                 (!has(file.string() + ".dif") && !savedFormsOf(file, files).empty())) {
        outputs.push_back(file);
      } else if (isSavedFile(file)) {
        // In a test folder, dacdif has removed the output of a test that passed.
        if (const std::string output = Path(file).replace_extension().string();
            origin == Origin::mail && !has(output) && !has(output + ".dif")) {
          inputs_.settled.otherFiles.push_back(file.filename().string());
        }
      } else if (!has(file.string() + ".dif")) {
        hasAny = addFoundLog(file, origin, fs::equivalent(file.parent_path(), folder)) || hasAny;
      }
    }
    for (const Path& file : outputs) {
      addOutput(file, files, origin);
    }
    endSource();
    return hasAny || !outputs.empty();
  }

  /// Reads the file, or else names it. Returns false if it is only listed among the other files.
  bool addFoundLog(const Path& file, Origin origin, bool isAtTop) {
    const bool isLog = hasEnding(file, ".log .diff .dif");
    const std::string name = lowerCase(file.filename().string());
    const bool isExpected = origin == Origin::mail || hasEnding(file, ".eml .mbox") ||
                            (isAtTop && hasEnding(file, ".zip .tar .tgz .bz2 .xz .zst .7z"));
    const bool mayBeLog = isLog || hasEnding(file, ".out .err .txt") ||
                          (isAtTop && !name.starts_with("makefile") && !name.starts_with("readme"));
    std::string trouble = "it holds no dif and no line of a test log";
    try {
      if (!fs::is_other(file) &&
          (hasEnding(file, ".eml .mbox")
               ? addMail(file)
               : mayBeLog &&
                     addLog(file, origin == Origin::mail || (isAtTop && isLog) || hasEnding(file, ".dif")))) {
        return true;
      }
    } catch (const InputError& error) {
      trouble = error.what();
      if (isLog) {
        settle(file.string(),
               {Verdict::error, "a log cannot be read", trouble, "a whole copy of it, as plain text"});
        return true;
      }
    }
    const bool isEmpty = fs::is_regular_file(file) && fs::is_empty(file);
    if (!(isEmpty ? isAtTop && hasEnding(file, ".log") : isExpected)) {
      inputs_.settled.otherFiles.push_back(origin == Origin::mail ? file.filename().string() : file.string());
      return false;
    }
    const Finding finding{Verdict::unsure, "a file is not judged", isEmpty ? "it is empty" : trouble,
                          "a log or dif as plain text, or an output with its saved file: `pmecheck triage "
                          "LOG` or `pmecheck diff SAVED NEW`"};
    inputs_.items.push_back({.entry = {.name = file.string(), .finding = finding}, .output = file});
    return true;
  }

  /// A dif with its output, or an output that a crash or a flag left beside its saved form.
  void addOutput(const Path& file, const std::vector<Path>& files, Origin origin) {
    const Path output = without(".dif", file.string());
    LogEntry entry{.name = file.filename().string(),
                   .folder = origin == Origin::mail ? "" : file.parent_path().string()};
    try {
      entry.dif = output == file ? std::nullopt : std::optional(readDif(file));
    } catch (const InputError& error) {
      entry.finding = {Verdict::error, "a dif cannot be read", error.what(),
                       "a whole copy of it, as plain text"};
    }
    Item& item = merge(entry, [&](const Item& known) {
      return !known.output || fs::weakly_canonical(*known.output) == fs::weakly_canonical(output);
    });
    item.isReported = item.isReported || output != file;
    item.output = output;
    if (const Path named = output.parent_path() / item.entry.saved; fs::is_regular_file(named)) {
      item.saved = {named};
    } else if (fs::is_regular_file(output)) {
      item.saved = savedFilesFor(output, entry.dif.value_or(Dif{}), files);
    }
  }

  static Dif readDif(const Path& file) {
    Dif whole;
    for (const LogEntry& entry : readTestLog(file.string(), fromUtf16(readUnpacked(file))).entries) {
      const Dif part = entry.dif.value_or(Dif{});
      whole.saved.insert(whole.saved.end(), part.saved.begin(), part.saved.end());
      whole.fresh.insert(whole.fresh.end(), part.fresh.begin(), part.fresh.end());
      whole.isComplete = whole.isComplete || part.isComplete;
      whole.verdict = part.verdict;
    }
    return whole;
  }

  bool addMail(const Path& path) {
    if (inputs_.attachments.size() >= kMostMails) {
      throw InputError(fmt::format("{}: is beyond the limit of {} mails", path.string(), kMostMails));
    }
    const Path folder = inputs_.attachments.emplace_back().path();
    std::string text;
    for (const report::MailPart& part : report::decodeMail(path.string(), readUnpacked(path))) {
      if (part.name.empty() && part.mediaType == "text/plain") {
        text += part.content + "\n=====\n";
      } else if (!part.repeatsText && !contains(part.mediaType, "signature")) {
        store(part, folder);
      }
    }
    const bool isOfRun = fs::exists(folder / "results.json");
    if (isOfRun && addRun(folder)) {
      return true;
    }
    if (!isOfRun && contains(text, "Reproduce: pmecheck")) {
      throw InputError(path.string() +
                       ": is about a pmecheck run, but lacks its results.json; the verdicts are in its text");
    }
    const std::size_t first = inputs_.items.size();
    const bool hasFiles = addFolder(folder, Origin::mail);
    TestLog log = readTestLog(path.string(), text);
    const bool isOfSuite = addSuiteLog(path, text, log);
    if (log.countedTroubles) {
      inputs_.countedTroubles += *log.countedTroubles;
      std::erase_if(log.entries, [](const LogEntry& entry) { return entry.isWholeTest; });
    }
    std::vector<LogEntry> shown = log.entries;
    for (std::size_t i = first; i < inputs_.items.size(); ++i) {
      shown.push_back(inputs_.items[i].entry);
    }
    addEntries(log, path.string(), shown);
    return isOfRun || isOfSuite || hasFiles || log.isOfTestRun || !log.entries.empty();
  }

  // NOLINTEND(misc-no-recursion)

  /// A sender chooses the names, so each is cut down to one that stays in the folder.
  static void store(const report::MailPart& part, const Path& folder) {
    std::string name = Path(part.name).filename().string().substr(0, 200);
    name = name.find_first_not_of("./") == std::string::npos ? "unnamed part" : name;
    Path file = folder / name;
    for (int copy = 2; fs::exists(file) || fs::exists(without(".gz", file.string())); ++copy) {
      file = folder / fmt::format("{}_{}", copy, name);
    }
    writeFile(file, part.content);
  }

  /// The printed digits of a dif cannot overrule an audit, so a run's own verdicts stand. Returns whether it
  /// had troubles, whose evidence the other attachments then are.
  bool addRun(const Path& folder) {
    const results::RunRecord run = results::readRun(folder);
    const auto add = [&](const std::string& title, Verdict verdict, const std::string& reason) {
      inputs_.settled.results.push_back(
          {title, "the run's own checks", false, {.findings = {{verdict, reason}}}});
    };
    for (const results::Result* const result : results::troublesOf(run)) {
      add(results::titleOf(*result), result->judgement.verdict, result->judgement.reason);
    }
    for (const results::RunProblem& problem : run.problems) {
      add(results::titleOf(problem), Verdict::error, problem.reason);
    }
    inputs_.settled.passed += std::ranges::count_if(
        run.results, [](const results::Result& r) { return verdict::hasPassed(r.judgement.verdict); });
    fs::remove(folder / "results.json");
    const bool hasTroubles = !results::troublesOf(run).empty() || !run.problems.empty();
    for (const Path& file : hasTroubles ? filesBelow(folder) : std::vector<Path>{}) {
      inputs_.settled.otherFiles.push_back(file.filename().string());
    }
    return hasTroubles;
  }

  Inputs inputs_;
  SuiteInputs suites_;
  /// Items by their paths: those of earlier sources, and those of this one with and without a dif.
  PathIndex earlier_;
  PathIndex current_;
  PathIndex awaitingDif_;
  std::set<std::string> logs_;
};

}  // namespace

Inputs readInputs(const std::vector<Path>& paths) { return InputReader().read(paths); }

}  // namespace pmecheck::triage
