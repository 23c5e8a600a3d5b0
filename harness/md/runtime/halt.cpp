#include "md/runtime/halt.h"

#include <fmt/format.h>

#include "base/errors.h"

namespace pmecheck::md {

void throwIfHalted(const Control& control) {
  if (control.halt == kRunning) {
    return;
  }
  const char* cause = "a force or a position is not finite";
  if (control.halt == kSumOverflowed) {
    cause = "a force is not finite, or too large to sum";
  } else if (control.halt == kConstraintsFailed) {
    cause = "an atom moved too far for its constraints to be met";
  } else if (control.halt == kBoxTooSmall) {
    cause = "the box shrank to less than twice the cutoff";
  }
  throw BlowUp(fmt::format("the run broke down at step {}: {}", control.scalars.step, cause));
}

}  // namespace pmecheck::md
