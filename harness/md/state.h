#pragma once

#include <cstdint>
#include <vector>

#include "md/pair_term.h"
#include "md/totals.h"

namespace pmecheck {

/// What one step hands to the next, besides positions and velocities.
struct Scalars {
  std::int64_t step = 0;     ///< the next one to run
  double scale = 1;          ///< of the cell, against the input's
  double velocityScale = 1;  ///< the thermostat's factor, applied when velocities are next read
  double lastKinetic = 0;    ///< half a step back, before that factor
};

struct State {
  Scalars scalars;
  std::vector<Vec3d> positions;
  std::vector<Vec3d> velocities;
};

/// The raw results of one step. Energies are formed only on steps whose kind has them.
struct Frame {
  int step = 0;
  int lastListBuild = 0;
  double scale = 1;
  double scaleAfter = 1;
  Totals totals{};
  PairCensus pairs;
  std::uint64_t hash = 0;  ///< of every force, position and velocity of every step so far
};

/// The forces that the integrator read, by the kernel they came from, and what it made of them.
enum ForceSource : std::uint8_t { kDirectForces, kListedForces, kMeshForces, kAppliedForces, kForceSources };

/// One step of a run, from its input to the next step's input.
struct Capture {
  State before;
  std::array<std::vector<Vec3d>, kForceSources> forces;
  Frame frame;
  State after;
};

/// The mesh after each of its stages. Spectra alternate real and imaginary parts.
enum MeshStage : std::uint8_t { kChargeGrid, kSpectrum, kConvolved, kPotential, kMeshStages };
constexpr bool holdsAmplitudes(MeshStage stage) { return stage == kSpectrum || stage == kConvolved; }
using MeshGrids = std::array<std::vector<double>, kMeshStages>;

}  // namespace pmecheck
