#include "report/junit/junit.h"

#include <pugixml.hpp>
#include <sstream>

#include "results/dif.h"
#include "results/run_folder.h"
#include "results/text.h"

namespace pmecheck::report {
namespace {

void set(pugi::xml_node node, const char* name, std::string_view text) {
  node.append_attribute(name) = results::oneLine(text).c_str();
}

pugi::xml_node withCounts(pugi::xml_node node, std::string_view name) {
  set(node, "name", name);
  for (const char* const count : {"tests", "failures", "errors", "skipped"}) {
    node.append_attribute(count) = 0;
  }
  return node;
}

void addCase(pugi::xml_node suite, const results::Result& result) {
  const auto count = [&](const char* name) {
    for (const pugi::xml_node node : {suite, suite.parent()}) {
      node.attribute(name) = node.attribute(name).as_int() + 1;
    }
  };
  pugi::xml_node test = suite.append_child("testcase");
  set(test, "name", result.caseName + " " + result.precision);
  set(test, "classname", result.device + "." + result.build);
  test.append_attribute("time") = std::to_string(result.seconds).c_str();
  count("tests");
  const verdict::Verdict verdict = result.judgement.verdict;
  if (verdict == verdict::Verdict::skip) {
    count("skipped");
    set(test.append_child("skipped"), "message", result.judgement.reason);
  } else if (verdict::isTrouble(verdict)) {
    count(verdict == verdict::Verdict::fail ? "failures" : "errors");
    const pugi::xml_node trouble = test.append_child(verdict == verdict::Verdict::fail ? "failure" : "error");
    set(trouble, "type", verdict::nameOf(verdict));
    set(trouble, "message", result.judgement.reason);
    trouble.text() = results::formatDif(result, results::detailOf(result)).c_str();
  } else {
    test.append_child("system-out").text() =
        results::oneLine(results::titleOf(result) + ": " + result.judgement.reason).c_str();
  }
}

}  // namespace

std::string formatJunit(const results::RunRecord& run) {
  pugi::xml_document document;
  pugi::xml_node root = withCounts(document.append_child("testsuites"), "pmecheck");
  std::map<std::string, pugi::xml_node> suites;
  for (const results::Result& result : run.results) {
    pugi::xml_node& suite = suites[result.device];
    if (suite.empty()) {
      suite = withCounts(root.append_child("testsuite"), result.device);
    }
    addCase(suite, result);
  }
  std::ostringstream text;
  document.save(text, " ");
  return std::move(text).str();
}

}  // namespace pmecheck::report
