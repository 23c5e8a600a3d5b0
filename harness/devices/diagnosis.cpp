#include "devices/diagnosis.h"

#include <fmt/format.h>

#include <algorithm>

namespace pmecheck::devices {
namespace {

/// Less than this in use is the driver's own, or a bare login screen.
constexpr std::uint64_t kNoticeableBytes = std::uint64_t{64} << 20U;
/// A context takes more on a card with more multiprocessors: 520 MB on an H100 with 132.
constexpr std::uint64_t kContextBytesPerMultiprocessor = std::uint64_t{4} << 20U;
/// The estimate's margin.
constexpr double kMostUnderestimate = 1.5;

}  // namespace

void throwOutOfMemory(const DeviceInfo& device, std::uint64_t neededBytes,
                      const std::optional<CardStatus>& status) {
  const std::optional<std::uint64_t> known = status ? status->device.freeBytes : std::nullopt;
  const std::uint64_t free = std::min(known.value_or(device.memoryBytes), device.memoryBytes);
  const std::uint64_t held = status ? status->reading.usedBytes.value_or(0) : 0;
  const std::uint64_t needed =
      neededBytes + kContextBytesPerMultiprocessor * device.multiprocessors.value_or(0);
  const std::string amounts =
      fmt::format("{}{}{} of the card's {} MB are free",
                  neededBytes == 0 ? "" : fmt::format("the case needs about {} MB, and ", megabytes(needed)),
                  known ? "" : "at most ", megabytes(free), megabytes(device.memoryBytes));
  const bool isAlone = known && held < kNoticeableBytes;
  if (neededBytes > 0 && (needed > device.memoryBytes || (isAlone && needed > free))) {
    throw CannotFit("too large for this card: " + amounts);
  }
  if (neededBytes > 0 && isAlone &&
      kMostUnderestimate * static_cast<double>(needed) > static_cast<double>(free)) {
    throw CannotFit(
        fmt::format("too large for this card: the case needs a little more than the {} MB that are free",
                    megabytes(free)));
  }
  if (held >= kNoticeableBytes) {
    throw RunError(
        fmt::format("out of memory, because another process holds {} MB: {}; wait for the one that "
                    "nvidia-smi shows, or choose "
                    "another card",
                    megabytes(held), amounts));
  }
  throw RunError(
      fmt::format("out of memory, although {}; see in nvidia-smi whether another process takes it, and "
                  "whether ulimit -v is set",
                  amounts));
}

}  // namespace pmecheck::devices
