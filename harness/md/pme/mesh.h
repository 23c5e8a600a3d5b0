#pragma once

#include <numbers>

#include "md/pme/splines.h"
#include "md/runtime/view.h"

// The reciprocal sum of smooth particle-mesh Ewald (Essmann et al., J. Chem. Phys. 103, 8577).

namespace pmecheck::md {

PMECHECK_SHARED int gridPoints(const Vec3<int>& grid) { return grid.x * grid.y * grid.z; }

/// A real FFT keeps only the frequencies along x that are not negative.
PMECHECK_SHARED int spectrumPoints(const Vec3<int>& grid) { return (grid.x / 2 + 1) * grid.y * grid.z; }

/// The last of the grid points that a charge at this fixed-point position touches.
template <class P>
PMECHECK_SHARED int topPoint(std::uint64_t fixed, int points) {
  return static_cast<int>(fixed * static_cast<unsigned>(points) >> P::kFixedBits);
}

/// a - b, around an axis of so many points.
PMECHECK_SHARED int minusAround(int a, int b, int points) { return a - b + (a < b ? points : 0); }

/// The grid points along one axis that a charge touches, and its weights on them.
template <class P, int Order>
struct Stencil {
  using Real = typename P::Real;

  int size;
  int top;
  Spline<Real, Order> spline;

  PMECHECK_SHARED Stencil(std::uint64_t fixed, int points)
      : size(points),
        top(topPoint<P>(fixed, points)),
        spline(static_cast<Real>(static_cast<typename P::Fixed>(fixed * points & kFixedMask<P>)) *
               static_cast<Real>(1 / kStepsPerEdge<P>)) {}

  [[nodiscard]] PMECHECK_SHARED int point(int j) const { return minusAround(top, j, size); }
};

/// values[index], without forcing the array out of registers.
template <class Real, std::size_t N>
PMECHECK_SHARED Real pick(const std::array<Real, N>& values, int index) {
  Real picked = 0;
  PMECHECK_UNROLL
  for (int k = 0; k < static_cast<int>(N); ++k) {
    picked = k == index ? values[k] : picked;
  }
  return picked;
}

/// An atom's charge on the grid points around it.
template <class P, int Order>
struct AtomSplines {
  typename P::Real charge;
  Stencil<P, Order> x;
  Stencil<P, Order> y;
  Stencil<P, Order> z;

  PMECHECK_SHARED AtomSplines(const Site<P>& site, const Vec3<int>& grid)
      : charge(site.charge), x(site.at.x, grid.x), y(site.at.y, grid.y), z(site.at.z, grid.z) {}

  /// Calls add(x, y, share) for its points in the plane z.point(k).
  template <class Add>
  PMECHECK_SHARED void spread(int k, const Add& add) const {
    const auto depth = pick(z.spline.value, k);
    PMECHECK_UNROLL
    for (int j = 0; j < Order; ++j) {
      PMECHECK_UNROLL
      for (int i = 0; i < Order; ++i) {
        const auto share = charge * x.spline.value[i] * depth;
        add(x.point(i), y.point(j), PMECHECK_INJECT(gridAddend, share * y.spline.value[j], *this, i, j, k));
      }
    }
  }
};

/// Rounds one point's summed charge for the FFT.
template <class Target>
PMECHECK_SHARED void storeCharge(const View<Target>& view, int point, double charge) {
  view.grid[point] =
      static_cast<typename View<Target>::Real>(PMECHECK_INJECT(gridCharge, charge, view, point));
}

/// What one stored frequency contributes, per squared amplitude.
struct Influence {
  double potential = 0;
  double energy = 0;
  Vec3d strain;
};

PMECHECK_SHARED Vec3<int> indicesOf(const Vec3<int>& grid, int spectrumPoint) {
  const int row = grid.x / 2 + 1;
  return {spectrumPoint % row, spectrumPoint / row % grid.y, spectrumPoint / row / grid.y};
}

/// In 1/Å, without 2 pi.
PMECHECK_SHARED Vec3d waveVector(const Parameters& params, const Box& box, const Vec3<int>& k) {
  const auto frequency = [](int index, int size) {
    return 2 * index < PMECHECK_INJECT(highestFrequency, size) ? index : index - size;
  };
  const Vec3<int> whole{frequency(k.x, params.grid.x), frequency(k.y, params.grid.y),
                        frequency(k.z, params.grid.z)};
  return box.toReciprocal(whole.as<double>());
}

PMECHECK_SHARED Influence influenceOfMode(const Parameters& params, const double* factors, const Box& box,
                                          const Vec3<int>& k) {
  using std::numbers::pi;
  const Vec3<int>& grid = params.grid;
  const Vec3d m = waveVector(params, box, k);
  const double m2 = dot(m, m);
  if (m2 == 0) {
    return {};
  }
  const double width = PMECHECK_INJECT(meshWidth, pi * pi / (params.alpha * params.alpha));
  const double potential = std::exp(-width * m2) * factors[k.x] * factors[grid.x + k.y] *
                           factors[grid.x + grid.y + k.z] / (pi * box.volume() * m2);
  const double energy = potential / 2;
  return {potential, energy, (times(m, m) * (2 * (1 / m2 + width)) - Vec3d{1, 1, 1}) * energy};
}

/// A stored frequency stands for its mirror image too. On the planes of highest frequency the
/// two can differ in length and in their factors, and a complex FFT takes their mean. sander takes the stored
/// one and counts the highest plane along x twice in the energy, which matters only on a grid far too coarse.
PMECHECK_SHARED Influence influenceAt(const Parameters& params, const double* factors, const Box& box,
                                      int point) {
  const Vec3<int>& grid = params.grid;
  const Vec3<int> k = indicesOf(grid, point);
  const Influence own = influenceOfMode(params, factors, box, k);
  const auto isTop = [](int index, int size) { return 2 * index >= size - 1 && 2 * index <= size + 1; };
  const bool isHighest = isTop(k.x, grid.x) || isTop(k.y, grid.y) || isTop(k.z, grid.z);
  const Influence mirror =
      isHighest ? influenceOfMode(params, factors, box,
                                  {(grid.x - k.x) % grid.x, (grid.y - k.y) % grid.y, (grid.z - k.z) % grid.z})
                : own;
  // Where the mirror image is stored as well, the inverse FFT needs the two to stay conjugate.
  const bool mirrorIsStored = k.x == 0 || 2 * k.x == grid.x;
  const double copies = k.x == 0 || (mirrorIsStored && !params.doublesTopPlane) ? 0 : 1;
  return {mirrorIsStored || !params.doublesTopPlane ? (own.potential + mirror.potential) / 2 : own.potential,
          own.energy + copies * mirror.energy, own.strain + mirror.strain * copies};
}

struct TabulateInfluence : Task {
  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int point, Sums& /*partial*/) const {
    view.influence[point] = static_cast<typename View<Target>::Real>(
        influenceAt(view.params, view.meshFactors, view.box(), point).potential);
  }
};

/// The table serves force-only steps. Under Berendsen's barostat, which would outdate it, there are none.
template <bool WithEnergies>
struct Convolve : Task {
  using Sums = std::conditional_t<WithEnergies, PartialSums<kMeshEnergy, kNetForceX>, PartialSums<>>;

  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int point, Sums& partial) const {
    using Real = typename View<Target>::Real;
    const Complex<Real> amplitude = view.spectrum[point];
    Real factor = 0;
    if constexpr (WithEnergies) {
      const Influence influence = influenceAt(view.params, view.meshFactors, view.box(), point);
      const double power = amplitude.re * amplitude.re + amplitude.im * amplitude.im;
      partial.add(kMeshEnergy, influence.energy * power);
      partial.add(kMeshStrainX, influence.strain * power);
      factor = static_cast<Real>(PMECHECK_INJECT(influence, influence.potential, WithEnergies));
    } else {
      factor = PMECHECK_INJECT(influence, view.influence[point], WithEnergies);
    }
    view.spectrum[point] = {amplitude.re * factor, amplitude.im * factor};
  }
};

/// Lanes threads share each atom, taking turns along x, so that their accesses lie side by side.
template <int Order, int Lanes>
struct GatherForces : Task {
  using Sums = PartialSums<kNetForceX, kCentreKineticX>;

  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int item, Sums& partial) const {
    using P = typename Target::Policy;
    using Real = typename P::Real;
    const Box box = view.box();
    const Vec3<int>& grid = view.params.grid;
    const int atom = item / Lanes;
    const auto [charge, x, y, z] = AtomSplines<P, Order>(view.sites[atom], grid);
    const auto lane = static_cast<int>(static_cast<unsigned>(item) % Lanes);
    Vec3<Real> gradient;
    for (int turn = 0; turn * Lanes < Order; ++turn) {
      const int i = turn * Lanes + lane;
      if (i >= Order) {
        break;
      }
      Vec3<Real> plane;
      PMECHECK_UNROLL
      for (int k = 0; k < Order; ++k) {
        Real value = 0;
        Real slope = 0;
        PMECHECK_UNROLL
        for (int j = 0; j < Order; ++j) {
          const Real potential = view.grid[(z.point(k) * grid.y + y.point(j)) * grid.x + x.point(i)];
          value += potential * y.spline.value[j];
          slope += potential * y.spline.slope[j];
        }
        plane += {value * z.spline.value[k], slope * z.spline.value[k], value * z.spline.slope[k]};
      }
      const Real weight = pick(x.spline.value, i);
      gradient += times(plane, {pick(x.spline.slope, i), weight, weight});
    }
    gradient = Target::template sumOverLanes<Lanes>(gradient);
    if (lane == 0) {
      const Vec3d perEdge = times(gradient.template as<double>(), grid.as<double>());
      const Vec3d force = PMECHECK_INJECT(meshForce, box.toReciprocal(perEdge, -charge), view, atom);
      view.meshForces[atom] = force;
      if (view.params.removeNetForce) {
        partial.add(kNetForceX, force);
      }
    }
  }
};

}  // namespace pmecheck::md
