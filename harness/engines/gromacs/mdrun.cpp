#include "engines/gromacs/mdrun.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <set>
#include <thread>

#include "base/environment.h"
#include "base/errors.h"
#include "engines/gromacs/random_stream.h"
#include "formats/gromacs/edr.h"
#include "formats/gromacs/gromacs_units.h"
#include "formats/gromacs/md_log.h"
#include "formats/gromacs/trr.h"

namespace pmecheck::engines::gromacs {
namespace {

/// mdrun's flags, each with its value if it takes one.
using Flags = std::map<std::string, std::string>;

/// Left to itself, mdrun would split a small box among all cores, and could find no way to.
Flags threadFlags(const System& system) {
  Flags flags{{"-ntmpi", "1"}};
  if (!environmentVariable("OMP_NUM_THREADS")) {
    const std::size_t most = std::clamp(std::thread::hardware_concurrency(), 1U, 4U);
    flags["-ntomp"] = std::to_string(std::clamp<std::size_t>(system.atoms.size() / 1000, 1, most));
  }
  return flags;
}

Flags taskFlags(const Setup& setup, const Launch& launch) {
  Flags flags{{"-notunepme", ""}, {"-noconfout", ""}};
  if (launch.isOnGpu) {
    flags["-nb"] = "gpu";
    if (setup.protocol.order == 4) {
      flags["-pme"] = "gpu";
    }
    // mdrun refuses this for a system with no term that the GPU can take.
    if (!setup.system.angles.empty()) {
      flags["-bonded"] = "gpu";
    }
  }
  return flags;
}

Launch::Environment environmentFor(const Launch& launch) {
  // Threads that spin would take the cores from the audit and from other cases.
  Launch::Environment environment{
      {"OMP_WAIT_POLICY", environmentVariable("OMP_WAIT_POLICY").value_or("passive")}};
  if (launch.isOnGpu) {
    // Unlike -update gpu, this lets mdrun keep the update on the CPU where the system needs that. It is the
    // default from 2023 on.
    environment["GMX_FORCE_UPDATE_DEFAULT_GPU"] = "1";
  }
  return environment;
}

std::string logOf(const Launch& launch) {
  return exists(launch.folder / "md.log") ? readFile(launch.folder / "md.log") : "";
}

/// Whether mdrun refused this flag because the user's command gives it too.
bool isGivenTwice(std::string_view flag, std::string_view complaint) {
  flag.remove_prefix(flag.starts_with("-no") ? 3 : 1);
  const auto has = [&](const std::string& words) { return complaint.find(words) != std::string_view::npos; };
  return has("multiple times") &&
         (has(fmt::format("option -{} ", flag)) || has(fmt::format("option -no{} ", flag)));
}

/// A flag that the command sets too is left to it. So are the threads, if mdrun will not start with ours: an
/// MPI build takes no -ntmpi, and a wrapper's -nt may contradict them. A run that has started is never
/// repeated.
void execute(const Setup& setup, const Launch& launch) {
  Flags tasks = taskFlags(setup, launch);
  Flags threads = threadFlags(setup.system);
  for (;;) {
    std::vector<std::string> arguments{"mdrun", "-s", "topol.tpr"};
    for (const Flags& flags : {tasks, threads}) {
      for (const auto& [flag, value] : flags) {
        arguments.push_back(flag);
        arguments.insert(arguments.end(), value.empty() ? 0 : 1, value);
      }
    }
    try {
      launch.execute(arguments, "md.log", environmentFor(launch));
      return;
    } catch (const RunError& error) {
      const std::string_view complaint = error.what();
      const auto isTaken = [&](const auto& flag) { return isGivenTwice(flag.first, complaint); };
      const bool isAboutThreads = complaint.find("thread") != std::string_view::npos;
      if (formats::readMdLog(logOf(launch)).hasStarted) {
        throw;
      }
      if (std::erase_if(tasks, isTaken) + std::erase_if(threads, isTaken) == 0) {
        if (!isAboutThreads || threads.empty()) {
          throw;
        }
        threads.clear();
      }
      remove(launch.folder / "md.log");
    }
  }
}

/// The edr's names for a term of ours. It has only those that the system needs.
struct EnergySum {
  std::vector<Term> terms;
  std::vector<std::string> names;
  double unit = formats::gromacs::kEnergy;
};

std::vector<ReportedEnergy> energiesOf(const std::map<std::string, double>& stored) {
  static const std::vector<EnergySum> kSums{
      {{Term::bond}, {"Bond"}},
      {{Term::angle}, {"Angle"}},
      {{Term::dihedral}, {"Proper Dih."}},
      {{Term::cmap}, {"CMAP Dih."}},
      {{Term::vdw14}, {"LJ-14"}},
      {{Term::elec14}, {"Coulomb-14"}},
      {{Term::vdw}, {"LJ (SR)"}},
      {{Term::elec}, {"Coulomb (SR)", "Coul. recip."}},
      {{Term::restraint}, {"Position Rest."}},
      {{Term::potential}, {"Potential"}},
      {{Term::kinetic}, {"Kinetic En."}},
      {{Term::pressure}, {"Pressure"}, 1},
  };
  std::vector<ReportedEnergy> energies;
  for (const auto& [terms, names, unit] : kSums) {
    ReportedEnergy sum{.terms = terms};
    for (const std::string& name : names) {
      if (const auto found = stored.find(name); found != stored.end()) {
        sum.name += (sum.name.empty() ? "" : " + ") + name;
        sum.value += found->second * unit;
      }
    }
    if (!sum.name.empty()) {
      energies.push_back(std::move(sum));
    }
  }
  return energies;
}

const std::map<std::string, double>& storedAt(const formats::Edr& edr, int step) {
  const auto stored = edr.find(step);
  if (stored == edr.end()) {
    throw InputError(fmt::format("ener.edr has no energies of step {}", step));
  }
  return stored->second;
}

void addPressures(Couplings& couplings, const formats::Edr& edr, int steps) {
  for (int step = 0; step < steps; ++step) {
    if (couplings.needsPressure(step)) {
      const std::map<std::string, double>& stored = storedAt(edr, step);
      const auto element = [&](char row, char column) {
        const auto found = stored.find(fmt::format("Pres-{}{}", row, column));
        if (found == stored.end()) {
          throw InputError("ener.edr has no pressure tensor");
        }
        return found->second;
      };
      const auto column = [&](char axis) {
        return Vec3d{element('X', axis), element('Y', axis), element('Z', axis)};
      };
      couplings.printedPressures[step] = {{column('X'), column('Y'), column('Z')},
                                          stored.contains("Pres. DC") ? stored.at("Pres. DC") : 0};
    }
  }
}

FrameSource withEnergies(FrameSource frames, formats::Edr edr, const TprOptions& options) {
  std::set<Term> unchecked(options.otherUnchecked.begin(), options.otherUnchecked.end());
  if (options.isProduction) {
    unchecked.insert({Term::vdw, Term::elec, Term::potential, Term::pressure});
  }
  return [frames = std::move(frames), edr = std::move(edr), interval = options.energyInterval, unchecked] {
    std::optional<Frame> frame = frames();
    if (frame && frame->step % interval == 0) {
      frame->energies = energiesOf(storedAt(edr, frame->step));
      std::erase_if(frame->energies,
                    [&](const ReportedEnergy& energy) { return unchecked.contains(energy.terms.front()); });
    }
    return frame;
  };
}

}  // namespace

Arithmetic arithmeticOf(bool isDouble) {
  // In double, its vector code for roots and sines is good to 44 bits.
  Arithmetic arithmetic = isDouble ? Arithmetic{.pairs = 0x1p-44, .listed = 0x1p-44} : kFloatArithmetic;
  // The log does not tell whether it took its table or its fit, which in float is within 4e-7 of the bare
  // force.
  arithmetic.screening = arithmetic.excludedScreening = 2e-6;
  arithmetic.ripple = arithmetic.screening - 4e-7;
  arithmetic.tableSpacing = isDouble ? 0.005 : 0.02;
  arithmetic.writtenPositions = arithmetic.writtenForces = isDouble ? 0 : kFloatRounding;
  return arithmetic;
}

Output runTpr(const Setup& setup, const Launch& launch, const TprOptions& options) {
  execute(setup, launch);
  std::string text = logOf(launch);
  const formats::MdLog log = formats::readMdLog(text);
  if (log.hasTunedPme) {
    throw Unsupported("PME tuning, which changes the cutoff during the run; take -tunepme from the command");
  }
  formats::Trr trr = formats::readTrr(launch.folder / "traj.trr");
  Conventions conventions = kConventions;
  conventions.lossyShell = options.isProduction ? 2.5 : 0;
  formats::Edr edr = formats::readEdr(launch.folder / "ener.edr");
  std::optional<Couplings> couplings = options.couplings;
  if (couplings) {
    addPressures(*couplings, edr, setup.protocol.steps);
    addRandomStream(*couplings, options.seed, log.release);
  }
  return {.conventions = {conventions},
          .arithmetic = arithmeticOf(trr.isDouble),
          .frames = withEnergies(std::move(trr.frames), std::move(edr), options),
          .log = std::move(text),
          .card = log.card,
          .couplings = std::move(couplings)};
}

}  // namespace pmecheck::engines::gromacs
