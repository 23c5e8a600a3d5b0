#include "diff/json.h"
#include "triage/print.h"

namespace pmecheck::triage {

std::string formatJson(const Triage& triage) {
  using Json = nlohmann::ordered_json;
  Json results = Json::array();
  for (const TriageResult& result : triage.results) {
    Json json = {{"name", result.name}, {"judged_by", result.basis}, {"ignored", result.isIgnored}};
    json.update(diff::jsonOf(result.comparison));
    results.push_back(std::move(json));
  }
  return diff::jsonText({{"results", std::move(results)}, {"passed", triage.passed}});
}

}  // namespace pmecheck::triage
