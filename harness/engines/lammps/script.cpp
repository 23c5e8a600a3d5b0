#include "engines/lammps/script.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "formats/lammps/data_file.h"
#include "formats/lammps/units.h"
#include "md/integrate/coupling.h"

namespace pmecheck::engines::lammps {
namespace {

using namespace formats::lammps;

std::string forceField(const Setup& setup) {
  const Protocol& protocol = setup.protocol;
  const System& system = setup.system;
  const System::Pair14 scaling = system.pairs14.empty() ? System::Pair14{{}, 1.2, 2} : system.pairs14[0];
  const auto style = [](const auto& terms, std::string_view name) { return terms.empty() ? "none" : name; };
  return fmt::format(R"(units real
atom_style full
boundary p p p
pair_style lj/cut/coul/long {}
pair_modify table {} shift no tail no
bond_style {}
angle_style {}
dihedral_style {}
special_bonds lj 0 0 {} coul 0 0 {}
read_data {}
kspace_style pppm 1e-5
kspace_modify gewald {} mesh {} {} {} order {} diff ik
neighbor 2.0 bin
neigh_modify delay 0 every 1 check yes
timestep {}
)",
                     protocol.cutoff, usesTable(protocol) ? 12 : 0, style(system.bonds, "harmonic"),
                     system.angles.empty() && rigidTriangles(setup).empty() ? "none" : "harmonic",
                     style(system.dihedrals, "charmm"), 1 / scaling.vdwDivisor, 1 / scaling.elecDivisor,
                     kDataFile, protocol.alpha, protocol.grid.x, protocol.grid.y, protocol.grid.z,
                     protocol.order, protocol.timeStep * kFsPerPs);
}

/// `fix spring/self` ties atoms to where they stand, so they stand on their targets while it is made.
std::string restraints(const Setup& setup) {
  const Cell cell = Cell::from(setup.start.box);
  const auto place = [](int atom, const Vec3d& at) {
    return fmt::format("set atom {} x {} y {} z {} image 0 0 0\n", atom + 1, at.x, at.y, at.z);
  };
  std::map<double, std::vector<Protocol::Restraint>> byStiffness;
  for (const Protocol::Restraint& restraint : setup.protocol.restraints) {
    byStiffness[restraint.stiffness].push_back(restraint);
  }
  std::string text;
  std::string energy = "0";
  for (int count = 0; const auto& [stiffness, group] : byStiffness) {
    const std::string name = fmt::format("tied{}", ++count);
    std::string members;
    std::string back;
    for (const Protocol::Restraint& restraint : group) {
      const Vec3d& start = setup.start.positions[restraint.atom];
      text += place(restraint.atom, wrapped(start, cell) + (restraint.target - start));
      back += place(restraint.atom, wrapped(start, cell));
      members += fmt::format(" {}", restraint.atom + 1);
    }
    text += fmt::format("group {0} id{1}\nfix {0} {0} spring/self {2}\nfix_modify {0} energy yes\n{3}", name,
                        members, 2 * stiffness, back);
    energy += "+f_" + name;
  }
  return text.empty() ? text : fmt::format("{}variable restraints equal {}\n", text, energy);
}

/// A formula in `step`, with a straight line for each stretch between the ends of ramps.
std::string rampedTarget(const Protocol& protocol) {
  std::vector<double> targets;
  const md::Span<Ramp> ramps{protocol.ramps.data(), static_cast<int>(protocol.ramps.size())};
  for (int step = 0; step <= protocol.steps; ++step) {
    targets.push_back(md::rampedTemperature(ramps, step, step == 0 ? protocol.temperature : targets.back()));
  }
  std::set<int> ends{1, protocol.steps + 1};
  for (const Ramp& ramp : protocol.ramps) {
    ends.insert({std::clamp(ramp.firstStep, 0, protocol.steps) + 1,
                 std::clamp(ramp.lastStep, -1, protocol.steps - 1) + 2});
  }
  std::string formula = "0";
  for (int first = 0; const int end : ends) {
    const double slope = (targets[end - 1] - targets[first]) / std::max(end - 1 - first, 1);
    formula +=
        fmt::format("+(step>={0})*(step<{1})*({2}+({3})*(step-{0}))", first, end, targets[first], slope);
    first = end;
  }
  return formula;
}

std::string thermostat(const Protocol& protocol) {
  const bool isLangevin = protocol.thermostat == Thermostat::langevin;
  if (protocol.thermostat == Thermostat::none || (isLangevin && protocol.friction == 0)) {
    return "";
  }
  const std::string targets =
      fmt::format("{} {}", protocol.ramps.empty() ? fmt::to_string(protocol.temperature) : "v_target",
                  protocol.temperature);
  const std::string ramp =
      protocol.ramps.empty() ? "" : fmt::format("variable target equal {}\n", rampedTarget(protocol));
  if (isLangevin) {
    constexpr std::uint32_t largestSeed = 800'000'000;  // of 900 million, to which each rank adds its number
    return fmt::format("{}fix thermostat all langevin {} {} {}\n", ramp, targets,
                       kFsPerPs / protocol.friction, protocol.seed % largestSeed + 1);
  }
  return fmt::format("{}fix thermostat all temp/berendsen {} {}\nfix_modify thermostat temp thermo_temp\n",
                     ramp, targets, protocol.temperatureTime * kFsPerPs);
}

std::string barostat(const Protocol& protocol) {
  if (protocol.barostat == Barostat::none) {
    return "";
  }
  return fmt::format(R"(variable lx equal lx
variable ly equal ly
variable lz equal lz
compute heat all temp
compute pressure all pressure heat
fix unscaled all ave/time 1 1 1 v_lx v_ly v_lz c_pressure
fix barostat all press/berendsen iso {0} {0} {1} modulus {2}
)",
                     protocol.pressure / kBarPerAtm, protocol.pressureTime * kFsPerPs,
                     1 / (protocol.compressibility * kBarPerAtm));
}

}  // namespace

std::string formatScript(const Setup& setup, const std::string& constrainedTypes) {
  const Protocol& protocol = setup.protocol;
  // Fixes act in this order: the forces are stored with the restraints', and before the thermostat's and
  // SHAKE's are added.
  std::string text = forceField(setup) + restraints(setup) +
                     "fix forces all store/force\nfix move all nve\n" + thermostat(protocol);
  if (!constrainedTypes.empty()) {
    text += fmt::format("fix constraints all shake {} 100 0 {}\n", protocol.constraintTolerance,
                        constrainedTypes);
  }
  return text + barostat(protocol) +
         fmt::format(R"(compute_modify thermo_temp extra/dof 0
thermo_style custom step ke pe ebond eangle edihed evdwl ecoul elong{}{}
thermo_modify format float %.17g norm no lost error
thermo {}
dump frames all custom {} {} id x y z vx vy vz f_forces[1] f_forces[2] f_forces[3]
run {}
)",
                     protocol.restraints.empty() ? "" : " v_restraints",
                     protocol.barostat == Barostat::none
                         ? ""
                         : " f_unscaled[1] f_unscaled[2] f_unscaled[3] f_unscaled[4]",
                     thermoInterval(protocol), protocol.frameInterval, kDumpFile, protocol.steps);
}

}  // namespace pmecheck::engines::lammps
