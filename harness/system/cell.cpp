#include "system/cell.h"

#include <algorithm>
#include <numbers>

namespace pmecheck::inline system {

Cell Cell::from(const std::array<double, 3>& lengths, const std::array<double, 3>& degrees) {
  // As a sine, so that a right angle gives exactly 0.
  const auto cosine = [](double angle) { return std::sin((90 - angle) * std::numbers::pi / 180); };
  const auto& [a, b, c] = lengths;
  Edges<double> e;
  e.ax = a;
  e.bx = b * cosine(degrees[2]);
  e.by = std::sqrt(b * b - e.bx * e.bx);
  e.cx = c * cosine(degrees[1]);
  e.cy = (b * c * cosine(degrees[0]) - e.bx * e.cx) / e.by;
  e.cz = std::sqrt(c * c - e.cx * e.cx - e.cy * e.cy);
  Cell cell = from(e);
  cell.lengths = {a, b, c};
  return cell;
}

Cell Cell::from(const Edges<double>& edges) {
  Cell cell;
  const Edges<double>& e = cell.edges = edges;
  cell.volume = e.ax * e.by * e.cz;

  const Vec3d edgeA{e.ax, 0, 0};
  const Vec3d edgeB{e.bx, e.by, 0};
  const Vec3d edgeC{e.cx, e.cy, e.cz};
  cell.lengths = {norm(edgeA), norm(edgeB), norm(edgeC)};
  cell.aStar = cross(edgeB, edgeC) * (1 / cell.volume);
  cell.bStar = cross(edgeC, edgeA) * (1 / cell.volume);
  cell.cStar = cross(edgeA, edgeB) * (1 / cell.volume);
  cell.widths = {1 / norm(cell.aStar), 1 / norm(cell.bStar), 1 / norm(cell.cStar)};
  cell.narrowest = std::min({cell.widths.x, cell.widths.y, cell.widths.z});
  return cell;
}

}  // namespace pmecheck::inline system
