#include "audit/pairs/pair_survey.h"

#include <algorithm>
#include <numeric>

#include "audit/pairs/pair_search.h"
#include "audit/pairs/simd_pairs.h"
#include "backends/cpu/vector_units.h"

namespace pmecheck::audit {
namespace {

using Doubles = Simd<double>;
/// A cluster is two blocks, each of which fills a register.
constexpr int kBlock = Doubles::kCount;

/// One of the direct sum's two terms, on several atoms.
struct TermOnAtoms {
  SimdVec3<double> forces;
  Doubles squaredErrors;
  Doubles counts;
};

struct SurveyedBlock {
  SimdVec3<double> positions;
  Doubles charges;
  Doubles keys;  ///< a double holds their sums exactly
  TermOnAtoms elec;
  TermOnAtoms vdw;
  LennardJonesRow<double>::Types types{};
};

/// The pairs of the atom in hand with one block.
struct BlockPairs : SimdPairs<double> {
  Doubles energyErrors;
  Doubles bareEnergies;
  Doubles shells;
  int block = 0;
};

/// One term of those pairs.
struct Addend {
  md::PairTerm<Doubles> term;
  Doubles forceError;
  Doubles size;  ///< the energy that the bias applies to
  Doubles push;  ///< likewise the force times r
  Doubles count;
};

/// What the atom in hand has of one term. Sums are first formed per atom, to keep their own rounding small.
struct TermSums {
  TermOnAtoms own;
  SimdVec3<double> strain;
  Doubles energy;
  Doubles squaredErrors;
  Doubles size;
  Doubles push;

  void add(const SimdVec3<double>& d, const Doubles& square, const Addend& addend, TermOnAtoms& partners) {
    const SimdVec3<double> force = d * addend.term.forceOverR;
    const Doubles squaredError = addend.forceError * addend.forceError;
    partners.forces -= force;
    own.forces += force;
    partners.squaredErrors += squaredError;
    own.squaredErrors += squaredError;
    partners.counts += addend.count;
    own.counts += addend.count;
    strain -= times(force, d);
    energy += addend.term.energy;
    squaredErrors += squaredError * square;
    size += addend.size;
    push += addend.push;
  }
};

struct TermTotals {
  long double energy = 0;
  Vec3<long double> strain;
  Sizes sizes;
  double push = 0;
  double energySlack = 0;
  double strainSlack = 0;

  void closeAtom(const TermSums& sums, TermOnAtoms& home, int lane) {
    setLane(home.forces, lane, laneOf(home.forces, lane) + totalOf(sums.own.forces));
    home.squaredErrors.set(lane, home.squaredErrors[lane] + sums.own.squaredErrors.total());
    home.counts.set(lane, home.counts[lane] + sums.own.counts.total());
    energy += sums.energy.total();
    strain += totalOf(sums.strain).as<long double>();
    sizes.squares += sums.squaredErrors.total();
    sizes.magnitude += sums.size.total();
    push += sums.push.total();
  }

  void add(const TermTotals& other) {
    energy += other.energy;
    strain += other.strain;
    sizes.add(other.sizes);
    push += other.push;
    energySlack += other.energySlack;
    strainSlack += other.strainSlack;
  }
};

constexpr int kShells = 1 << 15;
constexpr int kShellsToAWideOne = 1 << 10;

struct SurveyTotals {
  TermTotals elec;
  TermTotals vdw;
  verdict::ExpectedPairs pairs;
  md::PairChecksum exactPairs;
  /// Pairs at one distance, as in a crystal, round alike, so their errors add up before they are squared.
  /// Each lane has a last shell of its own for its pairs beyond the cutoff.
  std::vector<double> shells = std::vector<double>(kShells + kBlock);
  /// A fit's error changes slowly with the distance, so the bare energies of a wide shell share it.
  std::array<double, kShells / kShellsToAWideOne + 1> wideShells{};

  void add(const SurveyTotals& other) {
    elec.add(other.elec);
    vdw.add(other.vdw);
    pairs.add(other.pairs);
    exactPairs.count += other.exactPairs.count;
    exactPairs.checksum += other.exactPairs.checksum;
    std::ranges::transform(shells, other.shells, shells.begin(), std::plus{});
    std::ranges::transform(wideShells, other.wideShells, wideShells.begin(), std::plus{});
  }
};

/// What the parts share.
struct Survey {
  const md::Model& model;
  Resolution resolution;
  double edge = resolution.borderOf(model.params.cutoff);  ///< a pair this near the cutoff is borderline
  double loss = md::screeningLoss(model.params.alpha * model.params.cutoff);
  PairSearch search;
  md::ExcludedPartners excluded{model};
  md::LennardJonesTable<double> table{model.lennardJones, model.quartics, model.typeCount};
  std::vector<SurveyedBlock> blocks = std::vector<SurveyedBlock>(search.clusterCount() * kLanes / kBlock);
  /// By atom, the forces of its borderline pairs.
  std::vector<double> elecSlack = std::vector<double>(model.charges.size());
  std::vector<double> vdwSlack = elecSlack;

  template <class Value>
  [[nodiscard]] auto isBorderline(const Value& square) const {
    using std::abs;
    const double cutoff = model.params.cutoff;
    return abs(square - (cutoff * cutoff + edge * edge)) < 2 * cutoff * edge;
  }
};

/// One thread's share.
class SurveyPart {
 public:
  SurveyPart(Survey& survey, SurveyTotals& totals)
      : survey_(&survey), totals_(&totals), partners_(survey.search, survey.excluded) {}

  template <class Evaluator>
  void run(int part, const Evaluator evaluator) {
    partners_.forEachAtom(part, [&](int slot) {
      const std::span<BlockPairs> all = findPairs(slot);
      evaluateEach<true>(evaluator, all.data(), all.size());
      const bool hasBorderline = addCoulomb(slot, all);
      addToShells(all);
      if (survey_->table.hasTerms[survey_->blocks[slot / kBlock].types[slot % kBlock]] != 0) {
        addLennardJones(slot, all, evaluator);
      }
      if (hasBorderline) {
        allowBorderline(survey_->search.atomIn(slot), all, Evaluator(evaluator));
      }
    });
  }

 private:
  /// Keeps the blocks that hold a partner within the cutoff or on its border.
  std::span<BlockPairs> findPairs(int slot) {
    found_.resize(
        std::max<std::size_t>(found_.size(), partners_.count() * kLanes / kBlock + kEvaluatedTogether));
    const SurveyedBlock* const blocks = survey_->blocks.data();
    const Vec3d position = survey_->search.positionIn(slot);
    const double radius = 1.001 * (survey_->model.params.cutoff + survey_->edge);
    const Doubles reach = radius * radius;
    BlockPairs* next = found_.data();
    for (unsigned index = 0, count = partners_.count(); index < count; ++index) {
      const auto [neighbour, lanes] = partners_.tile(index);
      const SimdVec3<double> own = (position + neighbour.offset).as<Doubles>();
      for (int first = 0; first < kLanes; first += kBlock) {
        const int block = (neighbour.cluster * kLanes + first) / kBlock;
        const SimdVec3<double> d = own - blocks[block].positions;
        const Doubles squares = select(Doubles::Mask::of(lanes >> first), dot(d, d), reach);
        next->separations = d;
        next->squares = min(squares, reach);
        next->block = block;
        next += (squares < reach).any() ? 1 : 0;
      }
    }
    return {found_.data(), next};
  }

  /// Returns whether a pair is borderline.
  bool addCoulomb(int slot, std::span<BlockPairs> all) {
    Survey& survey = *survey_;
    SurveyedBlock* const blocks = survey.blocks.data();
    SurveyedBlock& home = blocks[slot / kBlock];
    const Resolution resolution = survey.resolution;
    const double cutoff = survey.model.params.cutoff;
    const Doubles charge = home.charges[slot % kBlock];
    const Doubles loss = survey.loss;
    const Doubles spareShells = Doubles::fill([](int lane) { return 1.0 * kShells + lane; });
    TermSums sums;
    Doubles keys;
    Doubles::Mask isBorderline{};
    for (BlockPairs& pairs : all) {
      SurveyedBlock& near = blocks[pairs.block];
      const Doubles::Mask isInside = pairs.squares < cutoff * cutoff;
      const Doubles square = pairs.squares;
      const Doubles inverseR = pairs.inverseR;
      const Doubles r = square * inverseR;
      const Doubles qq = isInside.keep(charge * near.charges);
      const md::PairTerm<Doubles> term = pairs.coulomb(qq);
      // The errors are those of the bare terms, whose difference erfc is, moved by one rounding of r.
      // A table's error is bounded, so half of it stands for all at eight roundings to a term.
      const Doubles error = qq * inverseR * inverseR *
                            (2 * loss * inverseR * resolution.distance(r) + resolution.screening / 2);
      sums.add(pairs.separations, square,
               {term, error, 0.25 * abs(term.energy), 0.25 * abs(term.forceOverR) * square,
                isInside.keep(Doubles(1))},
               near.elec);
      keys += isInside.keep(near.keys);
      isBorderline = isBorderline | survey.isBorderline(pairs.squares);
      pairs.energyErrors = error * r;
      pairs.bareEnergies = qq * inverseR;
      // Two atoms in one place give no number.
      pairs.shells = select(isInside & (r > 0), r * (kShells / cutoff), spareShells);
    }
    totals_->elec.closeAtom(sums, home.elec, slot % kBlock);
    for (md::PairChecksum* const found : {&totals_->exactPairs, &totals_->pairs.certain}) {
      found->count += static_cast<std::uint64_t>(sums.own.counts.total());
      found->checksum +=
          static_cast<std::uint64_t>(home.keys[slot % kBlock]) * static_cast<std::uint64_t>(keys.total());
    }
    return isBorderline.any();
  }

  template <class Evaluator>
  void addLennardJones(int slot, std::span<const BlockPairs> all, const Evaluator& evaluator) {
    SurveyedBlock* const blocks = survey_->blocks.data();
    SurveyedBlock& home = blocks[slot / kBlock];
    const LennardJonesRow row(survey_->table, home.types[slot % kBlock]);
    const Resolution resolution = survey_->resolution;
    const Doubles squaredCutoff = survey_->model.params.cutoff * survey_->model.params.cutoff;
    TermSums sums;
    for (const BlockPairs& pairs : all) {
      SurveyedBlock& near = blocks[pairs.block];
      const Doubles inverseR = pairs.inverseR;
      const Doubles::Mask isInside = pairs.squares < squaredCutoff;
      const auto [repulsion, attraction] = row.forcesFor(near.types);
      const md::LennardJonesForce<Doubles> lj{isInside.keep(repulsion), isInside.keep(attraction)};
      const Doubles quartic = isInside.keep(row.quarticsFor(near.types));
      // NOLINTNEXTLINE(misc-const-correctness): only some instances change it
      md::PairTerm<Doubles> sizes =
          md::LennardJonesForce<Doubles>{abs(lj.repulsion), -abs(lj.attraction)}.at(inverseR);
      if constexpr (Evaluator::kIsGeneral) {
        const Doubles gain = evaluator.extended().gainAt(pairs.squares);
        const Doubles fourth = abs(quartic) * inverseR * inverseR * inverseR * inverseR;
        sizes = {gain * sizes.forceOverR + 4 * fourth * inverseR * inverseR, gain * sizes.energy + fourth};
      }
      sums.add(pairs.separations, pairs.squares,
               {evaluator.lennardJones(lj, quartic, pairs.squares, inverseR),
                14 * sizes.forceOverR * resolution.distance(pairs.squares * inverseR), sizes.energy,
                sizes.forceOverR * pairs.squares, (sizes.energy > 0).keep(Doubles(1))},
               near.vdw);
    }
    totals_->vdw.closeAtom(sums, home.vdw, slot % kBlock);
  }

  void addToShells(std::span<const BlockPairs> all) {
    double* const shells = totals_->shells.data();
    for (const BlockPairs& pairs : all) {
      for (int lane = 0; lane < kBlock; ++lane) {
        shells[static_cast<int>(pairs.shells[lane])] += pairs.energyErrors[lane];
      }
    }
    for (const BlockPairs& pairs : all.first(survey_->resolution.screening > 0 ? all.size() : 0)) {
      for (int lane = 0; lane < kBlock; ++lane) {
        totals_->wideShells[static_cast<int>(pairs.shells[lane]) / kShellsToAWideOne] +=
            pairs.bareEnergies[lane];
      }
    }
  }

  /// Such a pair may be in a device's sums or not.
  template <class Evaluator>
  [[gnu::noinline]] void allowBorderline(int i, std::span<const BlockPairs> all, const Evaluator& evaluator) {
    const md::Model& model = survey_->model;
    const LennardJonesRow row(survey_->table, model.types[i]);
    for (std::size_t place = 0; place < all.size() * kBlock; ++place) {
      const BlockPairs& pairs = all[place / kBlock];
      const auto lane = static_cast<int>(place % kBlock);
      const double square = pairs.squares[lane];
      if (!survey_->isBorderline(square)) {
        continue;
      }
      const int j = survey_->search.atomIn(pairs.block * kBlock + lane);
      totals_->pairs.borderline.push_back({i, j});
      if (square < model.params.cutoff * model.params.cutoff) {
        --totals_->pairs.certain.count;
        totals_->pairs.certain.checksum -= std::uint64_t{md::PairChecksum::key(i)} * md::PairChecksum::key(j);
      }
      const auto allow = [&](const md::PairTerm<double>& term, TermTotals& totals,
                             std::vector<double>& slack) {
        slack[i] += std::abs(term.forceOverR) * std::sqrt(square);
        slack[j] += std::abs(term.forceOverR) * std::sqrt(square);
        totals.energySlack += std::abs(term.energy);
        totals.strainSlack += std::abs(term.forceOverR) * square;
      };
      const auto pair = evaluator.template evaluate<true>(std::array{square});
      const int type = model.types[j];
      allow(pair.at(0, model.charges[i] * model.charges[j]).elec, totals_->elec, survey_->elecSlack);
      allow(evaluator.lennardJones(row.forces[type], row.quartics[type], square, pair.inverseR[0]),
            totals_->vdw, survey_->vdwSlack);
    }
  }

  Survey* survey_;
  SurveyTotals* totals_;
  PairSearch::Partners partners_;
  std::vector<BlockPairs> found_;
};

void report(const Survey& survey, md::Total total, TermOnAtoms SurveyedBlock::* term,
            const TermTotals& totals, std::vector<double> slack, double bias, Expectation& expectation) {
  const std::string stage(fusedTerm(total).name);
  const std::size_t atoms = slack.size();
  verdict::Field& forces = expectation.forces[total] = {stage,
                                                        "force",
                                                        verdict::Field::Items::atoms,
                                                        std::vector<double>(3 * atoms),
                                                        std::vector<double>(atoms),
                                                        std::move(slack),
                                                        bias};
  for (std::size_t atom = 0; atom < atoms; ++atom) {
    const int slot = survey.search.slotOf(static_cast<int>(atom));
    const TermOnAtoms& sums = survey.blocks[slot / kBlock].*term;
    const int lane = slot % kBlock;
    std::ranges::copy(std::array{sums.forces.x[lane], sums.forces.y[lane], sums.forces.z[lane]},
                      &forces.values[3 * atom]);
    forces.noise[atom] = Sizes{sums.squaredErrors[lane]}.noise() +
                         survey.resolution.summing(static_cast<int>(sums.counts[lane]));
  }
  expectation.totals[total] = verdict::Field::number(stage, "energy", static_cast<double>(totals.energy),
                                                     totals.sizes.noise() + bias * totals.sizes.magnitude);
  expectation.totals[total].slack = {totals.energySlack};
  verdict::Field& strain = expectation.totals[md::kPairStrainX];
  strain.slack.resize(3);
  for (int axis = 0; axis < 3; ++axis) {
    strain.values[axis] += static_cast<double>(totals.strain[axis]);
    strain.noise[axis] += totals.sizes.noise() + bias * totals.push / 3;
    strain.slack[axis] += totals.strainSlack;
  }
}

}  // namespace

void surveyPairs(const md::Model& model, const md::State& state, const Resolution& resolution,
                 Expectation& expectation) {
  const double cutoff = model.params.cutoff;
  Survey survey{.model = model,
                .resolution = resolution,
                .search = {model.params, state, cutoff + resolution.borderOf(cutoff)}};
  for (int atom = 0; atom < model.params.atomCount; ++atom) {
    const int slot = survey.search.slotOf(atom);
    SurveyedBlock& block = survey.blocks[slot / kBlock];
    setLane(block.positions, slot % kBlock, survey.search.positionIn(slot));
    block.charges.set(slot % kBlock, model.charges[atom]);
    block.keys.set(slot % kBlock, md::PairChecksum::key(atom));
    block.types[slot % kBlock] = model.types[atom];
  }
  std::vector<SurveyTotals> parts(survey.search.partCount());
  md::ChosenEvaluator<double>(model.params).visit([&](const auto& evaluator) {
    survey.search.forEachPart([&](int index) {
      SurveyPart part(survey, parts[index]);
      cpu::runWithAtMostAvx2([&] { part.run(index, evaluator); });
    });
  });
  SurveyTotals& totals = parts.front();
  for (const SurveyTotals& part : std::span(parts).subspan(1)) {
    totals.add(part);
  }

  const double smooth = resolution.screening / kRoundingsPerTerm *
                        std::transform_reduce(totals.wideShells.begin(), totals.wideShells.end(), 0.0,
                                              std::plus{}, [](double sum) { return std::abs(sum); });
  totals.elec.sizes.squares =
      std::max(totals.elec.sizes.squares, std::transform_reduce(totals.shells.begin(), totals.shells.end(),
                                                                totals.shells.begin(), smooth * smooth));
  expectation.pairs = std::move(totals.pairs);
  expectation.exactPairs = totals.exactPairs;
  expectation.totals[md::kPairStrainX] = verdict::Field::axes("virial", "pair virial", {}, 0);
  report(survey, md::kElecEnergy, &SurveyedBlock::elec, totals.elec, std::move(survey.elecSlack),
         kCoulombBias * survey.loss * resolution.rounding + kBareOverScreened * resolution.screening,
         expectation);
  report(survey, md::kVdwEnergy, &SurveyedBlock::vdw, totals.vdw, std::move(survey.vdwSlack),
         kLennardJonesBias * resolution.rounding, expectation);
}

}  // namespace pmecheck::audit
