#include <fmt/format.h>

#include <algorithm>

#include "base/errors.h"
#include "md/integrate/coupling.h"

namespace pmecheck::md {
namespace {

void prepareMinimisation(const Model& model, State& state) {
  state.minimiser.isSteepest = model.params.minimisation.startsSteepest;
  state.minimiser.steepestLeft = model.params.minimisation.steepestSteps;
  state.minimiser.stepSize = model.params.minimisation.firstStepSize;
  state.minimiserVectors.resize(kMinimiserVectors * state.positions.size());
  for (const Group& group : model.groups) {
    GroupVectors x;
    std::ranges::transform(group.atoms, x.begin(), [&](int atom) { return state.positions[atom]; });
    if (!constrainInPlace(group, model.groupTypes[group.type], model.params.shakeTolerance, x)) {
      throw InputError(
          fmt::format("in the starting coordinates the bonds of atom {} are too far from their lengths to "
                      "constrain; use ntc=1",
                      group.atoms[0] + 1));
    }
    for (int k = 0; k < group.count; ++k) {
      state.positions[group.atoms[k]] = x[k];
    }
  }
}

/// Maxwell's distribution, less the centre-of-mass motion where the run will remove that too.
void drawVelocities(const Model& model, double temperature, State& state) {
  Vec3d momentum;
  for (int atom = 0; atom < model.params.atomCount; ++atom) {
    if (const double mass = model.masses[atom]; mass > 0) {
      state.velocities[atom] = normals(model.params.seed, RandomUse::velocities, 0, atom) *
                               std::sqrt(kBoltzmann * temperature / mass);
      momentum += state.velocities[atom] * mass;
    }
  }
  for (int atom = 0; atom < model.params.atomCount && model.params.comRemovalInterval > 0; ++atom) {
    state.velocities[atom] -= momentum * (model.masses[atom] > 0 ? 1 / model.params.mass : 0);
  }
}

}  // namespace

State makeState(const Model& model, const Protocol& protocol, const Frame& start) {
  State state;
  Scalars& scalars = state.scalars;
  scalars.step = model.params.firstStep;
  scalars.temperature = rampedTemperature({model.ramps.data(), static_cast<int>(model.ramps.size())},
                                          scalars.step, protocol.temperature);
  state.positions = start.positions;
  state.velocities.resize(start.positions.size());
  if (protocol.minimisation.isOn) {
    prepareMinimisation(model, state);
  } else if (protocol.startTemperature > 0) {
    drawVelocities(model, protocol.startTemperature, state);
  }
  for (std::size_t i = 0; const Vec3d& v : start.velocities) {
    state.velocities[i] = model.masses[i] > 0 ? v : Vec3d{};
    scalars.lastKinetic += model.masses[i++] * dot(v, v) / 2;
  }
  return state;
}

}  // namespace pmecheck::md
