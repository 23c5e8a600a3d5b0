#include "report/junit/junit.h"

#include <pugixml.hpp>

#include "base/xml.h"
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

void count(pugi::xml_node suite, const char* name) {
  for (const pugi::xml_node node : {suite, suite.parent()}) {
    node.attribute(name) = node.attribute(name).as_int() + 1;
  }
}

pugi::xml_node addTest(pugi::xml_node suite, const std::string& name, const std::string& group,
                       double seconds) {
  pugi::xml_node test = suite.append_child("testcase");
  set(test, "name", name);
  set(test, "classname", group);
  test.append_attribute("time") = std::to_string(seconds).c_str();
  count(suite, "tests");
  return test;
}

void addTrouble(pugi::xml_node test, verdict::Verdict verdict, const std::string& reason,
                const std::string& dif) {
  count(test.parent(), verdict == verdict::Verdict::fail ? "failures" : "errors");
  const pugi::xml_node trouble = test.append_child(verdict == verdict::Verdict::fail ? "failure" : "error");
  set(trouble, "type", verdict::nameOf(verdict));
  set(trouble, "message", reason);
  trouble.text() = dif.c_str();
}

void addCase(pugi::xml_node suite, const results::Result& result) {
  pugi::xml_node test = addTest(suite, result.caseName + " " + result.precision,
                                result.device + "." + result.build, result.seconds);
  const verdict::Verdict verdict = result.judgement.verdict;
  if (verdict == verdict::Verdict::skip) {
    count(suite, "skipped");
    set(test.append_child("skipped"), "message", result.judgement.reason);
  } else if (verdict::isTrouble(verdict)) {
    addTrouble(test, verdict, result.judgement.reason, results::formatDif(result, results::detailOf(result)));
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
  const auto suiteOf = [&](const std::string& device) {
    pugi::xml_node& suite = suites[device];
    return suite.empty() ? suite = withCounts(root.append_child("testsuite"), device) : suite;
  };
  for (const results::Result& result : run.results) {
    addCase(suiteOf(result.device), result);
  }
  for (const results::RunProblem& problem : run.problems) {
    const std::string group = problem.device + (problem.build.empty() ? "" : "." + problem.build);
    addTrouble(addTest(suiteOf(problem.device), problem.kindName(), group, 0), verdict::Verdict::error,
               problem.reason, results::formatDif(problem));
  }
  root.remove_attribute("skipped");  // the schema has it only for a testsuite
  return markupText(textOf(document));
}

}  // namespace pmecheck::report
