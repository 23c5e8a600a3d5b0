#include "engines/lammps/lammps.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/errors.h"
#include "base/line_reader.h"
#include "engines/lammps/adapt.h"
#include "engines/lammps/script.h"
#include "formats/lammps/data_file.h"
#include "formats/lammps/dump.h"
#include "formats/lammps/log.h"
#include "formats/lammps/units.h"

namespace pmecheck::engines {
namespace {

namespace real = formats::lammps;
using formats::lammps::Log;

constexpr Conventions kConventions{.coulombConstant = real::kCoulombConstant,
                                   .timeUnitsPerPs = real::kFsPerPs / real::kFsPerTimeUnit,
                                   .boltzmann = real::kBoltzmann,
                                   .mesh = Conventions::Mesh::pppm,
                                   .neglectsBackgroundPressure = true,
                                   .hasWholeStepVelocities = true,
                                   .berendsen = Conventions::Coupling::midKick,
                                   .langevin = Conventions::Coupling::beforeKick,
                                   .kinetic = Conventions::Kinetic::frame,
                                   .scaling = Conventions::Scaling::atoms};

/// Abramowitz and Stegun's bound for their formula 7.1.26, and the 3e-9 by which LAMMPS rounds 2/sqrt(pi).
constexpr double kPolynomialError = 1.5e-7 + 3e-9;

/// The table is linear in s = r^2, over steps h of at most s / 512 for cutoffs up to 22 Å. It errs by h^2 / 8
/// times the second derivative, which is at most 1.28 / s^2 of the bare force. Its s and r are floats.
constexpr double kTableError = 1.28 / (8 * 512 * 512) + 3 * kFloatRounding;

Arithmetic arithmeticOf(bool isDouble) {
  Arithmetic arithmetic;
  if (!isDouble) {
    // Accelerators read floats, and may compute listed terms in them too. Integration stays in double.
    arithmetic = kFloatArithmetic;
    arithmetic.integrator = kDoubleRounding;
  } else {
    // The twelfth power of a rounded sigma stands for the repulsion.
    arithmetic.parameters = 12 * kDoubleRounding;
  }
  arithmetic.screening = arithmetic.excludedScreening = kTableError;
  return arithmetic;
}

/// The switches that put a run on the GPU. There are none where the command has its own, or where this build
/// cannot use a GPU: its log then names no card.
std::vector<std::string> gpuSwitches(const Setup& setup, const Launch& launch) {
  const auto choosesPackage = [](const std::string& word) {
    return word == "-sf" || word == "-suffix" || word == "-k" || word == "-kokkos";
  };
  if (!launch.isOnGpu || std::ranges::any_of(launch.command, choosesPackage)) {
    return {};
  }
  const std::string help = launch.capture({"-log", "none", "-h"});
  if (contains(help, "GPU package API: ")) {
    // Some releases cannot build the pair list of a triclinic box on the card.
    return {"-sf", "gpu", "-pk", "gpu", "1", "neigh", real::isTriclinic(setup.start.box) ? "no" : "yes"};
  }
  if (contains(help, "KOKKOS package API: CUDA")) {
    return {"-k", "on", "g", "1", "-sf", "kk", "-pk", "kokkos", "neigh", "half", "newton", "on"};
  }
  return {};
}

/// Joins the dump's frames and the rows of the thermo output.
class Frames {
 public:
  Frames(const Protocol& protocol, const Path& folder, const Log& log)
      : dump_(formats::readLammpsDump(folder / std::string(lammps::kDumpFile))),
        rows_(log.rows),
        interval_(lammps::thermoInterval(protocol)),
        hasRestraints_(!protocol.restraints.empty()),
        hasBarostat_(protocol.barostat != Barostat::none) {}

  std::optional<Frame> operator()() {
    std::optional<Frame> frame = dump_();
    if (frame && (frame->step == 0 || (interval_ > 0 && frame->step % interval_ == 0))) {
      addEnergies(*frame);
      if (hasBarostat_) {
        undoScaling(*frame);
      }
    }
    return frame;
  }

 private:
  [[nodiscard]] double printed(const Frame& frame, std::string_view heading) const {
    const auto row = rows_.find(frame.step);
    if (row == rows_.end() || !row->second.contains(heading)) {
      throw InputError(fmt::format("LAMMPS printed no {} for step {}", heading, frame.step));
    }
    return row->second.find(heading)->second;
  }

  void addEnergies(Frame& frame) const {
    const auto add = [&](const std::string& heading, std::vector<Term> terms) {
      frame.energies.push_back({heading, std::move(terms), printed(frame, heading)});
    };
    add("KinEng", {Term::kinetic});
    add("PotEng", {Term::potential});
    add("E_bond", {Term::bond});
    add("E_angle", {Term::angle});
    add("E_dihed", {Term::dihedral});
    add("E_vdwl", {Term::vdw, Term::vdw14});
    frame.energies.push_back(
        {"E_coul + E_long", {Term::elec, Term::elec14}, printed(frame, "E_coul") + printed(frame, "E_long")});
    if (hasRestraints_) {
      add("v_restraints", {Term::restraint});
    }
  }

  /// The dump is written after the barostat has scaled the atoms, and holds the forces from before.
  void undoScaling(Frame& frame) const {
    const Vec3d edges{printed(frame, "f_unscaled[1]"), printed(frame, "f_unscaled[2]"),
                      printed(frame, "f_unscaled[3]")};
    const Vec3d factors{edges.x / frame.box.ax, edges.y / frame.box.by, edges.z / frame.box.cz};
    for (Vec3d& position : frame.positions) {
      position = times(position, factors);
    }
    frame.box = {.ax = edges.x, .by = edges.y, .cz = edges.z};
    frame.energies.push_back({"Press", {Term::pressure}, printed(frame, "f_unscaled[4]") * real::kBarPerAtm});
  }

  FrameSource dump_;
  std::map<int, Log::Row> rows_;
  int interval_;
  bool hasRestraints_;
  bool hasBarostat_;
};

Output run(const Setup& setup, const Launch& launch) {
  const real::DataFile data = real::formatData(setup);
  writeFile(launch.folder / std::string(lammps::kDataFile), data.text);
  writeFile(launch.folder / "in.lammps", lammps::formatScript(setup, data.constrainedTypes));
  // The GPU package reports on the screen alone, so that stands in for the log.
  std::vector<std::string> arguments{"-in",     "in.lammps",  "-log",  "none",
                                     "-screen", "screen.txt", "-echo", "screen"};
  std::ranges::copy(gpuSwitches(setup, launch), std::back_inserter(arguments));
  // Open MPI 4 would start a daemon for a lone process, which takes longer than most cases.
  const std::string printed =
      launch.execute(arguments, "screen.txt",
                     {{"OMPI_MCA_ess_singleton_isolated", "1"}, {"KOKKOS_PRINT_CONFIGURATION", "1"}});

  const TextFile screen("screen.txt", printable(printed) + "\n" + readFile(launch.folder / "screen.txt"));
  const Log log = real::readLog(screen);
  Arithmetic arithmetic = arithmeticOf(!log.hasFloatPairs);
  arithmetic.screening = arithmetic.excludedScreening =
      lammps::usesTable(setup.protocol) ? kTableError : kPolynomialError;
  return {{kConventions},
          arithmetic,
          Frames(setup.protocol, launch.folder, log),
          std::string(screen.text()),
          log.card};
}

}  // namespace

constinit const Engine kLammps{.kind = "lammps",
                               .precisions = onePrecision,
                               .adapt = lammps::adapt,
                               .run = run,
                               .conventions = kConventions,
                               .arithmetic = arithmeticOf};

}  // namespace pmecheck::engines
