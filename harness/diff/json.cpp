#include "diff/json.h"

#include "diff/print.h"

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

}  // namespace

Json jsonOf(const Comparison& comparison) {
  Json json = jsonOf(comparison.decisive());
  if (comparison.verdict() == verdict::Verdict::drift) {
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
  json["notes"] = comparison.notes;
  if (!comparison.kind.empty()) {
    json["kind"] = comparison.kind;
    json["precision"] = nameOf(comparison.arithmetic);
    json["numbers"] = comparison.numbers;
    json["budget_used"] = comparison.budgetUsed;
  }
  return json;
}

std::string jsonText(const Json& json) {
  return json.dump(1, ' ', true, Json::error_handler_t::replace) + "\n";
}

std::string formatJson(const Comparison& comparison) { return jsonText(jsonOf(comparison)); }

}  // namespace pmecheck::diff
