#pragma once

#include <array>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "diff/judge/allowance.h"

namespace pmecheck::diff {

/// Holds one run in the new file to the identities that the saved one obeys at every step. They hold whatever
/// the random stream, and after the two have parted.
class EnergySums {
 public:
  void add(const PrintedStep& frame, const RunInfo& run, const Terms& terms, std::span<const Pair> pairs,
           const Roundoff& roundoff);
  /// Says where the new run first breaks one of them, or nothing.
  [[nodiscard]] std::optional<std::string> breach() const;

 private:
  /// What a term is to the identities. A subtotal is LAMMPS's E_pair or E_mol.
  enum class Part : std::uint8_t { none, pair, pairs, bonded, bondeds, pressure, axis, count };
  struct Sum;

  /// The values of a constant that fit all steps so far.
  struct Interval {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();

    void narrow(double centre, double radius);
    [[nodiscard]] bool isEmpty() const { return !(low <= high); }
  };

  struct Identity {
    bool isObeyed = true;  ///< by the saved run
    std::string breach;
  };

  Part partOf(const Pair& pair, const Terms& terms);
  // Both say whether the new run has just broken an identity for the first time.
  static bool breaks(Identity& identity, const Sum& whole, const Sum& parts);
  bool breaksHeatCapacity(const Sum& kinetic, const Sum& temperature);

  std::vector<std::optional<Part>> parts_;  ///< by term
  std::array<Identity, 4> sums_;
  /// The kinetic energy is the temperature times a constant.
  Identity heat_;
  Interval heatCapacity_;
  std::size_t heatedSteps_ = 0;
};

}  // namespace pmecheck::diff
