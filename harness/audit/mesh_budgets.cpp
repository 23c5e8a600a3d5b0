#include "audit/mesh_budgets.h"

#include <tbb/blocked_range.h>
#include <tbb/parallel_reduce.h>

#include <algorithm>
#include <numeric>

#include "audit/thread_pool.h"
#include "md/pme/mesh.h"

namespace pmecheck::audit {
namespace {

double largest(std::span<const double> values) {
  return std::transform_reduce(
      values.begin(), values.end(), 0.0, [](double a, double b) { return std::max(a, b); },
      [](double value) { return std::abs(value); });
}

double rootSumOfSquares(std::span<const double> values) {
  return std::sqrt(std::transform_reduce(values.begin(), values.end(), values.begin(), 0.0));
}

double finestSpacing(const Box& box, const Vec3<int>& grid) {
  const Vec3d widths = box.widths();
  return std::min({widths.x / grid.x, widths.y / grid.y, widths.z / grid.z});
}

/// Sums over the frequencies.
struct Filtered {
  double potential = 0;
  double slope = 0;
  double projection = 0;
  double square = 0;

  Filtered operator+(const Filtered& other) const {
    return {potential + other.potential, slope + other.slope, projection + other.projection,
            square + other.square};
  }
};

}  // namespace

MeshBudgets::MeshBudgets(const md::Model& model, const Box& box, const Resolution& resolution,
                         std::span<const double> influence, Errors errors)
    : model_(&model),
      box_(box),
      influence_(influence),
      spacing_(finestSpacing(box, model.params.grid)),
      rounding_(kRoundingsPerTerm * resolution.rounding),
      // A spline weight is off by its own rounding, and by that of the position in grid spacings.
      weight_(kRoundingsPerTerm * (resolution.rounding + resolution.length / spacing_)),
      bias_(kMeshBias * resolution.rounding),
      carry_(errors == Errors::inherited ? 1 : 0) {}

void MeshBudgets::take(md::MeshStage stage, std::span<const double> values) {
  if (stage == md::kChargeGrid) {
    charge_ = weight_ * std::max(largest(model_->charges), largest(values));
  } else if (stage == md::kSpectrum) {
    // Independent errors on the grid give every frequency the same noise, and the FFT adds its own.
    amplitude_ = carry_ * weight_ * rootSumOfSquares(model_->charges) + rounding_ * largest(values);
  } else if (stage == md::kConvolved) {
    takeConvolved(values);
  } else {
    rough_ = 2 * weight_ * largest(values);
  }
}

void MeshBudgets::takeConvolved(std::span<const double> values) {
  const md::Parameters& params = model_->params;
  const Filtered sums = tbb::parallel_deterministic_reduce(
      tbb::blocked_range<int>(0, md::spectrumPoints(params.grid), kFewestItemsPerThread), Filtered{},
      [&](const tbb::blocked_range<int>& points, Filtered own) {
        for (int point = points.begin(); point < points.end(); ++point) {
          const Vec3d m =
              md::waveVector(params, box_, md::indicesOf(params.grid, point)) * (2 * std::numbers::pi);
          const double gain = influence_[point] * influence_[point];
          const double re = values[2 * point];
          const double im = values[2 * point + 1];
          const double power = dot(m, m) * (re * re + im * im);
          own = own + Filtered{2 * gain, 2 * gain * dot(m, m), gain * dot(m, m) * power, power};
        }
        return own;
      },
      std::plus{});
  filteredPotential_ = std::sqrt(sums.potential);
  filteredSlope_ = std::sqrt(sums.slope);
  filteredFactor_ = sums.square > 0 ? std::sqrt(sums.projection) / sums.square : 0;
  convolvedNorm_ = rootSumOfSquares(values);
}

verdict::Field MeshBudgets::fieldOf(md::MeshStage stage, std::span<const double> values) const {
  const auto field = [&](const char* name, const char* quantity, std::vector<double> noise) {
    const auto items =
        md::holdsAmplitudes(stage) ? verdict::Field::Items::amplitudes : verdict::Field::Items::numbers;
    return verdict::Field{name, quantity, items, {values.begin(), values.end()}, std::move(noise), {}, bias_};
  };
  const double inherited = carry_ * amplitude_;
  if (stage == md::kChargeGrid) {
    return field("charge grid", "charge", std::vector(values.size(), charge_));
  }
  if (stage == md::kSpectrum) {
    return field("FFT", "amplitude", std::vector(influence_.size(), amplitude_));
  }
  if (stage == md::kPotential) {
    return field("inverse FFT", "potential",
                 std::vector(values.size(), inherited * filteredPotential_ + rough_));
  }
  std::vector<double> noise(influence_.begin(), influence_.end());
  for (double& own : noise) {
    own = own * inherited + rounding_ * convolvedNorm_ / std::sqrt(noise.size());
  }
  return field("convolution", "amplitude", std::move(noise));
}

ExpectedMesh MeshBudgets::finish(std::span<const Vec3d> forces, const md::Totals& totals) const {
  const double inherited = carry_ * amplitude_;
  const double energy = totals[md::kMeshEnergy];
  const double energyNoise = 2 * inherited * convolvedNorm_ + 2 * bias_ * energy + totalFloor(model_->params);
  ExpectedMesh expected;
  expected.energy = verdict::Field::number("convolution", "energy", energy, energyNoise);
  expected.strain =
      verdict::Field::axes("virial", "mesh virial", md::vectorAt(totals, md::kMeshStrainX), 4 * energyNoise);
  expected.forces = {"gather",        "force", verdict::Field::Items::atoms,       verdict::flatten(forces),
                     model_->charges, {},      bias_ + inherited * filteredFactor_};
  for (double& noise : expected.forces.noise) {
    noise = std::abs(noise) * (inherited * filteredSlope_ + rough_ / spacing_);
  }
  return expected;
}

}  // namespace pmecheck::audit
