#include "triage/print.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "diff/print.h"

namespace pmecheck::triage {
namespace {

std::string formatResult(const TriageResult& result) {
  const Finding& finding = result.comparison.decisive();
  std::string text = fmt::format("  {}{}\n", result.name, result.isIgnored ? " (ignored by its script)" : "");
  const auto addLine = [&](std::string_view line) {
    text += line.empty() ? "" : fmt::format("      {}\n", line);
  };
  const std::string reason = finding.reason();
  addLine(reason.substr(std::min(finding.cause.size() + 2, reason.size())));
  for (const Finding& other : std::span(result.comparison.findings).subspan(1)) {
    addLine(other.verdict == Verdict::fail || other.verdict == Verdict::error ? "Also, " + other.reason()
                                                                              : "");
  }
  if (!result.comparison.settings.empty()) {
    addLine("Settings changed: " + diff::formatSettings(result.comparison));
  }
  addLine(diff::formatRemedy(finding));
  return text;
}

}  // namespace

std::string formatText(const Triage& triage) {
  std::string text;
  for (auto first = triage.results.begin(); first != triage.results.end();) {
    const Finding& finding = first->comparison.decisive();
    if (finding.verdict == Verdict::drift || finding.verdict == Verdict::pass) {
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
  if (triage.count(Verdict::drift) > 0) {
    text += fmt::format("DRIFT  {} ({}; --json lists them). {}\n\n", diff::kRounding,
                        triage.count(Verdict::drift), diff::kNoAudit);
  }
  if (!triage.otherFiles.empty()) {
    text += fmt::format(
        "Not judged: {} other files, which are no logs and have no saved form; --json lists them.\n",
        triage.otherFiles.size());
  }
  text += fmt::format("{} failed, {} errors, {} unsure, {} skipped, {} drift, {} passed\n",
                      triage.count(Verdict::fail), triage.count(Verdict::error),
                      triage.count(Verdict::unsure), triage.count(Verdict::skip),
                      triage.count(Verdict::drift), triage.count(Verdict::pass) + triage.passed);
  return printable(text);
}

std::string formatJson(const Triage& triage) {
  using Json = nlohmann::ordered_json;
  Json results = Json::array();
  for (const TriageResult& result : triage.results) {
    Json json = {{"name", result.name}, {"judged_by", result.basis}, {"ignored", result.isIgnored}};
    json.update(diff::jsonOf(result.comparison));
    results.push_back(std::move(json));
  }
  return diff::jsonText(
      {{"results", std::move(results)}, {"passed", triage.passed}, {"other_files", triage.otherFiles}});
}

}  // namespace pmecheck::triage
