#include "triage/mail.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/filesystem/operations.hpp>
#include <set>

#include "base/scratch_folder.h"
#include "triage/logs/pasted_text.h"
#include "triage/print.h"
#include "triage/test_folder.h"

namespace pmecheck::triage {
namespace {

namespace fs = boost::filesystem;

/// As the receiver's triage will have them.
std::string verdictsIn(const std::vector<report::MailPart>& parts) {
  const ScratchFolder folder;
  writeFile(folder.path() / "draft.eml", report::encodeMail({}, parts));
  const Triage found = triage({folder.path() / "draft.eml"});
  std::string verdicts = std::to_string(found.passed);
  for (const TriageResult& result : found.results) {
    verdicts += verdict::nameOf(result.comparison.verdict());
  }
  return verdicts;
}

/// Names cannot be replaced in what is packed or encoded, so it goes as plain text.
void attachLog(const Path& file, report::Mail& mail) {
  const std::string name = without(".gz", file.filename().string());
  const std::string ending = lowerCase(Path(name).extension().string());
  if (ending != ".eml" && ending != ".mbox") {
    const bool isKnown = ending == ".dif" || ending == ".diff" || ending == ".log";
    mail.attachments.push_back({name + (isKnown ? "" : ".log"), fromUtf16(readUnpacked(file)), true});
    return;
  }
  for (report::MailPart& part : report::decodeMail(file.string(), readUnpacked(file))) {
    if (!part.repeatsText) {
      mail.attachments.push_back({part.name.empty() ? "text.log" : part.name, std::move(part.content), true});
    }
  }
}

/// Only a path that starts at the root is known for one, and has its folders replaced.
void makeAbsolute(const Path& input, std::string& text) {
  if (input.is_relative() && (input.has_parent_path() || fs::is_directory(input))) {
    boost::replace_all(text, "  " + input.string(), "  " + fs::absolute(input).string());
    // The commands that results end with have paths too.
    const std::string start = fs::is_directory(input) ? without("/", input.string()) + "/" : input.string();
    for (const char* const before : {" ", " '"}) {
      boost::replace_all(text, before + start,
                         before + (start == "./" ? start : fs::absolute(start).string()));
    }
  }
}

}  // namespace

report::Mail mailAbout(const Triage& found, const std::vector<Path>& inputs) {
  report::Mail mail{.subject = fmt::format("{}: {} failed, {} errors, {} unsure, {} drift",
                                           found.isOfAmberAlone ? "Amber tests" : "Tests",
                                           found.count(Verdict::fail), found.count(Verdict::error),
                                           found.count(Verdict::unsure), found.count(Verdict::drift)),
                    .body = formatText(found),
                    .verdictsOf = verdictsIn};
  std::set<Path> seen;
  const auto isNew = [&](const Path& file) {
    return fs::is_regular_file(file) && seen.insert(fs::canonical(file)).second;
  };
  for (const Path& input : inputs) {
    for (const Path& file : {input, Path(boost::replace_last_copy(input.string(), ".log", ".diff"))}) {
      if (isNew(file)) {
        attachLog(file, mail);
      }
    }
    makeAbsolute(input, mail.body);
  }
  // A log's names are somebody's text, and may bring in no file from outside the folders that were given.
  const auto isGiven = [&](const Path& file) {
    return std::ranges::any_of(inputs, [&](const Path& input) {
      return fs::is_directory(input) &&
             fs::canonical(file).string().starts_with(fs::canonical(input).string() + "/");
    });
  };
  for (const Path& log : found.troubledLogs) {
    if (fs::exists(log) && isGiven(log) && isNew(log)) {
      attachLog(log, mail);
    }
  }
  std::map<std::string, int> uses;
  for (const TriageResult& result : found.results) {
    const Path output = without(".dif", result.name);
    const std::string test = output.parent_path().filename().string();
    std::string name = fmt::format("{}_{}", test, output.filename().string());
    name.erase(0, name.find_first_not_of("._"));
    const int use = ++uses[name];
    name.insert(0, use == 1 ? "" : fmt::format("{}_", use));
    for (const char* const ending : {".dif", ".save", ""}) {
      const Path file = output.string() + ending;
      if (!verdict::hasPassed(result.comparison.verdict()) && fs::exists(file) && isGiven(file) &&
          isNew(file)) {
        mail.attachments.push_back({name + ending, readFile(file)});
        mail.testNames.insert({test, output.filename().string()});
      }
    }
  }
  return mail;
}

}  // namespace pmecheck::triage
