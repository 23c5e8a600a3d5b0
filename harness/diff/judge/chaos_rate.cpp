#include "diff/judge/chaos_rate.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pmecheck::diff {
namespace {

/// The separation that one rounding in double makes.
constexpr double kDoubleRounding = 1e-15;
/// No system makes rounding in double visible in fewer steps.
constexpr std::int64_t kFewestStepsToShow = 50;
/// A rate is measured over growth by this much, which must have been seen in three parts or more.
constexpr double kMeasuredGrowth = 10;
/// What a wrong force does grows with a lower power of the time than this.
constexpr double kSteepestPower = 6;
constexpr std::size_t kFewestDoublings = 3;

}  // namespace

void ChaosRate::add(const PrintedStep& frame, double separation, double initialSeparation) {
  if (!std::exchange(hasBegun_, true)) {
    beganAlike_ = separation == 0;
    firstStep_ = frame.step;
  }
  elapsed_ += frame.elapsed >= last_ ? frame.elapsed - last_ : frame.elapsed;
  last_ = frame.elapsed;
  if (!(separation > (marks_.empty() ? kDoubleRounding : 2 * marks_.back().separation)) || separation > 1) {
    return;
  }
  if (marks_.empty() && beganAlike_ && frame.step - firstStep_ >= kFewestStepsToShow && elapsed_ > 0 &&
      kScatter * separation < initialSeparation) {
    possible_ = std::log(separation / kDoubleRounding) / elapsed_;
  }
  for (std::size_t back = kFewestDoublings; back <= marks_.size(); ++back) {
    const Mark& mark = marks_[marks_.size() - back];
    if (separation >= kMeasuredGrowth * mark.separation) {
      const double growth = std::log(separation / mark.separation);
      const double span = elapsed_ - mark.elapsed;
      if (span > 0 && growth > kSteepestPower * std::log(elapsed_ / mark.elapsed)) {
        // A fault that begins late grows fast too, but chaos at that rate would have shown sooner.
        allowed_ = std::max(allowed_,
                            2 * std::min(growth / span, std::log(separation / kDoubleRounding) / elapsed_));
      }
      break;
    }
  }
  marks_.push_back({elapsed_, separation});
}

}  // namespace pmecheck::diff
