#pragma once

#include <cstdint>

#include "system/portable.h"

namespace pmecheck::inline system {

/// What each 64-bit word of a memory test holds.
struct MemoryPattern {
  std::uint64_t bits = 0;
  /// Then no two words are alike, and a word that turns up in the wrong place tells where it belongs.
  bool isByAddress = false;

  [[nodiscard]] PMECHECK_SHARED std::uint64_t at(std::uint64_t word) const {
    return isByAddress ? bits ^ fold(fold(word * kOdd) * kOdd) : bits;
  }
  /// The inverse of at(), for a pattern by address.
  [[nodiscard]] std::uint64_t wordWith(std::uint64_t value) const {
    return fold(fold(value ^ bits) * kInverse) * kInverse;
  }
  [[nodiscard]] MemoryPattern complement() const { return {~bits, isByAddress}; }

 private:
  static constexpr std::uint64_t kOdd = 0x9E37'79B9'7F4A'7C15U;
  static constexpr std::uint64_t kInverse = 0xF1DE'83E1'9937'733DU;
  static_assert(kOdd * kInverse == 1);

  /// Its own inverse.
  PMECHECK_SHARED static std::uint64_t fold(std::uint64_t x) { return x ^ (x >> 32U); }
};

}  // namespace pmecheck::inline system
