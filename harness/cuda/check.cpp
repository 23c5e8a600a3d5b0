#include "cuda/check.h"

#include <fmt/format.h>

#include <string>

#include "formats/errors.h"

namespace pmecheck::cuda {
namespace {

constexpr double kMegabyte = 1024.0 * 1024.0;

std::string memoryAdvice() {
  std::size_t free = 0;
  std::size_t total = 0;
  const std::string amount =
      cudaMemGetInfo(&free, &total) == cudaSuccess
          ? fmt::format(" ({:.0f} of {:.0f} MB are free)", static_cast<double>(free) / kMegabyte,
                        static_cast<double>(total) / kMegabyte)
          : "";
  return fmt::format("The card is out of memory{}; see in nvidia-smi whether another process holds it.",
                     amount);
}

std::string advice(cudaError_t status) {
  int driver = 0;
  cudaDriverGetVersion(&driver);
  switch (status) {
    case cudaErrorInsufficientDriver:
    case cudaErrorStubLibrary:
      return driver == 0 || status == cudaErrorStubLibrary
                 ? "No NVIDIA driver is loaded on this machine; run on a node with a GPU."
                 : fmt::format("The driver supports CUDA {}.{}; update it, or build with an older toolkit.",
                               driver / 1000, driver % 1000 / 10);
    case cudaErrorNoDevice:
    case cudaErrorInvalidDevice:
      return "The driver shows no usable card; check nvidia-smi and CUDA_VISIBLE_DEVICES.";
    case cudaErrorSystemDriverMismatch:
    case cudaErrorCompatNotSupportedOnDevice:
      return "The driver's library and kernel module do not match; reboot or reinstall the driver.";
    case cudaErrorNoKernelImageForDevice:
      return "This build has no code for the card; configure with -DPMECHECK_CUDA_ARCHITECTURES=all.";
    case cudaErrorDevicesUnavailable:
      return "The card is prohibited, or in exclusive mode and in use; wait for it or choose another.";
    case cudaErrorMemoryAllocation:
      return memoryAdvice();
    case cudaErrorLaunchTimeout:
      return "The display's watchdog ended a kernel; use a card that drives no display.";
    case cudaErrorECCUncorrectable:
      return "The card's memory is failing; see nvidia-smi -q -d ECC.";
    default:
      return "Run the case under compute-sanitizer, and on another card, to tell code from hardware.";
  }
}

}  // namespace

void check(cudaError_t status, std::string_view doing) {
  if (status != cudaSuccess) {
    throw RunError(fmt::format("CUDA error {} ({}) while {}. {}", static_cast<int>(status),
                               cudaGetErrorName(status), doing, advice(status)));
  }
}

void check(cufftResult status, std::string_view doing) {
  if (status != CUFFT_SUCCESS) {
    throw RunError(fmt::format(
        "cuFFT error {} while {}. {}", static_cast<int>(status), doing,
        status == CUFFT_ALLOC_FAILED ? memoryAdvice() : "Check that this cuFFT is new enough for the card."));
  }
}

}  // namespace pmecheck::cuda
