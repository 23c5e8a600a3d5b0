#pragma once

#include <cmath>
#include <limits>

#include "verdict/field.h"

namespace pmecheck::verdict {

struct Outlier {
  std::size_t item = 0;
  double error = 0;
  double allowed = 0;

  /// NaN counts as the worst.
  [[nodiscard]] double excess() const {
    const double ratio = error == 0 ? 0 : error / allowed;
    return std::isnan(ratio) ? std::numeric_limits<double>::infinity() : ratio;
  }
};

/// Sentences on a failed field: any pattern that points to a cause, then the worst items.
/// `part` is that of the field that the error follows, if there is one.
std::vector<std::string> describeErrors(const System& topology, const Field& expected, const Field* part,
                                        std::span<const double> actual, std::vector<Outlier> outliers);

}  // namespace pmecheck::verdict
