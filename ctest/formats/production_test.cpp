#include <gmock/gmock.h>

#include <numbers>

#include "base/errors.h"
#include "formats/amber/disang.h"
#include "formats/amber/prmtop.h"
#include "formats/amber/prmtop_writer.h"
#include "support/files.h"

namespace pmecheck::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Mdin, IsRefusedOnceWithAllItsReasons) {
  EXPECT_THAT(
      [] {
        formats::readMdin(TextFile(
            "md.in", "t\n &cntrl\n igb=5, ntt=2,\n nstlm=1, irest=1\n /\n &qmmm iqmatoms=1,2,3 /\n"));
      },
      ThrowsMessage<InputError>(AllOf(HasSubstr("5 reasons"), HasSubstr("line 3: igb=5"),
                                      HasSubstr("line 3: ntt=2"), HasSubstr("line 4: nstlm"),
                                      HasSubstr("line 6: the namelist &qmmm"), HasSubstr("irest=1 needs"))));
}

std::vector<FlatWell> wellsOf(const std::string& text) {
  const Scratch folder;
  folder.write("dist.rst", text);
  formats::Mdin mdin =
      formats::readMdin(TextFile("md.in", "t\n &cntrl nmropt=1 /\n &wt type='END' /\nDISANG=dist.rst\n"));
  formats::takeDisang(mdin, folder.path());
  return mdin.wells;
}

TEST(Disang, TakesOverNumbersAndEndsAtNoAtoms) {
  const auto wells = wellsOf(
      "# a comment\r\n&rst iat=1,2, r1=0, r2=2, r3=3., r4=90, rk2=5, rk3=6 /\r\n &RST iat(1)=3, iat(2)=4,5, "
      "0 &end\r\n&rst iat=0 /\r\n");
  ASSERT_EQ(wells.size(), 2U);
  EXPECT_THAT(wells[0].groups, ElementsAre(ElementsAre(0), ElementsAre(1)));
  EXPECT_THAT(wells[0].bounds, ElementsAre(0, 2, 3, 90));
  EXPECT_EQ(wells[1].groups.size(), 3U);
  EXPECT_EQ(wells[1].upperStiffness, 6);
  EXPECT_DOUBLE_EQ(wells[1].bounds[3], std::numbers::pi / 2);
}

TEST(Disang, ReadsAndWritesGroups) {
  const auto wells =
      wellsOf("&rst iat=-1,7,-2, igr1=1,2,3,4,5,6,8,9,10,0,11 IGR3(2)=13, igr3(1)=12, r4=90 /\n");
  ASSERT_EQ(wells.size(), 1U);
  EXPECT_THAT(wells[0].groups,
              ElementsAre(ElementsAre(0, 1, 2, 3, 4, 5, 7, 8, 9), ElementsAre(6), ElementsAre(11, 12)));
  EXPECT_EQ(wellsOf(formats::formatDisang(wells)).at(0).groups, wells[0].groups);
}

TEST(Disang, NamesWhatItCannotDo) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"&rst iat=-1,-1, igr1=1,2 /", "needs 1 to 1024 atoms in igr2"},
           {"&rst iat=1,2, igr1=3,4 /", "would skip igr1"},
           {"&rst iat=-1,2, igr1=3,4, ir6=1 /", "ir6=1 is not implemented for groups"},
           {"&rst iat=1,2, ifvari=1 /", "ifvari=1 is not implemented"},
           {"&rst iat=1,2, r1=3, r2=2 /", "rising order"},
           {"&rst iat=1,2,3,4,5 /", "two to four atoms"},
           {"&rst iat=0 /\n&rst iat=1,2 /", "would skip this &rst"},
           {"1 2 3.0", "has no &rst"}}) {
    EXPECT_THAT([&] { wellsOf(text); }, ThrowsMessage<InputError>(HasSubstr(message))) << text;
  }
}

TEST(Prmtop, OneWithoutFlagsIsTheSameSystem) {
  const auto read = [](const char* name) {
    return formats::readPrmtop(TextFile::read(sourceDir() / "cases/systems/atoms_257" / name));
  };
  EXPECT_EQ(formats::formatPrmtop(read("old.prmtop"), {}), formats::formatPrmtop(read("system.prmtop"), {}));
  const std::string text = contentOf(sourceDir() / "cases/systems/atoms_257/old.prmtop");
  EXPECT_THAT([&] { formats::readPrmtop(TextFile("p", text.substr(0, text.size() / 2))); },
              ThrowsMessage<InputError>(HasSubstr("cut short")));
}

}  // namespace
}  // namespace pmecheck::test
