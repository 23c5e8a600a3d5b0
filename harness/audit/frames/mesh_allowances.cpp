#include "audit/frames/mesh_allowances.h"

#include <algorithm>
#include <numbers>

#include "md/pme/mesh.h"

namespace pmecheck::audit {
namespace {

/// No atom's force from a sum of waves is more than so many times their root mean square. The splines have
/// already damped the shortest waves to a third.
constexpr double kPeakOverMean = 4;

/// What the choice of directions changes in one stored frequency.
struct Ambiguity {
  double influence = 0;      ///< from the least to the greatest
  double squaredLength = 0;  ///< of the longest wave vector

  Ambiguity(const md::Model& model, const Box& box, const Vec3<int>& k, double width) {
    const Vec3<int>& grid = model.params.grid;
    const Vec3<int> tops{2 * k.x == grid.x ? grid.x : 0, 2 * k.y == grid.y ? grid.y : 0,
                         2 * k.z == grid.z ? grid.z : 0};
    if (tops == Vec3<int>{}) {
      return;
    }
    const Vec3d own = md::waveVector(model.params, box, k);
    double shortest = squaredLength = dot(own, own);
    for (int turned = 1; turned < 8; ++turned) {
      const Vec3d m =
          own + box.toReciprocal(times(tops, {turned % 2, turned / 2 % 2, turned / 4}).as<double>());
      shortest = std::min(shortest, dot(m, m));
      squaredLength = std::max(squaredLength, dot(m, m));
    }
    const auto ratio = [&](double square) {
      return std::exp(std::min(width * (dot(own, own) - square), 700.0)) * dot(own, own) / square;
    };
    influence = md::influenceOfMode(model.params, model.meshFactors.data(), box, k).potential *
                (ratio(shortest) - ratio(squaredLength));
  }
};

}  // namespace

double droppedFromMesh(const md::MeshGrids& grids, double energy, double rounding) {
  const std::vector<double>& spectrum = grids[md::kSpectrum];
  const std::vector<double>& convolved = grids[md::kConvolved];
  const double lastPlace = rounding * energy;
  double dropped = 0;
  for (std::size_t k = 0; k < spectrum.size(); k += 2) {
    const double addend = spectrum[k] * convolved[k] + spectrum[k + 1] * convolved[k + 1];
    dropped += addend < lastPlace ? addend : 0;
  }
  return dropped;
}

void allowForEitherDirection(const md::Model& model, const md::MeshGrids& grids, Expectation& expectation) {
  using std::numbers::pi;
  const md::Parameters& params = model.params;
  const Box box = params.box({});
  if (box.edges().hasRightAngles()) {
    return;
  }
  const double width = pi * pi / (params.alpha * params.alpha);
  const std::vector<double>& spectrum = grids[md::kSpectrum];
  double energy = 0;
  double strain = 0;
  double squaredSlope = 0;
  for (int point = 0; point < md::spectrumPoints(params.grid); ++point) {
    const auto [influence, squaredLength] = Ambiguity(model, box, md::indicesOf(params.grid, point), width);
    // A stored frequency stands for its mirror image too.
    const double power = 2 * (std::pow(spectrum[2 * point], 2) + std::pow(spectrum[2 * point + 1], 2));
    energy += influence * power / 2;
    strain += influence * power * (1 + width * squaredLength);
    squaredSlope += influence * influence * power * 4 * pi * pi * squaredLength;
  }
  expectation.totals[md::kMeshEnergy].noise.front() += energy;
  std::ranges::for_each(expectation.totals[md::kMeshStrainX].noise, [&](double& noise) { noise += strain; });
  verdict::Field& forces = expectation.mesh.forces;
  for (std::size_t atom = 0; atom < forces.size(); ++atom) {
    forces.noise[atom] += kPeakOverMean * std::abs(model.charges[atom]) * std::sqrt(squaredSlope);
  }
  // The share of those waves in the forces as a whole is no larger than in the virial.
  forces.bias += energy > 0 ? strain / expectation.mesh.energy.values.front() : 0;
}

}  // namespace pmecheck::audit
