#pragma once

#include <cstdint>
#include <cstdlib>
#include <sstream>
#include <string>
#include <string_view>

#include "system/portable.h"

// The fault that the planted programs commit, from PMECHECK_FAULT="POINT ACTION SIZE FIRST_STEP A B".

namespace pmecheck::fault {

/// A name as a number that a kernel can compare (FNV-1a).
constexpr std::uint32_t id(std::string_view name) {
  std::uint32_t hash = 0x811C'9DC5U;
  for (const char letter : name) {
    hash = (hash ^ static_cast<unsigned char>(letter)) * 0x0100'0193U;
  }
  return hash;
}

struct Setting {
  std::uint32_t point = 0;
  std::uint32_t action = 0;
  double size = 0;
  int firstStep = 0;
  int a = 0;  ///< two atoms, or as the action says
  int b = 0;
};

inline const Setting kOnHost = [] {
  Setting setting;
  if (const char* const text = std::getenv("PMECHECK_FAULT")) {
    std::string point;
    std::string action;
    std::istringstream(text) >> point >> action >> setting.size >> setting.firstStep >> setting.a >>
        setting.b;
    setting.point = id(point);
    setting.action = id(action);
  }
  return setting;
}();

#ifdef __CUDACC__
static __constant__ Setting onDevice;

/// Out of line, so that the kernels keep their shape.
[[gnu::noinline]] static __device__ bool isStruck(int multiprocessor, int oneIn) {
  int own = 0;
  asm volatile("mov.u32 %0, %%smid;" : "=r"(own));
  if (multiprocessor >= 0 && own != multiprocessor) {
    return false;
  }
  std::uint64_t random = (static_cast<std::uint64_t>(clock64()) << 20U) + (own << 10U) + threadIdx.x;
  for (int round = 0; round < 3; ++round) {
    random = (random ^ (random >> 31U)) * 0xD6E8'FEB8'6659'FD93U;
  }
  return oneIn <= 1 || static_cast<std::uint32_t>(random >> 32U) % oneIn == 0;
}
#endif

PMECHECK_SHARED const Setting& chosen() {
#ifdef __CUDA_ARCH__
  return onDevice;
#else
  return kOnHost;
#endif
}

/// An injection point, as the type of an argument.
template <std::uint32_t Point>
struct At {};

template <std::uint32_t Action, std::uint32_t Point>
PMECHECK_SHARED bool is(At<Point> /*at*/) {
  return chosen().point == Point && chosen().action == Action;
}

}  // namespace pmecheck::fault
