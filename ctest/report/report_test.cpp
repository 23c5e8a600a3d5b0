#include <random>

#include "base/errors.h"
#include "report/mail/fold.h"
#include "results/build_table.h"
#include "results/card_groups.h"
#include "results/changes.h"
#include "results/json.h"
#include "results/peers.h"
#include "results/text.h"
#include "support/on_cards.h"

namespace pmecheck::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// A card for each letter, which stands for its bits; a capital is a card that failed its checks.
results::RunRecord runOf(std::string_view bits, const std::string& build = "cuda-13.0") {
  results::RunRecord run{.builds = {{build, {}}}, .isComplete = true};
  for (const char letter : bits) {
    const std::string label = fmt::format("gpu{}", run.devices.size());
    run.devices.push_back({.label = label, .name = "A", .uuid = "GPU-" + label});
    run.results.push_back(
        {.caseName = "water",
         .device = label,
         .precision = "SPDP",
         .build = build,
         .judgement = {letter < 'a' ? verdict::Verdict::fail : verdict::Verdict::pass, {}, {}},
         .steps = 100,
         .stepSeconds = 1,
         .bits = {letter}});
  }
  return run;
}

std::string initialsAfterComparing(results::RunRecord run) {
  results::compareEqualCards(run);
  std::string initials;
  for (const results::Result& result : run.results) {
    initials += verdict::nameOf(result.judgement.verdict).front();
  }
  return initials;
}

TEST(Peers, OnlyALoneCardAgainstAMajorityFails) {
  for (const auto& [bits, verdicts] : {std::pair{"aaa", "PPP"},
                                       {"aab", "PPF"},
                                       {"ab", "UU"},
                                       {"aB", "PF"},
                                       {"aabb", "UUUU"},
                                       {"aaabb", "PPPUU"},
                                       {"aaabc", "PPPFF"},
                                       {"aabc", "UUUU"}}) {
    EXPECT_EQ(initialsAfterComparing(runOf(bits)), verdicts) << bits;
  }
}

TEST(Peers, WhatMayChangeTheBitsKeepsCardsApart) {
  for (std::string DeviceInfo::* const fact :
       {&DeviceInfo::name, &DeviceInfo::driverVersion, &DeviceInfo::host}) {
    results::RunRecord run = runOf("aab");
    run.devices[2].*fact = "other";
    EXPECT_EQ(initialsAfterComparing(run), "PPP");
  }
}

TEST(Peers, APassOnAnotherModelOrOtherInputsBlamesNoCard) {
  const auto culprit = [](results::RunRecord run) {
    results::blameFailures(run, {});
    return run.results[1].blame.value_or(verdict::Blame{}).culprit;
  };
  results::RunRecord run = runOf("aB");
  EXPECT_EQ(culprit(run), verdict::Culprit::card);
  run.results[0].inputs = "other";
  EXPECT_EQ(culprit(run), verdict::Culprit::cardOrBuild);
  run = runOf("aB");
  run.devices[0].name = "other";
  EXPECT_EQ(culprit(run), verdict::Culprit::cardOrBuild);
}

TEST(Peers, ASlowCardIsNamed) {
  results::RunRecord run = runOf("aaaa");
  run.results[1].stepSeconds = 1.2;
  run.results[2].stepSeconds = 2;
  EXPECT_THAT(results::describeEqualCards(run).lines,
              ElementsAre("4 x A", HasSubstr("4 agree"), ContainsRegex("slow: gpu2 .* 2.0 times")));
}

TEST(Recommendation, TakesTheFastestSoundBuildAndTheNewestInATie) {
  const auto advice = [](std::string_view newBits, std::string_view oldBits, double oldSeconds) {
    results::RunRecord run = runOf(newBits);
    run.builds = {{"cuda-13.0", {.toolkit = 13000}}, {"cuda-12.9", {.toolkit = 12090}}};
    for (results::Result& result : runOf(oldBits, "cuda-12.9").results) {
      result.stepSeconds = oldSeconds;
      run.results.push_back(result);
    }
    return results::formatSection(results::compareBuilds(run));
  };
  EXPECT_THAT(advice("aa", "bb", 0.95), HasSubstr("Recommendation: cuda-13.0"));
  EXPECT_THAT(advice("aa", "bb", 0.8), ContainsRegex("Recommendation: cuda-12.9.* faster"));
  EXPECT_THAT(advice("aB", "bb", 2), ContainsRegex("Recommendation: cuda-12.9.* the only build"));
  EXPECT_THAT(advice("aB", "bC", 1), ContainsRegex("Not counted: gpu1.*Recommendation: cuda-13.0"));
  EXPECT_THAT(advice("AA", "BB", 1), HasSubstr("Recommendation: none"));
}

TEST(Changes, WhatWasNotComparedIsNoPass) {
  results::RunRecord other = runOf("a");
  other.results[0].caseName = "salt";
  const results::Changes changes = results::compareRuns("old", runOf("A"), "new", other);
  EXPECT_EQ(changes.status, 3);
  EXPECT_THAT(changes.verdicts.lines,
              ElementsAre("no longer run: water in SPDP", HasSubstr("no case in common")));
  EXPECT_EQ(results::compareRuns("old", runOf("Aa"), "new", runOf("AaA")).status, 1);
}

TEST(Changes, ACardOrCaseThatIsGoneIsUnsureAndAnErrorAsBeforeIsNoComparison) {
  const auto status = [](const results::RunRecord& before, const results::RunRecord& after) {
    return results::compareRuns("old", before, "new", after).status;
  };
  EXPECT_EQ(status(runOf("aaa"), runOf("aa")), 4);
  results::RunRecord elsewhere = runOf("a");
  elsewhere.devices[0].uuid = "GPU-elsewhere";
  EXPECT_EQ(status(runOf("aaa"), elsewhere), 0);
  results::RunRecord more = runOf("aa");
  more.results[1].caseName = "salt";
  EXPECT_EQ(status(more, runOf("aa")), 4);
  results::RunRecord broken = runOf("a");
  broken.results[0].judgement.verdict = verdict::Verdict::error;
  EXPECT_EQ(status(broken, broken), 3);
}

TEST(Peers, OneCardThatRanTwiceIsNoMajority) {
  results::RunRecord run = runOf("aab");
  run.devices[1].uuid = run.devices[0].uuid;
  EXPECT_EQ(initialsAfterComparing(run), "PPU");
}

TEST(Bits, GiveTheFirstStageThatDiffersAndRoughlyHowMuch) {
  const std::vector<verdict::StageBits> a{
      {"bonds", "1", 10, {}}, {"FFT", "2", 10, {}}, {"gather", "3", 10, {}}};
  const std::vector<verdict::StageBits> b{
      a[0], {"FFT", "4", 10, {1, -1, 1, 1, -1, 1, 1, 1}}, {"gather", "5", 10, {}}};
  EXPECT_FALSE(verdict::firstDivergence(a, a));
  const verdict::Divergence found = verdict::firstDivergence(a, b).value_or(verdict::Divergence{});
  EXPECT_EQ(found.stage, "FFT");
  EXPECT_DOUBLE_EQ(found.relative, 0.1);
}

TEST(Fold, KeepsWithinTheColumnsAndCommandsStillRun) {
  const Scratch folder;
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  const std::array<std::string, 8> pieces{"a",     "abcdefghijklmnopqrstuvwxyz", " ", "'", "\\", "é", "$x",
                                          "--case"};
  std::string script;
  std::string expected;
  for (int line = 0; line < 200; ++line) {
    std::string command = "$ printf '%s\\n'";
    for (int word = 0; word < 4; ++word) {
      std::string text;
      for (auto count = random() % 20; count > 0; --count) {
        text += pieces[random() % pieces.size()];
      }
      command += " " + results::shellWord(text);
      expected += text + "\n";
    }
    script += report::foldLines(command, 72);
  }
  EXPECT_THAT(script + report::foldLines("  " + replaced(expected, "\n", " "), 72),
              Not(ContainsRegex("[^\n]{73}")));
  folder.write("script", script);
  EXPECT_EQ(shell(folder, "sh script").output, expected);
}

TEST(RunFile, WhatIsWrongGetsItsLineAndCause) {
  const std::string good = results::formatJson(runOf("aa"));
  EXPECT_EQ(results::formatJson(results::readRunJson(TextFile("results.json", good))), good);
  for (const auto& [from, to, message] : std::vector<std::array<std::string, 3>>{
           {R"("format": 1)", R"("format": 2)", "has format 2"},
           {R"("PASS")", R"("FINE")", "results/0/verdict must be one of PASS,"},
           {R"("complete": true)", R"("complete": "yes")", "complete must be true or false"},
           {R"("bits": "a")", R"("bits": [])", "results/0/bits must be text"},
           {R"("memory_bytes": 0)", R"("memory_bytes": -1)",
            "machine/devices/0/memory_bytes must be a whole number"},
           {R"("steps": 100.0)", R"("steps": 100,0)", "is cut short or is not JSON"},
       }) {
    const std::string before = good.substr(0, good.find(from));
    const auto read = [text = replaced(good, from, to)] {
      results::readRunJson(TextFile("results.json", text));
    };
    EXPECT_THAT(read, testing::ThrowsMessage<InputError>(HasSubstr(fmt::format(
                          "results.json:{}: {}", std::ranges::count(before, '\n') + 1, message))));
  }
  for (const auto& [from, to] : {std::pair{R"("file": "")", R"("file": "../../secret")"},
                                 {R"("verdict": "PASS",)", ""},
                                 {R"("device": "gpu1")", R"("device": "gpu0")"},
                                 {R"("failures": [])", R"("failures": [], "blame": {"culprit": "card"})"}}) {
    EXPECT_THROW(results::readRunJson(TextFile("results.json", replaced(good, from, to))), InputError) << to;
  }
}

TEST(RunFile, NoPartOfOneIsTakenForARun) {
  const std::string good = results::formatJson(runOf("aB"));
  for (std::size_t size = 0; size + 1 < good.size(); ++size) {
    EXPECT_THROW(results::readRunJson(TextFile("results.json", good.substr(0, size))), InputError) << size;
  }
}

using Report = OnCards;

TEST_F(Report, MergesRunsAndAnUnfinishedOneIsAnError) {
  results::RunRecord killed = runOf("a");
  killed.isComplete = false;
  killed.devices.front().uuid = "GPU-third";
  folder.write("n1/results.json", results::formatJson(runOf("a")));
  results::RunRecord odd = runOf("b");
  odd.devices.front().uuid = "GPU-second";
  folder.write("n2/results.json", results::formatJson(odd));
  folder.write("n3/results.json", results::formatJson(killed));
  EXPECT_EQ(sh("pmecheck report n1").status, 0);
  EXPECT_EQ(sh("pmecheck report n3").status, 3);
  const Outcome merged = sh("pmecheck report n1 n2 n3");
  EXPECT_EQ(merged.status, 1);
  expectAll(merged.output, {"2 agree (n1:gpu0, n3:gpu0)", "outlier: n2:gpu0",
                            "ERROR run on n3:all: the run has not finished"});
  for (const char* const arguments :
       {"n1 missing", "n1 n1/", "n1 --html n2/results.json", "n1 --junit no/such.xml",
        "n1 --mail m.eml --to 'a@example.org\nBcc: b@example.org'"}) {
    EXPECT_EQ(sh(std::string("pmecheck report ") + arguments).status, 2) << arguments;
  }
}

TEST_F(Report, AFailedRunMakesAMailAPageAndXmlThatOtherReadersAccept) {
  // The names are as awkward as a file's can be.
  const Outcome outcome = sh(fmt::format(R"sh(
      export HOME=$PWD/u1234 USER=u1234 STAND_IN_CARDS=2 STAND_IN_1=wrong
      name=$(printf '<img src=x>&"\033[2J\nBcc: é')
      mkdir -p $HOME/cases $HOME/reference && cd $HOME/cases && cp '{0}'/cases/water_tip3p.mdin . && ln -s '{0}'/cases/systems .
      cp '{0}'/cases/water_tip3p.xml "$name.xml" && cp '{0}'/reference/water_tip3p.xml "../reference/$name.xml" && cd ../..
      pmecheck run $CARDS --suite $HOME --case '*' --out out
      pmecheck report out --html page.html --junit junit.xml --mail all.eml --to list@example.org --from me@example.org &&
      pmecheck report out --mail small.eml --mail-limit 20 && pmecheck report out --mail named.eml --keep-names &&
      python3 '{0}'/ctest/report/read_reports.py)sh",
                                         sourceDir().string()));
  EXPECT_EQ(outcome.status, 0) << outcome.output;
  EXPECT_THAT(outcome.output, Not(ContainsRegex("\x1b|\nBcc")));
  EXPECT_THAT(outcome.output, HasSubstr("sendmail -t -i < all.eml"));
}

TEST_F(Report, ColourIsForATerminalWithoutNoColor) {
  const std::string command = fmt::format(
      "TERM=xterm python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' pmecheck run --device cpu {} "
      "</dev/null",
      kSmallest);
  EXPECT_THAT(sh("NO_COLOR= " + command).output, HasSubstr("\x1b[1;32mPASS\x1b[0m"));
  EXPECT_THAT(sh("NO_COLOR=1 " + command).output, testing::AllOf(HasSubstr("PASS"), Not(HasSubstr("\x1b"))));
}

}  // namespace
}  // namespace pmecheck::test
