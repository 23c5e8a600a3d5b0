#pragma once

#include <array>
#include <string>
#include <vector>

#include "system/setup.h"

namespace pmecheck::formats::lammps {

/// Three constraints that close a ring, as in rigid water. `fix shake` takes them as two bonds and an angle.
struct Triangle {
  std::array<int, 3> atoms{};  ///< the heaviest in the middle
  std::array<int, 2> arms{};   ///< indices of the system's bonds
  int base = 0;
};

/// None in a run without constraints.
std::vector<Triangle> rigidTriangles(const Setup& setup);

inline bool isTriclinic(const Edges<double>& box) { return box.bx != 0 || box.cx != 0 || box.cy != 0; }

/// The position's image inside the box.
Vec3d wrapped(const Vec3d& position, const Cell& cell);

/// A data file for `atom_style full`, with the coefficients of every term.
struct DataFile {
  std::string text;
  /// What `fix shake` is to hold fixed, as in "b 1 2 a 3"; empty for nothing.
  std::string constrainedTypes;
};

/// Exclusions and 1-4 pairs are not written, since LAMMPS derives them from the bonds.
DataFile formatData(const Setup& setup);

}  // namespace pmecheck::formats::lammps
