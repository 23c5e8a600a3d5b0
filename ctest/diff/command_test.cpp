#include <array>
#include <nlohmann/json.hpp>
#include <sstream>

#include "diff/judged.h"
#include "formats/amber/restart.h"
#include "run/outputs/settling_command.h"
#include "support/shell.h"

namespace pmecheck::test {
namespace {

class DiffCommand : public testing::Test {
 protected:
  /// sander's forces on the dipeptide in water, times a factor, with the files that the audit needs.
  void writeFrames(const std::string& name, double factor) const {
    const Path system = sourceDir() / "cases/systems/ala2_tip3p";
    const formats::Restart start = formats::readRestart(TextFile::read(system / "system.rst7"));
    std::istringstream forces(contentOf(sourceDir() / "ctest/oracle/ala2_tip3p/sander.forces.txt"));
    std::string text =
        fmt::format("{}\nLattice=\"{} 0 0 0 {} 0 0 0 {}\" Properties=species:S:1:pos:R:3:forces:R:3\n",
                    start.positions.size(), start.lengths[0], start.lengths[1], start.lengths[2]);
    for (const auto& [x, y, z] : start.positions) {
      std::array<double, 3> f{};
      forces >> f[0] >> f[1] >> f[2];
      text += fmt::format("X {:.9f} {:.9f} {:.9f} {:.9f} {:.9f} {:.9f}\n", x, y, z, factor * f[0],
                          factor * f[1], factor * f[2]);
    }
    folder.write(name, text);
    folder.write("system.prmtop", contentOf(system / "system.prmtop"));
    folder.write("mdin", contentOf(sourceDir() / "ctest/oracle/ala2_tip3p/mdin.sp"));
  }

  /// Two runs that are first printed long after they have parted.
  void writePartedRuns() const {
    for (const auto& [name, source] :
         {std::pair("saved.out", "sander/saved-long.mdout"), {"new.out", "sander/long-single-all.mdout"}}) {
      std::string text = output(source);
      const std::size_t start = text.find(" NSTEP =       10");
      folder.write(name, text.erase(start, text.find(" NSTEP =      400") - start));
    }
  }

  [[nodiscard]] Outcome diff(const std::string& options = "") const {
    return shell(folder, "pmecheck diff saved.out new.out " + options);
  }

  Scratch folder;
};

TEST_F(DiffCommand, AuditsTheFramesOfTheNewRun) {
  writePartedRuns();
  EXPECT_EQ(diff().status, 4);
  writeFrames("saved.xyz", 1.01);
  EXPECT_EQ(diff().status, 4);
  writeFrames("frames.xyz", 1);
  EXPECT_THAT(diff().output, testing::AllOf(testing::StartsWith("UNSURE"),
                                            testing::HasSubstr("audit of frames.xyz passes")));
  writeFrames("new.xyz", 1);
  EXPECT_THAT(diff().output, testing::StartsWith("DRIFT"));
  writeFrames("new.xyz", 1.01);
  EXPECT_THAT(diff().output, testing::StartsWith("FAIL  the audit of new.xyz fails"));
  EXPECT_EQ(diff("--no-audit").status, 4);
  EXPECT_THAT(shell(folder, "cp new.out same.out; pmecheck diff same.out new.out").output,
              testing::AllOf(testing::StartsWith("FAIL"), testing::Not(testing::HasSubstr("agree"))));
  folder.write("new.xyz", "3\nnot frames\n");
  EXPECT_THAT(diff().output,
              testing::AllOf(testing::StartsWith("UNSURE"), testing::HasSubstr("Not audited: new.xyz")));
}

TEST_F(DiffCommand, FramesAreNoFailIfTheLogShowsThatTheyHoldOtherForces) {
  writeFrames("new.xyz", 1.01);
  folder.write("melt.in", "units lj\n");
  const auto verdictWith = [&](const std::string& commands) {
    const std::string log = replaced(output("lammps/ranks-1.log"), "mass 1 1", commands);
    folder.write("saved.out", log);
    folder.write("new.out", log);
    return diff().output;
  };
  const std::string shake = "fix 9 all shake 1e-6 20 0 b 1\ndump 1 all custom 1 new.dump id x y z ";
  EXPECT_THAT(verdictWith(shake + "f_s[1] f_s[2] f_s[3]"), testing::StartsWith("FAIL  the audit"));
  EXPECT_THAT(verdictWith(shake + "fx fy fz"),
              testing::AllOf(testing::StartsWith("UNSURE"), testing::HasSubstr("fix shake may add")));
  boost::filesystem::remove(folder.path() / "melt.in");
  const std::string lossy = replaced(output("gromacs/saved.log"), "verlet-buffer-tolerance        = -1",
                                     "verlet-buffer-tolerance = 0.005");
  folder.write("new.out", lossy);
  folder.write("saved.out", lossy);
  EXPECT_THAT(diff().output,
              testing::AllOf(testing::StartsWith("UNSURE"), testing::HasSubstr("pair list loses pairs")));
}

TEST_F(DiffCommand, GivesTheStatisticsOfRunsThatHaveParted) {
  writePartedRuns();
  const nlohmann::json mean = nlohmann::json::parse(diff("--json").output)["statistics"][0];
  EXPECT_EQ(mean["term"], "TEMP(K)");
  EXPECT_GT(mean["smallest_shift"].get<double>(), 3 * mean["standard_error"].get<double>());
  EXPECT_GE(mean["correlation_time"].get<double>(), 0.5);
  EXPECT_THAT(diff().output, testing::HasSubstr("would have shown"));
}

TEST_F(DiffCommand, AnUnsureEndsWithACommand) {
  writePartedRuns();
  EXPECT_THAT(
      diff().output,
      testing::EndsWith("-c inpcrd --suite doubt --engine \"$ENGINE\" && pmecheck run --suite doubt\n"));
  folder.write("it's saved", output("lammps/ranks-4.log"));
  folder.write("new", replaced(output("lammps/ranks-1.log"), "mass 1 1", "mass 1 2"));
  const Outcome outcome = shell(folder, "pmecheck diff \"it's saved\" new --json");
  EXPECT_EQ(nlohmann::json::parse(outcome.output)["command"],
            R"(mpirun -np 4 lmp -in "$INPUT" -log again.log && pmecheck diff 'it'\''s saved' again.log)");
}

TEST_F(DiffCommand, AnEnergyFileGoesWithTheRunInputOfItsStem) {
  folder.write("a.tpr", "");
  const run::SettlingCommand next =
      run::settlingCommand({.saved = folder.write("b.edr", ""), .fresh = folder.write("a.edr", "")},
                           {.findings = {{verdict::Verdict::unsure}}, .format = pmecheck::diff::Kind::edr})
          .value_or(run::SettlingCommand{});
  EXPECT_THAT(next.line, testing::HasSubstr("/a.tpr"));
}

}  // namespace
}  // namespace pmecheck::test
