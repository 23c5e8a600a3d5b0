#pragma once

#include <optional>
#include <vector>

#include "system/system.h"

// Lennard-Jones terms as sigma and epsilon, and their mixing rule. Units: Å and kcal/mol.

namespace pmecheck::inline system {

struct SigmaEpsilon {
  double sigma = 1;
  double epsilon = 0;
};

const System::LennardJones& lennardJonesOf(const System& system, int atom, int other);
System::LennardJones lennardJonesOf(const SigmaEpsilon& pair);

/// None if only one of the two coefficients is zero, or one is negative.
std::optional<SigmaEpsilon> sigmaEpsilonOf(const System::LennardJones& pair);

/// Each type's own values, if the rule gives the whole table to the digits that a topology has.
std::optional<std::vector<SigmaEpsilon>> lorentzBerthelotTypes(const System& system);
std::vector<System::LennardJones> lorentzBerthelotTable(const std::vector<SigmaEpsilon>& types);

}  // namespace pmecheck::inline system
