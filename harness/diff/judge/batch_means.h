#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace pmecheck::diff {

/// The mean of a correlated series and its standard error, in constant memory.
class BatchMeans {
 public:
  struct Estimate {
    double mean = 0;
    double error = 0;
    double samples = 0;  ///< how many independent ones the series is worth
  };
  enum class Part : std::uint8_t {
    all,
    settled,  ///< without the first quarter
    last,     ///< the last third
  };

  void add(double value);
  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] double mean() const { return first_ + sum_ / static_cast<double>(count_); }
  /// Of one value.
  [[nodiscard]] double deviation() const;
  /// From 8 to 16 batches, taken as independent. A drift counts as a shift of the mean.
  [[nodiscard]] double standardError() const;
  /// From the autocorrelation of up to 64 batches, summed up to its first zero. A drift counts as error.
  /// Needs four values in that part.
  [[nodiscard]] Estimate estimate(Part part = Part::all) const;

 private:
  // All sums are of the values less the first, so that no digits cancel.
  std::array<double, 64> batches_{};
  std::size_t length_ = 1;
  std::size_t full_ = 0;
  std::size_t count_ = 0;
  double first_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

}  // namespace pmecheck::diff
