#include "backends/cuda/check.h"

#include <fmt/format.h>

#include "system/device_fault.h"

namespace pmecheck::cuda {

void check(cudaError_t status, std::string_view doing) {
  if (status != cudaSuccess) {
    FaultFacts facts{status, 0, CUDART_VERSION, PMECHECK_OLDEST_CAPABILITY, PMECHECK_NEWEST_CAPABILITY};
    cudaDriverGetVersion(&facts.driver);
    throw DeviceFault(fmt::format("CUDA error {} ({}) while {}", facts.code, cudaGetErrorName(status), doing),
                      facts);
  }
}

void check(cufftResult status, std::string_view doing) {
  if (status == CUFFT_SUCCESS) {
    return;
  }
  // cuFFT reports a CUDA error beneath it as one of its own.
  check(status == CUFFT_ALLOC_FAILED ? cudaErrorMemoryAllocation : cudaGetLastError(), doing);
  throw RunError(fmt::format("cuFFT error {} while {}. Check that this cuFFT is new enough for the card.",
                             static_cast<int>(status), doing));
}

int attributeOfCard(cudaDeviceAttr which, int card) {
  int value = 0;
  check(cudaDeviceGetAttribute(&value, which, card), "reading a card's properties");
  return value;
}

}  // namespace pmecheck::cuda
