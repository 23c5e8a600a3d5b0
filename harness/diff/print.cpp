#include "diff/print.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text_file.h"
#include "diff/judge/settings.h"

namespace pmecheck::diff {

namespace {

using Json = nlohmann::ordered_json;

Json jsonOf(const Finding& finding) {
  Json json = {{"verdict", nameOf(finding.verdict)}, {"cause", finding.cause}, {"reason", finding.reason()}};
  if (!formatRemedy(finding).empty()) {
    json["settled_by"] = finding.remedy;
  }
  if (const std::optional<Place>& place = finding.place) {
    json["first"] = {{"when", place->when},
                     {"step", place->step ? Json(*place->step) : Json()},
                     {"term", place->term},
                     {"saved", place->saved},
                     {"new", place->fresh},
                     {"allowed", place->allowed},
                     {"line", place->line > 0 ? Json(place->line) : Json()}};
  }
  return json;
}

std::string formatMean(const MeanComparison& mean) {
  return fmt::format(
      "Mean {} of {} printed steps: {:.6g}, saved {:.6g}; standard error {:.2g}, correlation time {:.2g} "
      "printed steps. A shift of {:.2g} would have shown.",
      mean.term, mean.samples, mean.fresh, mean.saved, mean.standardError, mean.correlationTime,
      mean.smallestShift);
}

}  // namespace

Json jsonOf(const Comparison& comparison) {
  Json json = jsonOf(comparison.decisive());
  if (comparison.verdict() == Verdict::drift && !comparison.isAudited) {
    json["basis"] = kNoAudit;
  }
  json["also"] = Json::array();
  for (std::size_t i = 1; i < comparison.findings.size(); ++i) {
    json["also"].push_back(jsonOf(comparison.findings[i]));
  }
  json["settings"] = Json::array();
  for (const SettingChange& change : comparison.settings) {
    json["settings"].push_back({{"name", change.name}, {"saved", change.saved}, {"new", change.fresh}});
  }
  if (!comparison.means.empty()) {
    for (const MeanComparison& mean : comparison.means) {
      json["statistics"].push_back({{"term", mean.term},
                                    {"samples", mean.samples},
                                    {"saved", mean.saved},
                                    {"new", mean.fresh},
                                    {"standard_error", mean.standardError},
                                    {"correlation_time", mean.correlationTime},
                                    {"smallest_shift", mean.smallestShift}});
    }
  }
  json["notes"] = comparison.notes;
  if (!comparison.kind.empty()) {
    json["kind"] = comparison.kind;
    json["precision"] = nameOf(comparison.precision);
    json["numbers"] = comparison.numbers;
    json["budget_used"] = comparison.budgetUsed;
  }
  return json;
}

std::string jsonText(const Json& json) {
  return json.dump(1, ' ', true, Json::error_handler_t::replace) + "\n";
}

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
  if (finding.remedy.empty() || (finding.verdict != Verdict::unsure && finding.verdict != Verdict::error)) {
    return "";
  }
  return fmt::format("What would settle it: {}.", finding.remedy);
}

std::string formatText(const Comparison& comparison) {
  const Finding& decisive = comparison.decisive();
  std::string text = fmt::format("{}  {}\n", nameOf(decisive.verdict), decisive.reason());
  const auto addLine = [&](std::string_view line) {
    text += line.empty() ? "" : fmt::format("  {}\n", line);
  };
  if (decisive.verdict == Verdict::drift && !comparison.isAudited) {
    addLine(kNoAudit);
  }
  if (comparison.findings.size() > 1 && comparison.findings[1].verdict != Verdict::unsure) {
    addLine("Also, " + comparison.findings[1].reason());
  }
  if (!comparison.settings.empty()) {
    addLine("Settings changed: " + formatSettings(comparison));
  }
  for (const MeanComparison& mean : comparison.means) {
    addLine(formatMean(mean));
  }
  std::ranges::for_each(comparison.notes, addLine);
  addLine(fmt::format("Compared {} numbers of {}, allowing for {} precision.", comparison.numbers,
                      comparison.kind, nameOf(comparison.precision)));
  addLine(formatRemedy(decisive));
  return printable(text);
}

}  // namespace pmecheck::diff
