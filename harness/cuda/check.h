#pragma once

#include <cuda_runtime.h>
#include <cufft.h>

#include <string_view>

namespace pmecheck::cuda {

/// Throw RunError with what was being done, the cause and the next step.
void check(cudaError_t status, std::string_view doing);
void check(cufftResult status, std::string_view doing);

}  // namespace pmecheck::cuda
