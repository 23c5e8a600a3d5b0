#include <fmt/format.h>

#include <algorithm>

#include "base/text_file.h"
#include "diff/judge/settings.h"
#include "diff/print.h"

namespace pmecheck::diff {

std::string formatSettings(const Comparison& comparison) {
  constexpr std::size_t most = 6;
  std::string text;
  for (std::size_t i = 0; i < std::min(comparison.settings.size(), most); ++i) {
    text += (i == 0 ? "" : ", ") + describe(comparison.settings[i]);
  }
  return comparison.settings.size() > most
             ? fmt::format("{} and {} more", text, comparison.settings.size() - most)
             : text;
}

std::string formatRemedy(const Finding& finding) {
  if (finding.remedy.empty() ||
      (finding.verdict != verdict::Verdict::unsure && finding.verdict != verdict::Verdict::error)) {
    return "";
  }
  return fmt::format("What would settle it: {}.", finding.remedy);
}

std::string formatText(const Comparison& comparison, const DiffOptions& options) {
  const Finding& decisive = comparison.decisive();
  std::string text = fmt::format("{}  {}\n", nameOf(decisive.verdict), decisive.reason());
  const auto addLine = [&](std::string_view line) {
    text += line.empty() ? "" : fmt::format("  {}\n", line);
  };
  addLine(formatRemedy(decisive));
  if (decisive.verdict == verdict::Verdict::drift) {
    addLine(kNoAudit);
  }
  if (comparison.findings.size() > 1 && comparison.findings[1].verdict != verdict::Verdict::unsure) {
    addLine("Also, " + comparison.findings[1].reason());
  }
  if (!comparison.settings.empty()) {
    addLine("Settings changed: " + formatSettings(comparison));
  }
  std::ranges::for_each(comparison.notes, addLine);
  addLine(fmt::format("Compared {} numbers of {}, {}.", comparison.numbers, comparison.kind,
                      options.hasTolerance()
                          ? "with the tolerance given"
                          : fmt::format("allowing for {} precision", nameOf(comparison.arithmetic))));
  return printable(text);
}

}  // namespace pmecheck::diff
