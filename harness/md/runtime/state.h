#pragma once

#include <cstdint>
#include <vector>

#include "md/integrate/minimiser.h"
#include "md/nonbonded/pair_term.h"
#include "md/runtime/totals.h"

namespace pmecheck::md {

/// What the Monte Carlo barostat remembers.
struct VolumeMoves {
  double range = 0.02;  ///< of the relative change of volume
  double energyBefore = 0;
  Scaling scalingBefore = Scaling::uniform(0);  ///< references hold this 0 until the first move
  double margin = 0;  ///< kcal/mol by which the last move was accepted; negative if it was not
  int attempts = 0;   ///< since the range last changed
  int successes = 0;
};

/// What one step hands to the next, besides positions and velocities.
struct Scalars {
  int step = 0;  ///< the next one to run
  int phase = 0;
  Scaling scaling;
  double velocityScale = 1;  ///< the thermostat's factor, applied when velocities are next read
  double lastKinetic = 0;    ///< half a step back, before that factor
  double temperature = 0;    ///< the target
  VolumeMoves volumeMoves;
};

/// What a run needs beyond its physical state to go on with the same bits. All but the hash is there
/// because the order of the pair list sets the rounding.
struct Continuation {
  std::uint64_t hash = 0;
  int lastListBuild = 0;
  Scaling listScaling;
  std::vector<Vec3<std::uint32_t>> positionsAtBuild;  ///< empty if the list is stale
  std::vector<Vec3<std::uint64_t>> fixed;  ///< the positions in fixed point; empty for a fresh start
};

struct State {
  Scalars scalars;
  std::vector<Vec3d> positions;
  std::vector<Vec3d> velocities;
  MinimiserState minimiser;
  std::vector<Vec3d> minimiserVectors;  ///< by MinimiserVector, then by atom; empty in dynamics
  Continuation continuation;
};

/// The raw results of one step. Energies are formed only on steps whose kind has them.
struct StepRecord {
  int step = 0;
  int lastListBuild = 0;
  Scaling scaling;
  Scaling scalingAfter;
  Totals totals{};
  PairChecksum pairs;
  std::uint64_t hash = 0;          ///< of every force, position and velocity of every step so far
  std::uint64_t largestForce = 0;  ///< the greatest packForceAndAtom() of a minimisation's step
  Ending ending = Ending::goesOn;
};

/// The forces that the integrator read, by the kernel they came from, and what it made of them.
enum ForceSource : std::uint8_t { kDirectForces, kListedForces, kMeshForces, kAppliedForces, kForceSources };

/// One step of a run, from its input to the next step's input.
struct Capture {
  State before;
  std::array<std::vector<Vec3d>, kForceSources> forces;
  StepRecord record;
  State after;
};

/// The mesh after each of its stages. Spectra alternate real and imaginary parts.
enum MeshStage : std::uint8_t { kChargeGrid, kSpectrum, kConvolved, kPotential, kMeshStages };
constexpr bool holdsAmplitudes(MeshStage stage) { return stage == kSpectrum || stage == kConvolved; }
using MeshGrids = std::array<std::vector<double>, kMeshStages>;

}  // namespace pmecheck::md
