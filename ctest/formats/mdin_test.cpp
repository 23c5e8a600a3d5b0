#include "formats/amber/mdin.h"

#include "base/errors.h"
#include "support/files.h"

namespace pmecheck {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

formats::Mdin parse(std::string_view text) { return formats::readMdin(TextFile("md.in", text)); }

TEST(Mdin, HasSandersDefaults) {
  const formats::Mdin in = parse("title\n &cntrl /\n");
  EXPECT_EQ(in.nstlim, 1);
  EXPECT_EQ(in.ntb, 1);
  EXPECT_EQ(in.nscm, 1000);
  EXPECT_EQ(in.netfrc, 1);
  EXPECT_EQ(in.cut, 8);
  EXPECT_EQ(in.tol, 1e-5);
  EXPECT_EQ(parse("&cntrl ntp=1 /").ntb, 2);
}

TEST(Mdin, ReadsWhatPeopleType) {
  for (const char* text : {
           "t\n&cntrl nstlim=20, dt=0.002, cut=9 /\n&ewald nfft1=30 /",
           "\xEF\xBB\xBFt\r\n &CNTRL\r\n\tNSTLIM = 20 DT = 2.0D-3\r\n\r\n Cut=+9.,\r\n &END\r\n &Ewald "
           "nfft1=30, &end\r\n\r\n",
           "T = 300 K & rising\n$cntrl nstlim=5, nstlim=20, ! was 10/ps\n # a note\n dt=.002,cut=9 "
           "$end\n&ewald nfft1=30/",
           "&ewald nfft1=30 /\rnotes\r&cntrl nstlim=20,dt=2e-3,cut=9,restraintmask=':1-3 & "
           "!@H=/',ig=-1/\r&wt type='END' /",
       }) {
    const formats::Mdin in = parse(text);
    EXPECT_EQ(std::tuple(in.nstlim, in.dt, in.cut, in.nfft[0]), std::tuple(20, 0.002, 9.0, 30)) << text;
  }
}

TEST(Mdin, RefusesByNameWhatItWouldNotDo) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"t\n&cntrl\n igb=1 /", "md.in:3: igb=1 is not implemented"},
           {"t\n&cntrl ntc=3 /", "ntc=3 is not implemented"},
           {"t\n&cntrl ntp=2 /", "ntp=2 is not implemented"},
           {"t\n&cntrl ntb=0 /", "ntb=0 is not implemented"},
           {"t\n&cntrl nstlm=2 /", "nstlm in &cntrl is unknown"},
           {"t\n&cntrl /\n&ewald order=8 /", "order=8 is not implemented"},
           {"t\n&cntrl /\n&qmmm qmmask=':1' /", "&qmmm is not implemented"},
           {"t\n&cntrl nstlim=2.5 /", "nstlim=2.5 is not a whole number"},
           {"t\n&cntrl dt=nan /", "dt=nan is not a number"},
           {"t\n&cntrl dt=-1 /", "dt=-1 is outside"},
           {"t\n&cntrl dt=0,002 /", "expected name=value at '002'"},
           {"t\n&cntrl ntb=2 /", "ntb=2 does not go with ntp=0"},
           {"t\n&cntrl irest=1 /", "ntx=5"},
           {"t\n&cntrl nstlim=2", "&cntrl is not closed"},
           {"t\n&cntrl nstlim=2 /\n cut=12 /", "md.in:3: 'cut=12 /' stands after the end of &cntrl"},
           {"t\n&cntrl /\n&cntrl /", "a second &cntrl"},
           {"t\n&cntrl ntr=1 /", "ntr=1 needs restraintmask"},
           {"t\n&cntrl ntr=1 /\nt\n5.0\nFIND\nCA * * *\nEND", "md.in:5: in a group only RES and ATOM"},
           {"t\n&cntrl gamma_ln=2 /", "use ntt=3"},
           {"t\n&cntrl /\n&wt type='TEMP0', value1=5 /", "only with nmropt=1"},
           {"t\n&cntrl nmropt=1 /\n&wt type='TAUTP' /", "type=TAUTP is not implemented"},
           {"t\n&cntrl nmropt=1 /\n&wt type='END' /\nDISANG=rst", "NMR restraints"},
           {"%FLAG TITLE", "not an mdin"},
           {" \n", "is empty"},
       }) {
    EXPECT_THAT([&input = text] { parse(input); }, ThrowsMessage<InputError>(HasSubstr(message))) << text;
  }
}

}  // namespace
}  // namespace pmecheck
