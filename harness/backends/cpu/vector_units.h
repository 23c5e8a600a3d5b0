#pragma once

#include <cstdint>
#include <string_view>

// The program is built for any x86-64 processor. Hot loops are compiled again for wider vector
// units, and the widest that the processor has is chosen when they run.

namespace pmecheck::cpu {

enum class VectorUnit : std::uint8_t { baseline, avx2, avx512 };

inline VectorUnit widestVectorUnit() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512bw")) {
    return VectorUnit::avx512;
  }
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
    return VectorUnit::avx2;
  }
#endif
  return VectorUnit::baseline;
}

constexpr std::string_view nameOf(VectorUnit unit) {
  if (unit == VectorUnit::baseline) {
    return "baseline";
  }
  return unit == VectorUnit::avx2 ? "AVX2" : "AVX-512";
}

#ifdef __x86_64__
template <class Work>
[[gnu::target("avx512f,avx512dq,avx512vl,avx512bw,fma"), gnu::flatten]] void runWithAvx512(const Work& work) {
  work();
}

template <class Work>
[[gnu::target("avx2,fma"), gnu::flatten]] void runWithAvx2(const Work& work) {
  work();
}
#endif

/// Runs work(), with everything that it calls inlined and compiled for this unit.
template <class Work>
void runWith([[maybe_unused]] VectorUnit unit, const Work& work) {
  // With AddressSanitizer, each copy would take minutes to compile.
#if defined(__x86_64__) && !defined(__SANITIZE_ADDRESS__)
  if (unit != VectorUnit::baseline) {
    unit == VectorUnit::avx512 ? runWithAvx512(work) : runWithAvx2(work);
    return;
  }
#endif
  work();
}

/// For code that is written in registers of 32 bytes.
template <class Work>
void runWithAtMostAvx2(const Work& work) {
#if defined(__x86_64__) && !defined(__SANITIZE_ADDRESS__)
  if (widestVectorUnit() != VectorUnit::baseline) {
    runWithAvx2(work);
    return;
  }
#endif
  work();
}

}  // namespace pmecheck::cpu
