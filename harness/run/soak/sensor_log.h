#pragma once

#include <chrono>
#include <mutex>
#include <span>

#include "devices/sensors.h"
#include "verdict/verdict.h"

namespace pmecheck::run {

/// Every card's sensors over time. Any thread may call it.
class SensorLog {
 public:
  /// Takes the first readings.
  explicit SensorLog(double timeout);

  /// Takes more, and returns the seconds since the first.
  double sample();
  [[nodiscard]] std::vector<Reading> readingsOf(const DeviceInfo& device);
  /// Why the card's sensors were not followed to the last reading; empty if they were, or it never had any.
  [[nodiscard]] std::string gapOf(const DeviceInfo& device);

 private:
  std::mutex mutex_;
  devices::SensorReader reader_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::vector<std::vector<CardStatus>> samples_;
};

/// The highest temperature, the range of the clock, any throttling and the new ECC errors.
std::string summarise(std::span<const Reading> readings);

/// Fails if the card has counted an error that ECC could not correct since the first reading.
verdict::Check checkEcc(std::span<const Reading> readings);

}  // namespace pmecheck::run
