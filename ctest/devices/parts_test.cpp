#include <gmock/gmock.h>

#include <sstream>

#include "support/on_cards.h"

namespace pmecheck::test {
namespace {

using verdict::Culprit;

class Parts : public OnCards {
 protected:
  static constexpr const char* kTiny = "--case atoms_31 --precision SPDP";

  /// One card for each of these lists of traits.
  [[nodiscard]] Outcome soak(const std::vector<std::string>& cards) const {
    std::string machine = fmt::format("STAND_IN_CARDS={}", cards.size());
    for (std::size_t i = 0; i < cards.size(); ++i) {
      machine += fmt::format(" STAND_IN_{}=divisible,{}", i, cards[i]);
    }
    return sh(fmt::format("{} pmecheck soak $CARDS {} --steps 2 --for 0.3s --out out", machine, kTiny));
  }

  [[nodiscard]] results::Result resultOn(const std::string& device) const {
    const std::vector<results::Result> all = saved().results;
    return all.at(std::ranges::find(all, device, &results::Result::device) - all.begin());
  }

  [[nodiscard]] verdict::Blame blameOn(const std::string& device) const {
    return resultOn(device).blame.value_or(verdict::Blame{});
  }
};

TEST_F(Parts, AHealthySoakSaysWhatItCoveredAndWhatTheCardRecorded) {
  const Outcome outcome = soak({"", "narrow-link,xid-31"});
  EXPECT_EQ(outcome.status, 0) << outcome.output;
  expectAll(resultOn("gpu0").judgement.reason,
            {"1024 of the 1024 MB that were free tested, and 1024 again when hot",
             "2 kinds of kernel on each of 8 multiprocessors alone", "every unit of 8 of 8 multiprocessors",
             "no Xid, 2 rows remapped, PCIe 4 x16, 0 PCIe replays"});
  expectAll(resultOn("gpu1").judgement.reason, {"Xid 31", "a DEGRADED link (PCIe 4 x4, of 4 x16)"});
  const results::Coverage coverage = resultOn("gpu0").coverage.value_or(results::Coverage{});
  EXPECT_EQ(coverage.swept, 8);
  EXPECT_EQ(coverage.retestedBytes, 1U << 30U);
  EXPECT_GT(coverage.loadSteps, 1);
}

TEST_F(Parts, ASoakNamesTheBadPartOfEachCard) {
  const Outcome outcome = soak({"bad-multiprocessor,hot", "bad-unit", "stuck-bit", "fading-bit", "bad-loads",
                                "bad-link", "races", "xid-79", "remap-failed", "half-shared"});
  EXPECT_EQ(outcome.status, 1) << outcome.output;
  for (const char* const device : {"gpu0", "gpu1", "gpu4"}) {
    EXPECT_EQ(blameOn(device).multiprocessor, 5) << device;
    EXPECT_FALSE(blameOn(device).address) << device;
  }
  EXPECT_EQ(blameOn("gpu0").celsius, 93);
  EXPECT_EQ(blameOn("gpu0").coreMhz, 900);
  EXPECT_TRUE(blameOn("gpu0").arithmetic);
  EXPECT_EQ(blameOn("gpu1").arithmetic, "double-precision multiply-add");
  for (const char* const device : {"gpu2", "gpu3"}) {
    EXPECT_EQ(blameOn(device).address, 0x1234'5678) << device;
    EXPECT_EQ(blameOn(device).bits, std::vector{37}) << device;
  }
  expectAll(blameOn("gpu3").conclusion, {"0 in place of 1", "after sitting for"});
  expectAll(blameOn("gpu5").conclusion, {"copies from the card change bit 37"});
  expectAll(blameOn("gpu7").conclusion, {"Xid 79"});
  for (int card = 0; card < 9; ++card) {
    EXPECT_EQ(blameOn(fmt::format("gpu{}", card)).culprit, card == 6 ? Culprit::build : Culprit::card)
        << card;
  }
  EXPECT_EQ(resultOn("gpu9").judgement.verdict, verdict::Verdict::error);
  expectAll(folder.read("out/report.html"), {R"("multiprocessors":[5])", R"("address":305419896)"});
}

TEST_F(Parts, TheMailHasAParagraphForTheVendor) {
  ASSERT_EQ(soak({"stuck-bit"}).status, 1);
  const auto mail = [&](const std::string& options) {
    return sh(fmt::format(
                  R"(pmecheck report out --mail mail.eml {} >/dev/null && python3 -c 'import email.policy, sys
print(*email.message_from_file(sys.stdin, policy=email.policy.default).get_body().get_content().split())' <mail.eml)",
                  options))
        .output;
  };
  expectAll(mail("--keep-names"), {"For the card's vendor Stand-in A (serial number: 1654823000000, "
                                   "GPU-ab000000-1111-2222-3333-444444444444, PCI",
                                   "bit 37 of the word at 0x12345678", "The card was at 60 C, core 1800 MHz",
                                   "To see it again: pmecheck soak"});
  expectAll(mail(""), {"serial number: SERIAL1", "bit 37 of the word at 0x12345678"});
  EXPECT_THAT(folder.read("mail.eml"), testing::Not(testing::HasSubstr("1654823000000")));
}

TEST_F(Parts, ARunSaysWhetherEachMultiprocessorWasUsed) {
  const Outcome outcome = run("STAND_IN_CARDS=2 STAND_IN_0=divisible", std::string("--sweep ") + kTiny);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(verdicts(), testing::IsSupersetOf({"multiprocessors gpu0 PASS", "multiprocessors gpu1 SKIP"}));
  expectAll(outcome.output,
            {"2 kinds of kernel ran on each of the 8 multiprocessors alone", "nothing shows that each"});
}

TEST_F(Parts, OneCardIsEnoughToBlameItAndToDrainItsNode) {
  EXPECT_EQ(run("STAND_IN_CARDS=1 STAND_IN_0=divisible,bad-multiprocessor", kTiny).status, 1);
  EXPECT_EQ(blameOn("gpu0").multiprocessor, 5);
  EXPECT_EQ(
      sh(fmt::format(
             "PMECHECK=$(command -v pmecheck) PMECHECK_LOGS=logs PMECHECK_OPTIONS=\"$CARDS --sweep {}\" "
             "STAND_IN_CARDS=1 STAND_IN_0=divisible,bad-multiprocessor '{}'",
             kTiny, (sourceDir() / "examples" / "slurm-prolog").string()))
          .status,
      1);
}

TEST_F(Parts, GpuRunPutsEveryKindOfKernelOnEachMultiprocessor) {
  if (!boost::filesystem::exists("/dev/nvidiactl")) {
    GTEST_SKIP() << "no GPU";
  }
  ASSERT_EQ(shell(folder, "pmecheck run --device 0 --precision SPDP --out out").status, 0);
  const results::Coverage coverage = saved().results.back().coverage.value_or(results::Coverage{});
  EXPECT_EQ(coverage.swept, saved().devices.at(0).multiprocessors);
  // KeepPhase only copies a step's results for the host.
  std::istringstream names(shell(folder, fmt::format(R"(cd '{}/harness'
      grep -rhoP 'struct \K\w+(?= : Task)|noteKernel\("\K\w+(?=")' md backends/cuda | grep -v KeepPhase)",
                                                     sourceDir().string()))
                               .output);
  int count = 0;
  for (std::string name; names >> name; ++count) {
    EXPECT_THAT(coverage.kernels, testing::Contains(name));
  }
  EXPECT_GT(count, 15);
}

}  // namespace
}  // namespace pmecheck::test
