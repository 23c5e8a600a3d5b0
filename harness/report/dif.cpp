#include "report/dif.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "formats/mdout.h"

namespace pmecheck {
namespace {

constexpr int kLinesShown = 24;
constexpr std::size_t kFailuresShown = 6;

std::string blocksOf(const std::string& heading, const std::vector<Energies>& steps, MdoutBlocks& blocks) {
  std::string text = heading;
  for (const Energies& step : steps) {
    text += blocks.add(step);
  }
  return text;
}

std::string differingLines(const Result& result) {
  if (result.mdoutHeading.empty()) {
    return {};
  }
  MdoutBlocks unused;
  const TextFile saved("saved", blocksOf(result.mdoutHeading, result.saved, unused));
  const TextFile fresh("new", blocksOf(result.mdoutHeading, result.printed, unused));
  std::string text;
  int count = 0;
  for (std::size_t i = 0; i < std::min(saved.lineCount(), fresh.lineCount()); ++i) {
    if (saved.line(i) != fresh.line(i) && ++count <= kLinesShown) {
      text += fmt::format("{0}c{0}\n< {1}\n> {2}\n", i + 1, saved.line(i), fresh.line(i));
    }
  }
  if (count > kLinesShown) {
    text += fmt::format("### {} more lines differ\n", count - kLinesShown);
  }
  if (result.printed.size() < result.saved.size()) {
    text += fmt::format("### the output ends after {} of {} printed steps\n", result.printed.size(),
                        result.saved.size());
  } else if (count == 0) {
    text += "### every printed digit agrees with the reference\n";
  }
  return text;
}

std::string failures(const Checks& checks) {
  std::string text;
  std::set<std::string> stages;
  for (const Check& check : checks) {
    if (!check.holds() && stages.size() < kFailuresShown && stages.insert(check.stage).second) {
      text += fmt::format("### {} wrong: {} at step {} ({} check of {}): error {:.3g}, budget {:.3g}\n",
                          stages.size() == 1 ? "First" : "Also", check.stage, check.step,
                          nameOf(check.evidence), check.quantity, check.error, check.budget);
      for (const std::string& finding : check.findings) {
        text += fmt::format("###   {}\n", finding);
      }
    }
  }
  return text;
}

}  // namespace

std::string formatOutput(const Result& result) {
  MdoutBlocks blocks;
  const std::string text = blocksOf(result.mdoutHeading, result.printed, blocks);
  return result.printed.size() < result.saved.size() ? text : text + blocks.finish(0, 0, 0);
}

std::string formatDif(const Result& result) {
  std::string text =
      fmt::format("### {} {} on {} with {} in {}\n### {}\n{}", nameOf(result.judgement.verdict),
                  result.caseName, result.device, result.build, result.precision, result.judgement.reason,
                  failures(result.judgement.checks));
  if (result.blame) {
    text += fmt::format("### Blame: {}\n###   {}\n", result.blame->conclusion,
                        fmt::join(result.blame->evidence, "\n###   "));
  }
  return printable(text + fmt::format("### Reproduce: {}\n", result.command) + differingLines(result));
}

}  // namespace pmecheck
