#include <fmt/format.h>

#include <algorithm>

#include "base/errors.h"
#include "md/integrate/coupling.h"

namespace pmecheck::md {
namespace {

void prepareMinimisation(const Model& model, const formats::Mdin& mdin, const formats::Restart& restart,
                         State& state) {
  state.descent.isSteepest = mdin.ntmin > 0;
  state.descent.steepestLeft = model.params.minimisation.steepestSteps;
  state.descent.stride = mdin.dx0;
  state.descentVectors.resize(kDescentVectors * state.positions.size());
  for (const Group& group : model.groups) {
    GroupVectors x;
    std::ranges::transform(group.atoms, x.begin(), [&](int atom) { return state.positions[atom]; });
    if (!constrainInPlace(group, model.shapes[group.shape], mdin.tol, x)) {
      throw InputError(
          fmt::format("{}: the bonds of atom {} are too far from their lengths to constrain; use ntc=1",
                      restart.fileName, group.atoms[0] + 1));
    }
    for (int k = 0; k < group.count; ++k) {
      state.positions[group.atoms[k]] = x[k];
    }
  }
}

/// Maxwell's distribution, less the drift of the whole where the run will remove that too.
void drawVelocities(const Model& model, double temperature, State& state) {
  Vec3d momentum;
  for (int atom = 0; atom < model.params.atomCount; ++atom) {
    if (const double mass = model.masses[atom]; mass > 0) {
      state.velocities[atom] = normals(model.params.seed, RandomUse::velocities, 0, atom) *
                               std::sqrt(kBoltzmann * temperature / mass);
      momentum += state.velocities[atom] * mass;
    }
  }
  for (int atom = 0; atom < model.params.atomCount && model.params.driftInterval > 0; ++atom) {
    state.velocities[atom] -= momentum * (model.masses[atom] > 0 ? 1 / model.params.mass : 0);
  }
}

}  // namespace

State makeState(const Model& model, const formats::Mdin& mdin, const formats::Restart& restart) {
  State state;
  Scalars& scalars = state.scalars;
  scalars.step = model.params.firstStep;
  scalars.temperature =
      rampedTemperature({model.ramps.data(), static_cast<int>(model.ramps.size())}, scalars.step, mdin.temp0);
  state.velocities.resize(restart.positions.size());
  for (const auto& [x, y, z] : restart.positions) {
    state.positions.push_back({x, y, z});
  }
  if (mdin.imin == 1) {
    prepareMinimisation(model, mdin, restart, state);
  } else if (mdin.ntx == 1 && mdin.tempi > 0) {
    drawVelocities(model, mdin.tempi, state);
  } else if (mdin.ntx != 1) {
    if (restart.velocities.empty()) {
      throw InputError(fmt::format("{} has no velocities, which ntx={} in {} needs", restart.fileName,
                                   mdin.ntx, mdin.fileName));
    }
    for (std::size_t i = 0; const auto& [x, y, z] : restart.velocities) {
      state.velocities[i] = model.masses[i] > 0 ? Vec3d{x, y, z} : Vec3d{};
      scalars.lastKinetic += model.masses[i++] * (x * x + y * y + z * z) / 2;
    }
  }
  return state;
}

}  // namespace pmecheck::md
