#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace pmecheck::inline system {

enum class Precision : std::uint8_t { spdp, dpdp, spfp };

inline constexpr std::array kPrecisions{Precision::spdp, Precision::dpdp, Precision::spfp};

/// One precision for each way of rounding. SPFP differs from SPDP only in sums that are all but exact.
inline constexpr std::array kRoundings{Precision::spdp, Precision::dpdp};

constexpr Precision roundingOf(Precision precision) {
  return precision == Precision::spfp ? Precision::spdp : precision;
}

constexpr std::string_view nameOf(Precision precision) {
  return std::array{"SPDP", "DPDP", "SPFP"}[static_cast<std::size_t>(precision)];
}

// A precision policy gives the type of the pair and mesh arithmetic, and the fixed-point type of
// the coordinates it starts from. Listed terms and the integrator are double in all of them.

struct Spdp {
  using Real = float;
  using Fixed = std::uint32_t;
  static constexpr unsigned kFixedBits = 32;
  static constexpr bool kSumsInFixedPoint = false;
};

struct Spfp : Spdp {
  static constexpr bool kSumsInFixedPoint = true;
  static constexpr double kStepsPerUnit = 0x1p32;
};

struct Dpdp {
  using Real = double;
  using Fixed = std::uint64_t;
  static constexpr unsigned kFixedBits = 52;
  static constexpr bool kSumsInFixedPoint = false;
};

/// Calls use(policy).
template <class Use>
auto withPolicy(Precision precision, const Use& use) {
  if (precision == Precision::spfp) {
    return use(Spfp{});
  }
  return precision == Precision::spdp ? use(Spdp{}) : use(Dpdp{});
}

}  // namespace pmecheck::inline system
