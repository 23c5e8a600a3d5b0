#include "formats/digits.h"

#include <algorithm>

namespace pmecheck::formats {

void Digits::add(const Digits& other) {
  significant = std::max(significant, other.significant);
  mostDecimals = std::max(mostDecimals, other.mostDecimals);
  fewestDecimals = std::min(fewestDecimals, other.fewestDecimals);
}

Digits digitsOf(std::string_view number) {
  const std::string_view mantissa = number.substr(0, number.find_first_of("eE"));
  const std::size_t point = mantissa.find('.');
  const int decimals = point == std::string_view::npos ? 0 : static_cast<int>(mantissa.size() - point - 1);
  const std::string_view rest =
      mantissa.substr(std::min(mantissa.find_first_of("123456789"), mantissa.size()));
  return {static_cast<int>(rest.size() - std::ranges::count(rest, '.')), decimals,
          mantissa.size() < number.size() ? -1 : decimals};
}

}  // namespace pmecheck::formats
