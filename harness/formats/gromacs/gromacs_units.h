#pragma once

#include <numbers>

#include "system/conventions.h"

// GROMACS counts in nm, ps and kJ/mol. One of its units is so many of ours.

namespace pmecheck::formats::gromacs {

inline constexpr double kLength = 10;
inline constexpr double kEnergy = 1 / 4.184;
inline constexpr double kVelocity = kLength / kExactTimeUnitsPerPs;
inline constexpr double kForce = kEnergy / kLength;
inline constexpr double kC6 = kEnergy * 1e6;
inline constexpr double kC12 = kEnergy * 1e12;
inline constexpr double kStiffness = kEnergy / (2 * kLength * kLength);  ///< its springs are k/2 x^2
inline constexpr double kAngleStiffness = kEnergy / 2;
inline constexpr double kDegree = std::numbers::pi / 180;

}  // namespace pmecheck::formats::gromacs
