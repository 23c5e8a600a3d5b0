#pragma once

#include "system/frame.h"
#include "system/protocol.h"
#include "system/system.h"

namespace pmecheck::inline system {

/// A run that any engine could be asked for.
struct Setup {
  System system;
  Protocol protocol;
  Frame start;
};

/// The same run on so many copies of the box along a, b and c, with a mesh that is as fine.
Setup tiled(const Setup& setup, const Vec3<int>& copies);

/// Gives the frame this box, and turns its vectors with it so that a lies along x and b in the xy plane.
void turnIntoBox(const std::array<Vec3d, 3>& box, Frame& frame);

/// By atom: the mean of the vectors over its molecule, weighted by mass or not.
std::vector<Vec3d> moleculeCentres(const System& system, const std::vector<Vec3d>& vectors,
                                   bool byMass = true);

}  // namespace pmecheck::inline system
