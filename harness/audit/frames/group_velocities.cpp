#include "audit/frames/group_velocities.h"

namespace pmecheck::audit {

Vectors ofGroup(Vectors vectors, std::span<const int> groupOf, int group) {
  for (std::size_t atom = 0; atom < vectors.size(); ++atom) {
    vectors[atom] = groupOf[atom] == group ? vectors[atom] : Vec3d{};
  }
  return vectors;
}

Vec3d kineticByAxis(std::span<const double> masses, const Vectors& velocities) {
  Vec3d energy;
  for (std::size_t atom = 0; atom < masses.size(); ++atom) {
    energy += masses[atom] > 0 ? times(velocities[atom], velocities[atom]) * (masses[atom] / 2) : Vec3d{};
  }
  return energy;
}

double freedomOfBath(const System& system, const Couplings& couplings, int bath) {
  int freedom = 0;
  for (std::size_t atom = 0; atom < system.atoms.size(); ++atom) {
    freedom += couplings.bathOf[atom] == bath && system.atoms[atom].mass > 0 ? 3 : 0;
  }
  for (const System::Bond& bond : system.bonds) {
    freedom -= bond.hasHydrogen && couplings.bathOf[bond.atoms[0]] == bath ? 1 : 0;
  }
  return freedom;
}

Vectors restoreComMotion(const verdict::Comparer& comparer, const Couplings& couplings,
                         std::span<const double> masses, Vectors velocities, const Vectors& shown,
                         std::span<const double> bounds) {
  for (int group = 0; group < couplings.comGroupCount; ++group) {
    std::vector<std::size_t> members;
    double mass = 0;
    double squares = 0;
    Vec3d left;
    Vec3d removed;
    for (std::size_t atom = 0; atom < masses.size(); ++atom) {
      if (couplings.comGroupOf[atom] == group && masses[atom] > 0) {
        members.push_back(atom);
        mass += masses[atom];
        squares += std::pow(masses[atom] * bounds[atom], 2);
        left += velocities[atom] * masses[atom];
        removed += (shown[atom] - velocities[atom]) * masses[atom];
      }
    }
    if (!members.empty()) {
      comparer.compare(verdict::Field::number("integrator", "motion of the centre of mass after its removal",
                                              0, 2 * std::sqrt(squares) / mass),
                       norm(left) / mass);
    }
    for (const std::size_t atom : members) {
      velocities[atom] += removed * (1 / mass);
    }
  }
  return velocities;
}

}  // namespace pmecheck::audit
