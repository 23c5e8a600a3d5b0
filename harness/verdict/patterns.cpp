#include "verdict/patterns.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <optional>

namespace pmecheck::verdict {
namespace {

constexpr std::size_t kItemsShown = 3;

using Pattern = std::optional<std::string>;

struct Errors {
  const Field& expected;
  std::span<const double> actual;
  const std::vector<Outlier>& outliers;

  [[nodiscard]] std::span<const double> got(const Outlier& outlier) const {
    return actual.subspan(outlier.item * expected.width(), expected.width());
  }
  [[nodiscard]] std::span<const double> wanted(const Outlier& outlier) const {
    return std::span(expected.values).subspan(outlier.item * expected.width(), expected.width());
  }
  [[nodiscard]] bool anyValue(const auto& test) const {
    return std::ranges::any_of(outliers, [&](const Outlier& o) { return std::ranges::any_of(got(o), test); });
  }
};

Pattern notFinite(const Errors& errors) {
  if (errors.anyValue([](double value) { return !std::isfinite(value); })) {
    return "values are NaN or infinite: an overflow, or memory that nothing wrote";
  }
  return {};
}

Pattern saturated(const Errors& errors) {
  if (errors.anyValue([](double value) { return std::abs(std::abs(value) / 0x1p31 - 1) < 1e-3; })) {
    return "values lie near 2^31, as a saturated fixed-point sum does";
  }
  return {};
}

Pattern untouched(const Errors& errors) {
  if (!errors.outliers.empty() && !errors.anyValue([](double value) { return value != 0; })) {
    return "every wrong value is zero: the work was skipped or its result was lost";
  }
  return {};
}

/// A single component is off by a power of two, or has only its sign or exponent changed.
Pattern flippedBit(const Errors& errors) {
  if (errors.outliers.size() != 1 || errors.expected.size() == 1) {
    return {};
  }
  const Outlier& outlier = errors.outliers.front();
  for (std::size_t k = 0; k < errors.expected.width(); ++k) {
    const double got = errors.got(outlier)[k];
    const double wanted = errors.wanted(outlier)[k];
    const double change = std::abs(got - wanted);
    const auto nearestPower = [](double value) { return std::exp2(std::round(std::log2(std::abs(value)))); };
    const bool inMantissa = std::abs(change - nearestPower(change)) <= outlier.allowed;
    const bool inExponent =
        std::abs(std::abs(got) / nearestPower(got / wanted) - std::abs(wanted)) <= outlier.allowed;
    if (change > 0.99 * outlier.error && change > 30 * outlier.allowed && (inMantissa || inExponent)) {
      return "one number differs by a power of two or by its sign, as after one flipped bit";
    }
  }
  return {};
}

Pattern onePair(const Errors& errors) {
  if (errors.outliers.size() != 2 || errors.expected.items != Field::Items::atoms) {
    return {};
  }
  const Outlier& a = errors.outliers[0];
  const Outlier& b = errors.outliers[1];
  for (std::size_t k = 0; k < 3; ++k) {
    const double net = errors.got(a)[k] - errors.wanted(a)[k] + errors.got(b)[k] - errors.wanted(b)[k];
    if (std::abs(net) > a.allowed + b.allowed) {
      return {};
    }
  }
  return "two atoms have equal and opposite errors: one term between them is lost, doubled or wrong";
}

Pattern commonFactor(const Errors& errors, const Field* part) {
  if (part == nullptr) {
    return {};
  }
  double along = 0;
  double square = 0;
  for (std::size_t k = 0; k < errors.actual.size(); ++k) {
    along += (errors.actual[k] - errors.expected.values[k]) * part->values[k];
    square += part->values[k] * part->values[k];
  }
  const double factor = along / square;
  const bool explainsAll = std::ranges::all_of(errors.outliers, [&](const Outlier& outlier) {
    const double predicted = std::abs(factor) * part->lengthAt(outlier.item);
    return std::abs(outlier.error - predicted) <= outlier.allowed + 0.05 * predicted;
  });
  if (!explainsAll) {
    return {};
  }
  if (const double times = std::round(factor); times >= 1 && std::abs(factor - times) < 0.05) {
    return fmt::format("{} is counted {:g} times, as with stale memory that was not cleared", part->stage,
                       times + 1);
  }
  return fmt::format("{} is off by a constant factor, 1 {} {:.3g}", part->stage, factor < 0 ? '-' : '+',
                     std::abs(factor));
}

}  // namespace

std::vector<std::string> describeErrors(const System& topology, const Field& expected, const Field* part,
                                        std::span<const double> actual, std::vector<Outlier> outliers) {
  std::ranges::stable_sort(outliers, std::greater{}, &Outlier::excess);
  const Errors errors{expected, actual, outliers};
  std::vector<std::string> findings;
  for (const Pattern& pattern : {notFinite(errors), saturated(errors), untouched(errors), flippedBit(errors),
                                 onePair(errors), commonFactor(errors, part)}) {
    if (pattern && findings.empty()) {
      findings.push_back(*pattern);
    }
  }
  const bool areAtoms = expected.items == Field::Items::atoms;
  if (expected.size() > 1 && !outliers.empty()) {
    findings.push_back(fmt::format("{} of {} {} are out of bounds", outliers.size(), expected.size(),
                                   areAtoms ? "atoms" : "values"));
  }
  for (const Outlier& outlier : std::span(outliers).first(std::min(kItemsShown, outliers.size()))) {
    std::string place = expected.size() == 1 ? "the value" : fmt::format("index {}", outlier.item);
    if (areAtoms) {
      place = describeAtom(topology, static_cast<int>(outlier.item));
    }
    findings.push_back(fmt::format("{} is {:.12g}, expected {:.12g}", place,
                                   fmt::join(errors.got(outlier), " "),
                                   fmt::join(errors.wanted(outlier), " ")));
  }
  return findings;
}

}  // namespace pmecheck::verdict
