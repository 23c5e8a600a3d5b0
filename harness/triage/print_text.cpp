#include <fmt/format.h>

#include <algorithm>

#include "diff/print.h"
#include "triage/print.h"

namespace pmecheck::triage {
namespace {

std::string formatResult(const TriageResult& result) {
  const diff::Finding& finding = result.comparison.decisive();
  std::string text = fmt::format("  {}{}\n", result.name, result.isIgnored ? " (ignored by its script)" : "");
  const auto addLine = [&](std::string_view line) {
    text += line.empty() ? "" : fmt::format("      {}\n", line);
  };
  const std::string reason = finding.reason();
  addLine(reason.substr(std::min(finding.cause.size() + 2, reason.size())));
  if (!result.comparison.settings.empty()) {
    addLine("Settings changed: " + diff::formatSettings(result.comparison));
  }
  addLine(diff::formatRemedy(finding));
  return text;
}

}  // namespace

std::string formatText(const Triage& triage) {
  const auto count = [&](verdict::Verdict verdict) {
    return static_cast<std::size_t>(std::ranges::count_if(
        triage.results, [&](const TriageResult& result) { return result.comparison.verdict() == verdict; }));
  };
  std::string text;
  for (auto first = triage.results.begin(); first != triage.results.end();) {
    const diff::Finding& finding = first->comparison.decisive();
    if (finding.verdict == verdict::Verdict::drift || finding.verdict == verdict::Verdict::pass) {
      break;
    }
    const auto end = std::find_if(first, triage.results.end(), [&](const TriageResult& result) {
      return result.comparison.verdict() != finding.verdict ||
             result.comparison.decisive().cause != finding.cause;
    });
    text += fmt::format("{}  {} ({})\n", nameOf(finding.verdict), finding.cause, end - first);
    for (; first != end; ++first) {
      text += formatResult(*first);
    }
    text += "\n";
  }
  if (count(verdict::Verdict::drift) > 0) {
    text += fmt::format("DRIFT  {} ({}; --json lists them). {}\n\n", diff::kRounding,
                        count(verdict::Verdict::drift), diff::kNoAudit);
  }
  text += fmt::format("{} failed, {} errors, {} unsure, {} skipped, {} drift, {} passed\n",
                      count(verdict::Verdict::fail), count(verdict::Verdict::error),
                      count(verdict::Verdict::unsure), count(verdict::Verdict::skip),
                      count(verdict::Verdict::drift), count(verdict::Verdict::pass) + triage.passed);
  return printable(text);
}

}  // namespace pmecheck::triage
