#pragma once

#include "faults/actions.h"
#include "system/card_tests.h"

// The faults of a card's units and memory, for the tests of the hardware and for the plain burn. A word is
// named by its number, as 1024 A + B, and a bit by SIZE. FIRST_STEP holds a unit, or a distance in words.

#define POINT(name) At<id(#name)> at
#define ACTION(name) is<id(#name)>(at)

namespace pmecheck::fault {

template <class T>
__device__ T inject(POINT(unitResult), T value, Unit unit) {
  if (static_cast<int>(unit) != chosen().firstStep) {
    return value;
  }
  if constexpr (std::is_floating_point_v<T>) {
    return flipped(at, value);
  } else {
    return value ^ (strikes(at) ? 1U << static_cast<int>(chosen().size) : 0U);
  }
}

PMECHECK_SHARED std::uint64_t chosenBit() { return std::uint64_t{1} << static_cast<int>(chosen().size); }
PMECHECK_SHARED std::uint64_t chosenWord() { return std::uint64_t{1024} * chosen().a + chosen().b; }

/// Of a pair that starts with this word, the one that is chosen; or none.
template <class Pair>
__device__ std::uint64_t* chosenOf(Pair& pair, std::uint64_t word) {
  return word != chosenWord() / 2 * 2 ? nullptr : chosenWord() == word ? &pair.low : &pair.high;
}

static __device__ std::uint64_t lastWritten;

__device__ inline std::uint64_t now() {
  std::uint64_t nanoseconds = 0;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(nanoseconds));
  return nanoseconds;
}

template <class Pair>
__device__ Pair* inject(POINT(wordPlace), Pair* place, std::uint64_t word) {
  return ACTION(aliased) && word == chosenWord() / 2 * 2 ? place + chosen().firstStep / 2 : place;
}

template <class Pair>
__device__ Pair inject(POINT(wordsRead), Pair pair, std::uint64_t word) {
  if (std::uint64_t* const own = chosenOf(pair, word)) {
    *own |= ACTION(stuckAtOne) ? chosenBit() : 0;
    *own &=
        ACTION(stuckAtZero) || (ACTION(fades) && now() - lastWritten > 1'000'000'000) ? ~chosenBit() : ~0ULL;
  }
  pair.low ^= strikes(at) ? chosenBit() : 0;
  return pair;
}

/// A bit that rises sets the same bit of a word further on.
template <class Pair>
__device__ Pair inject(POINT(wordsWritten), Pair pair, Pair* place, std::uint64_t word) {
  if (const std::uint64_t* const own = chosenOf(pair, word)) {
    lastWritten = now();
    if (ACTION(coupled) && (*own & ~*chosenOf(*place, word) & chosenBit()) != 0) {
      *chosenOf(place[chosen().firstStep / 2], word) |= chosenBit();
    }
  }
  return pair;
}

inline std::uint64_t inject(POINT(wordSent), std::uint64_t value, std::size_t index) {
  return ACTION(garbled) && index == static_cast<std::size_t>(chosen().b) ? value ^ chosenBit() : value;
}

inline std::uint64_t inject(POINT(wordFetched), std::uint64_t value, std::size_t index) {
  return ACTION(garbled) && index == static_cast<std::size_t>(chosen().b) ? value ^ chosenBit() : value;
}

}  // namespace pmecheck::fault

#undef POINT
#undef ACTION
