#include "system/setup.h"

#include <algorithm>

namespace pmecheck::inline system {

Setup tiled(const Setup& setup, const Vec3<int>& copies) {
  const int count = copies.x * copies.y * copies.z;
  Setup whole{repeated(setup.system, count), setup.protocol, setup.start};
  const Edges<double>& box = setup.start.box;
  for (int copy = 1; copy < count; ++copy) {
    const Vec3<int> place{copy % copies.x, copy / copies.x % copies.y, copy / copies.x / copies.y};
    const Vec3d shift = box.toCartesian(place.as<double>());
    for (const auto& [atom, stiffness, target, centre] : setup.protocol.restraints) {
      whole.protocol.restraints.push_back(
          {atom + static_cast<int>(whole.start.positions.size()), stiffness, target + shift, centre + shift});
    }
    for (const Vec3d& position : setup.start.positions) {
      whole.start.positions.push_back(position + shift);
    }
    std::ranges::copy(setup.start.velocities, std::back_inserter(whole.start.velocities));
  }
  const Vec3d n = copies.as<double>();
  whole.start.box = {box.ax * n.x, box.bx * n.y, box.by * n.y, box.cx * n.z, box.cy * n.z, box.cz * n.z};
  whole.protocol.grid = times(setup.protocol.grid, copies);
  return whole;
}

}  // namespace pmecheck::inline system
