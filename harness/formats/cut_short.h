#pragma once

#include "base/errors.h"

namespace pmecheck::formats {

/// The file stops inside a frame. The frames before that one can be used.
class CutShort : public InputError {
 public:
  using InputError::InputError;
};

}  // namespace pmecheck::formats
