#pragma once

#include <cmath>
#include <limits>
#include <string_view>

namespace pmecheck::formats {

/// The digits that the numbers of some columns were printed with.
struct Digits {
  int significant = 0;  ///< the most that any has
  int mostDecimals = 0;
  int fewestDecimals = std::numeric_limits<int>::max();  ///< -1 once one has an exponent

  void add(const Digits& other);
  /// As by %f, and not by %g or %e.
  [[nodiscard]] bool areFixed() const { return mostDecimals > 0 && mostDecimals == fewestDecimals; }

  // What printing loses is one of these: half a last place, or a share of each number.
  [[nodiscard]] double lastPlace() const { return areFixed() ? 0.5 * std::pow(10, -mostDecimals) : 0; }
  /// Nothing but zeros, or a binary file, shows no loss.
  [[nodiscard]] double share() const {
    return areFixed() || significant == 0 ? 0 : 5 * std::pow(10, -significant);
  }
};

Digits digitsOf(std::string_view number);

}  // namespace pmecheck::formats
