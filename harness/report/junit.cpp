#include "report/junit.h"

#include <pugixml.hpp>
#include <sstream>

#include "report/dif.h"
#include "report/run_folder.h"
#include "report/text.h"

namespace pmecheck {
namespace {

void set(pugi::xml_node node, const char* name, std::string_view text) {
  node.append_attribute(name) = oneLine(text).c_str();
}

pugi::xml_node withCounts(pugi::xml_node node, std::string_view name) {
  set(node, "name", name);
  for (const char* const count : {"tests", "failures", "errors", "skipped"}) {
    node.append_attribute(count) = 0;
  }
  return node;
}

void addCase(pugi::xml_node suite, const Result& result) {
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
  const Verdict verdict = result.judgement.verdict;
  if (verdict == Verdict::skip) {
    count("skipped");
    set(test.append_child("skipped"), "message", result.judgement.reason);
  } else if (isTrouble(verdict)) {
    count(verdict == Verdict::fail ? "failures" : "errors");
    const pugi::xml_node trouble = test.append_child(verdict == Verdict::fail ? "failure" : "error");
    set(trouble, "type", nameOf(verdict));
    set(trouble, "message", result.judgement.reason);
    trouble.text() = formatDif(result, detailOf(result)).c_str();
  } else {
    test.append_child("system-out").text() =
        oneLine(titleOf(result) + ": " + result.judgement.reason).c_str();
  }
}

}  // namespace

std::string formatJunit(const RunRecord& run) {
  pugi::xml_document document;
  pugi::xml_node root = withCounts(document.append_child("testsuites"), "pmecheck");
  std::map<std::string, pugi::xml_node> suites;
  for (const Result& result : run.results) {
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

}  // namespace pmecheck
