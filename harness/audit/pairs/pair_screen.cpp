#include "audit/pairs/pair_screen.h"

#include "audit/pairs/pair_search.h"
#include "audit/pairs/simd_pairs.h"
#include "backends/cpu/vector_units.h"

namespace pmecheck::audit {
namespace {

using Floats = Simd<float>;
using Keys = Simd<std::uint32_t>;

struct ScreenedCluster {
  SimdVec3<float> positions;
  SimdVec3<float> elecForces;
  SimdVec3<float> vdwForces;
  Floats charges;
  Keys keys;
  LennardJonesRow<float>::Types types{};
};

using ScreenedTile = SimdPairs<float>;

/// What the atom in hand has from its partners.
struct ScreenedSums {
  SimdVec3<float> elecForces;
  SimdVec3<float> vdwForces;
  SimdVec3<float> strain;
  Floats elecEnergy;
  Floats vdwEnergy;
  // The sum of their keys overflows, and that of the keys' upper halves tells how often.
  Keys keys;
  Keys upperKeys;
  Keys inside;
  Keys notOutside;

  [[nodiscard]] std::uint64_t sumOfKeys() const {
    const std::uint64_t upper = std::uint64_t{upperKeys.total()} << 16U;
    return upper + (keys.total() - static_cast<std::uint32_t>(upper));
  }
};

}  // namespace

/// One thread's share. It adds to the forces and the slack of the whole, and keeps its own totals.
class PairScreen::Part {
 public:
  Part(const PairScreen& screen, const PairSearch& search, double edge, std::span<ScreenedCluster> clusters,
       std::span<double> slack)
      : screen_(&screen),
        model_(screen.model_),
        search_(&search),
        partners_(search, screen.excluded_),
        clusters_(clusters),
        slack_(slack),
        edge_(edge) {
    const double cutoff = model_->params.cutoff;
    const double band = edge + kRoundingsPerTerm * kFloatRounding * (cutoff + 2 * search.extent());
    inner_ = static_cast<float>((cutoff - band) * (cutoff - band));
    outer_ = static_cast<float>((cutoff + band) * (cutoff + band));
  }

  template <bool WithEnergies, class Evaluator>
  void run(int part, const Evaluator evaluator) {
    partners_.forEachAtom(part, [&](int slot) {
      measure(slot);
      evaluateEach<WithEnergies>(evaluator, tiles_.data(), partners_.count());
      if (screen_->lennardJones_.hasTerms[model_->types[search_->atomIn(slot)]] != 0) {
        addPairsOf<WithEnergies, true>(slot, evaluator);
      } else {
        addPairsOf<WithEnergies, false>(slot, evaluator);
      }
    });
  }

  void addTotalsTo(Sums& whole) const {
    whole.elec.energy += totals_.elec.energy;
    whole.vdw.energy += totals_.vdw.energy;
    whole.strain += totals_.strain;
    whole.energySlack += totals_.energySlack;
    whole.pairs.add(totals_.pairs);
  }

 private:
  void measure(int slot) {
    tiles_.resize(std::max<std::size_t>(tiles_.size(), partners_.count() + kEvaluatedTogether));
    const SimdVec3<float> position = laneOf(clusters_[slot / kLanes].positions, slot % kLanes).as<Floats>();
    const Floats outside = outer_;
    ScreenedTile* const tiles = tiles_.data();
    for (unsigned index = 0, count = partners_.count(); index < count; ++index) {
      const auto [neighbour, lanes] = partners_.tile(index);
      const SimdVec3<float> d =
          position - clusters_[neighbour.cluster].positions + neighbour.roundedOffset.as<Floats>();
      tiles[index].separations = d;
      tiles[index].squares = select(Floats::Mask::of(lanes), dot(d, d), outside);
    }
  }

  template <bool WithEnergies, bool WithLennardJones, class Evaluator>
  void addPairsOf(int slot, const Evaluator& evaluator) {
    ScreenedCluster& home = clusters_[slot / kLanes];
    const int lane = slot % kLanes;
    const Floats charge = home.charges[lane];
    const LennardJonesRow row(screen_->lennardJones_, home.types[lane]);
    const Floats inner = inner_;
    const Floats outer = outer_;
    const ScreenedTile* const tiles = tiles_.data();
    ScreenedSums sums;
    for (unsigned index = 0, count = partners_.count(); index < count; ++index) {
      ScreenedCluster& near = clusters_[partners_.tile(index).neighbour.cluster];
      const ScreenedTile& tile = tiles[index];
      const SimdVec3<float> d = tile.separations;
      const Floats square = tile.squares;
      const Floats::Mask isInside = square < inner;
      const md::PairTerm<Floats> elec = tile.coulomb(charge * near.charges);
      // NOLINTNEXTLINE(misc-const-correctness): only some instances add to it
      Floats forceOverR = isInside.keep(elec.forceOverR);
      sums.elecForces += d * forceOverR;
      near.elecForces -= d * forceOverR;
      if constexpr (WithLennardJones) {
        const md::PairTerm<Floats> vdw = evaluator.lennardJones(
            row.forcesFor(near.types), row.quarticsFor(near.types), square, tile.inverseR);
        sums.vdwForces += d * isInside.keep(vdw.forceOverR);
        near.vdwForces -= d * isInside.keep(vdw.forceOverR);
        sums.vdwEnergy += isInside.keep(vdw.energy);
        forceOverR += isInside.keep(vdw.forceOverR);
      }
      if constexpr (WithEnergies) {
        sums.elecEnergy += isInside.keep(elec.energy);
        sums.strain -= times(d * forceOverR, d);
      }
      const Keys keys = isInside.keep(near.keys);
      sums.keys += keys;
      sums.upperKeys += Keys::of(keys.lanes >> 16U);
      sums.inside += -Keys::of(isInside.bits);
      sums.notOutside += -Keys::of((square < outer).bits);
    }
    if ((sums.notOutside - sums.inside).total() != 0) {
      settleBand(slot);
    }
    setLane(home.elecForces, lane, laneOf(home.elecForces, lane) + totalOf(sums.elecForces));
    totals_.pairs.certain.count += sums.inside.total();
    totals_.pairs.certain.checksum += home.keys[lane] * sums.sumOfKeys();
    if constexpr (WithLennardJones) {
      setLane(home.vdwForces, lane, laneOf(home.vdwForces, lane) + totalOf(sums.vdwForces));
    }
    if constexpr (WithEnergies) {
      totals_.elec.energy += sums.elecEnergy.total();
      totals_.vdw.energy += sums.vdwEnergy.total();
      totals_.strain += totalOf(sums.strain).as<double>();
    }
  }

  /// Decides in double on the partners next to the cutoff, which the sum has left out.
  [[gnu::noinline]] void settleBand(int slot) {
    const int i = search_->atomIn(slot);
    const LennardJonesRow row(screen_->lennardJones_, model_->types[i]);
    for (unsigned place = 0; place < partners_.count() * kLanes; ++place) {
      const PairSearch::Neighbour& neighbour = partners_.tile(place / kLanes).neighbour;
      const auto lane = static_cast<int>(place % kLanes);
      const float square = tiles_[place / kLanes].squares[lane];
      if (!(square >= inner_ && square < outer_)) {
        continue;
      }
      const int other = neighbour.cluster * kLanes + lane;
      const double r = norm(search_->positionIn(slot) - search_->positionIn(other) + neighbour.offset);
      if (r >= model_->params.cutoff + edge_) {
        continue;
      }
      const int j = search_->atomIn(other);
      r < model_->params.cutoff - edge_
          ? totals_.pairs.certain.add(md::PairChecksum::key(i), md::PairChecksum::key(j))
          : totals_.pairs.borderline.push_back({i, j});
      screen_->evaluator_.visit([&](const auto& evaluator) {
        const auto pair = evaluator.template evaluate<true>(std::array{square});
        const int type = model_->types[j];
        for (const md::PairTerm<float>& term :
             {pair.at(0, static_cast<float>(model_->charges[i] * model_->charges[j])).elec,
              evaluator.lennardJones(row.forces[type], row.quartics[type], square, pair.inverseR[0])}) {
          slack_[i] += std::abs(term.forceOverR) * r;
          slack_[j] += std::abs(term.forceOverR) * r;
          totals_.energySlack += std::abs(term.energy) + std::abs(term.forceOverR) * square;
        }
      });
    }
  }

  const PairScreen* screen_;
  const md::Model* model_;
  const PairSearch* search_;
  PairSearch::Partners partners_;
  std::span<ScreenedCluster> clusters_;
  std::span<double> slack_;
  double edge_;  ///< a pair this near the cutoff is borderline
  float inner_ = 0;
  float outer_ = 0;
  std::vector<ScreenedTile> tiles_;
  Sums totals_;
};

PairScreen::PairScreen(const md::Model& model)
    : model_(&model),
      evaluator_(model.params),
      lennardJones_(model.lennardJones, model.quartics, model.typeCount),
      excluded_(model) {}

PairScreen::Sums PairScreen::sum(const md::State& state, const Resolution& resolution,
                                 bool withEnergies) const {
  const md::Model& model = *model_;
  const double edge = resolution.borderOf(model.params.cutoff);
  const PairSearch search(model.params, state, model.params.cutoff + edge);
  std::vector<ScreenedCluster> clusters(search.clusterCount());
  for (int atom = 0; atom < model.params.atomCount; ++atom) {
    const int slot = search.slotOf(atom);
    ScreenedCluster& cluster = clusters[slot / kLanes];
    setLane(cluster.positions, slot % kLanes, search.positionIn(slot).as<float>());
    cluster.charges.set(slot % kLanes, static_cast<float>(model.charges[atom]));
    cluster.keys.set(slot % kLanes, md::PairChecksum::key(atom));
    cluster.types[slot % kLanes] = model.types[atom];
  }

  Sums sums{.slack = std::vector<double>(model.charges.size())};
  std::vector parts(search.partCount(), Part(*this, search, edge, clusters, sums.slack));
  search.forEachPart([&](int part) {
    evaluator_.visit([&](const auto& evaluator) {
      if (withEnergies) {
        cpu::runWithAtMostAvx2([&] { parts[part].run<true>(part, evaluator); });
      } else {
        cpu::runWithAtMostAvx2([&] { parts[part].run<false>(part, evaluator); });
      }
    });
  });
  for (const Part& part : parts) {
    part.addTotalsTo(sums);
  }
  sums.elec.forces.resize(model.charges.size());
  sums.vdw.forces.resize(model.charges.size());
  for (int atom = 0; atom < model.params.atomCount; ++atom) {
    const int slot = search.slotOf(atom);
    sums.elec.forces[atom] = laneOf(clusters[slot / kLanes].elecForces, slot % kLanes).as<double>();
    sums.vdw.forces[atom] = laneOf(clusters[slot / kLanes].vdwForces, slot % kLanes).as<double>();
  }
  return sums;
}

}  // namespace pmecheck::audit
