#pragma once

#include <chrono>
#include <mutex>
#include <span>

#include "devices/sensors.h"
#include "verdict/card_faults.h"

namespace pmecheck::run {

/// Every card's sensors over time. Any thread may call it.
class SensorLog {
 public:
  /// Takes the first readings.
  explicit SensorLog(double timeout);

  /// Takes more, and returns the seconds since the first.
  double sample();
  [[nodiscard]] double seconds() const;
  [[nodiscard]] std::vector<Reading> readingsOf(const DeviceInfo& device);
  /// Why the card's sensors were not followed to the last reading; empty if they were, or it never had any.
  [[nodiscard]] std::string gapOf(const DeviceInfo& device);

 private:
  std::mutex mutex_;
  devices::SensorReader reader_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::vector<std::vector<CardStatus>> samples_;
};

/// The highest temperature, the range of the clock, any throttling, and the card's own record.
std::string summarise(std::span<const Reading> readings);

/// The median power of the readings within these times, each from and to. Empty if there is none.
std::optional<double> medianWatts(std::span<const Reading> readings,
                                  std::span<const std::pair<double, double>> times);

/// What in the card's own record shows it to be broken: a new error that ECC could not correct, a row that
/// could not be remapped, or an Xid that only hardware raises.
std::optional<verdict::CardFault> judgeRecord(std::span<const Reading> readings);

void addConditions(const Reading& reading, verdict::Blame& blame);

}  // namespace pmecheck::run
