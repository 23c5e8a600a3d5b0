#include "cases/prepared_case.h"
#include "devices/devices.h"
#include "devices/memory_need.h"
#include "devices/worker.h"
#include "support/on_cards.h"

namespace pmecheck::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;

using Devices = OnCards;
using Cards = OnCards;
using Builds = OnCards;
using Soak = OnCards;
using BadDay = OnCards;

TEST_F(Devices, ShowsBothNumbersTheHiddenCardsAndWhy) {
  const std::string machine = "STAND_IN_1=display,busy CUDA_VISIBLE_DEVICES=1 pmecheck devices $CARDS";
  expectAll(
      sh(machine).output,
      {"gpu0    Stand-in A, capability 9.0, 1024 of 1024 MB free\n",
       "CUDA index 0, nvidia-smi index 1, PCI 0000:11:00.0, GPU-ab100000-1111-2222-3333-444444444444\n",
       "compute mode exclusive, ECC on, watchdog on, driver 580.1, for CUDA up to 13.0\n",
       "hidden  Stand-in A, 1024 of 1024 MB free\n        nvidia-smi index 2, PCI 0000:12:00.0, GPU-ab2",
       "CUDA_VISIBLE_DEVICES=1 leaves 1 of 3 card(s) visible", "nvidia-smi's GPU 1 is device 0"});
  EXPECT_EQ(sh(machine + R"( --json | python3 -c 'import json, sys; d = json.load(sys.stdin)
print([c["nvidia_smi_index"] for c in d["devices"][:1] + d["hidden"]], len(d["notes"]))')")
                .output,
            "[1, 0, 2] 1\n");
}

TEST_F(Devices, ExplainsAMalformedList) {
  for (const auto& [list, sentence] :
       {std::pair{"", "set and empty"},
        {"0,2,-1,1", "'-1' is negative; CUDA ends the list there, and ignores the rest"},
        {"7,0", "'7' is beyond the last index, 2; CUDA ends the list there, and so sees no card"},
        {"abc", "'abc' is neither an index nor a UUID"},
        {"ab100000-1111", "is a UUID without its GPU- in front"},
        {"GPU-ab", "starts the UUID of more than one card"},
        {"0,0", "names '0' twice"}}) {
    EXPECT_THAT(sh(fmt::format("CUDA_VISIBLE_DEVICES={} pmecheck devices $CARDS", list)).output,
                HasSubstr(sentence));
  }
}

TEST_F(Devices, AreChosenWithinTheInheritedListAlone) {
  const std::string machine = "STAND_IN_1=wrong CUDA_VISIBLE_DEVICES=2,0";
  EXPECT_EQ(run(machine, std::string("--device 1 ") + kSmallest).status, 0);
  EXPECT_THAT(saved().devices.at(0).uuid, testing::StartsWith("GPU-ab0"));
  for (const char* outside : {"--device 2", "--device GPU-ab1"}) {
    const Outcome outcome = run(machine, outside);
    EXPECT_EQ(outcome.status, 2);
    expectAll(outcome.output, {"names none of the 2 visible cards", "leaves 2 of 3"});
  }
}

TEST_F(Cards, SixOfTwoModelsWithOneBadOneBusyAndOneSmall) {
  const Outcome outcome = run(
      "STAND_IN_CARDS=6 STAND_IN_1=wrong STAND_IN_3=busy STAND_IN_4=other-model STAND_IN_5=other-model,small",
      "--case water_tip3p,nacl_charged --precision SPDP");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(verdicts(),
              ElementsAre("nacl_charged gpu0 PASS", "nacl_charged gpu1 FAIL", "nacl_charged gpu2 PASS",
                          "nacl_charged gpu3 ERROR", "nacl_charged gpu4 PASS", "nacl_charged gpu5 SKIP",
                          "water_tip3p gpu0 PASS", "water_tip3p gpu1 FAIL", "water_tip3p gpu2 PASS",
                          "water_tip3p gpu3 ERROR", "water_tip3p gpu4 PASS", "water_tip3p gpu5 PASS"));
  expectAll(
      outcome.output,
      {"4 x Stand-in A", "2 agree (gpu0, gpu2)", "outlier: gpu1 (PCI 0000:11:00.0, GPU-ab1", "2 x Stand-in B",
       "on gpu1 with cuda-stand-in: this card", "busy: in exclusive mode", "/out --mail report.eml\n"});
  EXPECT_THAT(outcome.output,
              ContainsRegex("SKIP .* needs about 51. MB, and 512 of the card's 512 MB are free"));
}

TEST_F(Cards, OtherBitsAloneMakeTheOddOneOut) {
  const Outcome outcome = run("STAND_IN_2=odd", "--case water_tip3p --precision DPDP");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(verdicts(),
              ElementsAre("water_tip3p gpu0 PASS", "water_tip3p gpu1 PASS", "water_tip3p gpu2 FAIL"));
  expectAll(folder.read("out/test.diff"), {"the odd one out", "first in direct Coulomb by about",
                                           "Blame: this card", "--device gpu --precision"});
}

TEST_F(Cards, TwoThatDisagreeAreUnsureAndOtherModelsMayDiffer) {
  const std::string arguments = "--case water_tip3p --precision DPDP";
  EXPECT_EQ(run("STAND_IN_CARDS=2 STAND_IN_1=odd", arguments).status, 4);
  EXPECT_THAT(verdicts(), ElementsAre("water_tip3p gpu0 UNSURE", "water_tip3p gpu1 UNSURE"));
  EXPECT_EQ(run("STAND_IN_CARDS=2 STAND_IN_1=odd,other-model", arguments).status, 0);
}

TEST_F(Cards, EveryWayOfNotRunningHasItsCauseAndNextStep) {
  for (const auto& [machine, words] : {
           std::pair{"STAND_IN_x=no-driver", "No NVIDIA driver is loaded on this machine; run on a node"},
           {"STAND_IN_x=old-driver", "it supports CUDA 12.2, and the build needs 13.0; update"},
           {"STAND_IN_0=error-209", "no code for the card (capability 9.0); configure"},
           {"STAND_IN_0=error-209,capability-120", "newer than any that CUDA 13.0 knows; build"},
           {"STAND_IN_0=error-209,capability-61", "too old for CUDA 13.0; build with CUDA 12"},
           {"STAND_IN_0=busy", "another process has it; wait"},
           {"STAND_IN_0=prohibited", "prohibited; choose another"},
           {"STAND_IN_0=error-702", "watchdog ended a kernel; use"},
           {"STAND_IN_0=error-214", "ECC error that it could not correct; see"},
           {"STAND_IN_0=error-36", "uses a call that the driver lacks"},
           {"STAND_IN_0=error-46", "takes no new work"},
           {"STAND_IN_0=error-102", "no valid vGPU (GRID) licence"},
           {"STAND_IN_0=error-226", "hardware error or a bad access over NVLink"},
           {"STAND_IN_0=error-304", "The operating system refused"},
           {"STAND_IN_0=error-803", "kernel module are of different versions"},
           {"STAND_IN_0=error-804", "(cuda-compat) was loaded, and does not support this card"},
           {"STAND_IN_0=error-805", "Multi-Process Service"},
           {"STAND_IN_0=error-1", "knows no cause"},
           {"STAND_IN_0=error-700", "A kernel crashed; run"},
           {"STAND_IN_0=taken", "another process holds 1023 MB: the case needs about 51"},
           {"STAND_IN_0=error-2", "out of memory, although the case needs about 51"},
           {"CUDA_VISIBLE_DEVICES=5",
            "asked the scheduler for a GPU. In CUDA_VISIBLE_DEVICES=5, '5' is beyond"},
           {"STAND_IN_CARDS=2 STAND_IN_0=lost", "nvidia-smi's GPU 0 does not answer; look"},
       }) {
    const Outcome outcome = sh(fmt::format(
        "rm -rf out cuda-x; build x; STAND_IN_CARDS=1 {} pmecheck run --build ./cuda-x --out out {}", machine,
        kSmallest));
    EXPECT_EQ(outcome.status, 3) << machine;
    expectAll(outcome.output, {words, "Program error", "1 tests experienced errors"});
  }
}

TEST_F(Cards, OneOnWhichAllIsSkippedIsAnError) {
  EXPECT_EQ(run("STAND_IN_CARDS=2 STAND_IN_1=small", "--case nacl_charged --precision SPDP").status, 3);
  EXPECT_THAT(verdicts(),
              ElementsAre("nacl_charged gpu0 PASS", "nacl_charged gpu1 SKIP", "nothing gpu1 ERROR"));
}

TEST_F(Cards, OneThatAlwaysHangsIsGivenUp) {
  const Outcome outcome =
      run("STAND_IN_CARDS=1 STAND_IN_0=hangs",
          "--case water_tip3p,water_long,nacl_charged,ala2_tip3p --precision SPDP --timeout 0.5");
  EXPECT_EQ(outcome.status, 3);
  expectAll(outcome.output, {"not tried, since the worker hung on 3 cases", "4 tests experienced errors"});
}

constexpr const char* kSmallCases = "--case water_tip3p,atoms_31,atoms_32,atoms_33,atoms_63 --precision SPDP";

TEST_F(Cards, CasesThatShareOneGiveTheSameBitsInTheSameOrderAsAlone) {
  const auto bitsOn = [&](const std::string& trait) {
    EXPECT_EQ(run("STAND_IN_CARDS=1 STAND_IN_0=" + trait, kSmallCases).status, 0) << trait;
    std::vector<std::string> bits;
    for (const results::Result& result : saved().results) {
      bits.push_back(result.caseName + result.bits);
    }
    return bits;
  };
  const std::vector<std::string> shared = bitsOn("");
  EXPECT_EQ(shared.size(), 5);
  EXPECT_EQ(bitsOn("no-room-to-share"), shared);
}

TEST_F(Cards, ACrashWhileCasesShareOneIsTheErrorOfItsCaseAlone) {
  EXPECT_EQ(run("STAND_IN_CARDS=1 STAND_IN_0=crash", kSmallCases).status, 3);
  EXPECT_THAT(verdicts(),
              testing::ElementsAre("atoms_31 gpu0 PASS", "atoms_32 gpu0 PASS", "atoms_33 gpu0 PASS",
                                   "atoms_63 gpu0 PASS", "water_tip3p gpu0 ERROR"));
}

TEST_F(Cards, TroubleThatNoCaseShowsAloneIsNoPass) {
  const Outcome outcome = run("STAND_IN_CARDS=1 STAND_IN_0=breaks-when-shared", kSmallCases);
  EXPECT_EQ(outcome.status, 3);
  EXPECT_EQ(verdicts().size(), 5);
  expectAll(outcome.output, {"while it shared the card with other cases: CUDA error 700"});
}

TEST_F(Builds, TheTableSaysHowEachDiffersAndWhichToUse) {
  const Outcome outcome = sh(R"(build new; build old; build bad; build next
      STAND_IN_CARDS=1 STAND_IN_old=odd,toolkit-12 STAND_IN_bad=wrong STAND_IN_next=old-driver pmecheck run \
          --build ./cuda-new,./cuda-old,./cuda-bad,./cuda-next --case water_tip3p --precision DPDP --out out)");
  for (const char* const row :
       {"gpu0 +cuda-new +DPDP +1 PASS .* 1.00 +the baseline",
        "gpu0 +cuda-old +DPDP +1 PASS .* 1 of 1 differ, first in direct Coulomb by about .e-1[5-7]",
        "gpu0 +cuda-bad +DPDP +1 FAIL .* first in direct Coulomb by about .e-0[345]",
        "cuda-next .* does not run: .*driver is too old", "Not cuda-bad: FAIL water_tip3p",
        "Recommendation: cuda-(new|old). It passed all 1 checks"}) {
    EXPECT_THAT(outcome.output, ContainsRegex(row));
  }
}

TEST_F(Builds, CompareListsWhatChangedAndWhatIsNewOrFixed) {
  ASSERT_EQ(sh(fmt::format(R"(export STAND_IN_CARDS=2; build next
      pmecheck run $CARDS {0} --out monday &&
      ! STAND_IN_DRIVER=590.2 STAND_IN_1=wrong CUDA_VISIBLE_DEVICES=1,0 pmecheck run --build ./cuda-next {0} --out tuesday)",
                           kSmallest))
                .status,
            0);
  const Outcome worse = sh("pmecheck compare monday tuesday --html page.html");
  EXPECT_EQ(worse.status, 1);
  expectAll(worse.output, {"driver: was 580.1, is 590.2", "build: was cuda-stand-in, is cuda-next",
                           "CUDA_VISIBLE_DEVICES: was -, is '1,0'",
                           "new: FAIL water_tip3p on gpu0 with cuda-next in SPDP (was PASS)", "identical",
                           "Recommendation: cuda-"});
  EXPECT_THAT(folder.read("page.html"), HasSubstr("driver: was 580.1, is 590.2"));
  const Outcome better = sh("pmecheck compare tuesday monday");
  EXPECT_EQ(better.status, 0);
  EXPECT_THAT(better.output,
              HasSubstr("fixed: PASS water_tip3p on gpu1 with cuda-stand-in in SPDP (was FAIL)"));
  EXPECT_EQ(sh("pmecheck compare tuesday tuesday").status, 0);
}

TEST_F(Soak, FindsTheFlippedBitTheWrongCardAndFailingMemory) {
  const Outcome outcome =
      sh("STAND_IN_CARDS=4 STAND_IN_0=hot STAND_IN_1=flips STAND_IN_2=wrong STAND_IN_3=failing-memory "
         "pmecheck soak $CARDS --case water_tip3p --steps 2 --for 1.5s --out out");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(verdicts(),
              ElementsAre("soak gpu0 PASS", "soak gpu1 FAIL", "soak gpu2 FAIL", "soak gpu3 FAIL"));
  for (const char* const line :
       {"PASS .* 1024 of the 1024 MB that were free tested, and 1024 again when hot; no multiprocessor "
        "tested "
        "alone, .* up to 93 C, 900 to 900 MHz, throttled by heat in",
        "first mismatch on gpu1 .PCI 0000:11:00.0, GPU-ab1.* at 2...-.* s in, in repeat 5 .copy 2 of 3.: at "
        "step 1 .* was "
        "0x[0-9a-f]{16} and is 0x[0-9a-f]{16}",
        "FAIL +soak +gpu2 .*direct", "gpu3 .* memory errors that it could not correct",
        "gpu3 .*: this card: its own counters"}) {
    EXPECT_THAT(outcome.output, ContainsRegex(line));
  }
  EXPECT_THAT(folder.read("out/report.html"), HasSubstr(R"("celsius":93)"));
}

/// Sends the runner a signal once the condition holds, and ends with its status, or 98 if it left a worker.
std::string stopped(const std::string& command, const std::string& condition, const std::string& signal) {
  return fmt::format(
      R"(below() {{ for child in $(cat /proc/$1/task/*/children); do echo $child; below $child; done; }}
      {} & await {}
      workers=$(below $!); test -n "$workers" || exit 97
      kill -{} $!; wait $!; status=$?
      for worker in $workers; do test -e /proc/$worker/exe && exit 98; done; exit $status)",
      command, condition, signal);
}

TEST_F(Soak, OneThatASignalCutsShortIsAnErrorWithACompleteReportAndNoWorker) {
  const std::string hasWorked =
      R"sh(eval 'for w in $(below $!); do cut -d" " -f14 /proc/$w/stat; done | grep -qE "[3-9].|..."')sh";
  for (const char* const signal : {"INT", "TERM"}) {
    const Outcome outcome = sh(stopped(
        "rm -rf out; STAND_IN_CARDS=1 pmecheck soak $CARDS --case water_tip3p --steps 2 --for 1h --out out",
        hasWorked, signal));
    EXPECT_EQ(outcome.status, 3) << outcome.output;
    expectAll(outcome.output,
              {"interrupted before the 3600 s", "atoms compared bit for bit", "0 file comparisons passed"});
    EXPECT_TRUE(saved().isComplete);
    EXPECT_THAT(folder.read("out/report.html"), HasSubstr("interrupted"));
  }
}

TEST_F(Soak, SensorsThatStopAnsweringAreNoPassAndHideNoFailure) {
  const std::string soak = " pmecheck soak $CARDS --case water_tip3p --steps 2 --for 1s --out ";
  EXPECT_THAT(sh("STAND_IN_CARDS=2 STAND_IN_0=kills-reader STAND_IN_1=wrong" + soak + "dead").output,
              HasSubstr("its sensor reader ended"));
  EXPECT_THAT(verdicts("dead"), ElementsAre("soak gpu0 ERROR", "soak gpu1 FAIL"));
  EXPECT_EQ(sh("STAND_IN_CARDS=2 STAND_IN_1=goes-silent" + soak + "silent").status, 3);
  EXPECT_THAT(verdicts("silent"), ElementsAre("soak gpu0 PASS", "soak gpu1 ERROR"));
}

TEST_F(BadDay, CtrlCKeepsWhatIsDoneAndIsNoPass) {
  const Outcome outcome =
      sh(stopped("STAND_IN_CARDS=1 STAND_IN_0=hang pmecheck run $CARDS --case nacl_charged,water_tip3p "
                 "--precision SPDP --out out",
                 "grep -qs PASS out/results.json", "INT"));
  EXPECT_EQ(outcome.status, 3) << outcome.output;
  EXPECT_THAT(verdicts(), ElementsAre("nacl_charged gpu0 PASS", "run all ERROR"));
  EXPECT_THAT(outcome.output, HasSubstr("interrupted after 1 of 2 results"));
}

TEST_F(BadDay, AFullDiskLosesNoVerdictAndIsNoPass) {
  // No file may pass 4 kB, which results.json stays within and an mdout does not.
  const Outcome outcome =
      sh("(ulimit -f 8; pmecheck run --device cpu --case water_tip3p --out out; echo status $?) | cat");
  expectAll(outcome.output,
            {"2 file comparisons passed", "the run's files are incomplete", "File too large", "status 3"});
  EXPECT_THAT(verdicts(), ElementsAre("water_tip3p cpu PASS", "water_tip3p cpu PASS"));
  EXPECT_EQ(sh("find out -name '*.mdout*'").output, "");
}

TEST_F(BadDay, ADiskThatFillsStillHoldsEveryVerdict) {
  const Outcome outcome = sh(R"(mkdir disk; unshare -rm mount -t tmpfs none disk || exit 77
      unshare -rm sh -c 'mount -t tmpfs -o size=1056k none disk
          pmecheck run --device cpu --case water_tip3p --out disk/out & run=$!
          until test -s disk/out/test.log || test ! -e /proc/$run/exe; do sleep 0.01; done
          cat /dev/zero >disk/other; wait $run; cp -r disk/out .')");
  if (outcome.status == 77) {
    GTEST_SKIP() << "may not mount a file system: " << outcome.output;
  }
  EXPECT_THAT(outcome.output, HasSubstr("No space left on device"));
  EXPECT_THAT(verdicts(), ElementsAre("water_tip3p cpu PASS", "water_tip3p cpu PASS"));
  EXPECT_THAT(folder.read("out/test.log"), HasSubstr("2 file comparisons passed"));
}

TEST_F(BadDay, ResultsThatCameWithoutTheirLogAreNotOverwritten) {
  folder.write("out/results.json", "mine");
  EXPECT_EQ(sh("pmecheck run --device cpu --case water_tip3p --out out").status, 2);
  EXPECT_EQ(folder.read("out/results.json"), "mine");
}

TEST(GpuMemory, TheEstimateIsWhatTheCardReports) {
  const devices::ChosenDevices chosen =
      devices::chooseDevices({.devices = {"gpu"}, .builds = {}, .timeout = devices::kUsualTimeout});
  if (chosen.devices.empty()) {
    GTEST_SKIP() << "needs a GPU";
  }
  const cases::Inputs inputs =
      cases::Inputs::read(cases::selectCases({.globs = {"dhfr"}}).front().inputs).tiled({3, 3, 3});
  const audit::Subject& subject = inputs.subject;
  for (const Precision precision : kPrecisions) {
    devices::Worker worker(chosen.devices.front().builds.front(), chosen.devices.front().device,
                           devices::kUsualTimeout);
    worker.openCard();
    const auto freeBytes = [&] { return worker.holdMemory(worker.device().memoryBytes).freeBytes; };
    const std::uint64_t before = freeBytes();
    worker.makeCopies({.model = subject.model, .start = subject.start, .precision = precision}, 1);
    const double ratio = static_cast<double>(before - freeBytes()) /
                         static_cast<double>(devices::memoryNeed(subject.model.params, precision));
    RecordProperty(std::string(nameOf(precision)), std::to_string(ratio));
    EXPECT_NEAR(ratio, 1, 0.25) << nameOf(precision);
  }
}

}  // namespace
}  // namespace pmecheck::test
