#include "backends/cpu/direct_sum.h"

#include <tbb/parallel_for.h>

#include <numeric>

#include "md/nonbonded/prune.h"

namespace pmecheck::cpu {
namespace {

constexpr int kSimdWidth = 32;

/// More parts than this cost more to add up than they gain.
constexpr int kFewestClustersPerPart = 24;

template <class T>
struct alignas(64) Simd : std::array<T, kSimdWidth> {
  [[nodiscard]] double total() const {
    std::array<T, kSimdWidth> values = *this;
    PMECHECK_UNROLL
    for (int half = kSimdWidth / 2; half >= 4; half /= 2) {
      for (int k = 0; k < half; ++k) {
        values[k] += values[k + half];
      }
    }
    return double{values[0]} + values[1] + values[2] + values[3];
  }
};

template <class T>
struct SimdVec3 {
  Simd<T> x{};
  Simd<T> y{};
  Simd<T> z{};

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
  SimdVec3<typename P::Fixed> at;
  Simd<typename P::Real> charges{};
  Simd<typename P::Fixed> masks{};
  Simd<int> types{};
  SimdVec3<typename P::Real> forces;
  Simd<typename P::Fixed> keySums{};
};

template <class Real>
struct SimdEnergies {
  Simd<Real> elec{};
  Simd<Real> vdw{};
  SimdVec3<Real> strain;
};

template <class P>
struct Member {
  Site<P> site;
  typename P::Fixed bit = 0;
  typename P::Fixed key = 0;
  const LennardJonesForce<typename P::Real>* lennardJones = nullptr;  ///< by the partner's type
  const typename P::Real* quartics = nullptr;
};

/// One member of a cluster against all the partners. The compiler turns the loop into vector code.
template <bool WithEnergies, bool WithLennardJones, class P, class Real, class Evaluator>
void addPairs(const Evaluator& evaluator, const Edges<Real>& steps, const Member<P>& member,
              Partners<P>& __restrict partners, SimdVec3<Real>& __restrict forces,
              SimdEnergies<Real>& __restrict energies) {
  // Read within the last loop, it would be a load under a condition, and the loop would stay scalar.
  const Real cutoff2 = evaluator.squaredCutoff();
  Simd<Real> a;
  Simd<Real> b;
  Simd<Real> c;
  for (int k = 0; WithLennardJones && k < kSimdWidth; ++k) {
    a[k] = member.lennardJones[partners.types[k]].repulsion;
    b[k] = member.lennardJones[partners.types[k]].attraction;
    c[k] = Evaluator::kIsGeneral ? member.quartics[partners.types[k]] : 0;
  }
  Simd<Real> x;
  Simd<Real> y;
  Simd<Real> z;
  Simd<Real> squares;
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): clearing it would cost a tenth of the time
  alignas(64) PairBatch<Real, kSimdWidth> batch;
  for (int k = 0; k < kSimdWidth; ++k) {
    const Vec3<Real> d = separation(steps, member.site.at, partners.at.at(k));
    x[k] = d.x;
    y[k] = d.y;
    z[k] = d.z;
    squares[k] = dot(d, d);
    batch.inverseR[k] = inverseSqrt(squares[k]);
  }
  evaluator.template screen<WithEnergies>(squares, batch);
  for (int k = 0; k < kSimdWidth; ++k) {
    const Vec3<Real> d{x[k], y[k], z[k]};
    const Real r2 = squares[k];
    const bool isListed = (partners.masks[k] & member.bit) != 0;
    const bool counts = isListed && r2 < cutoff2;
    const Real qq = member.site.charge * partners.charges[k];
    // With the evaluator's negative zero, GCC would fuse the energy's last product and give other bits.
    const PairValue<Real> pair{batch.at(k, qq).elec,
                               WithLennardJones ? evaluator.lennardJones(LennardJonesForce<Real>{a[k], b[k]},
                                                                         c[k], r2, batch.inverseR[k])
                                                : PairTerm<Real>{}};
    const Vec3<Real> force =
        d * (counts ? PMECHECK_INJECT(pairForce, pair.forceOverR(), pair, WithEnergies, member.key, r2)
                    : Real{0});
    forces.set(k, forces.at(k) + force);
    partners.forces.set(k, partners.forces.at(k) - force);
    partners.keySums[k] += counts ? member.key : 0;
    if constexpr (WithEnergies) {
      energies.elec[k] += counts ? pair.elec.energy : Real{0};
      energies.vdw[k] += counts ? pair.vdw.energy : Real{0};
      energies.strain.set(k, energies.strain.at(k) - times(force, d));
    }
  }
}

}  // namespace

template <class P>
DirectSum<P>::DirectSum(const Model& model, const Options& options)
    : unit_(options.vectorUnit),
      list_(model),
      evaluator_(model.params),
      typeCount_(model.typeCount),
      lennardJones_(model.lennardJones, model.quartics, typeCount_),
      parts_(std::max(1, std::min(options.parts, list_.plan().mostClusters / kFewestClustersPerPart))) {}

template <class P>
void DirectSum<P>::rebuild(const View<Target<P>>& view) {
  const std::span positionsAtBuild(view.positionsAtBuild, view.params.atomCount);
  std::transform(view.sites, view.sites + positionsAtBuild.size(), positionsAtBuild.begin(),
                 [](const Site<P>& site) { return position32Of(site); });
  list_.build(positionsAtBuild, view.box());
  for (int slot = 0; const Occupant& occupant : list_.occupants()) {
    view.sortedSites[slot++] = occupant.atom >= 0 ? view.sites[occupant.atom] : Site<P>{};
  }
  std::ranges::copy(list_.slotOf(), view.slotOf);
  markListFresh(*view.control, list_.plan(), view.params);
}

template <class P>
std::span<const Entry> DirectSum<P>::prune(const View<Target<P>>& view, int cluster,
                                           std::vector<Entry>& room) const {
  const ClusterPositions& own = positions_[cluster];
  const PruningBox pruningBox(view.box(), list_.plan(), view.params.cutoff, own.at(0), [&](const auto& f) {
    float largest = f(own.at(0));
    for (int member = 1; member < list_.sizeOf(cluster); ++member) {
      largest = std::max(largest, f(own.at(member)));
    }
    return largest;
  });
  const std::vector<Tile>& row = list_.row(cluster);
  room.resize(std::max(room.size(), row.size() * kClusterSize));
  for (std::size_t k = 0; k < row.size(); ++k) {
    const Entry* __restrict const entries = row[k].entries.data();
    const ClusterPositions& positions = positions_[entries->slot() / kClusterSize];
    Entry* __restrict const kept = &room[k * kClusterSize];
#pragma GCC unroll 1
    for (int place = 0; place < kClusterSize; ++place) {
      kept[place].bits = entries[place].bits & (pruningBox.passes(positions.at(place)) ? ~0U : 0U);
    }
  }
  std::size_t count = 0;
  for (const Entry entry : std::span(room).first(row.size() * kClusterSize)) {
    room[count] = entry;
    count += entry.mask() != 0 ? 1 : 0;
  }
  return std::span(room).first(count);
}

template <class P>
template <bool WithEnergies, class Evaluator>
void DirectSum<P>::sumRow(const View<Target<P>>& view, const Evaluator& evaluator, int cluster,
                          Part& part) const {
  const Edges<Real> steps = stepEdges<P>(view.box());
  const std::vector<Occupant>& occupants = list_.occupants();
  const std::span<const Entry> row = prune(view, cluster, part.entries);
  const int firstSlot = cluster * kClusterSize;
  std::array<SimdVec3<Real>, kClusterSize> forces{};
  SimdEnergies<Real> energies;
  const auto addForce = [&](int slot, const Vec3d& force) {
    using Sum = typename Target<P>::ForceSum;
    part.forces[slot] += {Sum::rounded(force.x), Sum::rounded(force.y), Sum::rounded(force.z)};
  };

  for (std::size_t first = 0; first < row.size(); first += kSimdWidth) {
    const int count = static_cast<int>(std::min<std::size_t>(kSimdWidth, row.size() - first));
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
      const Member<P> member{view.sortedSites[firstSlot + i], 1U << i, PairChecksum::key(occupant.atom),
                             &lennardJones_.forces[occupant.type * typeCount_],
                             &lennardJones_.quartics[occupant.type * typeCount_]};
      if (!Entry{anyMask}.pairsWith(i)) {
        continue;
      }
      if (lennardJones_.hasTerms[occupant.type] != 0) {
        addPairs<WithEnergies, true>(evaluator, steps, member, partners, forces[i], energies);
      } else {
        addPairs<WithEnergies, false>(evaluator, steps, member, partners, forces[i], energies);
      }
    }
    for (int k = 0; k < count; ++k) {
      const int slot = row[first + k].slot();
      addForce(slot, partners.forces.at(k).template as<double>());
      part.pairs.add(PairChecksum::key(occupants[slot].atom),
                     static_cast<std::uint32_t>(partners.keySums[k]));
    }
  }

  for (int i = 0; i < kClusterSize; ++i) {
    addForce(firstSlot + i, forces[i].total());
  }
  if constexpr (WithEnergies) {
    part.partial.add(kElecEnergy, energies.elec.total());
    part.partial.add(kVdwEnergy, energies.vdw.total());
    part.partial.add(kPairStrainX, energies.strain.total());
  }
}

template <class P>
void DirectSum<P>::run(const View<Target<P>>& view, StepKind kind) {
  if (view.control->listIsStale != 0) {
    rebuild(view);
  }
  const int clusters = list_.clusterCount();
  positions_.resize(clusters);
  for (int slot = 0; slot < clusters * kClusterSize; ++slot) {
    ClusterPositions& positions = positions_[slot / kClusterSize];
    const Position32 position = position32Of(view.sortedSites[slot]);
    positions.x[slot % kClusterSize] = position.x;
    positions.y[slot % kClusterSize] = position.y;
    positions.z[slot % kClusterSize] = position.z;
  }
  const auto partCount = static_cast<int>(parts_.size());
  tbb::parallel_for(0, partCount, [&](int index) {
    // On the thread's own stack, so that neighbouring parts share no cache line.
    Part part{std::move(parts_[index].forces)};
    part.forces.assign(list_.occupants().size(), {});
    const auto start = [&](std::int64_t i) { return static_cast<int>(i * clusters / partCount); };
    evaluator_.visit([&](const auto& evaluator) {
      for (int cluster = start(index); cluster < start(index + 1); ++cluster) {
        if (kind.hasEnergies) {
          runWith(unit_, [&] { sumRow<true>(view, evaluator, cluster, part); });
        } else {
          runWith(unit_, [&] { sumRow<false>(view, evaluator, cluster, part); });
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
    for (int k = 0; k < PairSums::kCount; ++k) {
      view.totals.add(PairSums::kFirst + k, part.partial.sums[k]);
    }
    view.control->pairs.count += part.pairs.count;
    view.control->pairs.checksum += part.pairs.checksum;
  }
}

template class DirectSum<Spdp>;
template class DirectSum<Dpdp>;
template class DirectSum<Spfp>;

}  // namespace pmecheck::cpu
