#include "support/shell.h"

namespace pmecheck::test {
namespace {

using testing::HasSubstr;

class Md : public testing::Test {
 protected:
  void SetUp() override {
    folder.write("prmtop", contentOf(sourceDir() / "cases/systems/water_tip3p/system.prmtop"));
    folder.write("inpcrd", contentOf(sourceDir() / "cases/systems/water_tip3p/system.rst7"));
    settings("nstlim=4, ntpr=2");
  }

  void settings(const std::string& text) const {
    folder.write("mdin", "water\n&cntrl irest=1, ntx=5, ntc=2, ntf=2, " + text + " /\n");
  }

  Outcome md(const std::string& arguments) const {  // NOLINT(modernize-use-nodiscard)
    return shell(folder, "pmecheck md --device cpu " + arguments);
  }

  Scratch folder;
};

TEST_F(Md, ARestartContinuesTheRun) {
  ASSERT_EQ(md("-o whole").status, 0);
  settings("nstlim=2, ntpr=2");
  ASSERT_EQ(md("-O -r half").status, 0);
  ASSERT_EQ(md("-O -c half -r half").status, 0);
  const auto potential = [&](const char* file) {
    const std::string text = folder.read(file);
    return std::stod(text.substr(text.find("EPtot      =", text.find("TIME(PS) =       0.004")) + 12));
  };
  EXPECT_NEAR(potential("mdout"), potential("whole"), 1e-3);
}

TEST_F(Md, NoFileIsLostByAccident) {
  folder.write("mdout", "precious");
  const std::string mdin = folder.read("mdin");
  for (const auto& [arguments, message] : {std::pair{"", "mdout exists; use -O"},
                                           {"-O -o ./mdin", "two purposes"},
                                           {"-O -o inpcrd", "two purposes"},
                                           {"-O -r mdout", "two purposes"},
                                           {"-O -r nowhere/restrt", "does not exist"}}) {
    const Outcome outcome = md(arguments);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.output, HasSubstr(message));
  }
  EXPECT_EQ(folder.read("mdout"), "precious");
  EXPECT_EQ(folder.read("mdin"), mdin);
}

TEST_F(Md, ABlowUpIsAnErrorAndKeepsWhatWasWritten) {
  settings("nstlim=100, ntpr=1, ntwr=1, dt=0.004, vlimit=0, ntt=1, temp0=1e5, tautp=1");
  const Outcome outcome = md("");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.output, HasSubstr("broke down at step"));
  EXPECT_THAT(folder.read("mdout"), HasSubstr("NSTEP =        1"));
  EXPECT_THAT(folder.read("mdout"), testing::Not(HasSubstr("Run   done")));
  EXPECT_THAT(folder.read("restrt"), HasSubstr("  891 "));
}

TEST_F(Md, AFullDiskIsAnError) {
  const Outcome outcome = md("-O -o /dev/full");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.output, HasSubstr("No space left"));
}

TEST_F(Md, InputsThatDoNotGoTogetherAreNamed) {
  settings("cut=10.3");
  EXPECT_THAT(md("").output, HasSubstr("cut=10.3 needs a box wider than 20.6"));
  folder.write("other", contentOf(sourceDir() / "cases/systems/nacl_charged/system.rst7"));
  EXPECT_THAT(md("-c other").output, HasSubstr("other has 1189 atoms, but prmtop has 891"));
}

}  // namespace
}  // namespace pmecheck::test
