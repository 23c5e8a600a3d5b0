#include "audit/frames/run_factors.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <limits>
#include <numeric>
#include <random>
#include <utility>

#include "audit/frames/constraints.h"

namespace pmecheck::audit {
namespace {

/// The standard errors that a healthy run exceeds once in a billion, where so few values give the estimate.
double deviationsFor(double freedom) {
  return freedom >= 5 ? quantile(complement(boost::math::students_t(freedom), 0.5e-9))
                      : std::numeric_limits<double>::infinity();
}

double sumOfSquares(std::span<const double> values) {
  return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
}

/// Atoms of a kind have the same parameters and the same bonds, so an error may be the same on all of them.
double sharedError(const ForceField& field, const ExpectedFrame& expected, const std::string& stage,
                   const Vectors& weights) {
  double total = 0;
  std::vector<double> byKind(std::ranges::max(field.kinds()) + 1);
  for (const ExpectedFrame::ForceTerm& shape : expected.lastingErrors) {
    if (shape.stage == stage) {
      total += shape.bias;
      continue;
    }
    std::ranges::fill(byKind, 0);
    for (std::size_t atom = 0; atom < shape.forces.size(); ++atom) {
      byKind[field.kinds()[atom]] += dot(weights[atom], shape.forces[atom]);
    }
    for (const double share : byKind) {
      total += std::abs(share);
    }
  }
  return total;
}

constexpr std::size_t kShells = 8;
constexpr std::size_t kMostAtomsSurveyed = 1000;

/// The bare Coulomb force on an atom from each shell within the cutoff.
std::array<Vec3d, kShells> bareForces(const ForceField& field, const ExpectedFrame& expected, int i) {
  const System& system = field.system();
  const double cutoff = field.protocol().cutoff;
  std::array<Vec3d, kShells> forces{};
  for (int j = 0; std::cmp_less(j, system.atoms.size()); ++j) {
    const Vec3d d = nearestImage(expected.cell, expected.positions[i] - expected.positions[j]);
    if (dot(d, d) < cutoff * cutoff && j != i &&
        !std::ranges::binary_search(system.exclusions, std::array{std::min(i, j), std::max(i, j)})) {
      const double r = norm(d);
      forces[std::min(static_cast<std::size_t>(r / cutoff * kShells), kShells - 1)] +=
          d * (system.atoms[i].charge * system.atoms[j].charge / (r * r * r));
    }
  }
  return forces;
}

/// A fit's error changes slowly with the distance, so the pairs of a shell have it together. Of a large
/// system, the atoms that weigh most are all surveyed, and a sample stands for the others.
void allowForFit(const ForceField& field, const ExpectedFrame& expected,
                 std::span<const Estimator> estimators, std::span<FactorSample> samples) {
  const std::size_t atoms = expected.positions.size();
  std::vector<double> chances(atoms, static_cast<double>(kMostAtomsSurveyed) / static_cast<double>(atoms));
  for (const FactorSample& sample : samples) {
    for (std::size_t atom = 0; atom < atoms; ++atom) {
      chances[atom] = std::max(chances[atom], kMostAtomsSurveyed / 4.0 * sample.variances[atom] /
                                                  std::pow(sample.factor.noise, 2));
    }
  }
  std::vector<std::array<double, kShells>> sums(samples.size());
  std::mt19937 random;  // NOLINT(bugprone-random-generator-seed): a verdict must be repeatable
  for (int atom = 0; std::cmp_less(atom, atoms); ++atom) {
    const double chance = std::min(chances[atom], 1.0);
    if (!std::bernoulli_distribution(chance)(random)) {
      continue;
    }
    for (std::size_t shell = 0; const Vec3d& force : bareForces(field, expected, atom)) {
      field.molecules().spread(atom, force, expected.positions, [&](int parent, const Vec3d& share) {
        for (std::size_t k = 0; k < sums.size(); ++k) {
          sums[k][shell] += dot(estimators[k].weights[parent], share) / chance;
        }
      });
      ++shell;
    }
  }
  for (std::size_t k = 0; k < sums.size(); ++k) {
    samples[k].fromFit = (field.arithmetic().screening - field.arithmetic().ripple) *
                         std::transform_reduce(sums[k].begin(), sums[k].end(), 0.0, std::plus{},
                                               [](double sum) { return std::abs(sum); });
  }
}

}  // namespace

std::vector<FactorSample> sampleFactors(const ForceField& field, const ExpectedFrame& expected,
                                        const Vectors& errors, std::span<const double> noise, bool isFirst) {
  std::optional<FreeMotion> free;
  if (field.molecules().hasGroups()) {
    free.emplace(field.molecules().groups(), expected.positions);
  }
  const auto unconstrained = [&](const Vectors& forces) { return free ? free->ofForces(forces) : forces; };
  std::vector<ExpectedFrame::ForceTerm> terms = expected.terms;
  for (ExpectedFrame::ForceTerm& term : terms) {
    term.forces = unconstrained(term.forces);
  }
  std::vector<Estimator> estimators = estimatorsFor(terms, noise);
  Vectors rest = unconstrained(errors);
  std::vector<FactorSample> samples;
  for (Estimator& estimator : estimators) {
    estimator.weights = free ? free->of(estimator.weights) : estimator.weights;
    const std::string& stage = estimator.term->stage;
    const double value = estimator.of(errors);
    samples.push_back({{stage, value, 0, sharedError(field, expected, stage, estimator.weights)}});
    for (std::size_t atom = 0; atom < rest.size(); ++atom) {
      rest[atom] -= estimator.term->forces[atom] * value;
    }
  }
  for (std::size_t k = 0; k < samples.size(); ++k) {
    FactorSample& sample = samples[k];
    double squares = 0;
    for (std::size_t atom = 0; const Vec3d& weight : estimators[k].weights) {
      sample.residuals.push_back(dot(weight, rest[atom]));
      sample.variances.push_back(dot(weight, weight) * noise[atom] * noise[atom]);
      squares += dot(weight, weight) * expected.systematic[atom] * expected.systematic[atom];
      ++atom;
    }
    sample.factor.noise = std::sqrt(std::reduce(sample.variances.begin(), sample.variances.end()));
    // Three times the bound on a vector's length is over five deviations of one component.
    sample.unshared = 3 * std::sqrt(squares) + estimators[k].term->bias;
  }
  if (isFirst) {
    allowForFit(field, expected, estimators, samples);
  }
  return samples;
}

void RunFactors::add(const FactorSample& sample) {
  Sums& sums = byStage_[sample.factor.stage];
  const double weight = 1 / (sample.factor.noise * sample.factor.noise);
  sums.weight += weight;
  sums.shared += weight * sample.factor.systematic;
  sums.unshared += weight * sample.unshared;
  sums.fromFit = sums.fromFit ? sums.fromFit : sample.fromFit;
  sums.weightsAndValues.emplace_back(weight, sample.factor.value);
  sums.residuals.resize(sample.residuals.size());
  sums.variances.resize(sample.residuals.size());
  for (std::size_t atom = 0; atom < sample.residuals.size(); ++atom) {
    sums.residuals[atom] += weight * sample.residuals[atom];
    sums.variances[atom] += weight * weight * sample.variances[atom];
  }
}

std::vector<Factor> RunFactors::means() const {
  std::vector<Factor> means;
  for (const auto& [stage, sums] : byStage_) {
    // A term that the first frame lacked, as in a perfect crystal, is left to each frame's own check.
    if (!sums.fromFit) {
      continue;
    }
    double mean = 0;
    double squaredWeights = 0;
    for (const auto& [weight, value] : sums.weightsAndValues) {
      mean += weight * value / sums.weight;
      squaredWeights += weight * weight;
    }
    double scatter = 0;
    for (const auto& [weight, value] : sums.weightsAndValues) {
      scatter += std::pow(weight * (value - mean), 2);
    }
    // What strikes many atoms of a frame shows between frames, and what lasts on one atom shows between
    // atoms. Up to four atoms share the error of a term.
    const double frames = sums.weight * sums.weight / squaredWeights;
    const double atoms =
        std::pow(std::reduce(sums.variances.begin(), sums.variances.end()), 2) / sumOfSquares(sums.variances);
    const double shown = std::hypot(deviationsFor(frames - 1) * std::sqrt(scatter),
                                    deviationsFor(atoms / 2) * std::sqrt(2 * sumOfSquares(sums.residuals))) /
                         sums.weight;
    const double derived = 1 / std::sqrt(sums.weight) + sums.unshared / sums.weight;
    means.push_back({stage, mean, std::fmin(shown, derived), sums.shared / sums.weight + *sums.fromFit});
  }
  return means;
}

}  // namespace pmecheck::audit
