#include <gmock/gmock.h>

#include "base/errors.h"
#include "formats/gromacs/edr.h"
#include "formats/gromacs/g96.h"
#include "formats/gromacs/md_log.h"
#include "formats/gromacs/top.h"
#include "formats/gromacs/tpr.h"
#include "formats/gromacs/tpr_bytes.h"
#include "formats/gromacs/trr.h"
#include "support/files.h"
#include "system/conventions.h"

namespace pmecheck::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

Path fixture(const Path& name) { return sourceDir() / "ctest/formats/gromacs" / name; }

std::vector<Frame> framesOf(const Path& path) {
  const FrameSource next = formats::readTrr(path).frames;
  std::vector<Frame> frames;
  while (std::optional<Frame> frame = next()) {
    frames.push_back(std::move(*frame));
  }
  return frames;
}

formats::Tpr tprWith(std::string_view from = "", std::string_view to = "") {
  return formats::readTpr(contentOf(fixture("topol.tpr")),
                          TextFile("topol.tpr", replaced(contentOf(fixture("dump.txt")), from, to)));
}

// The expected numbers are those that gmx dump prints.
TEST(Trr, GivesEachFrameInOurUnitsAndTellsThePrecision) {
  EXPECT_FALSE(formats::readTrr(fixture("traj.trr")).isDouble);
  EXPECT_TRUE(formats::readTrr(fixture("double.trr")).isDouble);
  for (const char* const name : {"traj.trr", "double.trr"}) {
    EXPECT_TRUE(formats::isTrr(contentOf(fixture(name))));
    const std::vector<Frame> frames = framesOf(fixture(name));
    ASSERT_EQ(frames.size(), 3U);
    EXPECT_EQ(frames[2].step, 4);
    EXPECT_NEAR(frames[2].box.bx, 3, 1e-6);
    EXPECT_NEAR(frames[2].box.cy, 4, 1e-6);
    EXPECT_NEAR(frames[2].positions.at(13).z, 9.60898, 1e-5);
    EXPECT_NEAR(frames[2].velocities.at(1).x * kExactTimeUnitsPerPs, -3.73676, 1e-3);
    EXPECT_NEAR(frames[2].forces.at(1).x * 41.84, 1383.48, 0.1);
    EXPECT_TRUE(frames[1].velocities.empty());
  }
}

TEST(Trr, NamesTheCauseOfAFileThatItCannotRead) {
  const Scratch folder;
  const std::string whole = contentOf(fixture("traj.trr"));
  const auto refuses = [&](const std::string& bytes, const char* cause) {
    EXPECT_THAT([&] { framesOf(folder.write("a.trr", bytes)); }, ThrowsMessage<InputError>(HasSubstr(cause)));
  };
  refuses("", "empty");
  refuses(whole.substr(0, whole.size() - 1), "cut short");
  refuses(whole + "more", "another kind or damaged");
  refuses(contentOf(fixture("ener.edr")), "another kind");
  refuses(whole + contentOf(fixture("double.trr")), "another precision");
  refuses(std::string(whole).replace(64, 1, "\x7F"), "do not fit");
  EXPECT_THAT([&] { framesOf(folder.path() / "none.trr"); }, ThrowsMessage<InputError>(HasSubstr("missing")));
}

TEST(Edr, GivesEachStepsOwnValuesAndNotTheirSums) {
  for (const char* const name : {"ener.edr", "double.edr"}) {
    const formats::Edr edr = formats::readEdr(fixture(name));
    ASSERT_EQ(edr.size(), 3U);
    EXPECT_NEAR(edr.at(0).at("Potential"), -27.1501, 2e-3);
    EXPECT_NEAR(edr.at(4).at("Per. Imp. Dih."), 1.89697, 1e-4);
  }
  const Scratch folder;
  EXPECT_THAT(
      [&] { formats::readEdr(folder.write("a.edr", contentOf(fixture("ener.edr")).substr(0, 2400))); },
      ThrowsMessage<InputError>(HasSubstr("cut short")));
}

TEST(MdLog, NamesACardOnlyIfItComputedThePairs) {
  const std::string detected =
      "    #0: NVIDIA Tesla V100, compute cap.: 7.0, ECC: yes, stat: compatible\n"
      "    #1: NVIDIA NVIDIA H200, compute cap.: 9.0, ECC: yes, stat: compatible\n";
  EXPECT_EQ(formats::readMdLog(detected).card, "");
  EXPECT_EQ(
      formats::readMdLog(detected + "Mapping of GPU IDs to the 2 GPU tasks in the 1 rank on this node:\n"
                                    "  PP:1,PME:1\n")
          .card,
      "NVIDIA H200");
}

TEST(G96, FillsTheFifteenCharactersThatGromacsReads) {
  EXPECT_THAT(formats::formatG96({.positions = {{10.0 / 3, -1000.0 / 3, 99.99999999999999}}}),
              HasSubstr(" 0.3333333333333 -33.33333333333 10.000000000000\n"));
}

TEST(Top, GivesEqualMoleculesOneTypeAndPairsTheirOwnFactorsOnlyWhereTheyDiffer) {
  auto setup = tprWith().setup;
  const std::string top = formats::formatTop(setup.system, setup.protocol);
  EXPECT_THAT(top, testing::EndsWith("[ molecules ]\nM0 1\nM1 2\n"));
  EXPECT_THAT(top, HasSubstr("[ settles ]\n1 1 0.0957"));
  EXPECT_THAT(top, HasSubstr("[ pairs ]\n1 4 1 "));
  setup.system.pairs14[0].elecDivisor = 2;
  EXPECT_THAT(formats::formatTop(setup.system, setup.protocol), HasSubstr("[ pairs ]\n1 4 2 0.5 "));
}

TEST(Tpr, HasTheDigitsThatTheDumpRoundsAway) {
  const formats::Tpr tpr = tprWith();
  const auto& [system, protocol, start] = tpr.setup;
  EXPECT_THAT(tpr.lacking, ElementsAre());
  EXPECT_THAT(system.moleculeSizes, ElementsAre(6, 4, 4));
  EXPECT_EQ(describeAtom(system, 13), "MW of SOL 3 (atom 14)");
  EXPECT_DOUBLE_EQ(system.atoms[0].charge / kChargeUnit, 0.31234567F);
  EXPECT_DOUBLE_EQ(system.bonds[0].length / 10, 0.15261234F);
  EXPECT_DOUBLE_EQ(1 / system.pairs14[0].elecDivisor, 0.83333333F);
  EXPECT_NEAR(std::erfc(protocol.alpha * protocol.cutoff), 1.2345678e-5F, 1e-18);
  EXPECT_EQ(system.linearSites.size(), 2U);
  EXPECT_EQ(system.exclusions.size(), 12U + 2 * 6);
}

TEST(Tpr, NamesWhatASetupCannotDescribe) {
  EXPECT_THAT(tprWith("= Cut-off", "= PME").lacking, ElementsAre("vdw-type = PME"));
  EXPECT_THAT(tprWith("=PIDIHS", "=IDIHS").lacking, ElementsAre("IDIHS"));
  EXPECT_THAT(tprWith("c6A= 1.23", "c6A= 1.24").lacking, ElementsAre("LJ14 with parameters of its own"));
  EXPECT_THAT(tprWith("E0                       = 0", "E0 = 2").lacking, ElementsAre("electric-field.E0"));
  EXPECT_THAT(tprWith("active                     = false", "active = true").lacking,
              ElementsAre("density-guided-simulation"));
}

TEST(Tpr, ReadsOnAfterAFunctionWithoutParameters) {
  EXPECT_THAT(tprWith("      reppow", "functype[24]=VSITE1, functype[25]=VSITE1, reppow").lacking,
              ElementsAre());
}

TEST(Tpr, HasItsCouplingsOrNamesThem) {
  const Couplings couplings = tprWith().couplings;
  EXPECT_THAT(couplings.lacking, ElementsAre());
  EXPECT_EQ(couplings.thermostat, Couplings::Thermostat::bussi);
  EXPECT_THAT(couplings.baths, ElementsAre(testing::FieldsAre("System", 300, 0.5, 26)));
  EXPECT_EQ(couplings.thermostatInterval, 10);
  EXPECT_EQ(couplings.comInterval, 100);
  EXPECT_THAT(tprWith("= V-rescale", "= Andersen").couplings.lacking, ElementsAre("tcoupl = andersen"));
  EXPECT_THAT(tprWith("= Linear", "= Angular").couplings.lacking, ElementsAre("comm-mode = angular"));
  EXPECT_THAT(tprWith("annealing:          No", "annealing: Single").couplings.lacking,
              ElementsAre("annealing"));
  EXPECT_THAT(tprWith("nfreeze:           N", "nfreeze: Y").couplings.lacking, ElementsAre("freezegrps"));
  EXPECT_THAT([] { tprWith("ref-t:         300", "ref-t: 300 310"); },
              ThrowsMessage<InputError>(HasSubstr("2 numbers for ref-t")));
}

TEST(Tpr, RefusesADumpOfAnotherFileOrPartOfOne) {
  EXPECT_THAT([] { tprWith("q= 3.12346e-01", "q= 3.43580e-01"); },
              ThrowsMessage<InputError>(HasSubstr("charges that the file does not hold")));
  EXPECT_THAT([] { tprWith("Group statistics", ""); }, ThrowsMessage<InputError>(HasSubstr("the whole")));
}

TEST(Tpr, ChangesInNoMoreThanItsStepsAndIntervals) {
  const std::string before = contentOf(fixture("topol.tpr"));
  const std::string after = formats::gromacs::withOutput(before, tprWith().dump, 21, 22, 23);
  ASSERT_EQ(after.size(), before.size());
  std::vector<int> changed;
  for (std::size_t k = 0; k < before.size(); ++k) {
    if (after[k] != before[k]) {
      changed.push_back(after[k]);
    }
  }
  EXPECT_THAT(changed, ElementsAre(21, 22, 22, 22, 23));
}

}  // namespace
}  // namespace pmecheck::test
