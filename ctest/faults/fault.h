#pragma once

#include <cstdlib>
#include <sstream>

#include "system/portable.h"

// The fault that the planted programs commit, from PMECHECK_FAULT="NUMBER SIZE FIRST_STEP A B".

namespace pmecheck::fault {

struct Setting {
  int number = -1;
  double size = 0;
  int firstStep = 0;
  int a = 0;  ///< two atoms
  int b = 0;
};

inline const Setting kOnHost = [] {
  Setting setting;
  if (const char* const text = std::getenv("PMECHECK_FAULT")) {  // NOLINT(concurrency-mt-unsafe): before main
    std::istringstream(text) >> setting.number >> setting.size >> setting.firstStep >> setting.a >> setting.b;
  }
  return setting;
}();

#ifdef __CUDACC__
static __constant__ Setting onDevice;
#endif

PMECHECK_SHARED const Setting& chosen() {
#ifdef __CUDA_ARCH__
  return onDevice;
#else
  return kOnHost;
#endif
}

PMECHECK_SHARED bool is(int number) { return chosen().number == number; }

PMECHECK_SHARED double factor(bool isOn) { return isOn ? 1 + chosen().size : 1; }

PMECHECK_SHARED double inFloat(bool isOn, double value) {
  // GCC 12 drops a plain round trip when it vectorises.
  const volatile auto rounded = static_cast<float>(value);
  return isOn ? rounded : value;
}

}  // namespace pmecheck::fault
