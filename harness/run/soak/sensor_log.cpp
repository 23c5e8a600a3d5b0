#include "run/soak/sensor_log.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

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

template <class T>
T riseOf(const std::vector<T>& counts) {
  return counts.empty() ? 0 : std::ranges::max(counts) - counts.front();
}

/// Any program that crashes on the card can raise most others.
constexpr auto kHardwareXids = std::to_array<std::pair<unsigned, std::string_view>>({
    {48, "a double-bit ECC error"},
    {64, "a bad row or page that could not be retired"},
    {79, "the card fell off the bus"},
    {94, "a contained memory error"},
    {95, "an uncontained memory error"},
    {140, "an ECC error that was not recovered"},
});

std::set<unsigned> xidsOf(std::span<const Reading> readings) {
  std::set<unsigned> all;
  for (const std::vector<unsigned>& xids : valuesOf(readings, &Reading::xids)) {
    all.insert(xids.begin(), xids.end());
  }
  return all;
}

bool isEver(std::span<const Reading> readings, std::optional<bool> Reading::* flag) {
  return std::ranges::any_of(readings,
                             [&](const Reading& reading) { return (reading.*flag).value_or(false); });
}

/// An idle card slows its link, so the best that it reached counts.
std::string describeLink(std::span<const Reading> readings) {
  const auto best = [&](std::optional<unsigned> Reading::* sensor) {
    const std::vector<unsigned> values = valuesOf(readings, sensor);
    return values.empty() ? 0 : std::ranges::max(values);
  };
  const std::pair is(best(&Reading::linkGeneration), best(&Reading::linkLanes));
  const std::pair could(best(&Reading::mostLinkGeneration), best(&Reading::mostLinkLanes));
  if (is.first == 0 || is.second == 0) {
    return "";
  }
  const std::string link = fmt::format("PCIe {} x{}", is.first, is.second);
  return is.first < could.first || is.second < could.second
             ? fmt::format("a DEGRADED link ({}, of {} x{})", link, could.first, could.second)
             : link;
}

void describeRecord(std::span<const Reading> readings, std::vector<std::string>& parts) {
  std::vector<std::string> unknown;
  if (const std::set<unsigned> xids = xidsOf(readings); !xids.empty()) {
    parts.push_back(fmt::format("Xid {}", fmt::join(xids, " and ")));
  } else if (valuesOf(readings, &Reading::xids).empty()) {
    unknown.emplace_back("Xids");
  } else {
    parts.emplace_back("no Xid");
  }
  if (const auto rows = valuesOf(readings, &Reading::remappedRows); !rows.empty()) {
    parts.push_back(fmt::format(
        "{} rows remapped{}{}", rows.back(), riseOf(rows) > 0 ? fmt::format(" ({} NEW)", riseOf(rows)) : "",
        isEver(readings, &Reading::isRemapPending) ? " and a remapping that AWAITS a reset" : ""));
  } else {
    unknown.emplace_back("remapped rows");
  }
  if (const std::string link = describeLink(readings); !link.empty()) {
    parts.push_back(link);
  } else {
    unknown.emplace_back("the link");
  }
  if (const auto replays = valuesOf(readings, &Reading::pcieReplays); !replays.empty()) {
    parts.push_back(fmt::format("{} PCIe replays", riseOf(replays)));
  } else {
    unknown.emplace_back("PCIe replays");
  }
  if (!unknown.empty()) {
    parts.push_back(fmt::format("no record of {}", fmt::join(unknown, " or ")));
  }
}

}  // namespace

SensorLog::SensorLog(double timeout) : reader_(timeout) { sample(); }

double SensorLog::sample() {
  const std::scoped_lock lock(mutex_);
  std::vector<CardStatus>& cards = samples_.emplace_back(reader_.read({.withRecord = true}));
  const double now = seconds();
  for (CardStatus& card : cards) {
    card.reading.seconds = now;
  }
  return now;
}

double SensorLog::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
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
  if (parts.empty()) {
    return "no sensors to read";
  }
  describeRecord(readings, parts);
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::optional<double> medianWatts(std::span<const Reading> readings,
                                  std::span<const std::pair<double, double>> times) {
  std::vector<double> watts;
  for (const Reading& reading : readings) {
    const auto holds = [&](const auto& time) {
      return reading.seconds >= time.first && reading.seconds <= time.second;
    };
    if (reading.milliwatts && std::ranges::any_of(times, holds)) {
      watts.push_back(*reading.milliwatts / 1000.0);
    }
  }
  std::ranges::sort(watts);
  return watts.empty() ? std::nullopt : std::optional(watts[watts.size() / 2]);
}

std::optional<verdict::CardFault> judgeRecord(std::span<const Reading> readings) {
  std::vector<std::string> findings;
  const std::uint64_t rise = riseOf(valuesOf(readings, &Reading::uncorrectedErrors));
  if (rise > 0) {
    findings.push_back(fmt::format("the card counted {} memory errors that it could not correct", rise));
  }
  if (isEver(readings, &Reading::hasRemapFailed)) {
    findings.emplace_back("the card has failed to remap a bad row of its memory");
  }
  const bool isOfMemory = !findings.empty();
  const std::set<unsigned> xids = xidsOf(readings);
  for (const auto& [xid, meaning] : kHardwareXids) {
    if (xids.contains(xid)) {
      findings.push_back(fmt::format("the driver reported Xid {}: {}", xid, meaning));
    }
  }
  if (findings.empty()) {
    return {};
  }
  const auto count = static_cast<double>(rise > 0 ? rise : findings.size());
  return verdict::CardFault{
      {verdict::Evidence::invariant, rise > 0 ? "ECC" : "the card's record", "uncorrected errors", 0, count,
       0, findings},
      {verdict::Culprit::card,
       isOfMemory ? "this card: its own counters show failing memory" : "this card: " + findings.front(),
       findings}};
}

void addConditions(const Reading& reading, verdict::Blame& blame) {
  blame.celsius = reading.celsius;
  blame.coreMhz = reading.coreMhz;
  blame.memoryMhz = reading.memoryMhz;
}

}  // namespace pmecheck::run
