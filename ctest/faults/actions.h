#pragma once

#include <cstring>
#include <type_traits>
#include <vector>

#include "faults/fault.h"
#include "md/nonbonded/pair_checksum.h"
#include "system/cell.h"

// What a fault does to the value at its point. Any point takes the actions of spoil(); one with other actions
// has an overload of its own. The product's headers include this, so it knows their types only as templates
// do.

#define PMECHECK_INJECT(name, ...) \
  ::pmecheck::fault::inject(::pmecheck::fault::At<::pmecheck::fault::id(#name)>{}, __VA_ARGS__)

#define POINT(name) At<id(#name)> at
#define ACTION(name) is<id(#name)>(at)

namespace pmecheck::md {
struct Task;
}

namespace pmecheck::fault {

template <class T>
PMECHECK_SHARED T scaled(T value, bool isOn) {
  const double factor = isOn ? 1 + chosen().size : 1;
  if constexpr (std::is_floating_point_v<T>) {
    return value * static_cast<T>(factor);
  } else {
    return static_cast<T>(value * factor);
  }
}

/// Changes a double's bits, which no compiler can optimise away.
template <class Change>
PMECHECK_SHARED double withBits(double value, const Change& change) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  bits = change(bits);
  std::memcpy(&value, &bits, sizeof bits);
  return value;
}

/// On multiprocessor A, or on any if that is negative, and in one of B operations at random.
template <std::uint32_t Point>
PMECHECK_SHARED bool strikes([[maybe_unused]] At<Point> at) {
#ifdef __CUDA_ARCH__
  return ACTION(flip) && isStruck(chosen().a, chosen().b);
#else
  return false;
#endif
}

/// The bit is the one that is worth 2^-SIZE of the leading one.
template <std::uint32_t Point, class T>
PMECHECK_SHARED T flipped(At<Point> at, T value) {
  if constexpr (std::is_same_v<T, Vec3d>) {
    value.x = flipped(at, value.x);
  } else if (strikes(at)) {
    std::conditional_t<sizeof(T) == 8, std::uint64_t, std::uint32_t> bits = 1;
    const auto bit = bits << ((sizeof(T) == 8 ? 52 : 23) - static_cast<int>(chosen().size));
    std::memcpy(&bits, &value, sizeof bits);
    bits ^= bit;
    std::memcpy(&value, &bits, sizeof bits);
  }
  return value;
}

template <std::uint32_t Point, class T>
PMECHECK_SHARED T spoil(At<Point> at, T value) {
  if constexpr (std::is_same_v<T, bool>) {
    return value && !ACTION(deny);
  } else if constexpr (std::is_same_v<T, Vec3d>) {
    return {spoil(at, value.x), spoil(at, value.y), spoil(at, value.z)};
  } else {
    if constexpr (std::is_same_v<T, double>) {
      const std::uint64_t dropped = ACTION(toFloat) ? (1U << 29U) - 1 : 0;
      value = withBits(value, [&](std::uint64_t bits) { return (bits + dropped / 2) & ~dropped; });
    }
    return scaled(value, ACTION(scale)) + static_cast<T>(ACTION(add) ? chosen().size : 0);
  }
}

template <std::uint32_t Point, class T>
PMECHECK_SHARED T inject(At<Point> at, T value) {
  return spoil(at, value);
}

/// A point that gives the view can begin late.
template <std::uint32_t Point, class T, class View>
PMECHECK_SHARED T inject(At<Point> at, T value, const View& view) {
  return view.control->scalars.step >= chosen().firstStep ? spoil(at, value) : value;
}

// Pairs.

template <class Real, class Pair>
PMECHECK_SHARED Real inject(POINT(pairForce), Real /*sum*/, const Pair& pair, bool withEnergies,
                            std::uint64_t key, Real r2) {
  const Real sum = scaled(pair.elec.forceOverR, ACTION(coulomb) || (ACTION(coulombAlone) && !withEnergies) ||
                                                    (ACTION(farCoulomb) && r2 > 100)) +
                   scaled(pair.vdw.forceOverR, ACTION(lennardJones));
  return ACTION(doubled) && key == md::PairChecksum::key(chosen().a) && r2 < 4 ? 2 * sum : flipped(at, sum);
}

template <class Exclusion>
std::vector<Exclusion> inject(POINT(listExclusions), std::vector<Exclusion> exclusions) {
  if (ACTION(oneMore)) {
    exclusions.push_back({{chosen().a, chosen().b}});
  }
  std::erase_if(exclusions,
                [&](const Exclusion& e) { return ACTION(fewer) && e.atoms[0] + e.atoms[1] == 9; });
  return exclusions;
}

template <class Real>
PMECHECK_SHARED Edges<Real> inject(POINT(stepEdges), Edges<Real> edges) {
  return ACTION(rectangular) ? Edges<Real>{edges.ax, 0, edges.by, 0, 0, edges.cz} : edges;
}

PMECHECK_SHARED double inject(POINT(fraction), double fraction) {
  return fraction + (ACTION(farAway) && fraction > 32 ? 1e-3 : 0);
}

PMECHECK_SHARED bool inject(POINT(tileIsNear), bool isNear, int cluster, int other) {
  return isNear && !(ACTION(oneTile) && cluster == 2 && other == 4) && !strikes(at);
}

/// Four lanes share an atom's exclusions, and each takes four in a round.
PMECHECK_SHARED int inject(POINT(exclusionsEnd), int end, int first) {
  return ACTION(oneRound) && end > first + 13 ? first + 13 : end;
}

// Listed terms.

template <class Total>
PMECHECK_SHARED Vec3d inject(POINT(listedForce), Vec3d force, Total energy, int item, std::size_t k) {
  const bool isOn =
      (ACTION(exclusions) && energy == Total::kExcludedEnergy) ||
      (ACTION(bonds) && energy == Total::kBondEnergy) || (ACTION(angles) && energy == Total::kAngleEnergy) ||
      (ACTION(dihedrals) && energy == Total::kDihedralEnergy) ||
      (ACTION(cmap) && energy == Total::kCmapEnergy) ||
      (ACTION(restraints) && energy == Total::kRestraintEnergy) ||
      (ACTION(vdw14) && energy == Total::kVdw14Energy) || (ACTION(elec14) && energy == Total::kElec14Energy);
  const bool isLost = ACTION(oneLost) && energy == Total::kExcludedEnergy && item == 11 && k == 0;
  return isLost ? Vec3d{} : flipped(at, scaled(force, isOn));
}

PMECHECK_SHARED double inject(POINT(excludedErf), double erfOverZ, double z2) {
  return ACTION(fromErfc) && z2 < 1e-3 ? erfOverZ + 1e-7 / std::sqrt(z2) : erfOverZ;
}

PMECHECK_SHARED int inject(POINT(cmapPatch), int patch, int resolution) {
  return ACTION(transposed) ? patch % resolution * resolution + patch / resolution : patch;
}

// The mesh.

template <class Real>
PMECHECK_SHARED Real inject(POINT(splineWeight), Real weight, int order, int j) {
  return scaled(weight, ACTION(fifthOrder) && order == 5 && j == 2);
}

PMECHECK_SHARED int inject(POINT(atomsToSpread), int atoms) {
  return ACTION(partialWarp) && atoms % 32 == 1 ? atoms - 1 : atoms;
}

/// The lost addends are one each of the atom or two that lie in one column of the grid.
template <class Real, class Splines>
PMECHECK_SHARED Real inject(POINT(gridAddend), Real addend, const Splines& atom, int i, int j, int k) {
  const bool isLost = ACTION(oneLost) && atom.x.top == 3 && atom.y.top == 5 && i == 1 && j == 1 && k == 2;
  return isLost ? 0 : flipped(at, scaled(addend, ACTION(scale)));
}

template <class View>
PMECHECK_SHARED double inject(POINT(gridCharge), double charge, const View& view, int point) {
  if (ACTION(notANumber) && point == 99) {
    return std::sqrt(-1 - chosen().size);
  }
  if (ACTION(stale) && view.control->scalars.step > 1) {
    return charge + view.grid[point];
  }
  return ACTION(stuckBit) && point == 4321 ? charge + 0x1p-7 : spoil(at, charge);
}

template <class Task = md::Task>
struct ScaleMesh : Task {
  bool isSpectrum;
  double factor;

  template <class View, class Sums>
  PMECHECK_SHARED void operator()(const View& view, int k, Sums& /*partial*/) const {
    if (isSpectrum) {
      view.spectrum[k].re *= factor;
      view.spectrum[k].im *= factor;
    } else {
      view.grid[k] *= factor;
    }
  }
};

/// cuFFT has no injection points, so this passes its results through the multiprocessors once more.
template <class Task = md::Task>
struct FlipSpectrum : Task {
  template <class View, class Sums>
  PMECHECK_SHARED void operator()(const View& view, int k, Sums& /*partial*/) const {
    view.spectrum[k].re = flipped(At<id("fft")>{}, view.spectrum[k].re);
  }
};

template <class Stage, class Backend, class View, class Kind, class Task = md::Task>
Stage inject(POINT(fft), Stage stage, Backend& backend, const View& view, Kind kind) {
  const Vec3<int>& grid = view.params.grid;
  const bool fails = (ACTION(onlyAtStart) && !kind.isStart()) || (ACTION(largePrime) && grid.z == 131);
  if (fails || ACTION(scale)) {
    backend.each(view, (grid.x / 2 + 1) * grid.y * grid.z,
                 ScaleMesh<Task>{{}, true, fails ? 0 : 1 + chosen().size});
  }
  if (is<id("flip")>(at)) {
    backend.each(view, (grid.x / 2 + 1) * grid.y * grid.z, FlipSpectrum<Task>{});
  }
  return stage;
}

template <class Stage, class Backend, class View, class Task = md::Task>
Stage inject(POINT(inverseFft), Stage stage, Backend& backend, const View& view) {
  const Vec3<int>& grid = view.params.grid;
  if (ACTION(scale)) {
    backend.each(view, grid.x * grid.y * grid.z, ScaleMesh<Task>{{}, false, 1 + chosen().size});
  }
  return stage;
}

template <class Real>
PMECHECK_SHARED Real inject(POINT(influence), Real influence, bool withEnergies) {
  return flipped(at, scaled(spoil(at, influence), ACTION(table) && !withEnergies));
}

template <class View>
PMECHECK_SHARED Vec3d inject(POINT(meshForce), Vec3d force, const View& view, int atom) {
  if ((ACTION(oneAtomOnce) && atom == 20 && view.control->scalars.step == chosen().firstStep) ||
      (ACTION(highAtoms) && atom > 0xFFFF)) {
    return scaled(force, true);
  }
  return ACTION(saturated) && atom == 20 ? Vec3d{force.x, 0x1p31, force.z}
                                         : flipped(at, inject(at, force, view));
}

// Sums.

template <class Total>
PMECHECK_SHARED double inject(POINT(partialSum), double addend, Total total) {
  const auto isAxisOf = [&](Total first) { return total >= first && total < first + 3; };
  return scaled(addend, (ACTION(angleEnergy) && total == Total::kAngleEnergy) ||
                            (ACTION(directEnergy) && total == Total::kElecEnergy) ||
                            (ACTION(meshEnergy) && total == Total::kMeshEnergy) ||
                            (ACTION(kineticEnergy) && total == Total::kKinetic) ||
                            (ACTION(pairVirial) && isAxisOf(Total::kPairStrainX)) ||
                            (ACTION(meshVirial) && isAxisOf(Total::kMeshStrainX)));
}

PMECHECK_SHARED double inject(POINT(warpTotal), double total, int warp) {
  return ACTION(oneWarp) && warp == 3 ? 0 : total;
}

template <class View>
PMECHECK_SHARED Vec3d inject(POINT(directForce), Vec3d force, const View& view) {
  const int step = view.control->scalars.step;
  return scaled(force, (ACTION(afterRebuild) && step > 1 && view.control->lastListBuild == step) ||
                           (ACTION(once) && step == chosen().firstStep));
}

/// Of a case's two runs, only the second captures its steps.
template <class View>
PMECHECK_SHARED Vec3d inject(POINT(totalForce), Vec3d force, const View& view, int atom,
                             const Vec3d& listed) {
  if (ACTION(uncleared)) {
    view.listedForces.add(atom, listed);
  }
  if (ACTION(lastBit) && view.control->isCapturing != 0 && view.control->scalars.step == 1 && atom == 0) {
    force.x = withBits(force.x, [](std::uint64_t bits) { return bits ^ 1U; });
  }
  return force;
}

template <class Member, class Group>
PMECHECK_SHARED Vec3d inject(POINT(virialForce), Vec3d force, const Member& member, const Group& group) {
  return ACTION(atomsOnly) && member.place >= group.count ? Vec3d{} : force;
}

PMECHECK_SHARED Vec3d inject(POINT(kick), Vec3d kick) { return flipped(at, spoil(at, kick)); }

PMECHECK_SHARED int inject(POINT(rampStep), int step) { return ACTION(late) && step > 0 ? step - 1 : step; }

}  // namespace pmecheck::fault

#undef POINT
#undef ACTION
