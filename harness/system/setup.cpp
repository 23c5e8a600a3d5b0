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
    for (FlatWell well : setup.protocol.wells) {
      for (std::vector<int>& group : well.groups) {
        std::ranges::for_each(group,
                              [&](int& atom) { atom += static_cast<int>(whole.start.positions.size()); });
      }
      whole.protocol.wells.push_back(well);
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

void turnIntoBox(const std::array<Vec3d, 3>& box, Frame& frame) {
  const auto& [a, b, c] = box;
  const Vec3d x = unit(a);
  const Vec3d y = unit(b - x * dot(b, x));
  const Vec3d z = cross(x, y);
  // A left-handed box spans the same lattice with c reversed.
  const Vec3d up = dot(c, z) < 0 ? -c : c;
  frame.box = {dot(a, x), dot(b, x), dot(b, y), dot(up, x), dot(up, y), dot(up, z)};
  for (std::vector<Vec3d>* const vectors : {&frame.positions, &frame.velocities, &frame.forces}) {
    std::ranges::for_each(*vectors, [&](Vec3d& v) { v = {dot(v, x), dot(v, y), dot(v, z)}; });
  }
}

std::vector<Vec3d> moleculeCentres(const System& system, const std::vector<Vec3d>& vectors, bool byMass) {
  std::vector<Vec3d> centres;
  for (const int size : system.moleculeSizes) {
    Vec3d moment;
    double total = 0;
    for (std::size_t atom = centres.size(); atom < centres.size() + size; ++atom) {
      const double weight = byMass ? system.atoms[atom].mass : 1;
      moment += vectors[atom] * weight;
      total += weight;
    }
    centres.resize(centres.size() + size, moment * (1 / total));
  }
  return centres;
}

}  // namespace pmecheck::inline system
