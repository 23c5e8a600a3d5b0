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

}  // namespace pmecheck::inline system
