#pragma once

#include "engines/engine.h"

namespace pmecheck::engines::gromacs {

inline constexpr Conventions kConventions{.neglectsBackgroundPressure = true, .cutsCmapSplines = true};

/// What a tpr asks for beyond its setup.
struct TprOptions {
  int energyInterval = 1;
  /// Its list has GROMACS's own buffer, which may lose pairs, and its potentials are shifted. So the energies
  /// of pairs are not checked.
  bool isProduction = false;
  std::vector<Term> otherUnchecked;
  std::optional<Couplings> couplings;  ///< the protocol's `other` ones
  std::int64_t seed = 0;
};

/// Runs topol.tpr of the launch's folder, which describes this setup. Throws RunError or Unsupported.
Output runTpr(const Setup& setup, const Launch& launch, const TprOptions& options);

/// How mdrun rounds where its log is not at hand.
Arithmetic arithmeticOf(bool isDouble);

}  // namespace pmecheck::engines::gromacs
