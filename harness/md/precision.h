#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace pmecheck {

enum class Precision : std::uint8_t { spdp, dpdp };

inline constexpr std::array kPrecisions{Precision::spdp, Precision::dpdp};

constexpr std::string_view nameOf(Precision precision) {
  return precision == Precision::spdp ? "SPDP" : "DPDP";
}

// A precision policy gives the type of the pair and mesh arithmetic, and the fixed-point type of
// the coordinates it starts from. Listed terms, sums and the integrator are double in all of them.

struct Spdp {
  using Real = float;
  using Fixed = std::uint32_t;
  static constexpr unsigned kFixedBits = 32;
};

struct Dpdp {
  using Real = double;
  using Fixed = std::uint64_t;
  static constexpr unsigned kFixedBits = 52;
};

/// Calls use(policy).
template <class Use>
auto withPolicy(Precision precision, const Use& use) {
  return precision == Precision::spdp ? use(Spdp{}) : use(Dpdp{});
}

}  // namespace pmecheck
