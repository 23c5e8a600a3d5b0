#include "run/soak/sensor_log.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace pmecheck::run {
namespace {

/// NVML's bits, less those that are no slowdown under load, such as being idle.
constexpr auto kThrottles = std::to_array<std::pair<std::uint64_t, std::string_view>>(
    {{0x04, "the power cap"}, {0x60, "heat"}, {0x08, "the hardware's slowdown"}, {0x80, "the power brake"}});

template <class T>
std::vector<T> valuesOf(std::span<const Reading> readings, std::optional<T> Reading::* sensor) {
  std::vector<T> values;
  for (const Reading& reading : readings) {
    if (const std::optional<T>& value = reading.*sensor) {
      values.push_back(*value);
    }
  }
  return values;
}

std::uint64_t riseOf(const std::vector<std::uint64_t>& counts) {
  return counts.empty() ? 0 : std::ranges::max(counts) - counts.front();
}

}  // namespace

SensorLog::SensorLog(double timeout) : reader_(timeout) { sample(); }

double SensorLog::sample() {
  const std::scoped_lock lock(mutex_);
  std::vector<CardStatus>& cards = samples_.emplace_back(reader_.read());
  const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  for (CardStatus& card : cards) {
    card.reading.seconds = seconds;
  }
  return seconds;
}

std::vector<Reading> SensorLog::readingsOf(const DeviceInfo& device) {
  const std::scoped_lock lock(mutex_);
  std::vector<Reading> readings;
  for (const std::vector<CardStatus>& cards : samples_) {
    if (const auto status = devices::statusOf(device, cards)) {
      readings.push_back(status->reading);
    }
  }
  return readings;
}

std::string SensorLog::gapOf(const DeviceInfo& device) {
  const std::vector<Reading> readings = readingsOf(device);
  const std::scoped_lock lock(mutex_);
  if (!device.isCpu() && !reader_.fault().empty()) {
    return "its sensor reader ended: " + reader_.fault();
  }
  const auto last = devices::statusOf(device, samples_.back());
  const bool countedErrors = !valuesOf(readings, &Reading::uncorrectedErrors).empty();
  return readings.empty() || (last && (last->reading.uncorrectedErrors || !countedErrors))
             ? ""
             : "its sensors stopped answering; look for Xid lines in dmesg";
}

std::string summarise(std::span<const Reading> readings) {
  std::vector<std::string> parts;
  if (const auto celsius = valuesOf(readings, &Reading::celsius); !celsius.empty()) {
    parts.push_back(fmt::format("up to {} C", std::ranges::max(celsius)));
  }
  // An idle card lowers its clock, as it does while its memory is filled.
  std::vector<Reading> working(readings.begin(), readings.end());
  std::erase_if(working, [](const Reading& reading) { return reading.percentBusy.value_or(100) < 50; });
  if (const auto clocks = valuesOf(working, &Reading::coreMhz); !clocks.empty()) {
    parts.push_back(fmt::format("{} to {} MHz", std::ranges::min(clocks), std::ranges::max(clocks)));
  }
  if (const auto reasons = valuesOf(working, &Reading::throttleReasons); !reasons.empty()) {
    const std::size_t before = parts.size();
    for (const auto& throttle : kThrottles) {
      if (const auto count = std::ranges::count_if(
              reasons, [&](std::uint64_t bits) { return (bits & throttle.first) != 0; })) {
        parts.push_back(
            fmt::format("throttled by {} in {} of {} readings", throttle.second, count, reasons.size()));
      }
    }
    if (parts.size() == before) {
      parts.emplace_back("never throttled");
    }
  }
  if (const auto corrected = valuesOf(readings, &Reading::correctedErrors); !corrected.empty()) {
    parts.push_back(fmt::format("{} ECC errors corrected and {} not", riseOf(corrected),
                                riseOf(valuesOf(readings, &Reading::uncorrectedErrors))));
  }
  return parts.empty() ? "no sensors to read" : fmt::format("{}", fmt::join(parts, ", "));
}

verdict::Check checkEcc(std::span<const Reading> readings) {
  const std::uint64_t rise = riseOf(valuesOf(readings, &Reading::uncorrectedErrors));
  verdict::Check check{
      verdict::Evidence::invariant, "ECC", "uncorrected errors", 0, static_cast<double>(rise), 0, {}};
  if (rise > 0) {
    check.findings.push_back(
        fmt::format("the card counted {} memory errors that it could not correct", rise));
  }
  return check;
}

}  // namespace pmecheck::run
