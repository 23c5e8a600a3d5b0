#include "suite/saved_runs.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <set>

#include "formats/errors.h"
#include "report/build_table.h"
#include "report/changes.h"
#include "report/cohorts.h"
#include "report/console.h"
#include "report/junit.h"
#include "report/merge.h"
#include "report/page.h"
#include "report/peers.h"
#include "report/run_folder.h"
#include "report/run_mail.h"
#include "report/text.h"

namespace pmecheck {
namespace {

namespace fs = boost::filesystem;

/// Each is named by its folder, with a number if an earlier one has that name.
std::vector<NamedRun> readRuns(const std::vector<Path>& paths) {
  std::vector<NamedRun> runs(paths.size());
  tbb::parallel_for(std::size_t{0}, paths.size(), [&](std::size_t i) { runs[i].record = readRun(paths[i]); });
  std::map<std::string, int> counts;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    const Path path = fs::canonical(paths[i]);
    const std::string name =
        (path.filename() == "results.json" ? path.parent_path() : path).filename().string();
    runs[i].name = ++counts[name] == 1 ? name : fmt::format("{}#{}", name, counts[name]);
  }
  return runs;
}

RunRecord asOne(std::vector<NamedRun> runs) {
  return runs.size() == 1 ? std::move(runs.front().record) : mergeRuns(std::move(runs));
}

std::string save(const Path& path, const std::string& content) {
  writeFile(path, content);
  return fmt::format("Wrote {}\n", oneLine(path.string()));
}

}  // namespace

int report(const ReportOptions& options) {
  std::ranges::for_each(std::array{options.html, options.junit, options.mail.file}, checkOutput);
  RunRecord run = asOne(readRuns(options.runs));
  // One card given twice would be its own majority.
  std::set<Path> seen;
  for (const Path& path : options.runs) {
    if (!seen.insert(fs::canonical(fs::is_directory(path) ? path / "results.json" : path)).second) {
      throw InputError(fmt::format("{}: is given twice", path.string()));
    }
  }
  if (options.runs.size() > 1) {
    compareEqualCards(run);
  }
  blameFailures(run, {});

  Console console;
  console.print(formatSection(describeEqualCards(run)) + formatSection(describeStrays(run)) +
                formatSection(describeBlame(run)) + formatCounts(run) +
                (run.notice.empty() ? "" : oneLine(run.notice) + "\n"));
  if (options.html) {
    console.print(save(*options.html, formatPage(run)));
  }
  if (options.junit) {
    console.print(save(*options.junit, formatJunit(run)));
  }
  if (options.mail.file) {
    console.print(writeMail(mailAbout(run), options.mail));
  }
  return options.html || options.junit || options.mail.file ? 0 : exitStatus(run);
}

int compare(const CompareOptions& options) {
  checkOutput(options.html);
  std::vector<NamedRun> runs = readRuns(options.runs);
  std::vector<Section> sections;
  int status = exitStatus(runs.front().record);
  for (std::size_t i = 1; i < runs.size(); ++i) {
    Changes changes = compareRuns(runs[i - 1].name, runs[i - 1].record, runs[i].name, runs[i].record);
    sections.push_back(std::move(changes.environment));
    sections.push_back(std::move(changes.verdicts));
    status = changes.status;
  }
  const RunRecord whole = asOne(std::move(runs));
  sections.push_back(compareBuilds(whole));
  Console console;
  for (const Section& section : sections) {
    console.print(formatSection(section));
  }
  if (options.html) {
    if (hasRivalBuilds(whole)) {
      sections.pop_back();  // the page has it anyway
    }
    console.print(save(*options.html, formatPage(whole, sections)));
  }
  return status;
}

}  // namespace pmecheck
