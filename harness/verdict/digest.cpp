#include "verdict/digest.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace pmecheck::verdict {
namespace {

// These fix the meaning of every stored reference.
constexpr std::size_t kProjections = 4;
constexpr std::size_t kSamples = 6;

constexpr std::size_t kSummedInDouble = 32;

/// SplitMix64's output for this counter.
std::uint64_t signBits(std::uint64_t index) {
  std::uint64_t bits = (index + 1) * 0x9E37'79B9'7F4A'7C15U;
  bits = (bits ^ bits >> 30U) * 0xBF58'476D'1CE4'E5B9U;
  bits = (bits ^ bits >> 27U) * 0x94D0'49BB'1331'11EBU;
  return bits ^ bits >> 31U;
}

}  // namespace

Field digestOf(const Field& field) {
  Field digest{field.stage, field.quantity, Field::Items::numbers, {}, {}, {}, 0};
  const auto keep = [&](long double value, double allowed) {
    digest.values.push_back(static_cast<double>(value));
    digest.noise.push_back(allowed);
  };
  const std::size_t count = field.values.size();
  if (count > kSamples) {
    long double square = 0;
    std::array<long double, kProjections> projections{};
    // So short a sum adds about three roundings to each value, and every budget has dozens.
    for (std::size_t first = 0; first < count; first += kSummedInDouble) {
      double ownSquare = 0;
      std::array<double, kProjections> own{};
      for (std::size_t i = first; i < std::min(count, first + kSummedInDouble); ++i) {
        const double value = field.values[i];
        const std::uint64_t signs = signBits(i);
        ownSquare += value * value;
        for (std::size_t k = 0; k < kProjections; ++k) {
          own[k] += std::bit_cast<double>(std::bit_cast<std::uint64_t>(value) ^ signs >> k << 63U);
        }
      }
      square += ownSquare;
      std::ranges::transform(projections, own, projections.begin(), std::plus{});
    }
    double noise = 0;
    double slack = 0;
    for (std::size_t item = 0; item < field.size(); ++item) {
      noise += field.noise[item] * field.noise[item];
      slack += field.slackAt(item);
    }
    const auto norm = static_cast<double>(std::sqrt(square));
    const double allowed = std::sqrt(noise) + 2 * slack + 4 * field.bias * norm;
    keep(norm, allowed);
    for (const long double projection : projections) {
      keep(projection, allowed);
    }
  }
  const std::size_t samples = std::min(count, kSamples);
  for (std::size_t k = 0; k < samples; ++k) {
    const std::size_t i = k * count / samples;
    keep(field.values[i], field.allowedAt(i / field.width()));
  }
  return digest;
}

}  // namespace pmecheck::verdict
