#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/amber/mdin.h"
#include "system/energies.h"

namespace pmecheck::formats {

/// What an mdout says about the run before its results.
struct MdoutHeading {
  std::string device;
  std::string card;  ///< empty on the CPU
  std::string precision;
  std::string build;
  int atoms = 0;
  int degreesOfFreedom = 0;
  std::array<int, 3> grid{};
  double ewaldCoefficient = 0;
};

std::string formatHeading(const Mdin& mdin, const MdoutHeading& heading);
/// sander's block for one step, without the rule below it.
std::string formatBlock(const Energies& energies);

/// Writes the blocks of a run and, at its end, their averages and fluctuations or the minimum.
class MdoutBlocks {
 public:
  std::string add(const Energies& energies);
  [[nodiscard]] std::string finish(int steps, double seconds, double timeStep) const;

 private:
  int count_ = 0;
  Energies mean_;
  std::optional<Energies> minimum_;
  std::array<double, kTermCount> squares_{};
};

/// sander's mden file (-e).
std::string_view mdenHeading();
std::string formatMden(const Energies& energies);

/// The coordinates, energies and total force of sander's forcedump.dat.
std::string formatForceDump(std::span<const std::array<double, 3>> positions, const Energies& energies,
                            std::span<const std::array<double, 3>> forces);

}  // namespace pmecheck::formats
