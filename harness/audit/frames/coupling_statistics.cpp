#include "audit/frames/coupling_statistics.h"

#include <fmt/format.h>

#include <numbers>
#include <numeric>

#include "audit/budgets.h"

namespace pmecheck::audit {
namespace {

/// The logarithm of the odds against a healthy run.
constexpr double kLogOdds = 20;

void report(const verdict::Comparer& comparer, const std::string& stage, const std::string& quantity,
            double error, double budget, const std::string& finding) {
  verdict::Check& check = comparer.add(stage, quantity);
  check.error = error;
  check.budget = budget;
  if (!check.holds()) {
    check.findings.push_back(finding);
  }
}

/// For a sum of the squares of so many standard normal numbers.
void checkVariance(const verdict::Comparer& comparer, std::string_view words, double squares, double count) {
  // The cube root of a mean of squares is all but normal (Wilson and Hilferty).
  const double ratio = squares / count;
  const double variance = 2 / (9 * count);
  report(comparer, "thermostat", "strength of the random force", std::abs(std::cbrt(ratio) - 1 + variance),
         kDeviations * std::sqrt(variance), fmt::format(fmt::runtime(words), ratio));
}

}  // namespace

double massProduct(std::span<const double> masses, const Vectors& a, const Vectors& b) {
  double total = 0;
  for (std::size_t atom = 0; atom < masses.size(); ++atom) {
    total += masses[atom] > 0 ? masses[atom] * dot(a[atom], b[atom]) : 0;
  }
  return total;
}

LangevinSample sampleLangevin(const md::Model& groups, const LangevinStep& step, Vectors change,
                              Vectors coupled, Vectors kick) {
  const double g = step.friction;
  double kept = std::exp(-g);
  if (step.coupling == Conventions::Coupling::midKick) {
    kept = (1 - g / 2) / (1 + g / 2);
  }
  double variance = 1 - kept * kept;
  if (step.coupling == Conventions::Coupling::beforeKick) {
    kept = 1 - g;
    variance = 2 * g;
  }
  for (std::size_t atom = 0; atom < change.size(); ++atom) {
    const double scale = std::sqrt(groups.masses[atom] / (variance * step.kT));
    coupled[atom] = coupled[atom] * ((kept - 1) * scale);
    change[atom] = change[atom] * scale - coupled[atom];
    kick[atom] = kick[atom] * scale;
  }
  return {static_cast<double>(groups.params.degreesOfFreedom), std::move(change), std::move(coupled),
          std::move(kick)};
}

void LangevinStatistics::Regression::add(const Vectors& noise, const Vectors& regressor) {
  for (std::size_t atom = 0; atom < regressor.size(); ++atom) {
    product += dot(noise[atom], regressor[atom]);
    square += dot(regressor[atom], regressor[atom]);
  }
}

void LangevinStatistics::add(LangevinSample sample) {
  damping_.add(sample.noise, sample.damping);
  kick_.add(sample.noise, sample.kick);
  repeat_.add(sample.noise, last_);
  for (const Vec3d& noise : sample.noise) {
    squares_ += dot(noise, noise);
  }
  freedom_ += sample.freedom;
  largest_ = std::max(largest_, longest(sample.noise));
  last_ = std::move(sample.noise);
}

void LangevinStatistics::check(const verdict::Comparer& comparer) const {
  if (freedom_ == 0) {
    return;
  }
  const auto regress = [&](const Regression& sums, const std::string& quantity, double expected,
                           std::string_view words) {
    if (sums.square != 0) {
      const double slope = sums.product / sums.square;
      report(comparer, "thermostat", quantity, std::abs(slope), kDeviations / std::sqrt(sums.square),
             fmt::format(fmt::runtime(words), expected + slope));
    }
  };
  regress(damping_, "friction", 1, "the friction is {:.2f} times the one asked for");
  checkVariance(
      comparer,
      "the random force has {:.3f} times the variance that the friction and the target temperature call for",
      squares_, freedom_);
  regress(kick_, "kick by the forces", 1,
          "the forces change the velocities {:.4f} times as much as they should");
  regress(repeat_, "independence of the random force", 0,
          "the random forces of successive steps have a correlation of {:.3f}");
  report(comparer, "thermostat", "largest random force", largest_,
         std::sqrt(2 * (kLogOdds + std::log(freedom_))) + 1,
         fmt::format("one atom's velocity changed by {:.1f} standard deviations in a step", largest_));
}

double deviationOfRescaling(double factor, double rate, double ratio, double freedom) {
  const double kept = std::exp(-rate);
  const double gained = (1 - kept) * ratio;
  return (factor * factor - kept - gained) / std::sqrt(2 * gained * (2 * kept + gained) / freedom);
}

void checkRescalings(const verdict::Comparer& comparer, std::span<const double> deviations) {
  if (deviations.empty()) {
    return;
  }
  const auto count = static_cast<double>(deviations.size());
  const double shift = std::reduce(deviations.begin(), deviations.end()) / std::sqrt(count);
  report(
      comparer, "thermostat", "mean velocity factor", std::abs(shift), kDeviations,
      fmt::format("the velocities are scaled {} than the target temperature and the time constant call for",
                  shift < 0 ? "less" : "more"));
  checkVariance(comparer,
                "the velocity factor has {:.3f} times the variance that the target temperature and the time "
                "constant call for",
                std::transform_reduce(deviations.begin(), deviations.end(), deviations.begin(), 0.0), count);
}

void checkVolumeMoves(const verdict::Comparer& comparer, std::span<const VolumeAttempt> attempts) {
  // A bet that pays 1/p on an accepted move of chance p, and 1 on a rejected one, is worth 2 - p. The
  // winnings of fair stakes exceed any odds no more often than those odds say.
  double winnings = 0;
  int accepted = 0;
  for (const auto& [isAccepted, work] : attempts) {
    const double uphill = work < 0 ? 0 : work;
    winnings += isAccepted ? uphill - std::log(2 - std::exp(-uphill)) : -std::numbers::ln2;
    accepted += isAccepted ? 1 : 0;
  }
  if (!attempts.empty()) {
    report(comparer, "barostat", "odds against the accepted volume moves", winnings < 0 ? 0 : winnings,
           kLogOdds,
           fmt::format("{} of {} moves were accepted that do not fit the pressure and temperature asked for",
                       accepted, attempts.size()));
  }
}

}  // namespace pmecheck::audit
