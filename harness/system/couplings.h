#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "system/vec3.h"

namespace pmecheck::inline system {

/// What the `other` couplings of a protocol are, in a leapfrog that couples groups of atoms every few steps.
/// Berendsen's barostat, stochastic cell rescaling and the removal of a centre's motion take their turns at
/// the end of the step from a multiple of their interval. The thermostats that scale velocities, and
/// Parrinello and Rahman's barostat, act in the step after that. Units: ps, K, bar, Å.
struct Couplings {
  enum class Thermostat : std::uint8_t { none, berendsen, bussi, noseHoover, langevin };
  enum class Barostat : std::uint8_t { none, berendsen, cellRescaling, parrinelloRahman };

  /// Atoms with a thermostat of their own.
  struct Bath {
    std::string name;
    double temperature = 0;
    double time = 0;
    double freedom = 0;
  };

  struct PrintedPressure {
    std::array<Vec3d, 3> columns;
    double ofTail = 0;  ///< the tail correction's share of each diagonal element
  };

  /// The random numbers of one turn of Bussi's thermostat.
  struct RescalingDraw {
    double normal = 0;
    /// Those of the other degrees of freedom, summed. Rounding may decide which of these the engine takes.
    std::vector<double> squares;
  };

  /// What cannot be described here, in the engine's words. With any of these, the rest says nothing.
  std::vector<std::string> lacking;

  Thermostat thermostat = Thermostat::none;
  int thermostatInterval = 1;
  std::vector<Bath> baths;
  std::vector<int> bathOf;  ///< by atom

  Barostat barostat = Barostat::none;
  int barostatInterval = 1;
  // Along x, y and z. The protocol says which of them move together.
  Vec3d pressure;
  Vec3d compressibility;
  Vec3d boxVelocity;  ///< Parrinello and Rahman's, at the start
  double pressureTime = 0;
  double barostatTemperature = 0;

  int comInterval = 0;  ///< 0 for never
  int comGroupCount = 0;
  std::vector<int> comGroupOf;  ///< by atom; beyond the count for those that keep their motion

  /// By step, for each multiple of the barostat's interval.
  std::map<int, PrintedPressure> printedPressures;
  // These are empty where the engine's random stream is not known.
  std::function<RescalingDraw(int step, double freedom)> drawForThermostat;
  std::function<std::array<double, 2>(int step)> drawForBarostat;  ///< normal numbers; the second is for z

  [[nodiscard]] bool isThermostatsTurn(int step) const {
    return thermostat == Thermostat::langevin ||
           (thermostat != Thermostat::none && step % thermostatInterval == 1 % thermostatInterval);
  }
  [[nodiscard]] bool isBarostatsTurn(int step) const {
    return barostat != Barostat::none &&
           step % barostatInterval == (barostat == Barostat::parrinelloRahman ? 1 : 0) % barostatInterval;
  }
  [[nodiscard]] bool needsPressure(int step) const {
    return barostat != Barostat::none && step % barostatInterval == 0;
  }
};

}  // namespace pmecheck::inline system
