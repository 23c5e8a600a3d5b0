#include "diff/readers/crash_signs.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <vector>

#include "base/line_reader.h"

namespace pmecheck::diff {
namespace {

constexpr CrashSign cudaSign(int code, std::string_view cause, std::string_view phrases) {
  return {Clue::cuda, phrases, cause, "", code};
}
constexpr CrashSign signalSign(int signal, std::string_view phrases) {
  return {Clue::signal, phrases, kCrashed, "", signal};
}

// CUDA's errors go by the run-time library's text and name, and by the driver's name, which OpenMM prints.
constexpr auto kCrashSigns = std::to_array<CrashSign>({
    cudaSign(2, "the card's memory ran out",
             "CUDA_ERROR_OUT_OF_MEMORY|cudaErrorMemoryAllocation|cuda*out of memory|CUDA*out of memory"),
    cudaSign(3, "CUDA could not start",
             "CUDA_ERROR_NOT_INITIALIZED|cudaErrorInitializationError|cuda*initialization error"),
    cudaSign(34, "CUDA's stub was loaded", "CUDA_ERROR_STUB_LIBRARY|driver is a stub library"),
    cudaSign(
        35, "the driver is too old",
        "cudaErrorInsufficientDriver|driver version is insufficient|CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER|"
        "not supported in the installed CUDA driver"),
    cudaSign(46, "the card is busy",
             "CUDA_ERROR_DEVICE_UNAVAILABLE|cudaErrorDevicesUnavailable|is/are busy or unavailable|devices "
             "are busy or unavailable"),
    cudaSign(100, "no card was found",
             "CUDA_ERROR_NO_DEVICE|CUDA_ERROR_INVALID_DEVICE|cudaErrorNoDevice|no CUDA-capable device|"
             "invalid device ordinal|No compatible CUDA device"),
    cudaSign(102, "the card has no licence", "CUDA_ERROR_DEVICE_NOT_LICENSED|valid Grid license"),
    cudaSign(209, "the build has no code for the card",
             "CUDA_ERROR_NO_BINARY_FOR_GPU|no kernel image is available|invalid device function|invalid "
             "device symbol"),
    cudaSign(214, "the card's memory had an ECC error",
             "CUDA_ERROR_ECC_UNCORRECTABLE|uncorrectable ECC error"),
    cudaSign(220, "an NVLink had an error", "CUDA_ERROR_NVLINK_UNCORRECTABLE|uncorrectable NVLink error"),
    cudaSign(221, "the driver has no PTX compiler",
             "CUDA_ERROR_JIT_COMPIL|PTX JIT compiler library|PTX JIT compilation was disabled"),
    cudaSign(
        222, "the driver cannot compile the build's PTX",
        "CUDA_ERROR_UNSUPPORTED_PTX_VERSION|CUDA_ERROR_INVALID_PTX|compiled with an unsupported toolchain|"
        "PTX JIT compilation failed"),
    cudaSign(226, "the card contained an exception",
             "CUDA_ERROR_CONTAINED|Invalid access of peer GPU memory"),
    cudaSign(304, "the system refused the driver",
             "CUDA_ERROR_OPERATING_SYSTEM|OS call failed or operation not supported"),
    cudaSign(
        700, "a kernel crashed",
        "CUDA_ERROR_ILLEGAL_ADDRESS|CUDA_ERROR_ILLEGAL_INSTRUCTION|CUDA_ERROR_LAUNCH_FAILED|CUDA_ERROR_"
        "MISALIGNED|"
        "CUDA_ERROR_ASSERT|CUDA_ERROR_INVALID_PC|CUDA_ERROR_HARDWARE_STACK|CUDA_ERROR_INVALID_ADDRESS_SPACE|"
        "cudaErrorIllegalAddress|illegal memory access|launch failure|"
        "illegal instruction was encountered|misaligned address|device-side assert triggered"),
    cudaSign(701, "a kernel needs too many registers",
             "CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES|too many resources requested"),
    cudaSign(702, "the watchdog ended a kernel", "CUDA_ERROR_LAUNCH_TIMEOUT|launch timed out"),
    cudaSign(802, "the cards' fabric is not up", "CUDA_ERROR_SYSTEM_NOT_READY|system not yet initialized"),
    cudaSign(803, "the driver's parts do not match",
             "CUDA_ERROR_SYSTEM_DRIVER_MISMATCH|unsupported display driver"),
    cudaSign(804, "cuda-compat does not support the card",
             "CUDA_ERROR_COMPAT_NOT_SUPPORTED|forward compatibility was attempted"),
    cudaSign(805, "MPS refused the program", "CUDA_ERROR_MPS_|MPS client failed"),
    cudaSign(999, "the driver is in a bad state", "CUDA_ERROR_UNKNOWN|cudaErrorUnknown|cuda*unknown error"),
    {Clue::known,
     "error while loading shared libraries|symbol lookup error|undefined symbol|Library not loaded|"
     "cannot open shared object file|DLL load failed|version `*' not found",
     "a library cannot be loaded",
     "Load the modules or the environment of the build; ldd on the program names what is missing."},
    {Clue::known, "invalid value for --gpu-architecture|Unsupported gpu architecture",
     "the toolkit does not know the card",
     "Install a build for a CUDA version that supports the capability which nvidia-smi "
     "--query-gpu=compute_cap --format=csv shows."},
    {Clue::known, "Error compiling program|Error compiling kernel|Error launching CUDA compiler",
     "the kernels cannot be compiled",
     "OpenMM compiles them as it runs; check that PATH and LD_LIBRARY_PATH hold one toolkit, that of the "
     "build, and "
     "for OpenCL update the driver."},
    {Clue::known, "No compatible OpenCL|clGetPlatformIDs|clGetDeviceIDs", "no OpenCL device was found",
     "See what clinfo lists, and install the card's OpenCL driver."},
    {Clue::known, "not enough slots available", "MPI has too few slots",
     "Ask the scheduler for more tasks, or let Open MPI oversubscribe with "
     "OMPI_MCA_rmaps_base_oversubscribe=1 "
     "(PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe from version 5)."},
    {Clue::known, "attempt to run as root", "MPI does not run as root",
     "Run as another user, or set OMPI_ALLOW_RUN_AS_ROOT=1 and OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1."},
    {Clue::known, "DUE TO TIME LIMIT", "the job ran out of time", "Ask the scheduler for more."},
    {Clue::known, "No space left on device|Disk quota exceeded", "the disk is full",
     "Make room, and run the tests again."},
    {Clue::known, "std::bad_alloc|oom-kill|oom_kill|Cannot allocate memory|out of memory",
     "the host's memory ran out", "See ulimit -v and the job's memory limit, and run one test at a time."},
    {Clue::ownWords,
     "^Fatal error:|^Assertion failed:|^Inconsistency in user input:|^Error in user input:|^Feature not "
     "implemented:|"
     "^File input/output error:|^System I/O error:|^Internal error (bug):|^Range checking error:|^exception: "
     "|^what(): |"
     "C++ exception with description|^ERROR: *.cpp:|^ERROR on proc |Assertion `*' failed|Assertion '*' "
     "failed|"
     "forrtl: severe|Fortran runtime error|CUDA error|ERROR: *Sanitizer|Reference data file not found",
     kStopped, ""},
    signalSign(SIGSEGV, "Segmentation fault|Segmentation Fault|SIGSEGV|SEH exception"),
    signalSign(SIGBUS, "Bus error|SIGBUS"),
    signalSign(SIGFPE, "Floating point exception|Floating exception|SIGFPE"),
    signalSign(SIGILL, "Illegal instruction|SIGILL"),
    signalSign(SIGABRT, "Abort|SIGABRT"),
    signalSign(SIGKILL, "Killed"),
    {Clue::launcher,
     "core dumped|Terminated|Program received signal|exited on signal|MPI_ABORT|BAD TERMINATION|CANCELLED|"
     "terminate called|Fatal error|FATAL ERROR|Traceback (most recent call last)",
     kCrashed, ""},
});

struct CrashPhrase {
  std::string_view start;
  std::string_view later;
  const CrashSign* sign = nullptr;
  bool isFirstInLine = false;
};

std::size_t twoBytesOf(std::string_view text) {
  return 256U * static_cast<std::uint8_t>(text[0]) + static_cast<std::uint8_t>(text[1]);
}

/// By their first two bytes. Each line of a log is searched, which one regular expression does 1,000 times
/// slower.
const std::vector<std::vector<CrashPhrase>>& crashPhrases() {
  static const std::vector<std::vector<CrashPhrase>> kPhrases = [] {
    std::vector<std::vector<CrashPhrase>> phrases(std::size_t{256} * 256);
    for (const CrashSign& sign : kCrashSigns) {
      for (std::string_view rest = sign.phrases; !rest.empty();) {
        std::string_view text = rest.substr(0, rest.find('|'));
        rest.remove_prefix(std::min(text.size() + 1, rest.size()));
        const bool isFirstInLine = text.starts_with('^');
        text.remove_prefix(isFirstInLine ? 1 : 0);
        const std::string_view start = text.substr(0, text.find('*'));
        phrases[twoBytesOf(start)].push_back(
            {start, text.substr(std::min(start.size() + 1, text.size())), &sign, isFirstInLine});
      }
    }
    return phrases;
  }();
  return kPhrases;
}

}  // namespace

const CrashSign* crashSignIn(std::string_view line, Voice voice, const CrashSign* known) {
  if (contains(line, "Assertion failure at")) {
    return known;
  }
  const bool isFromProgram = voice == Voice::program || line.substr(0, line.find(' ')).ends_with(':') ||
                             (line.starts_with("cuda") && contains(line, " failed "));
  const std::vector<std::vector<CrashPhrase>>& phrases = crashPhrases();
  for (std::size_t at = 0; at + 1 < line.size() && (at == 0 || isFromProgram); ++at) {
    const std::string_view rest = line.substr(at, 400);
    for (const CrashPhrase& phrase : phrases[twoBytesOf(rest)]) {
      if ((known == nullptr || phrase.sign < known) && (at == 0 || !phrase.isFirstInLine) &&
          rest.starts_with(phrase.start) && contains(rest, phrase.later)) {
        known = phrase.sign;
      }
    }
  }
  return known;
}

}  // namespace pmecheck::diff
