#include "support/real_engines.h"

namespace pmecheck::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

std::ptrdiff_t countAudited(const std::vector<results::Result>& results) {
  return std::ranges::count_if(results, [](const results::Result& result) {
    return verdict::hasPassed(result.judgement.verdict) && result.stepsAudited > 0;
  });
}

std::string reasonOf(const std::vector<results::Result>& results, const std::string& name) {
  const auto found = std::ranges::find(results, name, &results::Result::caseName);
  return found == results.end() ? "" : found->judgement.reason;
}

/// Each integrator, coupling and kind of term once, in the smallest system that has it.
constexpr std::string_view kSample =
    " --case "
    "ala2_heating,atoms_33,charmm_switch,crystal_shells,grid_odd,nacl_charged,peptide_cmap,portable_minimise,"
    "water_bussi,water_langevin,water_monte_carlo,water_skewed,water_tip5p";

TEST_F(RealEngines, SanderPassesASample) {
  const auto results = run(fmt::format("--engine sander --case wells_on_groups{}", kSample));
  EXPECT_GE(countAudited(results), 13);
  EXPECT_THAT(reasonOf(results, "portable_minimise"), HasSubstr("rests on printed numbers"));
}

TEST_F(RealEngines, GromacsPassesASample) {
  const auto results = run(fmt::format("--engine gromacs:gmx --case water_long{}", kSample));
  EXPECT_GE(countAudited(results), 11);
  EXPECT_THAT(reasonOf(results, "water_long"), HasSubstr("as the engine documents"));
  EXPECT_THAT(reasonOf(results, "crystal_shells"), HasSubstr("bonds of no length"));
}

TEST_F(RealEngines, OpenmmPassesASample) {
  EXPECT_GE(countAudited(run(fmt::format("--engine openmm:python-openmm{}", kSample))), 11);
}

TEST_F(RealEngines, LammpsPassesASample) {
  const auto results = run(fmt::format("--engine lammps:lmp{}", kSample));
  EXPECT_GE(countAudited(results), 8);
  EXPECT_THAT(reasonOf(results, "water_tip5p"), HasSubstr("not run on lmp: extra points"));
}

TEST_F(RealEngines, SanderPassesTheWholeSuite) { EXPECT_GE(countAudited(run("--engine sander")), 54); }
TEST_F(RealEngines, GromacsPassesTheWholeSuite) { EXPECT_GE(countAudited(run("--engine gromacs:gmx")), 49); }

TEST_F(RealEngines, OpenmmPassesTheWholeSuite) {
  EXPECT_GE(countAudited(run("--engine openmm:python-openmm")), 50);
}

TEST_F(RealEngines, LammpsPassesTheWholeSuite) { EXPECT_GE(countAudited(run("--engine lammps:lmp")), 42); }

TEST_F(RealEngines, DoubleBuildsPassDoubleBudgets) {
  EXPECT_EQ(countAudited(run(
                "--engine gromacs:gmx_d --case ala2_heating,atoms_31,crystal_nacl,nacl_charged,water_tip5p")),
            5);
  EXPECT_EQ(
      countAudited(
          run("--engine openmm:python-openmm --precision double --case atoms_31,crystal_shells,grid_seven")),
      3);
}

TEST_F(RealEngines, TheDefectsOfTodaysReleasesFail) {
  EXPECT_THAT(
      reasonOf(run("--engine openmm:python-openmm --precision double --case water_flat", 1), "water_flat"),
      ContainsRegex("pair list, step 0.*one pair is lost: .* with "));
  EXPECT_THAT(reasonOf(run("--engine sander --case crystal_primitive", 1), "crystal_primitive"),
              HasSubstr("step 0"));
  EXPECT_THAT(reasonOf(run("--engine openmm:python-openmm --case crystal_primitive", 1), "crystal_primitive"),
              HasSubstr("forces, step 0"));
}

TEST_F(RealEngines, SeveralAreComparedAsBuilds) {
  EXPECT_THAT(
      sh("pmecheck run --device cpu --case atoms_31 --engine gromacs:gmx --engine gromacs:gmx_d").output,
      ContainsRegex("Builds by card.*gmx_d"));
}

TEST_F(RealEngines, AnEngineThatRefusesItsInputIsQuoted) {
  folder.write("engine", R"(sed -i 's/^rlist = .*/rlist = 5/' grompp.mdp; exec gmx "$@")");
  EXPECT_THAT(reasonOf(run(R"(--case atoms_31 --engine "gromacs:sh $PWD/engine")", 3), "atoms_31"),
              HasSubstr("longer than half the shortest box vector"));
}

TEST_F(RealEngines, AFlagThatAWrapperGivesMdrunIsLeftToIt) {
  folder.write("engine", R"(test $1 = mdrun && exec gmx "$@" -notunepme -noconfout -ntmpi 1; exec gmx "$@")");
  EXPECT_EQ(countAudited(run(R"(--case atoms_31 --engine "gromacs:sh $PWD/engine")")), 1);
}

TEST_F(RealEngines, NothingIsBlessedThatTheAuditFails) {
  folder.write("engine",
               R"(sed -i 's/^rcoulomb = .*/&\nepsilon-r = 0.99/; /^epsilon-r/d' grompp.mdp; exec gmx "$@")");
  const std::string add =
      "S=$SOURCE/cases/systems/water_tip3p; pmecheck add a -i $SOURCE/cases/water_tip3p.mdin -p "
      "$S/system.prmtop "
      "-c $S/system.rst7 --suite mine --engine ";
  const Outcome wrong = sh(add + R"("gromacs:sh $PWD/engine")");
  EXPECT_EQ(wrong.status, 1) << wrong.output;
  EXPECT_FALSE(boost::filesystem::exists(folder.path() / "mine/cases/a.xml"));
  ASSERT_EQ(sh(add + "gromacs:gmx").status, 0);
  EXPECT_EQ(countAudited(run("--suite mine")), 1);
}

/// A user's own system, which no prmtop describes.
class OwnInputs : public RealEngines {
 protected:
  void makeTpr(const std::string& options, const std::string& solvate = "-box 1.86206") const {
    folder.write("topol.top",
                 "#include \"amber99sb-ildn.ff/forcefield.itp\"\n#include \"amber99sb-ildn.ff/tip3p.itp\"\n"
                 "[ system ]\nwater\n[ molecules ]\n");
    folder.write("grompp.mdp",
                 "rvdw = 0.8\nrcoulomb = 0.8\nnsteps = 500000\ndt = 0.002\ncoulombtype = PME\ngen-vel = "
                 "yes\ngen-seed = 1\nDispCorr = EnerPres\n"
                 "tcoupl = v-rescale\ntc-grps = System\ntau-t = 0.1\nref-t = 300\n"
                 "pcoupl = c-rescale\ntau-p = 5\nref-p = 1\ncompressibility = 4.5e-5\n" +
                     options);
    const Outcome made =
        sh("gmx solvate -cs spc216 " + solvate + " -o conf.gro -p topol.top && gmx grompp -o prod.tpr");
    ASSERT_EQ(made.status, 0) << made.output;
  }

  void makeXml(const std::string& change) const {
    folder.write("make.py", fmt::format(R"(import openmm as mm
from openmm import app
field = app.ForceField("tip3p.xml")
model = app.Modeller(app.Topology(), [])
model.addSolvent(field, boxSize=mm.Vec3(1.8, 1.8, 1.8))
system = field.createSystem(model.topology, app.PME, 0.7, app.HBonds)
{}
integrator = mm.LangevinMiddleIntegrator(300, 1, 0.002)
context = mm.Context(system, integrator)
context.setPositions(model.positions)
mm.LocalEnergyMinimizer.minimize(context, 10, 20)
context.setVelocitiesToTemperature(300, 1)
state = context.getState(getPositions=True, getVelocities=True)
for name, part in ("system", system), ("state", state), ("integrator", integrator):
    open(name + ".xml", "w").write(mm.XmlSerializer.serialize(part))
)",
                                        change));
    const Outcome made = sh("python-openmm make.py");
    ASSERT_EQ(made.status, 0) << made.output;
  }

  [[nodiscard]] results::Result addAndRun(const std::string& arguments) const {
    const Outcome added = sh("pmecheck add a --suite mine " + arguments);
    EXPECT_EQ(added.status, 0) << added.output;
    return run("--suite mine").at(0);
  }

  static constexpr const char* kXml =
      "-p system.xml -c state.xml -i integrator.xml --engine openmm:python-openmm";
};

TEST_F(OwnInputs, ATprIsAuditedWithItsCouplings) {
  makeTpr("nsttcouple = 10\nnstpcouple = 20\n");
  const results::Result result = addAndRun("-p prod.tpr --engine gromacs:gmx");
  EXPECT_EQ(result.stepsAudited, 102);
  EXPECT_THAT(result.judgement.reason, HasSubstr("thermostat turns checked: 11; barostat turns checked: 6"));
}

TEST_F(OwnInputs, WhatIsNotAuditedOfATprsCouplingsIsNamed) {
  makeTpr("");
  folder.write("engine", R"(gmx "$@" && sed -i 's/^GROMACS version:.*/GROMACS version: 2099/' md.log; true)");
  EXPECT_THAT(sh(R"(pmecheck add a --suite new -p prod.tpr --engine "gromacs:sh $PWD/engine")").output,
              ContainsRegex("blessed.*random numbers are not known"));
  makeTpr("annealing = single\nannealing-npoints = 2\nannealing-time = 0 1\nannealing-temp = 300 320\n");
  EXPECT_THAT(sh("pmecheck add a --suite annealed -p prod.tpr --engine gromacs:gmx").output,
              ContainsRegex("blessed.*thermostat and barostat were not checked.*lacks annealing"));
}

TEST_F(OwnInputs, ACoarseGridInADodecahedronIsAudited) {
  folder.write("cell.gro", "dodecahedron\n0\n2.6 2.6 1.83848 0 0 0 0 1.3 1.3\n");
  makeTpr("fourier-nx = 14\nfourier-ny = 14\nfourier-nz = 14\n", "-cp cell.gro");
  folder.write("em.mdp", "integrator = steep\nnsteps = 60\ncoulombtype = PME\nrvdw = 0.8\nrcoulomb = 0.8\n");
  ASSERT_EQ(
      sh("gmx grompp -f em.mdp -o em.tpr && gmx mdrun -nt 1 -deffnm em && gmx grompp -c em.gro -o prod.tpr")
          .status,
      0);
  EXPECT_EQ(addAndRun("-p prod.tpr --engine gromacs:gmx").stepsAudited, 102);
}

TEST_F(OwnInputs, ATprWithAnOptionThatTheAuditorLacksIsJudgedOnItsLog) {
  makeTpr("vdw-modifier = force-switch\nrvdw-switch = 0.7\n");
  EXPECT_THAT(addAndRun("-p prod.tpr --engine gromacs:gmx").judgement.reason,
              ContainsRegex("rests on printed numbers.*vdw-modifier"));
}

TEST_F(OwnInputs, ASystemXmlIsAuditedWithItsBarostat) {
  makeXml("system.addForce(mm.MonteCarloMembraneBarostat(1, 20, 300, 0, 0))");
  const Outcome healthy = sh(fmt::format("pmecheck add a --suite mine {}", kXml));
  EXPECT_THAT(healthy.output, ContainsRegex("blessed.* 200 steps audited"));
  folder.write("engine", R"(sed -i 's/pressure="1"/pressure="8000"/' system.xml; exec python-openmm "$@")");
  EXPECT_THAT(
      sh(R"(pmecheck add b --suite mine -p system.xml -c state.xml -i integrator.xml --engine "openmm:sh $PWD/engine")")
          .output,
      ContainsRegex("REFUSED.*barostat.*do not fit the pressure"));
}

TEST_F(OwnInputs, ASystemWithAForceThatTheAuditorLacksIsJudgedOnItsEnergies) {
  makeXml("force = mm.CustomBondForce('r'); force.addBond(0, 3); system.addForce(force)");
  EXPECT_THAT(addAndRun(kXml).judgement.reason, ContainsRegex("rests on printed numbers.*CustomBondForce"));
}

/// Runs a case on an engine and keeps the files that it wrote, which `pmecheck audit` then gets.
class KeptFrames : public RealEngines {
 protected:
  [[nodiscard]] Outcome audit(const std::string& kind, const std::string& program,
                              const std::string& frames) const {
    folder.write("engine",
                 fmt::format(R"(sed -i 's/ntwf=1/ntwf=-1, ntwv=-1/' mdin; {} "$@"; cp {} '{}'; true)",
                             program, frames, folder.path().string()));
    return sh(
        fmt::format(R"(pmecheck run --device cpu --case grid_seven --engine "{}:sh $PWD/engine" >/dev/null
        sed 's/nfft1=.*=49/nfft1=30, nfft2=24, nfft3=50/' $SOURCE/cases/grid_seven.mdin >mdin
        pmecheck audit -i mdin -p $SOURCE/cases/systems/water_tip3p/system.prmtop {})",
                    kind, frames));
  }
};

TEST_F(KeptFrames, OfSanderPass) {
  const Outcome outcome = audit("amber", "sander", "mdcrd");
  EXPECT_EQ(outcome.status, 0) << outcome.output;
}

TEST_F(KeptFrames, OfLammpsPass) {
  const Outcome outcome = audit("lammps", "lmp", "frames.bin");
  EXPECT_EQ(outcome.status, 0) << outcome.output;
}

TEST_F(KeptFrames, OfGromacsPassAndFailForAnotherCutoff) {
  EXPECT_EQ(audit("gromacs", "gmx", "traj.trr").status, 0);
  const Outcome outcome =
      sh("sed -i 's/ntc=2/cut=8.01, &/' mdin; pmecheck audit -i mdin -p "
         "$SOURCE/cases/systems/water_tip3p/system.prmtop traj.trr");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.output, HasSubstr("one pair is lost"));
}

}  // namespace
}  // namespace pmecheck::test
