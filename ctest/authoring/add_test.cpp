#include <boost/filesystem/directory.hpp>

#include "support/shell.h"

namespace pmecheck::test {
namespace {

namespace fs = boost::filesystem;
using testing::HasSubstr;

class Add : public testing::Test {
 protected:
  void SetUp() override {
    folder.write("my system.top", contentOf(sourceDir() / "cases/systems/atoms_129/system.prmtop"));
    folder.write("start", contentOf(sourceDir() / "cases/systems/atoms_129/system.rst7"));
  }

  [[nodiscard]] Outcome add(const std::string& name, std::string_view mdin) const {
    folder.write("prod.in", mdin);
    return shell(folder,
                 "pmecheck add " + name + " -i prod.in -p 'my system.top' -c start -ref start --suite mine");
  }

  Scratch folder;
};

TEST_F(Add, AProductionRunBecomesAShortCaseThatStandsAlone) {
  const Outcome added =
      add("heat",
          "Heat <it> & hold\r\n &CNTRL\r\n IMIN=0, ! dynamics\r\n NSTLIM=500000, DT=0.002, NTC=2, NTF=2,\r\n"
          " ntpr=5000, ntwx=5000, ntt=3, gamma_ln=2.0, ig=-1, tempi=10., nmropt=1, iwrap=1,\r\n"
          " ntb=2, ntp=1, barostat=2, ntr=1, restraintmask=':1-3', restraint_wt=2.0,\r\n &END\r\n"
          " &wt TYPE='TEMP0', istep1=0, istep2=250000, value1=10.0, value2=300.0 /\r\n &wt TYPE='END' /\r\n");
  ASSERT_EQ(added.status, 0) << added.output;
  EXPECT_THAT(added.output, HasSubstr("nstlim is now 100, not 500000"));
  EXPECT_THAT(added.output, HasSubstr("ig is now 71277, not -1"));
  for (const char* part : {"! dynamics", "NSTLIM=100,", "ntpr=10,", "mcbarint=25,", "istep2=50,"}) {
    EXPECT_THAT(folder.read("mine/cases/heat/mdin"), HasSubstr(part));
  }
  const Outcome run = shell(folder,
                            "rm prod.in start *.top && mv mine moved && pmecheck run --suite moved --list && "
                            "pmecheck run --suite moved --device cpu --precision SPDP,SPFP,DPDP");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.output, HasSubstr("Heat <it> & hold, 129 atoms"));
  EXPECT_THAT(run.output, HasSubstr("3 file comparisons passed"));
}

TEST_F(Add, AMinimisationWithAGroupReachesConjugateGradients) {
  const Outcome added =
      add("min", "min\n&cntrl imin=1, maxcyc=1000, ncyc=500, ntr=1 /\nHold\n500.0\nRES 1 3\nEND\nEND\n");
  EXPECT_EQ(added.status, 0) << added.output;
  EXPECT_THAT(folder.read("mine/cases/min/mdin"), HasSubstr("maxcyc=100, ncyc=33,"));
}

TEST_F(Add, AFailureLeavesNothingAndACaseIsNeverReplaced) {
  EXPECT_EQ(add("hot", "t\n&cntrl nstlim=50, dt=0.05, ntc=2, ntf=2, irest=1, ntx=5 /").status, 3);
  EXPECT_TRUE(fs::is_empty(folder.path() / "mine"));
  EXPECT_EQ(add("../out", "t\n&cntrl /").status, 2);
  ASSERT_EQ(add("a", "t\n&cntrl nstlim=2 /").status, 0);
  EXPECT_THAT(add("a", "t\n&cntrl nstlim=3 /").output, HasSubstr("exists"));
  EXPECT_THAT(folder.read("mine/cases/a/mdin"), HasSubstr("nstlim=2"));
}

TEST_F(Add, TooManyTilesAreRefusedBeforeTheyAreMade) {
  folder.write("mine/cases/in", "t\n&cntrl /\n");
  folder.write("mine/cases/a.xml", R"(<case format="1"><description>d</description><mdin>in</mdin>
      <prmtop>../../my system.top</prmtop><coordinates>../../start</coordinates><tile>1 70 1000</tile></case>)");
  EXPECT_THAT(shell(folder, "pmecheck run --suite mine --device cpu").output,
              testing::ContainsRegex("70 copies of .* need nfft2 = 1680; up to 1024"));
}

TEST(Suite, BlessLeavesTheShippedReferencesAloneUnlessTheirFolderIsNamed) {
  const Outcome outcome = shell(Scratch(), "pmecheck bless --case no_such_case --reason test");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.output, HasSubstr("--suite"));
}

TEST(Suite, TagsSelectAndTheLargeCaseMustBeAskedFor) {
  const Scratch folder;
  const auto listed = [&](const std::string& word) {
    return shell(folder, "pmecheck run --list --case " + word).output;
  };
  EXPECT_THAT(listed("minimise"), HasSubstr("water_clash"));
  EXPECT_THAT(listed("'*'"), testing::Not(HasSubstr("large_million")));
  EXPECT_THAT(listed("large"), HasSubstr("large_million"));
  EXPECT_GE(std::ranges::count(listed("'*'"), '\n'), 30);
}

TEST(Suite, EveryShippedReferenceWasCheckedAgainstSander) {
  for (const fs::directory_entry& entry : fs::directory_iterator(sourceDir() / "cases")) {
    if (entry.path().extension() == ".xml" &&
        contentOf(entry.path()).find("<no-reference/>") == std::string::npos) {
      EXPECT_TRUE(
          contentOf(sourceDir() / "reference" / entry.path().filename()).find("<checked against=\"sander") !=
          std::string::npos)
          << "run tools/check-references " << entry.path().stem();
    }
  }
}

}  // namespace
}  // namespace pmecheck::test
