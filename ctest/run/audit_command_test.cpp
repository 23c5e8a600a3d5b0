#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>
#include <sstream>

#include "formats/amber/restart.h"
#include "support/shell.h"
#include "system/vec3.h"

namespace pmecheck::test {
namespace {

using testing::HasSubstr;

/// Audits the forces that sander found in the dipeptide, as extended XYZ.
class AuditCommand : public testing::Test {
 protected:
  static std::string xyz(double factor = 1, int spoiledAtom = -1) {
    const formats::Restart start =
        formats::readRestart(TextFile::read(sourceDir() / "cases/systems/ala2_tip3p/system.rst7"));
    std::istringstream forces(contentOf(sourceDir() / "ctest/oracle/ala2_tip3p/sander.forces.txt"));
    std::string text =
        fmt::format("{}\nLattice=\"{} 0 0 0 {} 0 0 0 {}\" Properties=species:S:1:pos:R:3:forces:R:3\n",
                    start.positions.size(), start.lengths[0], start.lengths[1], start.lengths[2]);
    for (int atom = 0; const auto& [x, y, z] : start.positions) {
      Vec3d f;
      forces >> f.x >> f.y >> f.z;
      f = f * (atom++ == spoiledAtom ? 1.00001 : factor);
      text += fmt::format("X {:.12f} {:.12f} {:.12f} {:.12f} {:.12f} {:.12f}\n", x, y, z, f.x, f.y, f.z);
    }
    return text;
  }

  [[nodiscard]] Outcome audit(const std::string& frames,
                              const std::string& arguments = "--precision double") const {
    folder.write("a.xyz", frames);
    return shell(folder, fmt::format("pmecheck audit -i '{0}/ctest/oracle/ala2_tip3p/mdin.sp' -p "
                                     "'{0}/cases/systems/ala2_tip3p/system.prmtop' a.xyz {1}",
                                     sourceDir().string(), arguments));
  }

  Scratch folder;
};

TEST_F(AuditCommand, PassesRightForcesHoweverTheFileIsSaved) {
  for (const std::string& frames :
       {xyz(), "\xEF\xBB\xBF" + boost::replace_all_copy(xyz(), "\n", "\r\n") + "\r\n",
        replaced(xyz(), "Lattice", "LATTICE "), boost::replace_all_copy(xyz(), "X ", "  X\t")}) {
    const Outcome outcome = audit(frames);
    EXPECT_EQ(outcome.status, 0) << outcome.output;
  }
}

TEST_F(AuditCommand, NamesTheAtomAndTheStep) {
  const Outcome outcome = audit(xyz() + xyz(1, 8), "--precision double --json");
  EXPECT_EQ(outcome.status, 1);
  const auto result = nlohmann::json::parse(outcome.output);
  EXPECT_EQ(result["first_failure"]["step"], 1);
  EXPECT_THAT(result["failures"].dump(), HasSubstr("CA of ALA 2 (atom 9)"));
}

TEST_F(AuditCommand, HoldsAnEngineToItsPrecisionAndItsConventions) {
  EXPECT_EQ(audit(xyz(1 + 1e-8), "").status, 0);
  EXPECT_EQ(audit(xyz(1 + 1e-8)).status, 1);
  EXPECT_EQ(audit(xyz(), "--precision double --like gromacs").status, 1);
}

TEST_F(AuditCommand, NamesAWrongUnit) { EXPECT_THAT(audit(xyz(41.84)).output, HasSubstr("kJ/mol/nm")); }

TEST_F(AuditCommand, FailsForcesThatAreNoNumbers) { EXPECT_EQ(audit(xyz(std::nan(""))).status, 1); }

TEST_F(AuditCommand, NeverPassesAFileThatItCannotCheck) {
  const std::string whole = xyz();
  for (const auto& [frames, cause] : std::initializer_list<std::pair<std::string, const char*>>{
           {"", "a.xyz|no frame"},
           {whole + whole.substr(0, whole.find('\n', whole.size() / 2)), "ends inside a frame"},
           {replaced(whole, "forces:", "velo:"), "needs positions and forces"},
           {replaced(whole, "Lattice", "Cell"), "needs the box"},
           {replaced(whole.substr(0, whole.rfind('X')), "2104", "2103"), "2103"}}) {
    const Outcome outcome = audit(frames);
    EXPECT_EQ(outcome.status, 2) << cause;
    EXPECT_THAT(outcome.output, testing::ContainsRegex(cause));
  }
}

}  // namespace
}  // namespace pmecheck::test
