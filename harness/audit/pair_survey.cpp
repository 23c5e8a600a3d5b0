#include "audit/pair_survey.h"

#include <algorithm>
#include <numeric>

#include "cpu/vector_units.h"

namespace pmecheck {
namespace {

/// The atoms, wrapped into the cell and sorted into bins at least half a cutoff wide.
class Bins {
 public:
  static constexpr int kReach = 2;

  Bins(const Rules& rules, const State& state, double radius)
      : edges_(rules.cell.edges.scaled<double>(state.scalars.scale)) {
    const int most = static_cast<int>(std::cbrt(rules.atomCount)) + 1;
    const auto along = [&](double width) {
      return std::clamp(static_cast<int>(kReach * width * state.scalars.scale / radius), 1, most);
    };
    counts_ = {along(rules.cell.widths.x), along(rules.cell.widths.y), along(rules.cell.widths.z)};
    std::vector<std::pair<int, int>> order;
    std::vector<Vec3d> wrapped;
    starts_.resize(binCount() + 1);
    for (const Vec3d& position : state.positions) {
      const Vec3d fraction = rules.cell.toFraction(position) * (1 / state.scalars.scale);
      const Vec3d whole{std::floor(fraction.x), std::floor(fraction.y), std::floor(fraction.z)};
      const Vec3<int> at = times(fraction - whole, counts_.as<double>()).as<int>();
      const int bin = indexOf(
          {std::min(at.x, counts_.x - 1), std::min(at.y, counts_.y - 1), std::min(at.z, counts_.z - 1)});
      order.emplace_back(bin, static_cast<int>(order.size()));
      wrapped.push_back(position - edges_.toCartesian(whole));
      ++starts_[bin + 1];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    std::ranges::sort(order);
    for (const auto& [bin, atom] : order) {
      atoms_.push_back(atom);
      positions_.push_back(wrapped[atom]);
    }
  }

  [[nodiscard]] int binCount() const { return counts_.x * counts_.y * counts_.z; }
  [[nodiscard]] int start(int bin) const { return starts_[bin]; }

  /// Calls use(atom, position) for the bin's own atoms, then for those of half its neighbours.
  template <class Use>
  void forEachNear(int bin, const Use& use) const {
    const Vec3<int> home{bin / counts_.z / counts_.y, bin / counts_.z % counts_.y, bin % counts_.z};
    constexpr int side = 2 * kReach + 1;
    for (int k = side * side * side / 2; k < side * side * side; ++k) {
      const Vec3<int> at =
          home + Vec3<int>{k / side / side - kReach, k / side % side - kReach, k % side - kReach};
      const auto image = [](int index, int count) { return (index + kReach * count) / count - kReach; };
      const Vec3<int> images{image(at.x, counts_.x), image(at.y, counts_.y), image(at.z, counts_.z)};
      const Vec3d shift = edges_.toCartesian(images.as<double>());
      const int other = indexOf(at - times(images, counts_));
      for (int place = starts_[other]; place < starts_[other + 1]; ++place) {
        use(atoms_[place], positions_[place] + shift);
      }
    }
  }

 private:
  [[nodiscard]] int indexOf(const Vec3<int>& at) const {
    return (at.x * counts_.y + at.y) * counts_.z + at.z;
  }

  Edges<double> edges_;
  Vec3<int> counts_;
  std::vector<int> starts_;
  std::vector<int> atoms_;
  std::vector<Vec3d> positions_;
};

/// One of the direct sum's two terms.
class DirectTerm {
 public:
  explicit DirectTerm(int atoms) : atoms_(atoms) {}

  /// `size` and `push` are the energy, and the force times r, that the bias applies to.
  void add(int i, int j, const Vec3d& d, double r, const PairTerm<double>& term, double forceError,
           double size, double push) {
    const Vec3d force = d * term.forceOverR;
    atoms_[i].force += force;
    atoms_[j].force -= force;
    atoms_[i].sizes.add(forceError);
    atoms_[j].sizes.add(forceError);
    own_.energy += term.energy;
    own_.strain -= times(force, d);
    energySizes_.add(forceError * r, size);
    push_ += push;
  }

  /// The pair may be in the sum or not.
  void allowEither(int i, int j, double r, const PairTerm<double>& term) {
    const double force = std::abs(term.forceOverR) * r;
    atoms_[i].slack += force;
    atoms_[j].slack += force;
    energySlack_ += std::abs(term.energy);
    strainSlack_ += force * r;
  }

  /// Widens the noise of the totals to at least this root sum of squares.
  void allowAtLeast(double squares) { energySizes_.squares = std::max(energySizes_.squares, squares); }

  /// Sums are first formed per atom, to keep their own rounding small.
  void closeAtom() {
    energy_ += own_.energy;
    strain_ += own_.strain.as<long double>();
    own_ = {};
  }

  void report(Total total, double bias, const Resolution& resolution, Expectation& expectation) const {
    const std::string stage(fusedTerm(total).name);
    Field& forces = expectation.forces[total] = {stage, "force", Field::Items::atoms, {}, {}, {}, bias};
    for (const OnAtom& atom : atoms_) {
      forces.values.insert(forces.values.end(), {atom.force.x, atom.force.y, atom.force.z});
      forces.noise.push_back(atom.sizes.noise() + resolution.summing(atom.sizes.count));
      forces.slack.push_back(atom.slack);
    }
    expectation.totals[total] = Field::number(stage, "energy", static_cast<double>(energy_),
                                              energySizes_.noise() + bias * energySizes_.magnitude);
    expectation.totals[total].slack = {energySlack_};
    Field& strain = expectation.totals[kPairStrainX];
    strain.slack.resize(3);
    for (int axis = 0; axis < 3; ++axis) {
      strain.values[axis] += static_cast<double>(strain_[axis]);
      strain.noise[axis] += energySizes_.noise() + bias * push_ / 3;
      strain.slack[axis] += strainSlack_;
    }
  }

 private:
  struct OnAtom {
    Vec3d force;
    Sizes sizes;
    double slack = 0;
  };
  struct Partial {
    double energy = 0;
    Vec3d strain;
  };

  std::vector<OnAtom> atoms_;
  Partial own_;
  long double energy_ = 0;
  Vec3<long double> strain_;
  Sizes energySizes_;
  double push_ = 0;
  double energySlack_ = 0;
  double strainSlack_ = 0;
};

class Survey {
 public:
  Survey(const Model& model, const Resolution& resolution, Expectation& expectation)
      : model_(&model),
        resolution_(resolution),
        expectation_(&expectation),
        edge_(kRoundingsPerTerm * resolution.distance(model.rules.cutoff)),
        loss_(screeningLoss(model.rules.alpha * model.rules.cutoff)),
        partners_(model.charges.size()),
        excludedBy_(model.charges.size(), -1),
        elec_(model.rules.atomCount),
        vdw_(model.rules.atomCount) {
    for (const Exclusion& exclusion : model.listed.exclusions) {
      const auto [a, b] = exclusion.atoms;
      partners_[a].push_back(b);
      partners_[b].push_back(a);
    }
  }

  template <class Law>
  void run(const State& state, const Law& screening) {
    const Bins bins(model_->rules, state, model_->rules.cutoff + edge_);
    for (int bin = 0; bin < bins.binCount(); ++bin) {
      near_.clear();
      bins.forEachNear(bin, [&](int atom, const Vec3d& position) { near_.push_back({position, atom}); });
      for (int own = 0; own < bins.start(bin + 1) - bins.start(bin); ++own) {
        findPartners(own);
        evaluate(screening);
        addPairs(near_[own].atom);
      }
    }
    elec_.allowAtLeast(std::transform_reduce(shells_.begin(), shells_.end(), shells_.begin(), 0.0));
    elec_.report(kElecEnergy, kCoulombBias * loss_ * resolution_.rounding, resolution_, *expectation_);
    vdw_.report(kVdwEnergy, kLennardJonesBias * resolution_.rounding, resolution_, *expectation_);
  }

 private:
  static constexpr int kShells = 1 << 15;

  struct Near {
    Vec3d position;
    int atom = 0;
  };

  void findPartners(int own) {
    const auto [position, atom] = near_[own];
    for (const int partner : partners_[atom]) {
      excludedBy_[partner] = atom;
    }
    const double radius = model_->rules.cutoff + edge_;
    found_.resize(std::max(found_.size(), near_.size()));
    squares_.resize(found_.size());
    count_ = 0;
    for (std::size_t k = own + 1; k < near_.size(); ++k) {
      const Vec3d d = position - near_[k].position;
      found_[count_] = {d, near_[k].atom};
      squares_[count_] = dot(d, d);
      count_ += dot(d, d) < radius * radius ? 1 : 0;
    }
  }

  /// Apart from the rest, so that the compiler can use the vector unit.
  template <class Law>
  void evaluate(const Law& screening) {
    inverses_.resize(found_.size());
    screened_.resize(found_.size());
    const double* __restrict const squares = squares_.data();
    double* __restrict const inverses = inverses_.data();
    PairTerm<double>* __restrict const screened = screened_.data();
    for (std::size_t k = 0, count = count_; k < count; ++k) {
      inverses[k] = inverseSqrt(squares[k]);
      screened[k] = screenedCoulomb(screening, 1.0, squares[k], inverses[k]);
    }
  }

  void addPairs(int i) {
    const Model& model = *model_;
    const std::uint32_t key = PairCensus::key(i);
    for (std::size_t k = 0; k < count_; ++k) {
      const auto& [d, j] = found_[k];
      if (excludedBy_[j] == i) {
        continue;
      }
      const double inverseR = inverses_[k];
      const double r = squares_[k] * inverseR;
      const double qq = model.charges[i] * model.charges[j];
      const PairTerm<double> elec{qq * screened_[k].forceOverR, qq * screened_[k].energy};
      const LennardJones<double>& lj = model.lennardJones[model.types[i] * model.typeCount + model.types[j]];
      if (r < model.rules.cutoff - edge_) {
        expectation_->pairs.certain.add(key, PairCensus::key(j));
      } else {
        expectation_->pairs.borderline.push_back({i, j});
        elec_.allowEither(i, j, r, elec);
        vdw_.allowEither(i, j, r, lennardJones(lj, inverseR));
        if (r >= model.rules.cutoff) {
          continue;
        }
      }
      expectation_->exactPairs.add(key, PairCensus::key(j));
      // The errors are those of the bare terms, whose difference erfc is, moved by one rounding of r.
      const double shift = resolution_.distance(r);
      const double error = 2 * loss_ * qq * inverseR * inverseR * inverseR * shift;
      shells_[static_cast<std::size_t>(r * shellsPerLength_)] += error * r;
      elec_.add(i, j, d, r, elec, error, std::abs(elec.energy) / 4,
                std::abs(elec.forceOverR) * squares_[k] / 4);
      if (lj.a != 0 || lj.b != 0) {
        const PairTerm<double> sizes = lennardJones<double>({std::abs(lj.a), -std::abs(lj.b)}, inverseR);
        vdw_.add(i, j, d, r, lennardJones(lj, inverseR), 14 * sizes.forceOverR * shift, sizes.energy,
                 sizes.forceOverR * squares_[k]);
      }
    }
    elec_.closeAtom();
    vdw_.closeAtom();
  }

  const Model* model_;
  Resolution resolution_;
  Expectation* expectation_;
  double edge_;  ///< a pair this near the cutoff is borderline
  double loss_;
  std::vector<std::vector<int>> partners_;
  std::vector<int> excludedBy_;
  DirectTerm elec_;
  DirectTerm vdw_;
  /// Pairs at one distance, as in a crystal, round alike, so their errors add up before they are squared.
  std::vector<double> shells_ = std::vector<double>(kShells + 1);
  double shellsPerLength_ = kShells / model_->rules.cutoff;

  std::vector<Near> near_;
  std::size_t count_ = 0;
  std::vector<Near> found_;  ///< with the vector to the atom in hand
  std::vector<double> squares_;
  std::vector<double> inverses_;
  std::vector<PairTerm<double>> screened_;
};

}  // namespace

void surveyPairs(const Model& model, const State& state, const Resolution& resolution,
                 Expectation& expectation) {
  expectation.totals[kPairStrainX] = Field::axes("virial", "pair virial", {}, 0);
  Survey survey(model, resolution, expectation);
  Screenings<double>(model.rules.alpha, model.rules.cutoff).visit([&](const auto& screening) {
    cpu::runWith(cpu::widestVectorUnit(), [&] { survey.run(state, screening); });
  });
}

}  // namespace pmecheck
