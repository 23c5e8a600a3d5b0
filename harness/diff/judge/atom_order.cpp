#include "diff/judge/atom_order.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace pmecheck::diff {
namespace {

using CellOfAtom = std::pair<std::array<double, 3>, std::size_t>;

std::vector<CellOfAtom> sortedByCell(const Vectors& positions, double width, double offset) {
  std::vector<CellOfAtom> cells(positions.values.size() / 3);
  for (std::size_t atom = 0; atom < cells.size(); ++atom) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      cells[atom].first[axis] = std::floor(positions.values[3 * atom + axis] / width + offset);
    }
    cells[atom].second = atom;
  }
  std::ranges::sort(cells);
  return cells;
}

/// For each saved atom, the new one that is in the same small cell; nothing unless each has one.
std::vector<std::size_t> matchByPosition(const Snapshot& saved, const Snapshot& fresh) {
  const std::size_t atoms = saved.positions.values.size() / 3;
  const double width = saved.box.values.front() / std::cbrt(static_cast<double>(atoms)) / 50;
  std::vector<std::size_t> order(atoms, atoms);
  std::vector<bool> isTaken(atoms);
  // An atom and its partner may lie on two sides of a wall between cells, but not in every one of these
  // grids.
  for (const double offset : {0.137, 0.471, 0.803, 0.309}) {
    const std::vector<CellOfAtom> candidates = sortedByCell(fresh.positions, width, offset);
    for (const auto& [cell, atom] : sortedByCell(saved.positions, width, offset)) {
      const auto found = std::ranges::lower_bound(candidates, cell, {}, &CellOfAtom::first);
      if (order[atom] == atoms && found != candidates.end() && found->first == cell &&
          !isTaken[found->second]) {
        order[atom] = found->second;
        isTaken[found->second] = true;
      }
    }
    if (std::ranges::count(order, atoms) == 0) {
      return order;
    }
  }
  return {};
}

}  // namespace

void AtomOrder::apply(const Snapshot& saved, Snapshot& fresh) {
  // Without ids, each frame has an order of its own.
  if ((!std::exchange(hasBegun_, true) || saved.ids.empty() || fresh.ids.empty()) &&
      saved.box.values.front() > 0) {
    order_ = matchByPosition(saved, fresh);
  }
  if (order_.size() == fresh.atoms && !std::ranges::is_sorted(order_)) {
    reorder(fresh, order_);
    isByPosition_ = true;
  }
}

}  // namespace pmecheck::diff
