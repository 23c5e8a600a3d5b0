#include "audit/frames/atomic_pressure.h"

namespace pmecheck::audit {
namespace {

/// Bar per kcal/mol/Å^3, from the constants of 2019. Older ones differ by up to this share.
constexpr double kBarPerEnergyDensity = 4184 / 6.02214076e23 * 1e25;
constexpr double kConstantsError = 2e-7;

}  // namespace

Bounded atomicPressure(const ForceField& field, const ExpectedFrame& expected, const FreeMotion& free,
                       const ConstraintKicks& constraints, const Vec3d& shares, const Bounded& kinetic,
                       const LangevinStep& langevin) {
  const std::vector<double>& masses = field.molecules().groups().masses;
  const double h = field.protocol().timeStep * field.conventions().timeUnitsPerPs;

  // To scale the atoms is to scale the molecules' centres, and each atom's arm from its centre.
  Bounded virial{-dot(expected.molecularStrain, shares),
                 expected.strainAllowed * std::max({shares.x, shares.y, shares.z})};
  Vectors arms = field.molecules().centres(expected.positions, Conventions::Scaling::centresOfMass);
  for (std::size_t atom = 0; atom < arms.size(); ++atom) {
    arms[atom] = masses[atom] > 0 ? times(expected.positions[atom] - arms[atom], shares) : Vec3d{};
    virial = virial + Bounded{dot(expected.forces[atom], arms[atom]),
                              (expected.allowed[atom] + expected.slack[atom]) * norm(arms[atom])};
  }

  // The constraints work on the part of that scaling which would stretch them.
  Vectors stretch = free.of(arms);
  double squares = 0;
  for (std::size_t atom = 0; atom < arms.size(); ++atom) {
    stretch[atom] = arms[atom] - stretch[atom];
    squares += std::pow(masses[atom] * constraints.bounds[atom] * norm(stretch[atom]), 2);
  }
  virial = virial + Bounded{massProduct(masses, constraints.kicks, stretch) / h, 2 * std::sqrt(squares) / h};
  // They also cancel the friction and the random force along the bonds, which no frame shows.
  virial.allowed +=
      langevin.friction * kinetic.value +
      kDeviations * std::sqrt(2 * langevin.friction * langevin.kT * massProduct(masses, stretch, stretch)) /
          h;

  const double perEnergy = kBarPerEnergyDensity / expected.cell.volume;
  const double pressure = (2 * kinetic.value + virial.value) * perEnergy;
  return {pressure,
          (2 * kinetic.allowed + virial.allowed) * perEnergy + kConstantsError * std::abs(pressure)};
}

}  // namespace pmecheck::audit
