#include "formats/amber/mdin_writer.h"

#include <fmt/format.h>

#include <map>

namespace pmecheck::formats {
namespace {

std::string couplings(const Protocol& p) {
  std::string text = fmt::format(" temp0={}, ig={},\n", p.temperature, p.seed % 1'000'000'000);
  if (p.thermostat == Thermostat::berendsen) {
    text += fmt::format(" ntt=1, tautp={},\n", p.temperatureTime);
  } else {
    text += p.thermostat == Thermostat::langevin ? fmt::format(" ntt=3, gamma_ln={},\n", p.friction)
                                                 : " ntt=0,\n";
  }
  if (p.barostat == Barostat::none) {
    return text + " ntb=1, ntp=0,\n";
  }
  text += fmt::format(" ntb=2, ntp=1, pres0={},\n", p.pressure);
  return text +
         (p.barostat == Barostat::berendsen
              ? fmt::format(" barostat=1, comp={:.12g}, taup={},\n", 1e6 * p.compressibility, p.pressureTime)
              : fmt::format(" barostat=2, mcbarint={},\n", p.volumeMoveInterval));
}

/// A group for each force constant, since a mask is too short for a list of atoms.
std::string restraintGroups(const Protocol& p) {
  std::map<double, std::string> groups;
  for (const Protocol::Restraint& restraint : p.restraints) {
    groups[restraint.stiffness] += fmt::format("ATOM {0} {0}\n", restraint.atom + 1);
  }
  std::string text;
  for (const auto& [stiffness, atoms] : groups) {
    text += fmt::format("Held atoms\n{:#.12f}\n{}END\n", stiffness, atoms);
  }
  return text.empty() ? text : text + "END\n";
}

}  // namespace

std::string formatMdin(const Protocol& p, double skin) {
  std::string text =
      fmt::format("Written by pmecheck\n &cntrl\n irest=1, ntx=5, nstlim={}, dt={}, cut={}, nscm={},\n",
                  p.steps, p.timeStep, p.cutoff, p.comRemovalInterval);
  text += fmt::format(" ntc={}, ntf={}, tol={}, jfastw={}, ntr={}, nmropt={},\n", p.hasConstraints ? 2 : 1,
                      p.hasConstraints && !p.keepsConstrainedBonds ? 2 : 1, p.constraintTolerance,
                      p.usesSettle ? 0 : 4, p.restraints.empty() ? 0 : 1, p.ramps.empty() ? 0 : 1);
  text += couplings(p);
  text += fmt::format(" ntpr={0}, ntxo=2, ioutfm=1, iwrap=0, ntwr=-{1}, ntwx={2}, ntwf={2},\n /\n",
                      p.printInterval, p.frameInterval, p.frameInterval == 1 ? 1 : 0);
  // With restraints sander keeps the net force, whatever it is told.
  text += fmt::format(
      " &ewald\n ew_coeff={0}, order={4}, vdwmeth={5}, netfrc={6}, skinnb={7:.3f},\n"
      " nfft1={1}, nfft2={2}, nfft3={3},\n /\n",
      p.alpha, p.grid.x, p.grid.y, p.grid.z, p.order, p.hasTail ? 1 : 0, p.restraints.empty() ? 1 : 0, skin);
  for (const Ramp& ramp : p.ramps) {
    text += fmt::format(" &wt type='TEMP0', istep1={}, istep2={}, value1={}, value2={} /\n", ramp.firstStep,
                        ramp.lastStep, ramp.from, ramp.to);
  }
  return text + (p.ramps.empty() ? "" : " &wt type='END' /\n") + restraintGroups(p);
}

}  // namespace pmecheck::formats
