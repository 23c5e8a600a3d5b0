#pragma once

#include <cuda_runtime.h>
#include <cufft.h>

#include <string_view>

namespace pmecheck::cuda {

/// Throw DeviceFault, or RunError for a fault of cuFFT's own, with what was being done.
void check(cudaError_t status, std::string_view doing);
void check(cufftResult status, std::string_view doing);

/// A worker sees one card, but for the one that lists them.
int attributeOfCard(cudaDeviceAttr which, int card = 0);

}  // namespace pmecheck::cuda
