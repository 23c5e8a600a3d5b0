#include "cpu/direct_sum.h"

#include <tbb/parallel_for.h>

#include <numeric>

namespace pmecheck::cpu {
namespace {

constexpr int kLanes = 32;

/// More parts than this cost more to add up than they gain.
constexpr int kFewestClustersPerPart = 24;

template <class T>
struct alignas(64) Lanes : std::array<T, kLanes> {
  [[nodiscard]] double total() const {
    std::array<T, kLanes> values = *this;
    PMECHECK_UNROLL
    for (int half = kLanes / 2; half >= 4; half /= 2) {
      for (int k = 0; k < half; ++k) {
        values[k] += values[k + half];
      }
    }
    return double{values[0]} + values[1] + values[2] + values[3];
  }
};

template <class T>
struct VectorLanes {
  Lanes<T> x{};
  Lanes<T> y{};
  Lanes<T> z{};

  [[nodiscard]] Vec3<T> at(int k) const { return {x[k], y[k], z[k]}; }
  void set(int k, const Vec3<T>& v) {
    x[k] = v.x;
    y[k] = v.y;
    z[k] = v.z;
  }
  [[nodiscard]] Vec3d total() const { return {x.total(), y.total(), z.total()}; }
};

/// Entries of a row, side by side for the vector unit. Integers are as wide as Real.
template <class P>
struct Partners {
  VectorLanes<typename P::Fixed> at;
  Lanes<typename P::Real> charges{};
  Lanes<typename P::Fixed> masks{};
  Lanes<int> types{};
  VectorLanes<typename P::Real> forces;
  Lanes<typename P::Fixed> keySums{};
};

template <class Real>
struct EnergyLanes {
  Lanes<Real> elec{};
  Lanes<Real> vdw{};
  VectorLanes<Real> strain;
};

template <class P>
struct Member {
  Site<P> site;
  typename P::Fixed bit = 0;
  typename P::Fixed key = 0;
  const LennardJones<typename P::Real>* lennardJones = nullptr;  ///< by the partner's type
};

/// One member of a cluster against all the partners. The compiler turns the loop into vector code.
template <bool WithEnergies, bool WithLennardJones, class P, class Real, class Law>
void meet(const Law& screening, const Edges<Real>& steps, Real cutoff2, const Member<P>& member,
          Partners<P>& __restrict partners, VectorLanes<Real>& __restrict forces,
          EnergyLanes<Real>& __restrict energies) {
  Lanes<Real> a;
  Lanes<Real> b;
  for (int k = 0; WithLennardJones && k < kLanes; ++k) {
    a[k] = member.lennardJones[partners.types[k]].a;
    b[k] = member.lennardJones[partners.types[k]].b;
  }
  for (int k = 0; k < kLanes; ++k) {
    const Vec3<Real> d = separation(steps, member.site.at, partners.at.at(k));
    const Real r2 = dot(d, d);
    const bool isListed = (partners.masks[k] & member.bit) != 0;
    const bool counts = isListed && r2 < cutoff2;
    const Real inverseR = inverseSqrt(r2);
    const PairTerm<Real> elec =
        screenedCoulomb(screening, member.site.charge * partners.charges[k], r2, inverseR);
    const PairTerm<Real> vdw =
        WithLennardJones ? lennardJones<Real>({a[k], b[k]}, inverseR) : PairTerm<Real>{};
    const Vec3<Real> force = d * (counts ? elec.forceOverR + vdw.forceOverR : Real{0});
    forces.set(k, forces.at(k) + force);
    partners.forces.set(k, partners.forces.at(k) - force);
    partners.keySums[k] += counts ? member.key : 0;
    if constexpr (WithEnergies) {
      energies.elec[k] += counts ? elec.energy : Real{0};
      energies.vdw[k] += counts ? vdw.energy : Real{0};
      energies.strain.set(k, energies.strain.at(k) - times(force, d));
    }
  }
}

}  // namespace

template <class P>
DirectSum<P>::DirectSum(const Model& model, const Options& options)
    : unit_(options.vectorUnit),
      list_(model, options.vectorUnit),
      screenings_(model.rules.alpha, model.rules.cutoff),
      typeCount_(model.typeCount),
      parts_(std::max(1, std::min(options.parts, list_.plan().mostClusters / kFewestClustersPerPart))) {
  setLennardJones(model);
}

template <class P>
void DirectSum<P>::setLennardJones(const Model& model) {
  lennardJones_.clear();
  hasLennardJones_.assign(typeCount_, false);
  for (const auto& [a, b] : model.lennardJones) {
    if (a != 0 || b != 0) {
      hasLennardJones_[lennardJones_.size() / typeCount_] = true;
    }
    lennardJones_.push_back({static_cast<Real>(a), static_cast<Real>(b)});
  }
}

template <class P>
void DirectSum<P>::rebuild(const View<Target<P>>& view) {
  const std::span anchors(view.anchors, view.rules.atomCount);
  std::transform(view.sites, view.sites + anchors.size(), anchors.begin(), spotOf<P>);
  list_.build(anchors, view.control->scalars.scale);
  for (int slot = 0; const Occupant& occupant : list_.occupants()) {
    view.sortedSites[slot] = occupant.atom >= 0 ? view.sites[occupant.atom] : Site<P>{};
    if (occupant.atom >= 0) {
      view.slotOf[occupant.atom] = slot;
    }
    ++slot;
  }
  markListFresh(*view.control, list_.plan(), view.rules);
}

template <class P>
template <bool WithEnergies, class Law>
void DirectSum<P>::sumRow(const View<Target<P>>& view, const Law& screening, int cluster, Part& part) const {
  const Edges<Real> steps = stepEdges<P>(view.rules.cell, view.control->scalars.scale);
  const auto cutoff2 = static_cast<Real>(view.rules.cutoff * view.rules.cutoff);
  const std::vector<Occupant>& occupants = list_.occupants();
  const std::vector<Entry>& row = list_.row(cluster);
  const int firstSlot = cluster * kClusterSize;
  std::array<VectorLanes<Real>, kClusterSize> forces{};
  EnergyLanes<Real> energies;
  const auto addForce = [&](int slot, const Vec3d& force) {
    using Sum = typename Target<P>::ForceSum;
    part.forces[slot] += {Sum::rounded(force.x), Sum::rounded(force.y), Sum::rounded(force.z)};
  };

  for (std::size_t first = 0; first < row.size(); first += kLanes) {
    const int count = static_cast<int>(std::min<std::size_t>(kLanes, row.size() - first));
    Partners<P> partners;
    std::uint32_t anyMask = 0;
    for (int k = 0; k < count; ++k) {
      const Entry entry = row[first + k];
      partners.at.set(k, view.sortedSites[entry.slot()].at);
      partners.charges[k] = view.sortedSites[entry.slot()].charge;
      partners.masks[k] = entry.bits;
      partners.types[k] = occupants[entry.slot()].type;
      anyMask |= entry.bits;
    }
    for (int i = 0; i < kClusterSize; ++i) {
      const Occupant occupant = occupants[firstSlot + i];
      const Member<P> member{view.sortedSites[firstSlot + i], 1U << i, PairCensus::key(occupant.atom),
                             &lennardJones_[occupant.type * typeCount_]};
      if (!Entry{anyMask}.pairsWith(i)) {
        continue;
      }
      if (hasLennardJones_[occupant.type]) {
        meet<WithEnergies, true>(screening, steps, cutoff2, member, partners, forces[i], energies);
      } else {
        meet<WithEnergies, false>(screening, steps, cutoff2, member, partners, forces[i], energies);
      }
    }
    for (int k = 0; k < count; ++k) {
      const int slot = row[first + k].slot();
      addForce(slot, partners.forces.at(k).template as<double>());
      part.pairs.add(PairCensus::key(occupants[slot].atom), static_cast<std::uint32_t>(partners.keySums[k]));
    }
  }

  for (int i = 0; i < kClusterSize; ++i) {
    addForce(firstSlot + i, forces[i].total());
  }
  if constexpr (WithEnergies) {
    part.tally.add(kElecEnergy, energies.elec.total());
    part.tally.add(kVdwEnergy, energies.vdw.total());
    part.tally.add(kPairStrainX, energies.strain.total());
  }
}

template <class P>
void DirectSum<P>::run(const View<Target<P>>& view, StepKind kind) {
  if (view.control->listIsStale != 0) {
    rebuild(view);
  }
  const int clusters = list_.clusterCount();
  const auto partCount = static_cast<int>(parts_.size());
  tbb::parallel_for(0, partCount, [&](int index) {
    // On the thread's own stack, so that neighbouring parts share no cache line.
    Part part{std::move(parts_[index].forces), {}, {}};
    part.forces.assign(list_.occupants().size(), {});
    const auto start = [&](std::int64_t i) { return static_cast<int>(i * clusters / partCount); };
    screenings_.visit([&](const auto& screening) {
      for (int cluster = start(index); cluster < start(index + 1); ++cluster) {
        if (kind.hasEnergies) {
          runWith(unit_, [&] { sumRow<true>(view, screening, cluster, part); });
        } else {
          runWith(unit_, [&] { sumRow<false>(view, screening, cluster, part); });
        }
      }
    });
    parts_[index] = std::move(part);
  });

  tbb::parallel_for(tbb::blocked_range<int>(0, clusters * kClusterSize, 2048), [&](const auto& slots) {
    for (const Part& part : parts_) {
      for (int slot = slots.begin(); slot < slots.end(); ++slot) {
        view.directForces.add(slot, part.forces[slot]);
      }
    }
  });
  for (const Part& part : parts_) {
    for (int k = 0; k < PairTally::kCount; ++k) {
      view.totals.add(PairTally::kFirst + k, part.tally.sums[k]);
    }
    view.control->pairs.count += part.pairs.count;
    view.control->pairs.checksum += part.pairs.checksum;
  }
}

template class DirectSum<Spdp>;
template class DirectSum<Dpdp>;
template class DirectSum<Spfp>;

}  // namespace pmecheck::cpu
