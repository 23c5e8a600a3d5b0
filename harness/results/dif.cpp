#include "results/dif.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "formats/amber/mdout.h"
#include "results/conditions.h"
#include "results/run_folder.h"
#include "results/text.h"

namespace pmecheck::results {
namespace {

constexpr int kLinesShown = 24;

std::string blocksOf(const std::string& heading, std::span<const Energies> steps,
                     formats::MdoutBlocks& blocks) {
  std::string text = heading;
  for (const Energies& step : steps) {
    text += blocks.add(step);
  }
  return text;
}

std::string remark(std::string_view text) { return "### " + oneLine(text) + "\n"; }

std::string reproduction(const std::string& command) {
  return command.empty() ? "" : remark("Reproduce: " + command);
}

std::string failures(const verdict::Checks& checks) {
  std::string text;
  std::set<std::string> stages;
  for (const verdict::Check& check : checks) {
    if (stages.insert(check.stage).second) {
      text += remark(fmt::format("{} wrong: {} at step {} ({} check of {}): error {:.3g}, budget {:.3g}",
                                 stages.size() == 1 ? "First" : "Also", check.stage, check.step,
                                 verdict::nameOf(check.evidence), check.quantity, check.error, check.budget));
      for (const std::string& finding : check.findings) {
        text += remark("  " + finding);
      }
    }
  }
  return text;
}

}  // namespace

std::string formatOutput(const std::string& heading, std::span<const Energies> printed,
                         std::span<const Energies> saved) {
  formats::MdoutBlocks blocks;
  const std::string text = blocksOf(heading, printed, blocks);
  return printed.size() < saved.size() ? text : text + blocks.finish(0, 0, 0);
}

std::string differingLines(const std::string& heading, std::span<const Energies> printed,
                           std::span<const Energies> saved) {
  formats::MdoutBlocks unused;
  const TextFile old("saved", blocksOf(heading, saved, unused));
  const TextFile fresh("new", blocksOf(heading, printed, unused));
  std::string text;
  int count = 0;
  for (std::size_t i = 0; i < std::min(old.lineCount(), fresh.lineCount()); ++i) {
    if (old.line(i) != fresh.line(i) && ++count <= kLinesShown) {
      text += fmt::format("{0}c{0}\n< {1}\n> {2}\n", i + 1, old.line(i), fresh.line(i));
    }
  }
  if (count > kLinesShown) {
    text += fmt::format("### {} more lines differ\n", count - kLinesShown);
  }
  if (printed.size() < saved.size()) {
    text += fmt::format("### the output ends after {} of {} printed steps\n", printed.size(), saved.size());
  } else if (count == 0) {
    text += "### every printed digit agrees with the reference\n";
  }
  return text;
}

std::string formatDif(const Result& result, const Detail& detail) {
  std::string text =
      remark(titleOf(result)) + remark(result.judgement.reason) + failures(result.judgement.checks);
  if (result.blame) {
    text += remark("Blame: " + result.blame->conclusion);
    if (const std::string conditions = describeConditions(*result.blame); !conditions.empty()) {
      text += remark("  the card was at " + conditions);
    }
    for (const std::string& evidence : result.blame->evidence) {
      text += remark("  " + evidence);
    }
  }
  return text + reproduction(result.command) + printable(detail.differingLines);
}

std::string formatDif(const RunProblem& problem) {
  return remark(titleOf(problem)) + remark(problem.reason) + reproduction(problem.command);
}

std::string formatMasterDiff(const RunRecord& run) {
  std::string master;
  const auto add = [&](const std::string& file, const std::string& name, const std::string& dif) {
    master += fmt::format("possible FAILURE:  check {}.dif\n{}\n{}{:-<39}\n", oneLine(file), oneLine(name),
                          dif, "");
  };
  for (const Result* const result : troublesOf(run)) {
    add(result->file, result->caseName, formatDif(*result, detailOf(*result)));
  }
  for (const RunProblem& problem : run.problems) {
    add(problem.file(), problem.kindName(), formatDif(problem));
  }
  return master;
}

}  // namespace pmecheck::results
