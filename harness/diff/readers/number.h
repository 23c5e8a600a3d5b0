#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pmecheck::diff {

/// A number as it was printed.
struct Number {
  enum class Form : std::uint8_t { integer, real, overflow, notFinite };

  double value = 0;  ///< NaN for a field of asterisks
  double unit = 0;   ///< what one in the last digit is worth
  Form form = Form::real;

  [[nodiscard]] bool isFinite() const { return form == Form::integer || form == Form::real; }
  /// Has so few digits that trailing zeros may have been dropped, as in "0." or "1.5".
  [[nodiscard]] bool hasFewDigits() const;
};

/// The most by which printing alone makes one value look like two.
inline double printingGap(const Number& a, const Number& b) {
  const Number& coarse = a.unit > b.unit ? a : b;
  const double fine = std::min(a.unit, b.unit);
  const double gap = coarse.unit == fine || coarse.hasFewDigits() ? fine : (coarse.unit + fine) / 2;
  // The second part is what reading the two into binary may add.
  return gap + 4e-16 * (std::abs(a.value) + gap);
}

/// Reads the number at the very start of the text, and returns its length, or 0. Knows NaN, infinity,
/// asterisks, Fortran's "1.0D+3" and "0.1234-100", and stops where the next column runs into this one.
std::size_t scanNumber(std::string_view text, Number& number);

/// The text, less blanks around it, must be one number.
std::optional<Number> wholeNumber(std::string_view text);

/// A line taken apart.
struct Fields {
  /// What is not a number, without blanks, and with '#' for each number.
  std::string shape;
  std::vector<Number> numbers;
  /// Each number's own characters.
  std::vector<std::string_view> spellings;

  void split(std::string_view line);
};

/// For a row printed with trailing zeros dropped: gives each number the digits of the longest.
void restoreDigits(std::span<Number> row);

}  // namespace pmecheck::diff
