#pragma once

#include <map>
#include <optional>
#include <span>

#include "diff/judge/batch_means.h"
#include "diff/judge/comparison.h"

namespace pmecheck::diff {

/// Whether two runs on other random streams are shown to agree, which is more than not being shown to differ.
class Equivalence {
 public:
  void add(std::span<const Pair> pairs);

  /// The share of the mean temperature that its shift is shown to be below. Nothing if that is not small, if
  /// no energy or pressure is printed, or if the mean of any term is shifted.
  [[nodiscard]] std::optional<double> agreement() const;

 private:
  struct Series {
    Role role = Role::other;
    BatchMeans differences;
    double savedSum = 0;
    double gap = 0;
  };

  std::map<Term, Series> series_;
  bool hasTooManyTerms_ = false;
};

}  // namespace pmecheck::diff
