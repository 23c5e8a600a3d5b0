#pragma once

#include <string>
#include <vector>

#include "verdict/field.h"

namespace pmecheck::verdict {

/// What a reference keeps of a field: a short one whole; of a long one its norm, its projections on
/// four fixed patterns of signs, and the values at six evenly spaced places.
struct Digest {
  std::string stage;
  std::string quantity;
  std::vector<double> values;
};

/// The digest's numbers, with the budgets that follow from the field's.
Field digestOf(const Field& field);

}  // namespace pmecheck::verdict
