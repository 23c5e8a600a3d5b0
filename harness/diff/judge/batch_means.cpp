#include "diff/judge/batch_means.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace pmecheck::diff {

void BatchMeans::add(double value) {
  if (full_ == batches_.size()) {
    for (std::size_t i = 0; i < batches_.size(); ++i) {
      batches_[i] = 2 * i < batches_.size() ? batches_[2 * i] + batches_[2 * i + 1] : 0;
    }
    length_ *= 2;
    full_ /= 2;
  }
  first_ = count_ == 0 ? value : first_;
  value -= first_;
  batches_[full_] += value;
  full_ += ++count_ == (full_ + 1) * length_ ? 1 : 0;
  sum_ += value;
  squares_ += value * value;
}

double BatchMeans::deviation() const {
  const auto count = static_cast<double>(count_);
  return std::sqrt(std::max(squares_ - sum_ * sum_ / count, 0.0) / (count - 1));
}

double BatchMeans::standardError() const {
  std::size_t group = 1;
  while (count_ > 16 * group * length_) {
    group *= 2;
  }
  const std::size_t groups = full_ / group;
  double squares = 0;
  for (std::size_t i = 0; i < groups; ++i) {
    const auto members = std::span(batches_).subspan(i * group, group);
    const double sum = std::accumulate(members.begin(), members.end(), 0.0);
    squares += std::pow(first_ + sum / static_cast<double>(group * length_) - mean(), 2);
  }
  return std::sqrt(squares / static_cast<double>(groups * (groups - 1)));
}

BatchMeans::Estimate BatchMeans::estimate(Part part) const {
  const std::array<std::size_t, 3> starts{0, full_ / 4, 2 * full_ / 3};
  const auto batches = std::span(batches_).first(full_).subspan(starts[static_cast<std::size_t>(part)]);
  const auto size = static_cast<double>(batches.size());
  const auto length = static_cast<double>(length_);
  const double centre = std::accumulate(batches.begin(), batches.end(), 0.0) / size;
  const auto covariance = [&](std::size_t lag) {
    double sum = 0;
    for (std::size_t i = lag; i < batches.size(); ++i) {
      sum += (batches[i] - centre) * (batches[i - lag] - centre);
    }
    return sum / size;
  };
  const double variance = covariance(0);
  double inefficiency = 1;  // batches for each independent one
  for (std::size_t lag = 1; 2 * lag < batches.size() && covariance(lag) > 0; ++lag) {
    inefficiency += 2 * covariance(lag) / variance;
  }
  // Deviations from the series' own mean are too small by the variance of that mean.
  inefficiency = std::min(inefficiency, size / 2);
  const double error = std::sqrt(variance * inefficiency / (size - inefficiency)) / length;
  const double samples = error > 0 ? std::pow(deviation() / error, 2) : size * length;
  return {first_ + centre / length, error, std::clamp(samples, 1.0, size * length)};
}

}  // namespace pmecheck::diff
