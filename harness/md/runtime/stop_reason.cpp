#include "md/runtime/stop_reason.h"

#include <fmt/format.h>

#include "base/errors.h"

namespace pmecheck::md {

void throwIfStopped(const Control& control) {
  if (control.stopReason == kRunning) {
    return;
  }
  const char* cause = "a force or a position is not finite";
  if (control.stopReason == kSumOverflowed) {
    cause = "a force is not finite, or too large to sum";
  } else if (control.stopReason == kConstraintsFailed) {
    cause = "an atom moved too far for its constraints to be met";
  } else if (control.stopReason == kBoxTooSmall) {
    cause = "the box shrank to less than twice the cutoff";
  }
  throw BlowUp(fmt::format("the run broke down at step {}: {}", control.scalars.step, cause));
}

}  // namespace pmecheck::md
