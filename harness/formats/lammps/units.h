#pragma once

// The constants of LAMMPS's `units real`: kcal/mol, Å, amu, e, fs and atm.

namespace pmecheck::formats::lammps {

inline constexpr double kCoulombConstant = 332.06371;
inline constexpr double kBoltzmann = 0.0019872067;
/// In the time that kcal/mol, Å and amu imply.
inline constexpr double kFsPerTimeUnit = 48.88821291;
inline constexpr double kFsPerPs = 1000;
inline constexpr double kBarPerAtm = 1.01325;

}  // namespace pmecheck::formats::lammps
