#include "verdict/verdict.h"

#include <algorithm>

namespace pmecheck::verdict {

int exitStatus(std::span<const Verdict> verdicts) {
  const auto has = [&](Verdict verdict) { return std::ranges::find(verdicts, verdict) != verdicts.end(); };
  if (has(Verdict::fail)) {
    return 1;
  }
  if (has(Verdict::error) || !(has(Verdict::pass) || has(Verdict::drift) || has(Verdict::unsure))) {
    return kErrorStatus;
  }
  return has(Verdict::unsure) ? 4 : 0;
}

const Check* Judgement::firstFailure() const {
  const auto failure = std::ranges::find_if_not(checks, &Check::holds);
  return failure == checks.end() ? nullptr : &*failure;
}

}  // namespace pmecheck::verdict
