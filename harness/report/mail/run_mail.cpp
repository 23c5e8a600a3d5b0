#include "report/mail/run_mail.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <set>
#include <sstream>

#include "report/mail/vendor.h"
#include "results/card_groups.h"
#include "results/dif.h"
#include "results/json.h"
#include "results/run_folder.h"
#include "results/text.h"

namespace pmecheck::report {
namespace {

constexpr std::size_t kTroublesTold = 10;
constexpr std::size_t kCardsTold = 8;
constexpr std::size_t kOutputsOffered = 200;
constexpr int kLinesQuoted = 6;

std::string listDistinct(const std::set<std::string>& names) {
  return results::listSome(std::vector(names.begin(), names.end()), 2);
}

std::string subjectOf(const results::RunRecord& run, const std::vector<const DeviceInfo*>& cards) {
  std::set<std::string> models;
  for (const DeviceInfo* const card : cards) {
    models.insert(card->name);
  }
  std::set<std::string> versions;
  for (const auto& [name, build] : run.builds) {
    if (build.toolkit > 0) {
      versions.insert(fmt::format("{}.{}", build.toolkit / 1000, build.toolkit % 1000 / 10));
    }
  }
  return fmt::format("pmecheck: {} on {}, {}", results::countVerdicts(run),
                     models.empty() ? "no device" : listDistinct(models),
                     versions.empty() ? "no CUDA" : "CUDA " + listDistinct(versions));
}

/// An mdout's lines are too wide for mail until their padding is gone.
std::string firstLines(const std::string& dif) {
  std::string text;
  std::istringstream lines(dif);
  int count = 0;
  for (std::string line; count < kLinesQuoted && std::getline(lines, line);) {
    if (line.starts_with('<') || line.starts_with('>')) {
      line.erase(std::unique(line.begin(), line.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
                 line.end());
      text += "  " + results::oneLine(line) + "\n";
      ++count;
    }
  }
  return text;
}

/// Folders of pmecheck 0.1 count no steps. There every build was audited, except an external one.
bool restsOnPrintedNumbers(const results::RunRecord& run, const results::Result& result) {
  const verdict::Verdict verdict = result.judgement.verdict;
  return verdict != verdict::Verdict::error && verdict != verdict::Verdict::skip &&
         result.stepsAudited == 0 && (result.stepsRun > 0 || results::isOfExternalEngine(run, result));
}

std::string describeEvidence(const results::RunRecord& run) {
  std::vector<std::string> printed;
  for (const results::Result& result : run.results) {
    if (restsOnPrintedNumbers(run, result)) {
      printed.push_back(results::titleOf(result));
    }
  }
  if (printed.empty()) {
    return "DRIFT is shown to be rounding, and counts as passed.\n";
  }
  return fmt::format(
      "DRIFT rests on printed numbers, not on an audit, where no step was audited. It counts as passed. "
      "These results had no audited step: {}.\n",
      results::listSome(printed, kTroublesTold));
}

std::string verdictsIn(const std::vector<MailPart>& parts) {
  std::string verdicts;
  const auto index = std::ranges::find(parts, "results.json", &MailPart::name);
  if (index != parts.end()) {
    for (const results::Result& result : results::readRunJson({index->name, index->content}).results) {
      verdicts += verdict::nameOf(result.judgement.verdict);
    }
  }
  return verdicts;
}

std::string tell(const results::RunRecord& run, const results::Result& result) {
  std::string text =
      fmt::format("\n{}\n  {}\n", results::titleOf(result), results::oneLine(result.judgement.reason));
  text += restsOnPrintedNumbers(run, result) ? "  This rests on printed numbers, not on an audit.\n" : "";
  if (result.blame) {
    text += fmt::format("  Blame: {}\n", results::oneLine(result.blame->conclusion));
  }
  const std::string lines = firstLines(results::detailOf(result).differingLines);
  return lines.empty() ? text : text + "  First differing lines (< reference, > this run):\n" + lines;
}

/// Those in trouble, or else all.
std::vector<const DeviceInfo*> cardsOfInterest(const results::RunRecord& run,
                                               const std::vector<const results::Result*>& troubles) {
  const results::DeviceIndex devices(run);
  std::set<const DeviceInfo*> cards;
  for (const results::Result* const result : troubles) {
    cards.insert(devices.of(*result));
  }
  cards.erase(nullptr);
  if (cards.empty()) {
    for (const DeviceInfo& device : run.devices) {
      cards.insert(&device);
    }
  }
  return {cards.begin(), cards.end()};
}

std::string describeMachine(const results::RunRecord& run, const std::vector<const DeviceInfo*>& ofInterest) {
  std::string text = "\nCards and driver\n";
  std::size_t told = 0;
  for (const DeviceInfo& device : run.devices) {
    const bool isWanted = run.devices.size() <= kCardsTold || std::ranges::count(ofInterest, &device) > 0;
    if (isWanted && told < kCardsTold) {
      text += results::formatDevice(device);
      ++told;
    }
  }
  if (told < run.devices.size()) {
    text += fmt::format("and {} more, which results.json lists\n", run.devices.size() - told);
  }
  results::Section builds{"Toolkit, compiler and flags"};
  for (const auto& [name, build] : run.builds) {
    builds.lines.push_back(
        fmt::format("{}: {}, {}, flags {}", name, build.compiler, build.fft, trimmed(build.flags)));
  }
  builds.lines.push_back(fmt::format("pmecheck {} on {}, started {}", run.version, run.system, run.started));
  for (const auto& [name, value] : run.environment) {
    builds.lines.push_back(fmt::format("{}={}", name, value));
  }
  return text + results::formatSection(builds);
}

}  // namespace

Mail mailAbout(const results::RunRecord& run) {
  const std::vector<const results::Result*> troubles = results::troublesOf(run);
  const std::vector<const DeviceInfo*> cards = cardsOfInterest(run, troubles);
  Mail mail{.subject = subjectOf(run, cards),
            .attachments = {{"test.diff", results::formatMasterDiff(run), true},
                            {"results.json", results::formatJson(run)}},
            .hosts = run.parts,
            .verdictsOf = verdictsIn};
  for (const results::Result& result : run.results) {
    mail.testNames.insert({result.caseName, result.build});
  }
  std::string& body = mail.body;
  body = fmt::format("Verdicts: {}.\n{}", results::countVerdicts(run), describeEvidence(run));
  body += run.notice.empty() ? "" : results::oneLine(run.notice) + "\n";
  results::Section blame = results::describeBlame(run);
  results::Section equal = results::describeEqualCards(run);
  results::Section problems = results::describeProblems(run);
  for (results::Section* const section : {&blame, &equal, &problems}) {
    if (section->lines.size() > 2 * kTroublesTold) {
      section->lines.resize(2 * kTroublesTold);
      section->lines.emplace_back("and more");
    }
  }
  body += formatForVendor(run) + results::formatSection(problems) + results::formatSection(blame);
  for (std::size_t i = 0; i < std::min(troubles.size(), kTroublesTold); ++i) {
    body += tell(run, *troubles[i]);
  }
  if (troubles.size() > kTroublesTold) {
    body += fmt::format("\nThe other {} are in test.diff.\n", troubles.size() - kTroublesTold);
  }
  body += results::formatSection(equal) + describeMachine(run, cards);
  const auto told = std::ranges::find_if_not(troubles, &std::string::empty, &results::Result::command);
  body += fmt::format("\nTo reproduce\n$ {}\n",
                      told == troubles.end() ? "pmecheck run" : results::oneLine((*told)->command));

  for (std::size_t i = 0; i < std::min(troubles.size(), kOutputsOffered); ++i) {
    const results::Result& result = *troubles[i];
    // A link could lead to any file of the person who makes the mail.
    if (const Path path = result.folder / (result.file + ".mdout");
        is_regular_file(boost::filesystem::symlink_status(path))) {
      mail.attachments.push_back(
          {fmt::format("{}.{}.{}.{}.mdout", result.caseName, result.device, result.build, result.precision),
           std::string(TextFile::read(path).text())});
    }
  }
  if (troubles.size() > kOutputsOffered) {
    body += fmt::format("\nThe outputs after the first {} are left out.\n", kOutputsOffered);
  }
  return mail;
}

}  // namespace pmecheck::report
