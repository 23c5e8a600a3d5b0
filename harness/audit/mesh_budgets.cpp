#include "audit/mesh_budgets.h"

#include <algorithm>
#include <numeric>

#include "md/pme/mesh.h"

namespace pmecheck::audit {
namespace {

double largest(const std::vector<double>& values) {
  return std::transform_reduce(
      values.begin(), values.end(), 0.0, [](double a, double b) { return std::max(a, b); },
      [](double value) { return std::abs(value); });
}

double rootSumOfSquares(const std::vector<double>& values) {
  return std::sqrt(std::transform_reduce(values.begin(), values.end(), values.begin(), 0.0));
}

/// What the convolution makes of one unit of noise in every amplitude.
struct Filtered {
  double potential = 0;
  double slope = 0;
  /// The relative error that this gives all forces together: a few long waves carry most of them.
  double factor = 0;

  Filtered(const md::Parameters& params, const Box& box, const ExactMesh& mesh) {
    double projection = 0;
    double square = 0;
    for (int point = 0; point < md::spectrumPoints(params.grid); ++point) {
      const Vec3d m = md::waveVector(params, box, md::indicesOf(params.grid, point)) * (2 * std::numbers::pi);
      const double gain = mesh.influence[point] * mesh.influence[point];
      const double re = mesh.grids[md::kConvolved][2 * point];
      const double im = mesh.grids[md::kConvolved][2 * point + 1];
      const double power = dot(m, m) * (re * re + im * im);
      potential += 2 * gain;
      slope += 2 * gain * dot(m, m);
      projection += gain * dot(m, m) * power;
      square += power;
    }
    potential = std::sqrt(potential);
    slope = std::sqrt(slope);
    factor = square > 0 ? std::sqrt(projection) / square : 0;
  }
};

}  // namespace

ExpectedMesh budgetMesh(const md::Model& model, const md::State& state, const Resolution& resolution,
                        ExactMesh mesh) {
  const md::Parameters& params = model.params;
  const Box box = params.box(state.scalars.scaling);
  const Vec3d widths = box.widths();
  const double spacing =
      std::min({widths.x / params.grid.x, widths.y / params.grid.y, widths.z / params.grid.z});
  const double rounding = kRoundingsPerTerm * resolution.rounding;
  // A spline weight is off by its own rounding, and by that of the position in grid spacings.
  const double weight = kRoundingsPerTerm * (resolution.rounding + resolution.length / spacing);
  const double bias = kMeshBias * resolution.rounding;
  const double carry = mesh.inheritsErrors ? 1 : 0;

  const double charge = weight * std::max(largest(model.charges), largest(mesh.grids[md::kChargeGrid]));
  // Independent errors on the grid give every frequency the same noise, and the FFT adds its own.
  const double amplitude =
      carry * weight * rootSumOfSquares(model.charges) + rounding * largest(mesh.grids[md::kSpectrum]);
  const double inherited = carry * amplitude;
  const Filtered filtered(params, box, mesh);
  const double rough = 2 * weight * largest(mesh.grids[md::kPotential]);
  const double convolvedNorm = rootSumOfSquares(mesh.grids[md::kConvolved]);
  std::vector<double> convolved = mesh.influence;
  for (double& noise : convolved) {
    noise = noise * inherited + rounding * convolvedNorm / std::sqrt(convolved.size());
  }

  ExpectedMesh expected;
  const double energy = mesh.totals[md::kMeshEnergy];
  const double energyNoise = 2 * inherited * convolvedNorm + 2 * bias * energy + totalFloor(params);
  expected.energy = verdict::Field::number("convolution", "energy", energy, energyNoise);
  expected.strain = verdict::Field::axes("virial", "mesh virial", md::vectorAt(mesh.totals, md::kMeshStrainX),
                                         4 * energyNoise);

  const std::size_t points = mesh.grids[md::kChargeGrid].size();
  const auto grid = [&](md::MeshStage stage, const char* name, const char* quantity,
                        std::vector<double> noise) {
    const auto items =
        md::holdsAmplitudes(stage) ? verdict::Field::Items::amplitudes : verdict::Field::Items::numbers;
    expected.grids[stage] = {name, quantity, items, std::move(mesh.grids[stage]), std::move(noise), {}, bias};
  };
  grid(md::kChargeGrid, "charge grid", "charge", std::vector<double>(points, charge));
  grid(md::kSpectrum, "FFT", "amplitude", std::vector<double>(convolved.size(), amplitude));
  grid(md::kConvolved, "convolution", "amplitude", std::move(convolved));
  grid(md::kPotential, "inverse FFT", "potential",
       std::vector<double>(points, inherited * filtered.potential + rough));

  expected.forces = {"gather", "force", verdict::Field::Items::atoms,      verdict::flatten(mesh.forces),
                     {},       {},      bias + inherited * filtered.factor};
  for (const double q : model.charges) {
    expected.forces.noise.push_back(std::abs(q) * (inherited * filtered.slope + rough / spacing));
  }
  return expected;
}

}  // namespace pmecheck::audit
