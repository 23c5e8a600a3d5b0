#include "engines/adaptation.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "engines/engine.h"
#include "formats/amber/prmtop_writer.h"
#include "md/runtime/model.h"
#include "system/mixing.h"

namespace pmecheck::engines {

void useCommonFeatures(Setup& setup, Changes& changes) {
  Protocol& protocol = setup.protocol;
  for (const auto& [isUsed, feature] :
       {std::pair{formats::hasCharmmTerms(setup.system), "CHARMM's terms"},
        {protocol.switchDistance > 0, "a switched Lennard-Jones force"},
        {protocol.hasQuartics && !setup.system.quartics.empty(), "12-6-4 terms"},
        {!setup.system.lonePairs.empty(), "lone pairs"},
        {!protocol.wells.empty(), "NMR restraints"}}) {
    if (isUsed) {
      throw Unsupported(fmt::format("{}, which pmecheck writes only into Amber's input", feature));
    }
  }
  if (std::exchange(protocol.axes, {}).kind != PressureAxes::Kind::isotropic) {
    changes.emplace_back("isotropic pressure");
  }
}

void useOrder(Setup& setup, int order, Changes& changes) {
  if (std::exchange(setup.protocol.order, order) != order) {
    changes.push_back(fmt::format("spline order {}", order));
  }
}

void useGridSizes(Setup& setup, int multiple, int largestFactor, Changes& changes) {
  const Vec3<int> asked = setup.protocol.grid;
  const auto size = [&](int axis) { return nextGridSize(asked[axis], multiple, largestFactor); };
  const Vec3<int>& grid = setup.protocol.grid = {size(0), size(1), size(2)};
  if (grid != asked) {
    changes.push_back(fmt::format("a grid of {} x {} x {}", grid.x, grid.y, grid.z));
  }
}

void useMeshWithoutAmbiguity(Setup& setup, Changes& changes) {
  const Edges<double>& box = setup.start.box;
  if (box.hasRightAngles()) {
    return;
  }
  // The influence function has fallen to e^-25 at so many points per Å.
  const double density = 10 * setup.protocol.alpha / std::numbers::pi;
  const Vec3d lengths = Cell::from(box).lengths;
  Vec3<int>& grid = setup.protocol.grid;
  const auto size = [&](int axis) {
    const auto least = static_cast<int>(density * lengths[axis]);
    return grid[axis] >= least ? grid[axis] : nextGridSize(least, 2, 7);
  };
  if (const Vec3<int> finer{size(0), size(1), size(2)}; std::exchange(grid, finer) != finer) {
    changes.emplace_back("a finer grid");
  }
}

bool useMixingRule(System& system) {
  const auto types = lorentzBerthelotTypes(system);
  if (types) {
    system.lennardJones = lorentzBerthelotTable(*types);
  }
  return types.has_value();
}

void useLinearSites(Setup& setup, Changes& changes) {
  System& system = setup.system;
  const md::Model model = md::makeModel(system, setup.protocol, {}, Cell::from(setup.start.box));
  for (const md::Group& group : model.groups) {
    const md::GroupType& type = model.groupTypes[group.type];
    const double arm = type.lengths[1];
    const double halfBase = type.lengths[0] / 2;
    if (group.extraPoints > 0 && (halfBase == 0 || arm != type.lengths[2])) {
      throw Unsupported("extra points on flexible water");
    }
    const double height = std::sqrt(arm * arm - halfBase * halfBase);
    for (int k = 0; k < group.extraPoints; ++k) {
      const double along = type.extraAlong / (2 * height);
      system.linearSites.push_back({{group.atoms[3 + k], group.atoms[0], group.atoms[1], group.atoms[2]},
                                    along,
                                    along,
                                    (k == 0 ? -1 : 1) * type.extraAcross / (2 * halfBase * height)});
    }
  }
  if (!system.linearSites.empty()) {
    changes.emplace_back("linear virtual sites");
  }
}

void useReducedBox(Setup& setup) {
  Edges<double>& box = setup.start.box;
  const double timesB = std::round(box.cy / box.by);
  box.cx -= timesB * box.bx;
  box.cy -= timesB * box.by;
  box.cx -= std::round(box.cx / box.ax) * box.ax;
  box.bx -= std::round(box.bx / box.ax) * box.ax;
}

void useWidth(Setup& setup, double width, Changes& changes) {
  const Vec3d widths = Cell::from(setup.start.box).widths;
  const auto along = [&](int axis) { return static_cast<int>(std::ceil(width / widths[axis])); };
  if (const Vec3<int> copies{along(0), along(1), along(2)}; sum(copies) > 3) {
    setup = tiled(setup, copies);
    changes.push_back(fmt::format("{} x {} x {} copies of the box", copies.x, copies.y, copies.z));
  }
}

}  // namespace pmecheck::engines
