#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pmecheck::inline base {

/// A finite number as Fortran reads it: blanks around it, a leading '+' and a 'D' exponent are allowed.
std::optional<double> parseReal(std::string_view text);
std::optional<int> parseInteger(std::string_view text);

/// Fortran's Ew.d: "0.1234E+03", without the leading zero where the width has no room for it.
std::string formatExponent(double value, int width, int digits);
/// Fortran's Fw.d, with asterisks for a value that does not fit.
std::string formatFixed(double value, int width, int digits);

}  // namespace pmecheck::inline base
