#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "diff/judge/batch_means.h"
#include "diff/readers/number.h"
#include "triage/script_rules.h"

namespace pmecheck {
namespace {

using Form = diff::Number::Form;

std::vector<double> valuesIn(std::string_view line) {
  diff::Fields fields;
  fields.split(line);
  std::vector<double> values;
  values.reserve(fields.numbers.size());
  for (const diff::Number& number : fields.numbers) {
    values.push_back(number.value);
  }
  return values;
}

diff::Number numberIn(std::string_view text) {
  return diff::wholeNumber(text).value_or(diff::Number{.value = -999});
}

TEST(PrintedNumber, KnowsItsLastDigit) {
  EXPECT_DOUBLE_EQ(numberIn("-12.3400").unit, 1e-4);
  EXPECT_DOUBLE_EQ(numberIn("-6.6335E+03").unit, 0.1);
  EXPECT_DOUBLE_EQ(numberIn("-.3879613647E+05").unit, 1e-5);
  EXPECT_EQ(numberIn("22930").form, Form::integer);
  EXPECT_NEAR(diff::printingGap(numberIn("1.2345"), numberIn("1.234")), 0.00055, 1e-12);
  EXPECT_NEAR(diff::printingGap(numberIn("0."), numberIn("0.0003")), 1e-4, 1e-12);
}

TEST(PrintedNumber, ReadsFortranExponentsAndColumnsThatRunTogether) {
  EXPECT_EQ(valuesIn("1.5D+03 0.1234-100 +2.5e-1"), (std::vector{1500.0, 0.1234e-100, 0.25}));
  EXPECT_EQ(valuesIn("1.000-100.001"), (std::vector{1.0, -100.001}));
  EXPECT_EQ(valuesIn("12.5001234.250"), (std::vector{12.5, 1234.25}));
  EXPECT_EQ(valuesIn("TIP3P C5 x=3"), (std::vector{3.0}));
}

TEST(PrintedNumber, KnowsWhatIsNotFinite) {
  for (const char* text : {"NaN", "-nan", "+Infinity", "inf", "1.0E+999"}) {
    EXPECT_EQ(numberIn(text).form, Form::notFinite) << text;
  }
  EXPECT_EQ(numberIn("********").form, Form::overflow);
  EXPECT_TRUE(valuesIn("nanometre information").empty());
}

TEST(BatchMeans, SeesTheErrorOfACorrelatedSeries) {
  diff::BatchMeans slow;
  diff::BatchMeans fast;
  for (int i = 0; i < 1024; ++i) {
    slow.add(i < 512 ? 4 : 2);
    fast.add(i % 2 == 0 ? 4 : 2);
  }
  EXPECT_DOUBLE_EQ(slow.mean(), 3);
  EXPECT_DOUBLE_EQ(slow.standardError(), 1 / std::sqrt(15.0));
  EXPECT_DOUBLE_EQ(fast.standardError(), 0);
}

TEST(BatchMeans, FindsTheCorrelationTimeOfAnAutoregressiveSeries) {
  std::mt19937 generator(7);  // NOLINT(cert-msc32-c,cert-msc51-cpp,bugprone-random-generator-seed)
  for (const double memory : {0.0, 0.9, 0.99}) {
    constexpr int length = 4000;
    constexpr int trials = 40;
    double inefficiency = 0;
    for (int trial = 0; trial < trials; ++trial) {
      diff::BatchMeans series;
      double value = 0;
      for (int i = 0; i < length; ++i) {
        value = memory * value + std::uniform_real_distribution(-1.0, 1.0)(generator);
        series.add(1e9 + value);
      }
      inefficiency += length / series.estimate().samples / trials;
    }
    EXPECT_NEAR(inefficiency * (1 - memory) / (1 + memory), 1.1, 0.35) << memory;
  }
}

TEST(ScriptRules, RespellNumbersAndDropLines) {
  EXPECT_EQ(triage::normalised(" a -0.000 1.50E+00 2.5e-05 10.00  \r", {}), " a  0. 1.50 2.5E-5 10.00");
  EXPECT_EQ(triage::normalised("1.99999 12 1.23456E+01", {.chopped = 2}), "1.999 12 1.234E+1");
  EXPECT_EQ(triage::normalised("1.123456789 1.5", {.kept = 6}), "1.123456 1.5");
  EXPECT_EQ(triage::normalised("-1.0 -3", {.ignoresSigns = true}), " 1.0 -3");
  for (const char* line :
       {"| time 3", "          Amber 24 PMEMD      2024", "%VERSION 1", "run on 01/02/2024"}) {
    EXPECT_EQ(triage::normalised(line, {}), "") << line;
  }
}

}  // namespace
}  // namespace pmecheck
