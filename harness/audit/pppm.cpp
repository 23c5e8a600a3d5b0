#include "audit/pppm.h"

#include <boost/align/aligned_allocator.hpp>
#include <numbers>

#include "backends/cpu/fft.h"
#include "md/pme/mesh.h"

namespace pmecheck::audit {
namespace {

using std::numbers::pi;

template <class T>
using Aligned = std::vector<T, boost::alignment::aligned_allocator<T, 64>>;
using Spectrum = Aligned<md::Complex<double>>;

/// LAMMPS's 4 pi, which is too small by 1.1e-9 of itself.
constexpr double kFourPi = 12.5663706;

/// The frequency of an index. The highest of an even mesh counts as negative.
int frequencyOf(int index, int size) { return 2 * index < size ? index : index - size; }

/// How many aliases on each side LAMMPS sums in the influence function's numerator.
Vec3<int> aliasReach(const md::Parameters& params) {
  const double scale = params.alpha / pi * std::pow(-std::log(1e-7), 0.25);
  const Vec3d step{scale / params.grid.x, scale / params.grid.y, scale / params.grid.z};
  const Edges<double>& e = params.cell.edges;
  return Vec3d{e.ax * step.x, std::abs(e.bx) * step.x + e.by * step.y,
               std::abs(e.cx) * step.x + std::abs(e.cy) * step.y + e.cz * step.z}
      .as<int>();
}

/// For each index along one axis, and each of its aliases from -reach to reach: the square of the spline's
/// transform there, over the square of its sum over all aliases.
template <int Order>
std::vector<double> aliasWeights(int size, int reach) {
  // By Poisson's formula that sum is the transform of a spline of twice the order, at the whole numbers.
  const md::Spline<double, 2 * Order> twice(0);
  std::vector<double> weights;
  for (int index = 0; index < size; ++index) {
    const double angle = pi * frequencyOf(index, size) / size;
    double all = 0;
    for (int j = 0; j < 2 * Order; ++j) {
      all += twice.value[j] * std::cos(2 * angle * (j - Order));
    }
    for (int alias = -reach; alias <= reach; ++alias) {
      const double x = angle + pi * alias;
      weights.push_back((x == 0 ? 1 : std::pow(std::sin(x) / x, 2 * Order)) / (all * all));
    }
  }
  return weights;
}

/// What the squared amplitude of a wave adds to the energy and the virial, and its amplitude to the field.
struct Response {
  double energy = 0;
  double virial = 0;
  Vec3d field;  ///< times -i
};

/// The influence function of one box, for the waves that a real FFT keeps.
class Influence {
 public:
  [[nodiscard]] bool isFor(const md::Parameters& params) const { return key_ == keyOf(params); }
  [[nodiscard]] const std::vector<Response>& responses() const { return responses_; }

  template <int Order>
  void compute(const md::Parameters& params) {
    const Vec3<int>& grid = params.grid;
    reach_ = aliasReach(params);
    for (int axis = 0; axis < 3; ++axis) {
      weights_[axis] = aliasWeights<Order>(grid[axis], reach_[axis]);
    }
    responses_.clear();
    for (int z = 0; z < grid.z; ++z) {
      for (int y = 0; y < grid.y; ++y) {
        for (int x = 0; x <= grid.x / 2; ++x) {
          responses_.push_back(ofRealMesh(params, {x, y, z}));
        }
      }
    }
    key_ = keyOf(params);
  }

 private:
  using Key = std::tuple<Vec3d, Vec3d, Vec3d, Vec3<int>, double, int>;

  static Key keyOf(const md::Parameters& params) {
    return {params.cell.aStar, params.cell.bStar, params.cell.cStar, params.grid, params.alpha, params.order};
  }

  /// LAMMPS transforms complex meshes and keeps the real part. That is the mean of a wave and the one at the
  /// opposite index, which is its mirror image except at the highest frequency of an even mesh.
  [[nodiscard]] Response ofRealMesh(const md::Parameters& params, const Vec3<int>& at) const {
    const Vec3<int>& grid = params.grid;
    Response mean = ofWave(params, at);
    if (2 * at.x == grid.x || 2 * at.y == grid.y || 2 * at.z == grid.z) {
      const Response other =
          ofWave(params, {(grid.x - at.x) % grid.x, (grid.y - at.y) % grid.y, (grid.z - at.z) % grid.z});
      mean = {(mean.energy + other.energy) / 2, (mean.virial + other.virial) / 2,
              (mean.field - other.field) * 0.5};
    }
    const double copies = at.x == 0 || 2 * at.x == grid.x ? 1 : 2;
    return {mean.energy * copies, mean.virial * copies, mean.field};
  }

  [[nodiscard]] Response ofWave(const md::Parameters& params, const Vec3<int>& at) const {
    if (at == Vec3<int>{}) {
      return {};
    }
    const Vec3<int>& grid = params.grid;
    const Vec3<int> m{frequencyOf(at.x, grid.x), frequencyOf(at.y, grid.y), frequencyOf(at.z, grid.z)};
    const auto waveOf = [&](const Vec3<int>& n) {
      return params.cell.toReciprocal(n.as<double>()) * (2 * pi);
    };
    const auto weight = [&](int axis, int alias) {
      return weights_[axis][at[axis] * (2 * reach_[axis] + 1) + reach_[axis] + alias];
    };
    const Vec3d k = waveOf(m);
    const double spread = 0.25 / (params.alpha * params.alpha);
    double total = 0;
    for (int x = -reach_.x; x <= reach_.x; ++x) {
      for (int y = -reach_.y; y <= reach_.y; ++y) {
        for (int z = -reach_.z; z <= reach_.z; ++z) {
          const Vec3d q = waveOf(m + times(grid, {x, y, z}));
          total += dot(k, q) / dot(q, q) * std::exp(-spread * dot(q, q)) * weight(0, x) * weight(1, y) *
                   weight(2, z);
        }
      }
    }
    const double green = kFourPi * total / (dot(k, k) * params.cell.volume);
    return {green / 2, green / 2 * (1 - 2 * spread * dot(k, k)), k * green};
  }

  Key key_;
  Vec3<int> reach_;
  std::array<std::vector<double>, 3> weights_;
  std::vector<Response> responses_;
};

/// The mesh points around an atom, and its weights on them. The spline is centred on the atom.
template <int Order>
class Stencil {
 public:
  Stencil(const md::Parameters& params, const Vec3d& position) {
    const Vec3d fraction = params.cell.toFraction(position);
    for (int axis = 0, stride = 1; axis < 3; stride *= params.grid[axis++]) {
      const int size = params.grid[axis];
      const double place = (fraction[axis] - std::floor(fraction[axis])) * size + Order / 2.0;
      const int top = static_cast<int>(place);
      weights_[axis] = md::Spline<double, Order>(place - top).value;
      for (int j = 0; j < Order; ++j) {
        offsets_[axis][j] = (top - j + Order * size) % size * stride;
      }
    }
  }

  /// Calls use(index of the point, weight).
  template <class Use>
  void forEachPoint(const Use& use) const {
    for (int z = 0; z < Order; ++z) {
      for (int y = 0; y < Order; ++y) {
        const double weight = weights_[2][z] * weights_[1][y];
        for (int x = 0; x < Order; ++x) {
          use(offsets_[2][z] + offsets_[1][y] + offsets_[0][x], weight * weights_[0][x]);
        }
      }
    }
  }

 private:
  std::array<std::array<double, Order>, 3> weights_{};
  std::array<std::array<int, Order>, 3> offsets_{};
};

template <int Order>
PppmResult solve(const md::Model& model, std::span<const Vec3d> positions) {
  const md::Parameters& params = model.params;
  thread_local Influence influence;
  if (!influence.isFor(params)) {
    influence.compute<Order>(params);
  }
  const std::vector<Response>& responses = influence.responses();

  std::vector<Stencil<Order>> stencils;
  stencils.reserve(positions.size());
  Aligned<double> density(md::gridPoints(params.grid));
  for (std::size_t atom = 0; atom < positions.size(); ++atom) {
    const double charge = model.charges[atom];
    stencils.emplace_back(params, positions[atom]).forEachPoint([&](int point, double weight) {
      density[point] += charge * weight;
    });
  }
  const cpu::Fft<double> fft(params.grid);
  Spectrum spectrum(responses.size());
  fft.forward(density.data(), spectrum.data());

  long double energy = 0;
  long double virial = 0;
  for (std::size_t wave = 0; wave < spectrum.size(); ++wave) {
    const double power = spectrum[wave].re * spectrum[wave].re + spectrum[wave].im * spectrum[wave].im;
    energy += responses[wave].energy * power;
    virial += responses[wave].virial * power;
  }

  std::array<Aligned<double>, 3> fields;
  Spectrum slope(spectrum.size());
  for (int axis = 0; axis < 3; ++axis) {
    for (std::size_t wave = 0; wave < spectrum.size(); ++wave) {
      const double factor = responses[wave].field[axis];
      slope[wave] = {factor * spectrum[wave].im, -factor * spectrum[wave].re};
    }
    fields[axis].resize(density.size());
    fft.inverse(slope.data(), fields[axis].data());
  }

  PppmResult result{{}, static_cast<double>(energy), static_cast<double>(virial)};
  result.forces.reserve(positions.size());
  for (std::size_t atom = 0; atom < positions.size(); ++atom) {
    Vec3d field;
    stencils[atom].forEachPoint([&](int point, double weight) {
      field += Vec3d{fields[0][point], fields[1][point], fields[2][point]} * weight;
    });
    result.forces.push_back(field * model.charges[atom]);
  }
  return result;
}

}  // namespace

PppmResult pppm(const md::Model& model, std::span<const Vec3d> positions) {
  PppmResult result;
  md::withOrder(model.params.order, [&]<int Order>() { result = solve<Order>(model, positions); });
  return result;
}

}  // namespace pmecheck::audit
