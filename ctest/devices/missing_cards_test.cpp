#include "support/on_cards.h"

namespace pmecheck::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kTiny = "--case atoms_31 --precision SPDP";

class MissingCards : public OnCards {
 protected:
  void addPciFunction(const std::string& address, const std::string& vendor, const std::string& kind) const {
    folder.write("root/sys/bus/pci/devices/" + address + "/vendor", vendor + "\n");
    folder.write("root/sys/bus/pci/devices/" + address + "/class", kind + "\n");
  }

  /// With the installed builds, on a machine where neither CUDA nor NVML finds a card.
  [[nodiscard]] Outcome runWithoutCuda(const std::string& visible, const std::string& options = "") const {
    return sh(fmt::format("rm -rf out; STAND_IN_CARDS=0 CUDA_VISIBLE_DEVICES={} pmecheck run --out out {} {}",
                          visible, kTiny, options));
  }
};

TEST_F(MissingCards, AreErrorsWhileTheOthersAreStillTested) {
  for (const auto& [machine, words] : {
           std::pair{"CUDA_VISIBLE_DEVICES=0,1 STAND_IN_1=lost",
                     "names 2 card(s), and CUDA shows 1. nvidia-smi's GPU 1 does not"},
           {"CUDA_VISIBLE_DEVICES=0,1 STAND_IN_CARDS=1", "names 2 card(s), and CUDA shows 1"},
           {"CUDA_VISIBLE_DEVICES=0,GPU-gone", "names 2 card(s), and CUDA shows 1"},
           {"CUDA_VISIBLE_DEVICES=0,1 STAND_IN_1=mig-empty", "GPU 1 is in MIG mode and has no instance"},
           {"STAND_IN_1=mig-empty", "GPU 1 is in MIG mode and has no instance"},
           {"STAND_IN_CARDS=1 STAND_IN_0=mig-split",
            "has 2 MIG instances, of which CUDA shows this process 1"},
           {"STAND_IN_1=unseen", "is not among CUDA's devices"},
       }) {
    const Outcome outcome = run(fmt::format("STAND_IN_CARDS=2 {}", machine), kTiny);
    EXPECT_EQ(outcome.status, 3) << machine;
    EXPECT_THAT(outcome.output, HasSubstr(words));
    EXPECT_THAT(verdicts(), ElementsAre("atoms_31 gpu0 PASS", "devices gpu ERROR")) << machine;
  }
}

TEST_F(MissingCards, AreNotThoseThatNobodyAskedFor) {
  for (const char* const machine : {"STAND_IN_1=denied", "CUDA_VISIBLE_DEVICES=0 STAND_IN_1=lost",
                                    "CUDA_VISIBLE_DEVICES=0 STAND_IN_1=mig-empty",
                                    "CUDA_VISIBLE_DEVICES=0,-1,1", "CUDA_VISIBLE_DEVICES=0,"}) {
    const Outcome outcome = run(fmt::format("STAND_IN_CARDS=2 {}", machine), kTiny);
    EXPECT_EQ(outcome.status, 0) << machine;
    EXPECT_THAT(outcome.output, Not(HasSubstr("does not answer")));
  }
  const Outcome named = run("STAND_IN_2=lost", std::string("--device 0 ") + kTiny);
  EXPECT_EQ(named.status, 0);
  EXPECT_THAT(named.output, HasSubstr("GPU 2 does not answer"));
}

TEST_F(MissingCards, IncludeOneThatOnlyTheKernelKnowsUnlessItIsKeptFromUs) {
  const std::string card = "root/proc/driver/nvidia/gpus/0000:41:00.0/information";
  folder.write("root/proc/driver/nvidia/gpus/0000:10:00.0/information", "Device Minor: \t 0\n");
  folder.write("root/dev/nvidia0", "");
  folder.write(card, "Model: \t\t Unknown\nDevice Minor: \t 1\nGPU Excluded:\t No\n");
  EXPECT_EQ(run("STAND_IN_CARDS=1", kTiny).status, 0);
  folder.write("root/dev/nvidia1", "");
  const Outcome outcome = run("STAND_IN_CARDS=1", kTiny);
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.output, HasSubstr("a card at PCI 0000:41:00.0 that CUDA does not show"));
  folder.write(card, "Device Minor: \t 1\nGPU Excluded:\t Yes\n");
  EXPECT_EQ(run("STAND_IN_CARDS=1", kTiny).status, 0);
}

TEST_F(MissingCards, CannotBeRuledOutWhenNvmlHangsOrBuildsDisagree) {
  EXPECT_THAT(run("STAND_IN_CARDS=1 STAND_IN_0=hangs-nvml", std::string("--timeout 2 ") + kTiny).output,
              HasSubstr("not every card is tested: NVML, which tells what cards there are, did not answer"));
  const Outcome outcome =
      run("build x; STAND_IN_CARDS=2 STAND_IN_x=one-card", std::string("--build ./cuda-x ") + kTiny);
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.output, HasSubstr("it does not see gpu1"));
}

TEST_F(MissingCards, AreInEveryReportAndInTheDocumentedJson) {
  ASSERT_EQ(run("STAND_IN_CARDS=2 STAND_IN_1=unseen", kTiny).status, 3);
  EXPECT_EQ(sh("pmecheck report out").status, 3);
  EXPECT_EQ(sh("pmecheck compare out out").status, 3);
  EXPECT_EQ(sh("pmecheck report out --junit junit.xml --mail mail.eml && pmecheck triage mail.eml").status,
            3);
  for (const char* const file :
       {"junit.xml", "out/report.html", "out/test.diff", "out/devices/gpu.any.any.dif"}) {
    EXPECT_THAT(folder.read(file), HasSubstr("not every card is tested")) << file;
  }
  expectAll(folder.read("out/results.json"),
            {R"("case": "devices")", R"("precision": "any")", R"("build": "any")"});
}

TEST_F(MissingCards, LeaveTheCpuAsTheDefaultOnlyWhereThereIsNoneAndNoneWasAskedFor) {
  addPciFunction("0000:00:02.0", "0x1a03", "0x030000");  // a server's console
  addPciFunction("0000:05:00.0", "0x10de", "0x068000");  // an NVSwitch
  addPciFunction("0000:06:00.1", "0x10de", "0x040300");  // audio
  for (const char* const none : {"", "-1", "NoDevFiles"}) {
    const Outcome outcome = runWithoutCuda(none);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, testing::StartsWith("No GPU here"));
    EXPECT_THAT(outcome.output, testing::EndsWith("says nothing about any card.\n"));
  }
  for (const Outcome& outcome : {runWithoutCuda("99"), runWithoutCuda("", "--strict")}) {
    EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(outcome.output, HasSubstr("A card was asked for"));
  }
  addPciFunction("0000:41:00.0", "0x10de", "0x030200");
  const Outcome outcome = runWithoutCuda("");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.output, HasSubstr("This machine has an NVIDIA card (0000:41:00.0)"));
  EXPECT_EQ(runWithoutCuda("99", "--strict --device cpu").status, 0);
}

}  // namespace
}  // namespace pmecheck::test
