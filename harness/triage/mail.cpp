#include "triage/mail.h"

#include <fmt/format.h>

#include <algorithm>
#include <list>

#include "base/errors.h"
#include "base/scratch_folder.h"
#include "formats/netcdf.h"
#include "results/run_folder.h"
#include "results/text.h"
#include "triage/print.h"

namespace pmecheck::triage {
namespace {

namespace fs = boost::filesystem;

/// A sender chooses the names, so each is cut down to one that stays in the folder.
void unpack(const std::vector<report::MailPart>& parts, const Path& folder) {
  const bool hasFiles =
      std::ranges::any_of(parts, [](const report::MailPart& part) { return !part.name.empty(); });
  for (int number = 0; const report::MailPart& part : parts) {
    std::string name = Path(part.name).filename().string().substr(0, 200);
    if (hasFiles && name.empty()) {
      continue;
    }
    if (name.empty() || name.starts_with('.') || name.ends_with(".txt") || fs::exists(folder / name)) {
      name = fmt::format("part{}.log", ++number);
    }
    writeFile(folder / name, part.content);
  }
}

/// The printed digits of a dif cannot overrule an audit, so a run's own verdicts stand.
void addRun(const results::RunRecord& run, Triage& found) {
  for (const results::Result* const result : results::troublesOf(run)) {
    const diff::Finding finding{result->judgement.verdict, result->judgement.reason};
    found.results.push_back(
        {results::titleOf(*result), "the run's own checks", false, {.findings = {finding}}});
  }
  for (const results::RunProblem& problem : run.problems) {
    const diff::Finding finding{verdict::Verdict::error, problem.reason};
    found.results.push_back(
        {results::titleOf(problem), "the run's own checks", false, {.findings = {finding}}});
  }
  found.passed += std::ranges::count_if(
      run.results, [](const results::Result& r) { return verdict::hasPassed(r.judgement.verdict); });
}

void attach(const Path& file, std::string name, bool mayBeCut, report::Mail& mail) {
  std::ranges::replace(name, '/', '_');
  name.erase(0, name.find_first_not_of("._"));
  if (fs::is_regular_file(file) && !formats::NetcdfFile::recognises(file) &&
      std::ranges::count(mail.attachments, name, &report::Attachment::name) == 0) {
    mail.attachments.push_back({name, readFile(file), mayBeCut});
  }
}

}  // namespace

Triage triageWithMail(const std::vector<Path>& inputs) {
  std::list<ScratchFolder> folders;
  std::vector<Path> plain;
  std::vector<results::RunRecord> runs;
  for (const Path& input : inputs) {
    const std::vector<report::MailPart> parts = report::readMail(input);
    if (parts.empty()) {
      plain.push_back(input);
      continue;
    }
    const Path& folder = folders.emplace_back().path();
    unpack(parts, folder);
    if (fs::exists(folder / "results.json")) {
      runs.push_back(results::readRun(folder));
    } else if (std::ranges::any_of(parts, [](const report::MailPart& part) {
                 return part.content.find("Reproduce: pmecheck") != std::string::npos;
               })) {
      throw InputError(input.string() +
                       ": is about a pmecheck run, but lacks its results.json; the verdicts are in its text");
    } else {
      plain.push_back(folder);
    }
  }
  Triage found = plain.empty() ? Triage{} : triage(plain);
  for (TriageResult& result : found.results) {
    for (const ScratchFolder& folder : folders) {
      result.name.erase(0, result.name.starts_with(folder.path().string()) ? folder.path().size() + 1 : 0);
    }
  }
  for (const results::RunRecord& run : runs) {
    addRun(run, found);
  }
  std::ranges::stable_sort(found.results, {},
                           [](const TriageResult& r) { return diff::rankOf(r.comparison.verdict()); });
  return found;
}

report::Mail mailAbout(const Triage& found, const std::vector<Path>& inputs) {
  const auto count = [&](verdict::Verdict verdict) {
    return std::ranges::count(found.results, verdict,
                              [](const TriageResult& r) { return r.comparison.verdict(); });
  };
  report::Mail mail{fmt::format("Amber tests: {} failed, {} errors, {} unsure, {} rounding",
                                count(verdict::Verdict::fail), count(verdict::Verdict::error),
                                count(verdict::Verdict::unsure), count(verdict::Verdict::drift)),
                    formatText(found)};
  for (const Path& input : inputs) {
    const bool isKnown =
        input.extension() == ".dif" || input.extension() == ".diff" || input.extension() == ".log";
    attach(input, input.filename().string() + (isKnown ? "" : ".log"), true, mail);
    if (const Path master = Path(input).replace_extension(".diff"); input.extension() == ".log") {
      attach(master, master.filename().string(), true, mail);
    }
  }
  // A log's names are somebody's text, and may bring in no file from outside the folders that were given.
  const auto isGiven = [&](const std::string& file) {
    return std::ranges::any_of(inputs, [&](const Path& input) {
      return fs::is_directory(input) && fs::weakly_canonical(fs::absolute(file))
                                            .string()
                                            .starts_with(fs::canonical(input).string() + "/");
    });
  };
  for (const TriageResult& result : found.results) {
    const std::string output = withoutDif(result.name);
    const std::string name = (Path(output).parent_path().filename() / Path(output).filename()).string();
    for (const char* const ending : {".dif", ".save", ""}) {
      if (!verdict::hasPassed(result.comparison.verdict()) && isGiven(output + ending)) {
        attach(output + ending, name + ending, false, mail);
      }
    }
  }
  return mail;
}

}  // namespace pmecheck::triage
