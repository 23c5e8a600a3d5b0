#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "triage/logs/readers.h"

// The messages of GoogleTest's own assertions, and of those that GROMACS and LAMMPS build on it.

namespace pmecheck::triage {
namespace {

using Mismatches = std::vector<Mismatch>;
using Form = Mismatch::Form;

/// EXPECT_FLOAT_EQ and EXPECT_DOUBLE_EQ accept this many units in the last place.
constexpr double kEqualUlps = 4;

double ulpOf(StatedPrecision precision) {
  return precision == StatedPrecision::doubles ? std::numeric_limits<double>::epsilon()
                                               : std::numeric_limits<float>::epsilon();
}

/// The number in the pattern's first group.
std::optional<double> valueAt(const Pattern& pattern, std::string_view text) {
  const auto match = pattern.find(text);
  const auto number = match ? printedNumber((*match)[1]) : std::nullopt;
  return number ? std::optional(number->value) : std::nullopt;
}

Mismatch ofReals(double expected, double found) {
  return {.form = Form::real, .expected = expected, .found = found, .difference = std::abs(found - expected)};
}

/// A float that is printed with a double's digits shows what it is.
std::optional<StatedPrecision> precisionShownBy(const diff::Number& a, const diff::Number& b) {
  const auto isLong = [](const diff::Number& n) { return n.unit < 1e-10 * std::abs(n.value); };
  const auto isFloat = [](const diff::Number& n) {
    return std::abs(n.value) < 1e38 && static_cast<float>(n.value) == n.value;
  };
  return (isLong(a) && isFloat(a)) || (isLong(b) && isFloat(b)) ? std::optional(StatedPrecision::floats)
                                                                : std::nullopt;
}

/// "Tolerance: abs. 3.8e-05, rel. 1e-05, 32 ULPs": a value passes if it meets any one.
void takeGromacsTolerance(std::string_view text, double size, double ulp, Mismatch& mismatch) {
  static const Pattern kAbsolute(R"(abs\.\s+(\S+))");
  static const Pattern kRelative(R"(rel\.\s+(\S+))");
  static const Pattern kUlps(R"((\d+)\s+ULPs)");
  const double absolute = valueAt(kAbsolute, text).value_or(0);
  const double relative = valueAt(kRelative, text).value_or(0);
  const double ulps = valueAt(kUlps, text).value_or(0) * ulp;
  const double share = std::max(relative, ulps);
  mismatch.tolerance = std::max({absolute, relative * size, ulps * std::exp2(std::floor(std::log2(size)))});
  // A test that gives both has made the absolute one from the size of the terms.
  mismatch.magnitude = share > 0 ? std::min(absolute / share, 1e3 * std::max(size, 1.0)) : 0;
}

Mismatches readGromacsReals(std::string_view text) {
  static const Pattern kDifference(
      R"(Difference:\s+(\S+)\s+\(\d+\s+(single|double)-prec\.\s+ULPs(?:,\s+rel\.\s+([^\s)]+))?\)(?:,\s+signs\s+differ)?)"
      R"((?:\s*Tolerance:((?:,?\s+(?:abs\.\s+[-+.\de]+|rel\.\s+[-+.\de]+|\d+\s+ULPs|sign\s+must\s+match))*))?)");
  static const Pattern kFound(R"(Actual(?: value)?:\s+([-+.\d]\S*|nan|inf))");
  static const Pattern kExpected(R"((?:Reference|Which is|Expected value):\s+(\S+))");
  static const Pattern kLiteral(R"(Expected:\s+(\S+)\s*\z)");
  static const Pattern kItem(R"((?:In item|Value of):\s+(.*?)(?: +Actual:|$))");
  Mismatches mismatches;
  while (const auto match = kDifference.find(text)) {
    const std::string_view before(text.begin(), match->front().begin());
    const auto difference = printedNumber((*match)[1]);
    const auto share = printedNumber((*match)[3]);
    std::optional<double> expected = valueAt(kExpected, before);
    expected = expected ? expected : valueAt(kLiteral, before);
    const std::optional<double> found = valueAt(kFound, before);
    if (!difference || (!expected && !share)) {
      return {};
    }
    Mismatch mismatch = expected && found ? ofReals(*expected, *found) : Mismatch{.form = Form::error};
    const bool showsSize = share && share->isFinite() && share->value > 0;
    const double size = std::abs(expected.value_or(showsSize ? difference->value / share->value : 0));
    // The values may have been printed with few digits.
    mismatch.difference = difference->value + (std::isnan(mismatch.difference) ? mismatch.difference : 0);
    mismatch.precision = (*match)[2] == "double" ? StatedPrecision::doubles : StatedPrecision::floats;
    if (!(*match)[4].empty()) {
      takeGromacsTolerance((*match)[4], size, ulpOf(*mismatch.precision), mismatch);
    }
    mismatch.magnitude = std::max(mismatch.magnitude, size);
    mismatch.isGromacs = true;
    const auto item = kItem.find(before);
    mismatch.item = item ? (*item)[1] : "";
    mismatches.push_back(std::move(mismatch));
    text = after(match->front(), text);
  }
  return mismatches;
}

/// GROMACS's tests of SIMD arithmetic print one value, or one register, of each.
Mismatches readGromacsSimd(std::string_view text) {
  static const Pattern kValues(
      R"(Ref(?:erence|\.)? +values: *\{?([^}\n]*)\}?\s+SIMD +values: *\{?([^}\n]*))");
  static const Pattern kUlps(R"(Requested ulp tolerance: *(\S+))");
  static const Pattern kAbsolute(R"(Requested abs tolerance: *(\S+))");
  static const Pattern kMiss(R"(Ulp diff\.: *(\S+))");
  const auto match = kValues.find(text);
  const std::vector<std::string_view> expected = wordsOf(match ? (*match)[1] : "");
  const std::vector<std::string_view> found = wordsOf(match ? (*match)[2] : "");
  Mismatches mismatches;
  for (std::size_t i = 0; i < expected.size() && expected.size() == found.size(); ++i) {
    const auto a = printedNumber(expected[i]);
    const auto b = printedNumber(found[i]);
    if (!a || !b) {
      return {};
    }
    Mismatch& mismatch = mismatches.emplace_back(ofReals(a->value, b->value));
    const double miss = valueAt(kMiss, text).value_or(0);
    const bool isDouble = miss > 0 && mismatch.difference < 1e-12 * miss * std::abs(a->value);
    mismatch.precision = isDouble ? StatedPrecision::doubles : StatedPrecision::floats;
    mismatch.tolerance =
        std::max(valueAt(kAbsolute, text).value_or(0),
                 valueAt(kUlps, text).value_or(0) * ulpOf(*mismatch.precision) * std::abs(a->value));
    if (a->form == diff::Number::Form::integer && b->form == a->form && !contains(text, "ulp")) {
      mismatch.form = Form::integer;
    }
  }
  return mismatches;
}

/// LAMMPS's "Expected: (err) <= (epsilon)", where err is a relative difference.
Mismatches readErrorBound(std::string_view text) {
  static const Pattern kBound(R"(Expected:\s+\((.*?)\)\s+<=?\s+\(.*\),?\s+[Aa]ctual:\s+(\S+)\s+vs\s+(\S+))");
  static const Pattern kIsError(R"((?i)^(?:err|rel_?(?:err|diff)\w*)$)");
  static const Pattern kIsDifference(R"(^(?:std::)?f?abs ?\([^/]+-[^/]+\)$)");
  static const Pattern kTrace(R"(EXPECT_[A-Z]+:\s+(.*))");
  const auto bound = kBound.find(text);
  const auto error = bound ? printedNumber((*bound)[2]) : std::nullopt;
  const auto limit = bound ? printedNumber((*bound)[3]) : std::nullopt;
  if (!error || !limit ||
      (error->isFinite() && !kIsError.find((*bound)[1]) && !kIsDifference.find((*bound)[1]))) {
    return {};
  }
  const auto trace = kTrace.find(text);
  const std::string_view name = (*bound)[1] == "err" ? "" : (*bound)[1];
  return {{.form = Form::error,
           .item = std::string(trace ? (*trace)[1] : name),
           .difference = error->value,
           .magnitude = 1,
           .tolerance = limit->value}};
}

/// EXPECT_NEAR, and the matcher DoubleNear.
Mismatches readNear(std::string_view text) {
  static const Pattern kNear(
      R"((?s)The difference between\s(.*?)\sand\s.*?evaluates\s+to\s+(\S+)\s.*?evaluates\s+to\s+(\S+)\s.*?evaluates\s+to\s+(\S+))");
  static const Pattern kMatcher(
      R"(Value of: (.*)\s+Expected: is approximately (\S+)(?: \(absolute error <= (\S+)\))?\s+Actual: (\S+))");
  static const Pattern kDistance(R"(, which is -?(\S+) from )");
  const auto near = kNear.find(text);
  const auto match = near ? near : kMatcher.find(text);
  const auto a = match ? printedNumber((*match)[2]) : std::nullopt;
  const auto b = match ? printedNumber((*match)[near ? 3 : 4]) : std::nullopt;
  if (!a || !b) {
    return {};
  }
  Mismatch mismatch = ofReals(a->value, b->value);
  const auto tolerance = printedNumber((*match)[near ? 4 : 3]);
  mismatch.item = near ? "" : (*match)[1];
  mismatch.tolerance = tolerance ? std::optional(tolerance->value) : std::nullopt;
  mismatch.precision = precisionShownBy(*a, *b);
  if (!near) {
    mismatch.difference = valueAt(kDistance, text).value_or(mismatch.difference);
    mismatch.mayBeDouble = !tolerance && !contains(text, "of type float");
  }
  // Either may be the reference, which has the fewer digits if it was typed.
  if (near && (*match)[3].size() < (*match)[2].size()) {
    std::swap(mismatch.expected, mismatch.found);
  }
  return {mismatch};
}

/// Texts that differ only in their numbers were printed from values, and are judged as those.
Mismatches ofTexts(std::string_view expected, std::string_view found) {
  diff::Fields a;
  diff::Fields b;
  a.split(expected);
  b.split(found);
  Mismatches mismatches;
  for (std::size_t i = 0; a.shape == b.shape && a.numbers.size() == b.numbers.size() && i < a.numbers.size();
       ++i) {
    if (a.spellings[i] != b.spellings[i]) {
      Mismatch& mismatch = mismatches.emplace_back(ofReals(a.numbers[i].value, b.numbers[i].value));
      const bool areWhole =
          a.numbers[i].form == diff::Number::Form::integer && b.numbers[i].form == a.numbers[i].form;
      mismatch.form = areWhole ? Form::integer : Form::real;
      mismatch.resolution = areWhole ? 0 : diff::printingGap(a.numbers[i], b.numbers[i]);
    }
  }
  if (mismatches.empty() && expected != found) {
    return {{.form = Form::text,
             .item = fmt::format("it is {}, expected {}", found.substr(0, 60), expected.substr(0, 60))}};
  }
  return mismatches;
}

Mismatches ofOperands(std::string_view expected, std::string_view found) {
  const auto a = printedNumber(expected);
  const auto b = printedNumber(found);
  if (a && b) {
    Mismatch mismatch = ofReals(a->value, b->value);
    // EXPECT_EQ prints six digits, EXPECT_FLOAT_EQ up to nine and EXPECT_DOUBLE_EQ up to seventeen.
    const double digits = std::log10(std::max(std::abs(a->value) / a->unit, std::abs(b->value) / b->unit));
    if (digits >= 6) {
      mismatch.precision = digits >= 9 ? StatedPrecision::doubles : StatedPrecision::floats;
      mismatch.tolerance = kEqualUlps * ulpOf(*mismatch.precision) * std::abs(a->value);
    }
    mismatch.mayBeDouble = !mismatch.precision;
    // Two reals that differ beyond the digits printed look like one integer.
    const bool areWhole =
        a->form == diff::Number::Form::integer && b->form == a->form && a->value != b->value;
    mismatch.form = areWhole ? Form::integer : Form::real;
    return {mismatch};
  }
  const auto isWhole = [](std::string_view text) {
    return text.size() > 1 && contains("\"'{", text.substr(0, 1)) &&
           contains("\"'}", text.substr(text.size() - 1)) && !text.ends_with("... }");
  };
  return isWhole(expected) && isWhole(found) ? ofTexts(expected, found) : Mismatches{};
}

/// EXPECT_EQ and its kin, as each version prints them, and GROMACS's reference texts and integers.
Mismatches readEquality(std::string_view text) {
  static const Pattern kToday(
      R"(Expected equality of these values:\n(.*)(?:\nWhich is: (.*))?\n(.*)(?:\nWhich is: (.*))?)");
  static const Pattern kOlder(
      R"(Expected: (.*)(?:\nWhich is: (.*))?\nTo be equal to: (.*)(?:\nWhich is: (.*))?)");
  static const Pattern kOldest(
      R"((?:Value of|In item): (.*)(?:\nActual: (.*))?\n(?:Expected|Reference): (.*)(?:\nWhich is: (.*))?)");
  static const Pattern kMatcher(
      R"(Value of: (.*)\nExpected: is equal to (?:0x\w+ pointing to )?(.*)\nActual: (.*?)(?: \(of type .*)?$)");
  if (const auto match = kMatcher.find(text)) {
    return ofOperands((*match)[2], (*match)[3]);
  }
  for (const Pattern* const pattern : {&kToday, &kOlder, &kOldest}) {
    if (const auto match = pattern->find(text)) {
      const auto operand = [&](std::size_t group) {
        return (*match)[(*match)[group + 1].empty() ? group : group + 1];
      };
      // A literal is what was expected, on whichever side it stands.
      const bool isFoundFirst =
          pattern == &kOldest || printedNumber((*match)[3]) || (!(*match)[2].empty() && (*match)[4].empty());
      Mismatches mismatches =
          isFoundFirst ? ofOperands(operand(3), operand(1)) : ofOperands(operand(1), operand(3));
      for (Mismatch& mismatch : mismatches) {
        mismatch.item = mismatch.item.empty() ? std::string((*match)[isFoundFirst ? 1 : 3]) : mismatch.item;
      }
      return mismatches;
    }
  }
  return {};
}

/// GROMACS's tests of whole runs name the term and the frame under "Google Test trace".
void takeTrace(std::string_view text, Mismatches& mismatches) {
  static const Pattern kTerm(R"(Comparing (.+) between frames)");
  static const Pattern kStep(R"(Time [-\d.]+ Step (\d+))");
  const auto term = kTerm.find(text);
  const auto step = kStep.find(text);
  for (Mismatch& mismatch : mismatches) {
    const auto own = step ? step : kStep.find(mismatch.item);
    mismatch.step = own ? static_cast<std::int64_t>(countIn((*own)[1])) : 0;
    mismatch.item = term ? std::string((*term)[1]) : mismatch.item;
  }
}

}  // namespace

std::vector<Mismatch> readGtestAssertion(Lines lines) {
  const std::string text = fmt::format("{}", fmt::join(lines, "\n"));
  const bool isOfGromacs = contains(text, "-prec.");
  for (const auto read : {readGromacsReals, readGromacsSimd, readErrorBound, readNear, readEquality}) {
    if (Mismatches mismatches = read(text); !mismatches.empty()) {
      takeTrace(text, mismatches);
      return mismatches;
    }
    // It is cut or damaged, and the rest of it would be taken for another kind.
    if (isOfGromacs) {
      break;
    }
  }
  return {{.item = unwrapped(lines, 0, 3).substr(0, 160)}};
}

}  // namespace pmecheck::triage
