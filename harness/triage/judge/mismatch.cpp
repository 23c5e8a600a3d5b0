#include "triage/judge/mismatch.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "diff/judge/allowance.h"
#include "triage/judge/commands.h"
#include "triage/logs/pasted_text.h"

// docs/triage.md has the limits as a table.

namespace pmecheck::triage {
namespace {

/// A tolerance is its author's estimate of the rounding, which another compiler or card may exceed by this
/// much.
constexpr double kNearMiss = 30;
/// A value is wrong only if it misses its tolerance by this much as well.
constexpr double kWideMiss = 10;
/// A test that allows more than this share of a value is not one of double's rounding, whatever its type.
constexpr double kWidestDoubleTolerance = 1e-7;
/// OpenMM prints no tolerance. These are the widest that its tests of forces and of dynamics commonly use.
constexpr double kWidestForceTolerance = 1e-2;
constexpr double kWidestDynamicsTolerance = 0.1;
/// Its stochastic tests allow up to 0.2, at about three standard deviations.
constexpr double kBeyondChance = 0.5;

/// Shares of a value's size.
struct Limits {
  double plain = 0;     ///< is rounding, whatever the test allows
  double rounding = 0;  ///< is rounding, if the test allows nearly as much
  double wrong = 0;
};

Limits limitsOf(StatedPrecision precision) {
  const double bias = diff::roundoffOf(precision).bias;
  return {precision == StatedPrecision::doubles ? 1e-10 : 1e-5, bias, 10 * bias};
}

/// The components of one array, which GROMACS names as "/Forces/[2]/Y", share their rounding.
std::string arrayOf(const Mismatch& mismatch) {
  const std::size_t index = mismatch.item.rfind("/[");
  return index == std::string::npos ? "" : mismatch.item.substr(0, index + 1);
}

class MismatchJudge {
 public:
  MismatchJudge(const TestRun& test, const DoubleTwin& twin) : test_(test), twin_(twin) {
    for (const Mismatch& mismatch : test.mismatches) {
      if (const std::string array = arrayOf(mismatch); !array.empty() && std::isfinite(mismatch.expected)) {
        largest_[array] = std::max(largest_[array], std::abs(mismatch.expected));
      }
    }
  }

  Comparison judge() {
    Comparison comparison{.kind = "failed assertions", .numbers = test_.mismatches.size()};
    std::optional<Finding> worst;
    double worstUse = 0;
    for (const Mismatch& mismatch : test_.mismatches) {
      measure(mismatch);
      const double use = std::isfinite(share_) ? share_ / limits_.rounding : 0;
      comparison.budgetUsed = std::max(comparison.budgetUsed, use);
      Finding finding = judgeOne(mismatch);
      if (!worst || std::pair(diff::rankOf(finding.verdict), -use) <
                        std::pair(diff::rankOf(worst->verdict), -worstUse)) {
        worst = std::move(finding);
        worstUse = use;
        comparison.precision = precision_;
      }
      if (mismatch.isOpenmm && comparison.notes.empty()) {
        comparison.notes.emplace_back(
            "An OpenMM test ends at its first miss, so its later checks did not run.");
      }
    }
    if (worst) {
      worst->detail +=
          test_.mismatches.size() > 1 ? fmt::format(" (the worst of {})", test_.mismatches.size()) : "";
      comparison.add(*worst);
    }
    return comparison;
  }

 private:
  void measure(const Mismatch& mismatch) {
    const auto array = largest_.find(arrayOf(mismatch));
    const double own = std::isfinite(mismatch.expected) ? std::abs(mismatch.expected) : 0;
    const double tolerance = mismatch.tolerance.value_or(0);
    size_ = std::max({own, mismatch.magnitude, array == largest_.end() ? 0 : array->second});
    // A reference that the test cannot tell from zero has no size of its own.
    if (mismatch.form == Mismatch::Form::real && size_ <= tolerance) {
      size_ = std::max(size_, 1.0);
    }
    share_ = mismatch.difference == 0 ? 0 : mismatch.difference / size_;
    miss_ = tolerance > 0 ? std::optional(mismatch.difference / tolerance) : std::nullopt;
    const std::string& name = test_.ctestName;
    const bool isDouble = mismatch.isOpenmm ? name.ends_with("Double") || name.starts_with("TestReference") ||
                                                  mismatch.source.starts_with("TestReference")
                                            : mismatch.precision != StatedPrecision::floats &&
                                                  (mismatch.precision || mismatch.tolerance) &&
                                                  tolerance <= kWidestDoubleTolerance * size_;
    precision_ = isDouble ? StatedPrecision::doubles : StatedPrecision::floats;
    limits_ = limitsOf(precision_);
  }

  [[nodiscard]] Finding judgeOne(const Mismatch& mismatch) const {
    const std::string at = mismatch.source.empty() ? "" : fmt::format("at {}", mismatch.source);
    const std::string words =
        fmt::format("{}{}{}", at, at.empty() || mismatch.item.empty() ? "" : ", ", mismatch.item);
    if (mismatch.form == Mismatch::Form::text) {
      return {Verdict::fail, "a text differs from its reference", words};
    }
    if (mismatch.form == Mismatch::Form::unread) {
      return mismatch.isStochastic ? byChance({.detail = words})
                                   : Finding{Verdict::unsure, "a failed assertion shows no sizes", words,
                                             otherRounding(mismatch)};
    }
    if (!std::isfinite(mismatch.difference)) {
      return {Verdict::fail, std::string(diff::kNotFinite),
              fmt::format("{}{}{}", words, words.empty() ? "" : ": ",
                          mismatch.form == Mismatch::Form::error
                              ? "the error is not a number"
                              : fmt::format("found {}, expected {}", mismatch.found, mismatch.expected))};
    }
    Finding finding = describe(mismatch, words);
    if (mismatch.form == Mismatch::Form::integer) {
      // Rounding may tip one pair of many across a cutoff, or add one to a count of iterations.
      const bool isSlight = mismatch.difference <= 0.01 * std::abs(mismatch.expected);
      finding.verdict = isSlight ? Verdict::unsure : Verdict::fail;
      finding.cause = "an integer differs";
    } else if (mismatch.isStochastic && share_ < (size_ > 1 ? kBeyondChance : 1 / kBeyondChance)) {
      return byChance(finding);
    } else if (isRounding(mismatch)) {
      finding.verdict = Verdict::drift;
      finding.cause = diff::kRounding;
    } else if (isWrong(mismatch)) {
      finding.verdict = Verdict::fail;
      finding.cause = causeOfFault(mismatch);
    } else {
      finding.verdict = Verdict::unsure;
      finding.cause = miss_ && *miss_ <= kWideMiss
                          ? "a value narrowly misses a tolerance that is wider than rounding"
                          : "a difference is more than rounding explains, but small";
    }
    finding.remedy = otherRounding(mismatch);
    return finding;
  }

  /// A float loses its digits below 1e-38, and a card or a compiler may drop them a little sooner.
  [[nodiscard]] bool isUnderflow(const Mismatch& mismatch) const {
    return precision_ == StatedPrecision::floats && mismatch.difference > 0 && mismatch.difference < 1e-36;
  }

  /// A wide or unknown tolerance on a double keeps a difference from being wrong, and does not make it
  /// rounding.
  [[nodiscard]] StatedPrecision finestPrecision(const Mismatch& mismatch) const {
    return mismatch.mayBeDouble ? StatedPrecision::doubles : mismatch.precision.value_or(precision_);
  }

  [[nodiscard]] bool isRounding(const Mismatch& mismatch) const {
    if (mismatch.isOpenmm) {
      return share_ + mismatch.resolution / size_ <= (twin_.hasPassed ? limits_.wrong : limits_.rounding);
    }
    // One in the last printed digit.
    const bool isPrinting =
        mismatch.difference <= 1.001 * mismatch.resolution && mismatch.resolution < 0.01 * size_;
    const Limits limits = limitsOf(finestPrecision(mismatch));
    return isUnderflow(mismatch) || isPrinting || share_ <= limits.plain ||
           (share_ <= limits.rounding && miss_.value_or(0) <= kNearMiss);
  }

  [[nodiscard]] bool isWrong(const Mismatch& mismatch) const {
    static const Pattern kDynamics(
        "Integrator|Thermostat|Barostat|Minimizer|Rpmd|Settle|MotionRemover|Checkpoint|VirtualSites");
    const double beyondPrinting = (mismatch.difference - mismatch.resolution) / size_;
    if (mismatch.isOpenmm) {
      const bool isOfDynamics = kDynamics.find(test_.ctestName) || kDynamics.find(mismatch.source);
      const bool hasNoRounding = precision_ == StatedPrecision::doubles ||
                                 (!mismatch.source.empty() && twin_.failedSource == mismatch.source);
      const double limit = hasNoRounding ? limitsOf(StatedPrecision::doubles).wrong : kWidestForceTolerance;
      return beyondPrinting > (isOfDynamics ? kWidestDynamicsTolerance : limit);
    }
    const double chaos = std::exp(
        std::min(diff::kChaosRate * diff::kLongestTimeStep * static_cast<double>(mismatch.step), 50.0));
    // Two values this near to zero may both be nothing but rounding.
    const bool isNoise = mismatch.difference <= limits_.plain;
    return !isNoise && (size_ == 0 || beyondPrinting > limits_.wrong * chaos) &&
           miss_.value_or(kNearMiss) > kWideMiss;
  }

  static std::string causeOfFault(const Mismatch& mismatch) {
    if (std::abs(std::abs(mismatch.found) / 0x1p31 - 1) < 1e-5 ||
        std::abs(std::abs(mismatch.found) / 0x1p32 - 1) < 1e-5) {
      return "a fixed-point sum overflowed, as it does at a NaN or a huge force";
    }
    return mismatch.found == 0 ? "a value is zero, as if it was never computed"
                               : "a value is far from its reference";
  }

  [[nodiscard]] Finding describe(const Mismatch& mismatch, const std::string& words) const {
    Finding finding;
    const std::string miss = miss_ ? fmt::format(", {:.3g} times the test's tolerance", *miss_) : "";
    const StatedPrecision precision = finestPrecision(mismatch);
    const std::string limit = fmt::format("; rounding in {} precision explains up to {:g}",
                                          diff::nameOf(precision), limitsOf(precision).rounding);
    if (mismatch.form == Mismatch::Form::error) {
      finding.detail =
          fmt::format("{}{}the error is {:.3g}{}{}", words, words.empty() ? "" : ": ", share_, miss, limit);
      return finding;
    }
    const std::string item = mismatch.item.empty() ? "the value" : mismatch.item.substr(0, 120);
    const std::string source = mismatch.source.empty() ? "an assertion" : mismatch.source;
    if (mismatch.tolerance && mismatch.form == Mismatch::Form::real) {
      finding.place = {.when = source,
                       .term = item,
                       .saved = mismatch.expected,
                       .fresh = mismatch.found,
                       .allowed = *mismatch.tolerance};
    } else {
      finding.detail = fmt::format("at {}, {} is {:.10g}, expected {:.10g}", source, item, mismatch.found,
                                   mismatch.expected);
    }
    if (mismatch.form == Mismatch::Form::real && size_ > 0) {
      finding.detail += finding.detail.empty() ? "" : "; ";
      finding.detail += isUnderflow(mismatch)
                            ? "a float has no digits left at that size"
                            : fmt::format("the difference is {:.3g} of {}{}{}", share_,
                                          size_ > 2 * std::abs(mismatch.expected)
                                              ? fmt::format("the test's scale of {:.3g}", size_)
                                              : "its size",
                                          miss, mismatch.isStochastic ? "" : limit);
    }
    return finding;
  }

  [[nodiscard]] Finding byChance(Finding finding) const {
    finding.verdict = Verdict::unsure;
    finding.cause = kStochasticMiss;
    finding.remedy = "more runs, of which one should pass: " + rerunCommand(test_, "--repeat until-pass:5");
    return finding;
  }

  /// A run that rounds in another way moves a difference that is rounding, and leaves one that is a fault.
  [[nodiscard]] std::string otherRounding(const Mismatch& mismatch) const {
    const std::string twin = doubleTwinOf(test_.ctestName);
    if (mismatch.isOpenmm && !twin.empty() && !twin_.hasPassed) {
      return "the same test in double precision, given to triage with this log: " +
             rerunCommand({.ctestName = twin});
    }
    if (mismatch.isOpenmm) {
      return "an audit of this build's forces: `pmecheck run --engine openmm:python`";
    }
    const bool isGromacsInFloat = mismatch.precision == StatedPrecision::floats && mismatch.isGromacs;
    return fmt::format("the same test in a build with {}, which rounds otherwise: {}",
                       isGromacsInFloat ? "-DGMX_DOUBLE=ON" : "-DCMAKE_BUILD_TYPE=Debug",
                       rerunCommand(test_));
  }

  const TestRun& test_;
  const DoubleTwin& twin_;
  std::map<std::string, double> largest_;
  /// Of the mismatch at hand.
  double size_ = 0;
  double share_ = 0;
  std::optional<double> miss_;
  StatedPrecision precision_ = StatedPrecision::floats;
  Limits limits_;
};

}  // namespace

Comparison judgeMismatches(const TestRun& test, const DoubleTwin& twin) {
  return MismatchJudge(test, twin).judge();
}

std::string doubleTwinOf(const std::string& ctestName) {
  for (const std::string_view ending : {"Single", "Mixed"}) {
    if (ctestName.ends_with(ending)) {
      return ctestName.substr(0, ctestName.size() - ending.size()) + "Double";
    }
  }
  return "";
}

}  // namespace pmecheck::triage
