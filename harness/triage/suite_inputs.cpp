#include "triage/suite_inputs.h"

#include <algorithm>
#include <boost/filesystem/operations.hpp>

#include "base/errors.h"
#include "triage/judge/crash.h"
#include "triage/logs/readers.h"
#include "triage/test_folder.h"

namespace pmecheck::triage {
namespace {

/// A log's names are somebody's text, and may lead to no file outside its own folder.
bool isFileBelow(const Path& file, const Path& folder) {
  boost::system::error_code absent;
  return boost::filesystem::is_regular_file(file, absent) &&
         boost::filesystem::canonical(file).string().starts_with(
             boost::filesystem::canonical(folder.empty() ? "." : folder).string() + "/");
}

}  // namespace

bool SuiteInputs::add(const Path& file, const std::string& text) { return read(file, text) != Content::none; }

// NOLINTBEGIN(misc-no-recursion): a file is read once, so a chain of them ends

SuiteInputs::Content SuiteInputs::read(const Path& file, const std::string& text) {
  const Path identity = boost::filesystem::is_regular_file(file) ? boost::filesystem::canonical(file) : file;
  const auto [known, isNew] = known_.try_emplace(identity.string(), Content::none);
  if (!isNew) {
    return known->second;
  }
  SuiteLog log = readSuiteLog(file.string(), PastedText(file.string(), text).lines());
  if (log.isEmpty()) {
    return Content::none;
  }
  const bool hasTroubles =
      std::ranges::any_of(log.runs, [](const TestRun& run) { return run.status != TestRun::Status::passed; });
  if (hasTroubles) {
    troubledLogs_.push_back(file);
  }
  std::vector<TestRun> kept;
  for (TestRun& run : log.runs) {
    if (run.evidence.empty() || !followEvidence(run, file.parent_path())) {
      kept.push_back(std::move(run));
    }
  }
  log.runs = std::move(kept);
  all_.append(std::move(log));
  return known->second = hasTroubles ? Content::troubles : Content::passes;
}

bool SuiteInputs::followEvidence(TestRun& run, const Path& folder) {
  bool isWhole = true;
  for (const Path& name : run.evidence) {
    const Path file = folder / name;
    try {
      const std::string text = isFileBelow(file, folder) ? fromUtf16(readUnpacked(file)) : "";
      if (run.comparison.verdict() == Verdict::unsure) {
        isWhole = !text.empty() && read(file, text) == Content::troubles && isWhole;
      } else if (std::optional<Finding> crash =
                     findCrash(PastedText(file.string(), text).lines(), Voice::program)) {
        crash->remedy = "the lines around that message in " + file.string();
        run.comparison.findings = {*crash};
      }
    } catch (const InputError&) {
      isWhole = false;
    }
  }
  return isWhole && run.comparison.verdict() == Verdict::unsure;
}

// NOLINTEND(misc-no-recursion)

}  // namespace pmecheck::triage
