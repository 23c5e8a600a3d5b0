#include "support/on_cards.h"

namespace pmecheck::test {
namespace {

using testing::HasSubstr;

/// `pmecheck md` stands for pmemd.cuda, on the card that it is given or on the CPU.
class CardProof : public OnCards {
 protected:
  [[nodiscard]] Outcome runOnCard(const std::string& engine) const {
    folder.write("engine", engine);
    return run("", R"(--device 0 --case atoms_31 --engine "sh $PWD/engine")");
  }

  /// A case in which the auditor has no part, for a program that is none that pmecheck knows.
  [[nodiscard]] Outcome runOtherProgram(const std::string& command) const {
    folder.write("mine/cases/a.xml", fmt::format(R"(<case format="1"><description>d</description><engine>
        <command>sh -c '{}; echo 1.5 2.5 >numbers'</command><output>numbers</output></engine></case>)",
                                                 command));
    EXPECT_EQ(sh("pmecheck bless --suite mine --reason test").status, 0);
    return run("STAND_IN_PROCESS=$PWD/pid", "--device 0 --suite mine");
  }
};

TEST_F(CardProof, AnEngineThatRanOnTheCpuIsNoVerdictOnTheCard) {
  const Outcome outcome = runOnCard(R"(pmecheck md --device cpu "$@")");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.output, HasSubstr("shows that it computed on the CPU"));
}

TEST_F(CardProof, TheCardThatTheOutputNamesMustBeTheOneAskedFor) {
  const auto saying = [](const char* name) {
    return fmt::format(
        R"(pmecheck md --device cpu "$@" && sed -i '/^| Build/i |  CUDA Device Name: {}' mdout)", name);
  };
  const Outcome right = runOnCard(saying("Stand-in A"));
  EXPECT_EQ(right.status, 0) << right.output;
  const Outcome other = runOnCard(saying("Stand-in B"));
  EXPECT_EQ(other.status, 3);
  EXPECT_THAT(other.output, HasSubstr("says that it ran on Stand-in B"));
}

TEST_F(CardProof, AProgramThatNamesNoCardMustBeSeenOnIt) {
  const Outcome unseen = runOtherProgram("true");
  EXPECT_EQ(unseen.status, 3);
  EXPECT_THAT(unseen.output, HasSubstr("NVML never listed its process"));
  const Outcome seen = runOtherProgram("echo $$ >${STAND_IN_PROCESS-pid}; sleep 1");
  EXPECT_EQ(seen.status, 0) << seen.output;
}

}  // namespace
}  // namespace pmecheck::test
