#include "formats/amber/coordinate_files.h"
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

TEST_F(Md, ANegativeNtwrKeepsEachRestartAsSanderDoes) {
  settings("nstlim=2, ntxo=1");
  ASSERT_EQ(md("-r two").status, 0);
  settings("nstlim=5, ntwr=-2, ntxo=1");
  EXPECT_EQ(md("-O -r r && echo r*").output, "r r_2 r_4 r_5\n");
  EXPECT_EQ(folder.read("r_2"), folder.read("two"));
  EXPECT_EQ(folder.read("r_5"), folder.read("r"));
  EXPECT_THAT(shell(folder, "rm r mdout; pmecheck md --device cpu -r r").output, HasSubstr("exists; use -O"));
  EXPECT_THAT(md("-O -r r -c r_4").output, HasSubstr("two purposes"));
  EXPECT_THAT(md("-O --build cpu,cpu").output, HasSubstr("one --device and one --build"));
}

TEST_F(Md, ACheckpointContinuesTheRunBitForBitWithItsSeed) {
  const std::string langevin = "ntt=3, gamma_ln=5, ntp=1, barostat=2, mcbarint=4, ntpr=5, nstlim=";
  settings(langevin + "9");
  ASSERT_EQ(md("--precision SPDP --checkpoint cp -o first").status, 0);
  const std::string first = folder.read("first");
  const int seed = std::stoi(first.substr(first.find("ig      =") + 9));
  settings(langevin + "20");
  ASSERT_EQ(md("-O --precision SPDP --resume cp --checkpoint cp -r pieces").status, 0);
  settings(langevin + "20, ig=" + std::to_string(seed));
  ASSERT_EQ(md("-O --precision SPDP -r whole").status, 0);
  EXPECT_EQ(folder.read("pieces"), folder.read("whole"));

  EXPECT_THAT(md("-O --precision SPDP --resume cp").output, HasSubstr("ended at step 20"));
  EXPECT_THAT(md("-O --resume cp").output, HasSubstr("belongs to another run"));
  EXPECT_THAT(md("-O --resume whole").output, HasSubstr("is not a checkpoint"));
  folder.write("cut", folder.read("cp").substr(0, 5000));
  EXPECT_THAT(md("-O --resume cut").output, HasSubstr("damaged or cut short"));
}

TEST_F(Md, NetcdfIsTheDefaultWhateverTheName) {
  settings("nstlim=4, ntpr=2, ntwx=2");
  ASSERT_EQ(md("-r next.rst7 -x run.crd -inf info").status, 0);
  EXPECT_THAT(folder.read("info"), HasSubstr("NSTEP =        4"));
  const formats::NetcdfFile trajectory(folder.path() / "run.crd", formats::NetcdfFile::Mode::read);
  ASSERT_EQ(trajectory.dimension("frame"), 2U);
  EXPECT_NEAR(trajectory.read("coordinates", 1).back(),
              formats::readNetcdfRestart(folder.path() / "next.rst7").positions.back()[2], 1e-5);
  EXPECT_THAT(md("-O -c run.crd").output, HasSubstr("not an Amber restart"));
  folder.write("cut", folder.read("next.rst7").substr(0, 30000));
  EXPECT_THAT(md("-O -c cut").output, HasSubstr("cut short"));
}

TEST(Netcdf, ARestartFromCpptrajIsItsAsciiTwin) {
  const formats::Restart binary = formats::readNetcdfRestart(sourceDir() / "ctest/oracle/atoms_31.ncrst");
  const formats::Restart text =
      formats::readRestart(TextFile::read(sourceDir() / "cases/systems/atoms_31/system.rst7"));
  EXPECT_EQ(std::tie(binary.positions, binary.velocities, binary.lengths),
            std::tie(text.positions, text.velocities, text.lengths));
}

TEST_F(Md, NoFileIsLostByAccident) {
  folder.write("mdout", "precious");
  const std::string mdin = folder.read("mdin");
  for (const auto& [arguments, message] : {std::pair{"", "mdout exists; use -O"},
                                           {"-O -o ./mdin", "two purposes"},
                                           {"-O -o inpcrd", "two purposes"},
                                           {"-O -r mdout", "two purposes"},
                                           {"-O -inf prmtop", "two purposes"},
                                           {"-O -r nowhere/restrt", "does not exist"}}) {
    const Outcome outcome = md(arguments);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.output, HasSubstr(message));
  }
  EXPECT_EQ(folder.read("mdout"), "precious");
  EXPECT_EQ(folder.read("mdin"), mdin);
}

TEST_F(Md, NoOutputReplacesARestraintFileBesideTheMdin) {
  const std::string wells = "&rst iat=1,4, r4=9 /\n";
  folder.write("input/wells", wells);
  folder.write("input/mdin", "t\n &cntrl nmropt=1, nstlim=1 /\n &wt type='END' /\nDISANG=wells\n");
  EXPECT_THAT(md("-O -i input/mdin -o input/wells").output, HasSubstr("two purposes"));
  EXPECT_EQ(folder.read("input/wells"), wells);
}

TEST_F(Md, ABlowUpIsAnErrorAndKeepsWhatWasWritten) {
  settings("nstlim=100, ntpr=1, ntwr=1, ntxo=1, dt=0.004, vlimit=0, ntt=1, temp0=1e5, tautp=1");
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
