#include "diff/judge/equivalence.h"

#include <algorithm>
#include <cmath>

namespace pmecheck::diff {
namespace {

constexpr double kWidestAgreement = 0.05;
constexpr std::size_t kFewestSamples = 5;
constexpr std::size_t kMostAveragedTerms = 1000;

}  // namespace

void Equivalence::add(std::span<const Pair> pairs) {
  for (const Pair& pair : pairs) {
    hasTooManyTerms_ = hasTooManyTerms_ || series_.size() > kMostAveragedTerms;
    if (pair.role != Role::time && pair.role < Role::errorEstimate && !hasTooManyTerms_) {
      Series& series = series_[pair.saved->term];
      series.role = pair.role;
      series.differences.add(pair.difference());
      series.savedSum += pair.saved->number.value;
      series.gap = std::max(series.gap, printingGap(pair.saved->number, pair.fresh->number));
    }
  }
}

std::optional<double> Equivalence::agreement() const {
  std::optional<double> widest;
  bool hasEnergy = false;
  for (const auto& [term, series] : series_) {
    const BatchMeans& differences = series.differences;
    if (differences.count() < kFewestSamples) {
      continue;
    }
    const double shift = std::abs(differences.mean());
    const double error = differences.estimate().error;
    const double mean = std::abs(series.savedSum) / static_cast<double>(differences.count());
    // Each stream starts with its own total energy, which a short run keeps, so a small shift may be well
    // resolved.
    if (shift > series.gap + std::max({5 * error, 2 * differences.deviation(), 1e-3 * mean})) {
      return std::nullopt;
    }
    hasEnergy = hasEnergy || isMainEnergy(series.role) || series.role == Role::pressure;
    if (series.role == Role::temperature || series.role == Role::kinetic) {
      // About Student's t for one side at 97.5%.
      const double errors = 2 + 5 / differences.estimate().samples;
      widest = std::max(widest.value_or(0), mean > 0 ? (shift + errors * error) / mean : 1);
    }
  }
  return hasEnergy && !hasTooManyTerms_ && widest <= kWidestAgreement ? widest : std::nullopt;
}

}  // namespace pmecheck::diff
