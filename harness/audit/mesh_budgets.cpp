#include "audit/mesh_budgets.h"

#include <algorithm>
#include <numeric>

namespace pmecheck {
namespace {

double largest(const std::vector<double>& values) {
  return std::transform_reduce(
      values.begin(), values.end(), 0.0, [](double a, double b) { return std::max(a, b); },
      [](double value) { return std::abs(value); });
}

double rootSumOfSquares(const std::vector<double>& values) {
  return std::sqrt(std::transform_reduce(values.begin(), values.end(), values.begin(), 0.0));
}

}  // namespace

void budgetMesh(const Model& model, const State& state, const Resolution& resolution, ExactMesh mesh,
                Expectation& expectation) {
  const Rules& rules = model.rules;
  const Vec3d& widths = rules.cell.widths;
  const double spacing = state.scalars.scale * std::min({widths.x / rules.grid.x, widths.y / rules.grid.y,
                                                         widths.z / rules.grid.z});
  const double rounding = kRoundingsPerTerm * resolution.rounding;
  // A spline weight is off by its own rounding, and by that of the position in grid spacings.
  const double weight = kRoundingsPerTerm * (resolution.rounding + resolution.length / spacing);
  const double bias = kMeshBias * resolution.rounding;

  const double charge = weight * std::max(largest(model.charges), largest(mesh.grids[kChargeGrid]));
  // Independent errors on the grid give every frequency the same noise, and the FFT adds its own.
  const double amplitude = weight * rootSumOfSquares(model.charges) + rounding * largest(mesh.grids[kSpectrum]);
  // The convolution lets through only the smooth part of it, whose slope is below 2 alpha.
  const double smooth = amplitude * rootSumOfSquares(mesh.influence) * std::numbers::sqrt2;
  const double rough = 2 * weight * largest(mesh.grids[kPotential]);

  std::vector<double> convolved = mesh.influence;
  const double floor = rounding * rootSumOfSquares(mesh.grids[kConvolved]) / std::sqrt(convolved.size());
  std::ranges::transform(convolved, convolved.begin(), [&](double factor) { return factor * amplitude + floor; });

  const double energy = mesh.totals[kMeshEnergy];
  const double energyNoise = 2 * amplitude * rootSumOfSquares(mesh.grids[kConvolved]) + 2 * bias * energy;
  expectation.totals[kMeshEnergy] = Field::number("convolution", "energy", energy, energyNoise);
  expectation.totals[kMeshStrainX] = {"virial",
                                      "mesh virial",
                                      Field::Items::numbers,
                                      flatten(std::array{vectorAt(mesh.totals, kMeshStrainX)}),
                                      std::vector<double>(3, 4 * energyNoise),
                                      {},
                                      0};

  const std::size_t points = mesh.grids[kChargeGrid].size();
  const auto grid = [&](MeshStage stage, const char* name, const char* quantity, std::vector<double> noise) {
    const auto items = stage == kSpectrum || stage == kConvolved ? Field::Items::amplitudes : Field::Items::numbers;
    expectation.grids[stage] = {name, quantity, items, std::move(mesh.grids[stage]), std::move(noise), {}, bias};
  };
  grid(kChargeGrid, "charge grid", "charge", std::vector<double>(points, charge));
  grid(kSpectrum, "FFT", "amplitude", std::vector<double>(convolved.size(), amplitude));
  grid(kConvolved, "convolution", "amplitude", std::move(convolved));
  grid(kPotential, "inverse FFT", "potential", std::vector<double>(points, smooth + rough));

  expectation.meshForces = {"gather", "force", Field::Items::atoms, flatten(mesh.forces), {}, {}, bias};
  for (const double q : model.charges) {
    expectation.meshForces.noise.push_back(std::abs(q) * (2 * rules.alpha * smooth + rough / spacing));
  }
}

}  // namespace pmecheck
