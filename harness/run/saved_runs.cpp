#include "run/saved_runs.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <set>

#include "base/errors.h"
#include "report/html/page.h"
#include "report/junit/junit.h"
#include "report/mail/run_mail.h"
#include "report/report_files.h"
#include "report/terminal/console.h"
#include "results/build_table.h"
#include "results/card_groups.h"
#include "results/changes.h"
#include "results/merge.h"
#include "results/peers.h"
#include "results/run_folder.h"
#include "results/text.h"

namespace pmecheck::run {
namespace {

namespace fs = boost::filesystem;

/// Each is named by its folder, with a number if an earlier one has that name.
std::vector<results::NamedRun> readRuns(const std::vector<Path>& paths) {
  std::vector<results::NamedRun> runs(paths.size());
  tbb::parallel_for(std::size_t{0}, paths.size(),
                    [&](std::size_t i) { runs[i].record = results::readRun(paths[i]); });
  std::map<std::string, int> counts;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    const Path path = fs::canonical(paths[i]);
    const std::string name =
        (path.filename() == "results.json" ? path.parent_path() : path).filename().string();
    runs[i].name = ++counts[name] == 1 ? name : fmt::format("{}#{}", name, counts[name]);
  }
  return runs;
}

results::RunRecord asOne(std::vector<results::NamedRun> runs) {
  return runs.size() == 1 ? std::move(runs.front().record) : results::mergeRuns(std::move(runs));
}

std::string save(const Path& path, const std::string& content) {
  writeFile(path, content);
  return fmt::format("Wrote {}\n", results::oneLine(path.string()));
}

}  // namespace

int writeReports(const ReportOptions& options) {
  report::checkWritable({options.html, options.junit, options.mail.file});
  results::RunRecord run = asOne(readRuns(options.runs));
  // One card given twice would be its own majority.
  std::set<Path> seen;
  for (const Path& path : options.runs) {
    if (!seen.insert(fs::canonical(fs::is_directory(path) ? path / "results.json" : path)).second) {
      throw InputError(fmt::format("{}: is given twice", path.string()));
    }
  }
  if (options.runs.size() > 1) {
    results::compareEqualCards(run);
  }
  results::blameFailures(run, {});

  report::Console console;
  console.print(results::formatSection(results::describeEqualCards(run)) +
                results::formatSection(results::describeProblems(run)) +
                results::formatSection(results::describeBlame(run)) + results::formatCounts(run) +
                (run.notice.empty() ? "" : results::oneLine(run.notice) + "\n"));
  if (options.html) {
    console.print(save(*options.html, report::formatPage(run)));
  }
  if (options.junit) {
    console.print(save(*options.junit, report::formatJunit(run)));
  }
  if (options.mail.file) {
    console.print(report::writeMail(report::mailAbout(run), options.mail));
  }
  return options.html || options.junit || options.mail.file ? 0 : exitStatus(run);
}

int compare(const CompareOptions& options) {
  report::checkWritable({.html = options.html});
  std::vector<results::NamedRun> runs = readRuns(options.runs);
  std::vector<results::Section> sections;
  int status = exitStatus(runs.front().record);
  for (std::size_t i = 1; i < runs.size(); ++i) {
    results::Changes changes =
        results::compareRuns(runs[i - 1].name, runs[i - 1].record, runs[i].name, runs[i].record);
    sections.push_back(std::move(changes.environment));
    sections.push_back(std::move(changes.verdicts));
    status = changes.status;
  }
  const results::RunRecord whole = asOne(std::move(runs));
  sections.push_back(results::compareBuilds(whole));
  report::Console console;
  for (const results::Section& section : sections) {
    console.print(results::formatSection(section));
  }
  if (options.html) {
    if (results::hasSeveralBuilds(whole)) {
      sections.pop_back();  // the page has it anyway
    }
    console.print(save(*options.html, report::formatPage(whole, sections)));
  }
  return status;
}

}  // namespace pmecheck::run
