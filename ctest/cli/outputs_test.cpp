#include <fmt/format.h>

#include "base/xml.h"
#include "results/json.h"
#include "support/shell.h"

namespace pmecheck::test {
namespace {

using testing::HasSubstr;

class Outputs : public testing::Test {
 protected:
  void saveRun(verdict::Verdict verdict, const std::string& reason) const {
    results::RunRecord run{.devices = {{.label = "cpu"}}, .builds = {{"cpu", {}}}, .isComplete = true};
    run.results.push_back({"water", "cpu", "SPDP", "cpu", {verdict, reason}});
    folder.write("run/results.json", results::formatJson(run));
  }

  void SetUp() override {
    saveRun(verdict::Verdict::pass, "");
    folder.write("test.log", "diffing a with b\nPASSED\n");
  }

  Scratch folder;
};

TEST_F(Outputs, AReportReplacesOnlyAnEarlierOneOfItsKind) {
  folder.write("kept", "Subject: pmecheck: a mail that was received\r\n\r\n");
  for (const std::string command : {"report run --html", "report run --junit", "report run --mail",
                                    "compare run run --html", "triage test.log --mail"}) {
    SCOPED_TRACE(command);
    for (const char* const name : {" kept", " link"}) {
      const Outcome outcome = shell(folder, "ln -sf kept link; pmecheck " + command + name);
      EXPECT_EQ(outcome.status, 2);
      EXPECT_THAT(outcome.output, HasSubstr("is not overwritten"));
    }
    EXPECT_EQ(shell(folder, fmt::format(": >new; pmecheck {0} new && pmecheck {0} new", command)).status, 0);
  }
  EXPECT_THAT(folder.read("kept"), HasSubstr("received"));
  EXPECT_EQ(shell(folder, "pmecheck report run --html new").status, 2);
  EXPECT_EQ(shell(folder, "pmecheck report run --html both --junit ./both").status, 2);

  folder.write("mine/test.diff", "precious");
  EXPECT_EQ(shell(folder, "pmecheck run --device cpu --case atoms_31 --out mine").status, 2);
  EXPECT_EQ(folder.read("mine/test.diff"), "precious");
}

TEST_F(Outputs, LostStandardOutputIsAnError) {
  folder.write("numbers", "1.5 2.5\n");
  for (const std::string command :
       {"diff numbers numbers", "triage test.log --json", "report run", "compare run run", "run --list",
        "run --device cpu --case atoms_31 --precision DPDP", "devices", "--version"}) {
    for (const char* const lost : {" >/dev/full)", " >&-)"}) {
      const Outcome outcome = shell(folder, "(pmecheck " + command + lost);
      EXPECT_EQ(outcome.status, 3) << command << lost;
      EXPECT_THAT(outcome.output, HasSubstr("pmecheck: ERROR")) << command << lost;
    }
  }
}

TEST_F(Outputs, NoByteSpoilsXmlOrHtml) {
  saveRun(verdict::Verdict::error, "\uFFFF \uFFFE \uFDD0 \U0001FFFF \x7F \1 ]]> Å \U0001F600");
  const Outcome outcome = shell(folder, R"(pmecheck report run --junit a.xml --html a.html && python3 -c '
import xml.etree.ElementTree as ET
assert ET.parse("a.xml").find(".//error").get("message") == "? ? ? ? ? ? ]]> \xc5 \U0001f600"
assert not set(open("a.html", encoding="utf-8").read()) & set("\uffff\ufffe\ufdd0\U0001ffff\x7f\1")')");
  EXPECT_EQ(outcome.status, 0) << outcome.output;
  EXPECT_EQ(markupText("a\xFF\xC3(\xED\xA0\x80\xC0\xAF\xC2\x85\n\xE2\x82"), "a?\?(??????\n??");
}

}  // namespace
}  // namespace pmecheck::test
