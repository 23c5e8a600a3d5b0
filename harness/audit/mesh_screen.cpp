#include "audit/mesh_screen.h"

#include "audit/pairs/simd.h"
#include "backends/cpu/vector_units.h"
#include "md/pme/mesh.h"

namespace pmecheck::audit {
namespace {

using Row = Simd<float>;

/// Point x of the grid is at x + order - 1 of a padded row, whose first places stand for its last points.
int paddedLength(const Vec3<int>& grid) { return grid.x + Row::kCount; }

/// An atom's weights along x, from its lowest point.
template <std::size_t Order>
Row rowOf(const std::array<float, Order>& weights) {
  return Row::fill(
      [&](std::size_t lane) { return lane < Order ? weights[(2 * Order - 1 - lane) % Order] : 0; });
}

/// Calls use(row, j, k) with the lowest point in each row of the padded grid that the atom touches.
template <int Order, class Use>
void forEachRow(const md::AtomSplines<Spdp, Order>& atom, float* padded, int length, const Use& use) {
  PMECHECK_UNROLL
  for (int k = 0; k < Order; ++k) {
    const std::ptrdiff_t plane = std::ptrdiff_t{atom.z.point(k)} * atom.y.size;
    PMECHECK_UNROLL
    for (int j = 0; j < Order; ++j) {
      use(padded + (plane + atom.y.point(j)) * length + atom.x.top, j, k);
    }
  }
}

/// exp(-x), to float's rounding. It stops at exp(-40), so that no product with it is denormal.
Row decay(const Row& x) {
  constexpr float shifter = 0x1.8p23F;
  const Row bounded = min(x, 40);
  const Row shifted = shifter - bounded * std::numbers::log2e;
  const Row rest = (shifter - shifted) * std::numbers::ln2 - bounded;
  Row series = 1;
  for (int term = 6; term > 0; --term) {
    series = series * rest * (1.0 / term) + 1;
  }
  // The last bits of `shifted` are the power of two.
  using Words = Simd<std::uint32_t>;
  const Words bits = Words::load(&series) + Words::of(Words::load(&shifted).lanes << 23U);
  return Row::load(&bits);
}

/// Multiplies so many amplitudes as a row has lanes, and returns their squares before that.
Row scalePairs(md::Complex<float>* amplitudes, const Row& factors) {
  const Row first = Row::load(amplitudes);
  const Row second = Row::load(amplitudes + Row::kCount / 2);
  const Row::Register f = factors.lanes;
  (first * Row::of(__builtin_shufflevector(f, f, 0, 0, 1, 1, 2, 2, 3, 3))).store(amplitudes);
  (second * Row::of(__builtin_shufflevector(f, f, 4, 4, 5, 5, 6, 6, 7, 7)))
      .store(amplitudes + Row::kCount / 2);
  const Row re = Row::of(__builtin_shufflevector(first.lanes, second.lanes, 0, 2, 4, 6, 8, 10, 12, 14));
  const Row im = Row::of(__builtin_shufflevector(first.lanes, second.lanes, 1, 3, 5, 7, 9, 11, 13, 15));
  return re * re + im * im;
}

/// Neighbouring frequencies along x.
struct Frequencies {
  SimdVec3<float> waveVectors;
  Row factors;
  Row copies;  ///< two where the mirror image is not stored, and none past the end of the row
};

}  // namespace

MeshScreen::MeshScreen(const md::Model& model) : model_(&model), fft_(model.params.grid) {}

template <int Order>
void MeshScreen::spread() {
  const Vec3<int> grid = model_->params.grid;
  const int length = paddedLength(grid);
  float* const padded = padded_.data();
  std::ranges::fill(padded_, 0);
  for (const md::Site<Spdp>& site : sites_) {
    const md::AtomSplines<Spdp, Order> atom(site, grid);
    const Row charges = rowOf(atom.x.spline.value) * atom.charge;
    forEachRow(atom, padded, length, [&](float* row, int j, int k) {
      (Row::load(row) + charges * atom.z.spline.value[k] * atom.y.spline.value[j]).store(row);
    });
  }
  for (std::ptrdiff_t row = 0; row < std::ptrdiff_t{grid.y} * grid.z; ++row) {
    float* const from = padded + row * length;
    for (int x = 0; x < Order - 1; ++x) {
      from[grid.x + x] += from[x];
    }
    std::copy_n(from + Order - 1, grid.x, &grid_[row * grid.x]);
  }
}

void MeshScreen::convolve(const Box& box, Sums& sums) {
  using std::numbers::pi;
  const md::Parameters& params = model_->params;
  const Vec3<int> grid = params.grid;
  const std::vector<double>& factors = model_->meshFactors;
  const int stored = grid.x / 2 + 1;
  std::vector<Frequencies> alongX((stored + Row::kCount - 1) / Row::kCount);
  for (int x = 0; x < stored; ++x) {
    Frequencies& some = alongX[x / Row::kCount];
    setLane(some.waveVectors, x % Row::kCount, md::waveVector(params, box, {x, 0, 0}).as<float>());
    some.factors.set(x % Row::kCount, static_cast<float>(factors[x] / (pi * box.volume())));
    some.copies.set(x % Row::kCount, x == 0 || 2 * x == grid.x ? 1 : 2);
  }
  std::vector<Vec3d> alongY(grid.y);
  for (int y = 0; y < grid.y; ++y) {
    alongY[y] = md::waveVector(params, box, {0, y, 0});
  }

  const Row width = pi * pi / (params.alpha * params.alpha);
  for (int z = 0; z < grid.z; ++z) {
    const Vec3d alongZ = md::waveVector(params, box, {0, 0, z});
    Row energies;
    SimdVec3<float> strains;
    for (int y = 0; y < grid.y; ++y) {
      const SimdVec3<float> across = (alongY[y] + alongZ).as<Row>();
      const Row factor = factors[grid.x + y] * factors[grid.x + grid.y + z];
      md::Complex<float>* amplitudes = &spectrum_[(std::ptrdiff_t{z} * grid.y + y) * stored];
      for (const Frequencies& some : alongX) {
        const SimdVec3<float> m = some.waveVectors + across;
        const Row square = dot(m, m);
        const Row inverse = (square > 0).keep(Row::of(1 / square.lanes));
        const Row potential = decay(width * square) * some.factors * factor * inverse;
        const Row energy =
            potential * some.copies * scalePairs(amplitudes, select(some.copies > 0, potential, 1));
        energies += energy;
        strains += times(m, m) * ((inverse + width) * energy);
        amplitudes += Row::kCount;
      }
    }
    const double energy = energies.total() / 2;
    sums.energy += energy;
    sums.strain += totalOf(strains).as<double>() - Vec3d{energy, energy, energy};
  }
}

template <int Order>
void MeshScreen::gather(const Box& box, Sums& sums) {
  const Vec3<int> grid = model_->params.grid;
  const int length = paddedLength(grid);
  float* const padded = padded_.data();
  for (std::ptrdiff_t row = 0; row < std::ptrdiff_t{grid.y} * grid.z; ++row) {
    float* const to = padded + row * length;
    std::copy_n(&grid_[row * grid.x], grid.x, to + Order - 1);
    std::copy_n(to + grid.x, Order - 1, to);
  }
  sums.forces.reserve(sites_.size());
  for (const md::Site<Spdp>& site : sites_) {
    const md::AtomSplines<Spdp, Order> atom(site, grid);
    std::array<Row, Order> values;
    std::array<Row, Order> slopes;
    forEachRow(atom, padded, length, [&](const float* row, int j, int k) {
      values[k] += Row::load(row) * atom.y.spline.value[j];
      slopes[k] += Row::load(row) * atom.y.spline.slope[j];
    });
    SimdVec3<float> columns;
    for (int k = 0; k < Order; ++k) {
      columns += {values[k] * atom.z.spline.value[k], slopes[k] * atom.z.spline.value[k],
                  values[k] * atom.z.spline.slope[k]};
    }
    const Row weights = rowOf(atom.x.spline.value);
    const Vec3d gradient =
        totalOf(times(columns, {rowOf(atom.x.spline.slope), weights, weights})).template as<double>();
    sums.forces.push_back(box.toReciprocal(times(gradient, grid.as<double>()), -atom.charge));
  }
}

MeshScreen::Sums MeshScreen::sum(const md::State& state) {
  const md::Parameters& params = model_->params;
  const Box box = params.box(state.scalars.scaling);
  // Not before, since all steps of a large system may be audited in full.
  padded_.resize(std::size_t{1} * paddedLength(params.grid) * params.grid.y * params.grid.z);
  grid_.resize(md::gridPoints(params.grid));
  spectrum_.resize(md::spectrumPoints(params.grid) + Row::kCount);
  sites_.resize(state.positions.size());

  Sums sums;
  md::withOrder(params.order, [&]<int Order>() {
    cpu::runWithAtMostAvx2([&] {
      for (std::size_t atom = 0; atom < sites_.size(); ++atom) {
        sites_[atom] = {md::toFixed<Spdp>(box.toFraction(state.positions[atom])),
                        static_cast<float>(model_->charges[atom])};
      }
      spread<Order>();
    });
  });
  fft_.forward(grid_.data(), spectrum_.data());
  cpu::runWithAtMostAvx2([&] { convolve(box, sums); });
  fft_.inverse(spectrum_.data(), grid_.data());
  md::withOrder(params.order,
                [&]<int Order>() { cpu::runWithAtMostAvx2([&] { gather<Order>(box, sums); }); });
  return sums;
}

}  // namespace pmecheck::audit
