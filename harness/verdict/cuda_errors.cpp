#include "verdict/cuda_errors.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdint>

namespace pmecheck::verdict {
namespace {

/// cudaError_t, whose header the runner does without.
enum Code : std::uint16_t {
  kNotInitialised = 3,
  kStubLibrary = 34,
  kDriverTooOld = 35,
  kCallNeedsNewerDriver = 36,
  kUnavailable = 46,
  kNoFunction = 98,
  kNoDevice = 100,
  kInvalidDevice = 101,
  kNotLicensed = 102,
  kSelfTestFailed = 103,
  kNoCode = 209,
  kUncorrectableEcc = 214,
  kInvalidPtx = 218,
  kUncorrectableLink = 220,
  kNoPtxCompiler = 221,
  kPtxTooNew = 222,
  kPtxDisabled = 223,
  kContained = 226,
  kSystemCall = 304,
  kIllegalAddress = 700,
  kTooManyResources = 701,
  kWatchdog = 702,
  kAssertion = 710,
  kStackError = 714,  ///< from here to kLaunchFailure, exceptions in a kernel
  kLaunchFailure = 719,
  kNotPermitted = 800,
  kNotSupported = 801,
  kSystemNotReady = 802,
  kDriverMismatch = 803,
  kCompatibilityUnsupported = 804,
  kMpsConnection = 805,  ///< from here to kMpsTerminated, trouble with the MPS server
  kMpsTerminated = 810,
  kUnknown = 999,
};

std::string versionName(int number) { return fmt::format("{}.{}", number / 1000, number % 1000 / 10); }

std::string explainNoCode(const FaultFacts& facts, const DeviceInfo& device) {
  std::string digits = device.capability;
  std::erase(digits, '.');
  int capability = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), capability);
  const std::string toolkit = versionName(facts.toolkit);
  if (capability / 10 > facts.newestCapability / 10) {
    return fmt::format(
        "The card (capability {}) is newer than any that CUDA {} knows; build with a newer toolkit, which "
        "-DPMECHECK_TOOLKITS=DIR adds.",
        device.capability, toolkit);
  }
  if (capability < facts.oldestCapability) {
    return fmt::format("The card (capability {}) is too old for CUDA {}; {}.", device.capability, toolkit,
                       capability < 60 ? "pmecheck needs capability 6.0 or later"
                                       : "build with CUDA 12, which -DPMECHECK_TOOLKITS=DIR adds");
  }
  return fmt::format(
      "This build has no code for the card (capability {}); configure with -DPMECHECK_CUDA_ARCHITECTURES=all "
      "and build again.",
      device.capability);
}

std::string explainByRange(int code) {
  if (code >= kMpsConnection && code <= kMpsTerminated) {
    return "The Multi-Process Service (MPS) cannot be reached, is full or has ended this client; see its "
           "logs and CUDA_MPS_PIPE_DIRECTORY, and restart nvidia-cuda-mps-control or run without it.";
  }
  if (code == kIllegalAddress || code == kAssertion || (code >= kStackError && code <= kLaunchFailure)) {
    return "A kernel crashed; run the case under compute-sanitizer and on another card, and look for Xid "
           "lines in dmesg, to tell code from hardware.";
  }
  return "pmecheck knows no cause for this error; look for Xid lines in dmesg, and try another card or "
         "toolkit.";
}

}  // namespace

std::string diagnose(const FaultFacts& facts, const DeviceInfo& device) {
  switch (facts.code) {
    case kStubLibrary:
      return "The toolkit's stub was loaded in place of the driver; take the stubs folder out of "
             "LD_LIBRARY_PATH.";
    case kDriverTooOld:
      return facts.driver == 0 ? "No NVIDIA driver is loaded on this machine; run on a node with a GPU, or "
                                 "install the driver."
                               : fmt::format(
                                     "The driver is too old for this build: it supports CUDA {}, and the "
                                     "build needs {}; update "
                                     "the driver, or build with an older toolkit.",
                                     versionName(facts.driver), versionName(facts.toolkit));
    case kCallNeedsNewerDriver:
      return fmt::format(
          "This build uses a call that the driver lacks: it supports CUDA {}, and the build is from {}; "
          "update the driver, or build with an older toolkit.",
          versionName(facts.driver), versionName(facts.toolkit));
    case kNotLicensed:
      return "This virtual GPU has no valid vGPU (GRID) licence; see the licence status in nvidia-smi -q, "
             "and ask the administrator.";
    case kSystemCall:
      return "The operating system refused a call of the driver's; check that the container, sandbox or job "
             "may use /dev/nvidia* and /dev/nvidia-uvm, and its limits (ulimit -a).";
    case kNotInitialised:
    case kSelfTestFailed:
      return "CUDA could not start; check that nvidia-smi works and that the module nvidia_uvm is loaded, "
             "and reinstall the driver if it still fails.";
    case kNotPermitted:
    case kNotSupported:
      return "This system does not allow that operation, as a virtual GPU, MPS or WSL may not; run on the "
             "card directly.";
    case kNoDevice:
    case kInvalidDevice:
      return "The driver offers no card; check nvidia-smi, and that the job asked the scheduler for a GPU.";
    case kDriverMismatch:
      return "The CUDA driver library and the kernel module are of different versions; reboot after a driver "
             "update, and take any other libcuda.so, such as a container's or cuda-compat's, out of "
             "LD_LIBRARY_PATH.";
    case kCompatibilityUnsupported:
      return "The forward-compatibility libcuda.so (cuda-compat) was loaded, and does not support this card; "
             "take its folder out of LD_LIBRARY_PATH or the container, and update the driver or build with "
             "an older toolkit.";
    case kSystemNotReady:
      return "The cards' NVSwitch fabric is not up; start nvidia-fabricmanager, of the driver's own version.";
    case kUnknown:
      return "The driver is in a bad state, as after a suspend; reload the module nvidia_uvm, or reboot.";
    case kNoFunction:
    case kNoCode:
      return explainNoCode(facts, device);
    case kInvalidPtx:
    case kNoPtxCompiler:
    case kPtxTooNew:
    case kPtxDisabled:
      return "The driver cannot compile the PTX in this toolkit's cuFFT; update the driver, and unset "
             "CUDA_DISABLE_PTX_JIT and CUDA_FORCE_PTX_JIT.";
    case kUnavailable:
      if (device.computeMode == "prohibited") {
        return "The card's compute mode is prohibited; choose another, or ask the administrator.";
      }
      return device.computeMode == "exclusive"
                 ? "The card is busy: in exclusive mode, another process has it; wait for the one that "
                   "nvidia-smi shows, or choose another card."
                 : "The card takes no new work, as when other processes fill it; see them in nvidia-smi, and "
                   "look for Xid lines in dmesg if there are none.";
    case kWatchdog:
      return "The display's watchdog ended a kernel; use a card that drives no display, or stop the display "
             "server.";
    case kUncorrectableEcc:
      return "The card's memory had an ECC error that it could not correct; see nvidia-smi -q -d ECC, and "
             "take the card out of service if that recurs.";
    case kContained:
      return "The card contained an exception, which comes from a hardware error or a bad access over "
             "NVLink; the Xid line in dmesg says which.";
    case kUncorrectableLink:
      return "An NVLink had an error that it could not correct; see nvidia-smi nvlink -e.";
    case kTooManyResources:
      return "A kernel needs more registers than the card has; build without flags that turn off "
             "optimisation.";
    case FaultFacts::kOutOfMemory:
      return "The driver could not get memory; see whether ulimit -v or the job limits it.";
    default:
      return explainByRange(facts.code);
  }
}

std::string diagnose(int code) {
  switch (code) {
    case kDriverTooOld:
    case kCallNeedsNewerDriver:
      return "The driver is absent, or older than the build's toolkit; compare the CUDA version in "
             "nvidia-smi with "
             "the toolkit's, and update the driver or install a build for an older CUDA.";
    case kInvalidPtx:
    case kPtxTooNew:
      return "The driver cannot compile this build's PTX, most often because the toolkit is newer than the "
             "driver; "
             "update the driver, or install a build for the CUDA version that nvidia-smi shows.";
    case kNoFunction:
    case kNoCode:
      return "This build has no code for the card; build again for the capability that nvidia-smi "
             "--query-gpu=compute_cap --format=csv shows.";
    case kNoPtxCompiler:
    case kPtxDisabled:
      return "The driver's PTX compiler is missing or turned off; reinstall the driver, and unset "
             "CUDA_DISABLE_PTX_JIT.";
    case FaultFacts::kOutOfMemory:
      return "The card's memory ran out; see in nvidia-smi whether another process holds it, and run one "
             "test at a time.";
    default:
      return diagnose({.code = code}, {});
  }
}

}  // namespace pmecheck::verdict
