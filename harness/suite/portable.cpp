#include "suite/portable.h"

#include <fmt/format.h>

#include <algorithm>

#include "md/ewald_setup.h"

namespace pmecheck {
namespace {

/// Amber's default skinnb. pmemd.cuda needs three cells of cutoff and skin along each edge.
constexpr double kSkin = 2;

bool isUsualSize(int size) { return size % 2 == 0 && hasSmallFactors(size); }

}  // namespace

std::string whyNotPortable(const Case& entry) {
  if (entry.tiles) {
    return "its system is tiled at run time";
  }
  const Inputs inputs = entry.readInputs();
  const Rules& rules = inputs.subject.model.rules;
  if (inputs.mdin.drawsRandomNumbers()) {
    return "it draws random numbers, and each engine has its own stream";
  }
  if (rules.order != 4 ||
      !std::ranges::all_of(std::array{rules.grid.x, rules.grid.y, rules.grid.z}, isUsualSize)) {
    return "it needs a spline order other than 4, or a grid that is odd or has factors above 5";
  }
  if (rules.cell.narrowest < 3 * (rules.cutoff + kSkin)) {
    return fmt::format("its box is {:.1f} A wide, less than three pair-list cells of {:g} A",
                       rules.cell.narrowest, rules.cutoff + kSkin);
  }
  return {};
}

}  // namespace pmecheck
