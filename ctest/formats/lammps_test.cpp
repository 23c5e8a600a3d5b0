#include "base/errors.h"
#include "formats/lammps/dump.h"
#include "formats/lammps/log.h"
#include "support/files.h"

namespace pmecheck::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// One run of LAMMPS wrote both: two frames in `region prism -2 8 1 10 0.5 9 -2 3 1`, with the first atom at
/// 0.123456789 2.5 1.5 and every velocity 0.05 -0.01 0.02.
std::string sample(const std::string& extension) {
  return contentOf(sourceDir() / "ctest/formats/lammps" / ("three_atoms." + extension));
}

struct Dump {
  std::vector<Frame> frames;
  Arithmetic rounding;

  explicit Dump(const std::string& content) {
    const Scratch folder;
    const Path file = folder.write("dump", content);
    rounding = formats::withDumpRounding({}, file);
    const FrameSource source = formats::readLammpsDump(file);
    while (std::optional<Frame> frame = source()) {
      frames.push_back(std::move(*frame));
    }
  }
};

std::string oneAtom(const std::string& columns, const std::string& row) {
  return "ITEM: TIMESTEP\n7\nITEM: NUMBER OF ATOMS\n1\nITEM: BOX BOUNDS pp pp pp\n-5 5\n0 20\n0 30\nITEM: "
         "ATOMS " +
         columns + "\n" + row + "\n";
}

TEST(LammpsDump, BinaryGivesTheCellAndPositionsFromItsCorner) {
  const Dump dump(sample("bin"));
  ASSERT_EQ(dump.frames.size(), 2);
  EXPECT_EQ(dump.frames[1].step, 1);
  const Frame& first = dump.frames[0];
  EXPECT_THAT(first.box, testing::FieldsAre(10, -2, 9, 3, 1, 8.5));
  EXPECT_LT(norm(first.positions[0] - Vec3d{2.123456789, 1.5, 1}), 1e-14);
  EXPECT_DOUBLE_EQ(first.velocities[2].x, 0.05 * 48.88821291);
  EXPECT_EQ(dump.rounding.writtenForces, 0);
}

TEST(LammpsDump, ShuffledAndScaledTextAgreesWithinTheRoundingThatItShows) {
  const Dump exact(sample("bin"));
  const Dump text(sample("dump"));
  ASSERT_EQ(text.frames.size(), 2);
  EXPECT_DOUBLE_EQ(text.rounding.writtenForces, 5e-6);
  EXPECT_LT(text.rounding.lastPlaceOfPositions, 1e-4);
  for (int atom = 0; atom < 3; ++atom) {
    const Vec3d& force = exact.frames[1].forces[atom];
    EXPECT_LE(norm(text.frames[1].forces[atom] - force), text.rounding.writtenForces * norm(force));
    EXPECT_LE(norm(text.frames[1].positions[atom] - exact.frames[1].positions[atom]),
              text.rounding.lastPlaceOfPositions);
  }
  EXPECT_TRUE(text.frames[0].velocities.empty());
}

TEST(LammpsDump, FixedDecimalsLoseALastPlaceAndMetalUnitsAreConverted) {
  const std::string text = oneAtom("id xu yu zu fx fy fz", "1 -25.000 0.010 3.500 1.0 -20.0 0.5");
  const Dump dump("\xEF\xBB\xBFITEM: UNITS\r\nmetal\r\n\r\n" + text);
  EXPECT_EQ(dump.frames.at(0).positions[0], (Vec3d{-20, 0.01, 3.5}));
  EXPECT_DOUBLE_EQ(dump.frames[0].forces[0].x, 23.060549);
  EXPECT_NEAR(dump.rounding.lastPlaceOfPositions, 5e-4, 1e-12);
  EXPECT_DOUBLE_EQ(dump.rounding.lastPlaceOfForces, 0.05 * 23.060549);
  EXPECT_EQ(dump.rounding.writtenForces, 0);
}

TEST(LammpsDump, NamesWhatIsWrong) {
  const std::string text = sample("dump");
  for (const auto& [content, cause] : std::vector<std::pair<std::string, std::string>>{
           {oneAtom("x y z", "1 2 3"), "lacks the column id"},
           {oneAtom("id x y z", "4 1 2 3"), "dump all atoms"},
           {oneAtom("id x y z", "1 1 2"), "3 values where 4 belong"},
           {oneAtom("id x y z", "1 1,5 2 3"), "'1,5' is not a number"},
           {replaced(text, " 3 Ne", " 2 Ne"), "id 2 twice"},
           {replaced(text, "pp pp pp", "pp pp ff"), "not periodic"},
           {replaced(text, "real", "lj"), "lj units"},
           {replaced(text, "xy xz yz", "abc origin"), "general orientation"},
           {replaced(text, "ATOMS\n3", "ATOMS\n4"), "cut short"},
           {replaced(text, "ATOMS\n3", "ATOMS\n99999999999"), "are supported"},
           {"", "empty"}}) {
    const std::string& bytes = content;
    EXPECT_THAT([&] { Dump{bytes}; }, ThrowsMessage<InputError>(HasSubstr(cause)));
  }
}

TEST(LammpsDump, NoCutInsideAFrameGoesUnnoticed) {
  for (const std::string& whole : {sample("bin"), sample("dump")}) {
    int accepted = 0;
    for (std::size_t size = 0; size < whole.size(); ++size) {
      try {
        EXPECT_EQ(Dump(whole.substr(0, size)).frames.size(), 1) << size;
        ++accepted;
      } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the others are counted
      }
    }
    EXPECT_EQ(accepted, 1);
  }
}

formats::lammps::Log logOf(const std::string& heading) {
  return formats::lammps::readLog(
      TextFile("screen", heading + "\n   Step KinEng\n 0 1.25\nWARNING: this\n 4 -nan\nLoop time of 1\n"));
}

TEST(LammpsLog, ReadsRowsBetweenWarningsAndRefusesARunThatStopped) {
  const formats::lammps::Log log = logOf("  using double precision FFTW3");
  ASSERT_EQ(log.rows.size(), 2);
  EXPECT_EQ(log.rows.at(0).at("KinEng"), 1.25);
  EXPECT_TRUE(std::isnan(log.rows.at(4).at("KinEng")));
  EXPECT_FALSE(log.hasFloatPairs);
  EXPECT_TRUE(logOf("  using single precision FFTW3").hasFloatPairs);
  EXPECT_THROW(formats::lammps::readLog(TextFile("screen", "Step KinEng\n0 1\n")), InputError);
}

TEST(LammpsLog, NamesACardOnlyIfThePairsRanOnIt) {
  const std::string device = "\nDevice 0: NVIDIA H100, 132 CUs, 78/79 GB, 2 GHZ (Mixed Precision)";
  const formats::lammps::Log log = logOf("- Using acceleration for lj/cut/coul/long:" + device);
  EXPECT_EQ(log.card, "NVIDIA H100");
  EXPECT_TRUE(log.hasFloatPairs);
  EXPECT_EQ(logOf("- Using acceleration for pppm:" + device).card, "");
  const std::string list = "\n  (1) pair lj/cut/coul/long/kk, perpetual\n attributes: half, kokkos_device";
  EXPECT_EQ(logOf("Kokkos::Cuda[ 0 ] NVIDIA H200 : Selected" + list).card, "NVIDIA H200");
  EXPECT_EQ(logOf("Kokkos::Cuda[ 0 ] Tesla T4 capability 7.5, Total" + list).card, "Tesla T4");
  EXPECT_EQ(logOf("Kokkos::Cuda[ 0 ] NVIDIA H200 : Selected").card, "");
  EXPECT_EQ(logOf(list).card, "");
}

}  // namespace
}  // namespace pmecheck::test
