#include "diff/readers/number.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

#include "base/fortran.h"
#include "base/text_file.h"

namespace pmecheck::diff {
namespace {

using Form = Number::Form;

constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isSign(char c) { return c == '-' || c == '+'; }
constexpr bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }
constexpr char at(std::string_view text, std::size_t i) { return i < text.size() ? text[i] : '\0'; }

constexpr std::size_t pastDigits(std::string_view text, std::size_t i) {
  while (isDigit(at(text, i))) {
    ++i;
  }
  return i;
}

double powerOfTen(int exponent) {
  static constexpr std::array kSmall{1.0, 1e-1, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6, 1e-7, 1e-8, 1e-9, 1e-10};
  return exponent <= 0 && exponent >= -10 ? kSmall[static_cast<std::size_t>(-exponent)]
                                          : std::pow(10.0, exponent);
}

std::size_t scanWord(std::string_view text, std::size_t start, Number& number) {
  if (text.starts_with("***")) {
    number = {kNaN, 0, Form::overflow};
    return std::min(text.find_first_not_of('*'), text.size());
  }
  const char first = at(text, start);
  if (first != 'N' && first != 'n' && first != 'I' && first != 'i') {
    return 0;
  }
  std::size_t end = start;
  while (isLetter(at(text, end)) || isDigit(at(text, end))) {
    ++end;
  }
  const std::string word = lowerCase(text.substr(start, end - start));
  if (word != "nan" && word != "nanq" && word != "inf" && word != "infinity") {
    return 0;
  }
  number = {word.front() == 'n' ? kNaN : std::numeric_limits<double>::infinity(), 0, Form::notFinite};
  return end;
}

/// In "1.500100.250" the last column shows how many decimals each has.
std::size_t endOfColumn(std::string_view text, std::size_t point, std::size_t end) {
  std::size_t decimals = 0;
  std::size_t i = end;
  for (int column = 0; column < 32 && at(text, i) == '.'; ++column) {
    decimals = pastDigits(text, i + 1) - i - 1;
    i += decimals + 1;
  }
  return decimals >= 2 ? std::min(end, point + 1 + decimals) : end;
}

/// Where the exponent's sign or first digit is, or 0. Fortran drops the letter from one of three digits.
std::size_t exponentAfter(std::string_view text, std::size_t end, std::size_t wholes, std::size_t decimals) {
  const char next = at(text, end);
  if (next == 'E' || next == 'e' || ((next == 'D' || next == 'd') && decimals > 0)) {
    return isDigit(at(text, end + (isSign(at(text, end + 1)) ? 2 : 1))) ? end + 1 : 0;
  }
  const bool isBare = isSign(next) && wholes <= 1 && decimals >= 3 && pastDigits(text, end + 1) == end + 4 &&
                      at(text, end + 1) != '0' && at(text, end + 4) != '.';
  return isBare ? end : 0;
}

/// For "-12.3456" and then a blank, as most numbers are; otherwise 0. An integer and a power of ten that are
/// both exact have a correctly rounded quotient.
std::size_t scanPlainDecimal(std::string_view text, Number& number) {
  static constexpr std::array kPowers{1.0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                      1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
  const bool isNegative = at(text, 0) == '-';
  const std::size_t start = isNegative ? 1 : 0;
  std::uint64_t digits = 0;
  std::size_t end = start;
  const auto takeDigits = [&] {
    for (; isDigit(at(text, end)); ++end) {
      digits = 10 * digits + static_cast<std::uint64_t>(text[end] - '0');
    }
  };
  takeDigits();
  if (end == start || at(text, end) != '.') {
    return 0;
  }
  const std::size_t firstDecimal = ++end;
  takeDigits();
  if (end - start > kPowers.size() || (end < text.size() && text[end] != ' ')) {
    return 0;
  }
  const double size = static_cast<double>(digits) / kPowers[end - firstDecimal];
  number = {isNegative ? -size : size, powerOfTen(-static_cast<int>(end - firstDecimal)), Form::real};
  return end;
}

}  // namespace

bool Number::hasFewDigits() const { return unit > 5e-3 && unit * 1e3 > std::abs(value); }

std::size_t scanNumber(std::string_view text, Number& number) {
  if (const std::size_t length = scanPlainDecimal(text, number); length > 0) {
    return length;
  }
  const std::size_t start = isSign(at(text, 0)) ? 1 : 0;
  const std::size_t point = pastDigits(text, start);
  const bool hasPoint = at(text, point) == '.';
  std::size_t end = hasPoint ? pastDigits(text, point + 1) : point;
  if (end - start == (hasPoint ? 1U : 0U)) {
    return scanWord(text, start, number);
  }
  if (hasPoint && at(text, end) == '.') {
    end = endOfColumn(text, point, end);
  }
  const std::size_t decimals = hasPoint ? end - point - 1 : 0;
  const std::size_t exponentStart = exponentAfter(text, end, point - start, decimals);
  const std::string_view mantissa = text.substr(0, end).substr(text.front() == '+' ? 1 : 0);
  int exponent = 0;
  number.value = kNaN;
  if (exponentStart == 0) {
    std::from_chars(std::to_address(mantissa.begin()), std::to_address(mantissa.end()), number.value);
  } else {
    end = pastDigits(text, exponentStart + 1);
    exponent =
        std::clamp(parseInteger(text.substr(exponentStart, end - exponentStart)).value_or(999), -999, 999);
    const char letter = text[exponentStart - 1];
    const std::optional<double> value = letter == 'E' || letter == 'e'
                                            ? parseReal(text.substr(0, end))
                                            : parseReal(fmt::format("{}e{}", mantissa, exponent));
    number.value = value.value_or(exponent < 0 ? 0 : kNaN);
  }
  number.unit = powerOfTen(exponent - static_cast<int>(decimals));
  number.form = hasPoint || exponentStart != 0 ? Form::real : Form::integer;
  if (std::isnan(number.value)) {
    number.form = Form::notFinite;
  }
  return end;
}

std::optional<Number> wholeNumber(std::string_view text) {
  text = trimmed(text);
  Number number;
  return !text.empty() && scanNumber(text, number) == text.size() ? std::optional(number) : std::nullopt;
}

void Fields::split(std::string_view line) {
  shape.clear();
  numbers.clear();
  spellings.clear();
  bool isInWord = false;
  for (std::size_t i = 0; i < line.size();) {
    const char c = line[i];
    if (c == ' ' || c == '\t') {
      isInWord = false;
      ++i;
      continue;
    }
    Number number;
    const std::size_t length =
        isInWord && (isLetter(c) || isDigit(c)) ? 0 : scanNumber(line.substr(i), number);
    // A name such as the hash "5e4321" is not a number that is too large.
    if (length == 0 ||
        (!number.isFinite() && isDigit(c) && line.substr(i, length).find('.') == std::string_view::npos)) {
      shape.push_back(c);
      isInWord = isLetter(c) || isDigit(c);
      ++i;
      continue;
    }
    shape.push_back('#');
    numbers.push_back(number);
    spellings.push_back(line.substr(i, length));
    isInWord = false;
    i += length;
  }
}

void restoreDigits(std::span<Number> row) {
  double finest = 1;  // as a share of the number's leading power of ten
  double unit = 0;
  bool isFixed = true;
  const auto decade = [](const Number& n) {
    return std::pow(10.0, std::floor(std::log10(std::abs(n.value))));
  };
  for (const Number& number : row) {
    if (number.form == Form::real && number.value != 0) {
      finest = std::min(finest, number.unit / decade(number));
      isFixed = isFixed && (unit == 0 || unit == number.unit);
      unit = number.unit;
    }
  }
  for (Number& number : row) {
    if (number.form == Form::integer) {
      number.unit = 0;
    } else if (!isFixed && number.hasFewDigits()) {
      number.unit = std::min(number.unit, finest * decade(number));
    }
  }
}

}  // namespace pmecheck::diff
