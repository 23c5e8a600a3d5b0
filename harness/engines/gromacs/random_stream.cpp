#include "engines/gromacs/random_stream.h"

#include <Random123/threefry.h>

#include <cmath>

namespace pmecheck::engines::gromacs {
namespace {

/// Earlier ones draw their sums of squares in another way.
constexpr int kFirstKnownRelease = 2022;
constexpr int kLastKnownRelease = 2026;

enum class Domain : std::uint16_t { thermostat = 0x5000, barostat = 0x6000 };

/// Threefry (Salmon et al., SC11), with the step in one word of its counter and the block in the other.
class Stream {
 public:
  /// The key's top seven bits say that the block has a whole word.
  Stream(std::int64_t seed, Domain domain, int step)
      : key_{{static_cast<std::uint64_t>(seed), static_cast<std::uint64_t>(domain) + (63ULL << 57U)}},
        step_(step) {}

  double uniform() {
    const threefry2x64_ctr_t block = threefry2x64_R(20, {{step_, drawn_ / 2}}, key_);
    return static_cast<double>(block.v[drawn_++ % 2]) * 0x1p-64;
  }

  /// By Marsaglia's polar method.
  std::array<double, 2> normals() {
    for (;;) {
      const double u = 2 * uniform() - 1;
      const double v = 2 * uniform() - 1;
      if (const double square = u * u + v * v; square <= 1) {
        const double scale = std::sqrt(-2 * std::log(square) / square);
        return {u * scale, v * scale};
      }
    }
  }

 private:
  threefry2x64_key_t key_;
  std::uint64_t step_;
  std::uint64_t drawn_ = 0;
};

/// Sums of so many squared normal numbers, as Marsaglia and Tsang's method proposes them (ACM TOMS 26, 363).
/// Its full test cancels badly in float, so these are all up to one that its quick test surely accepts.
std::vector<double> proposeSquares(Stream& stream, double count) {
  const double d = count / 2 - 1.0 / 3;
  std::vector<double> proposals;
  for (;;) {
    for (const double x : stream.normals()) {
      if (const double root = 1 + x / std::sqrt(9 * d); root > 0) {
        proposals.push_back(2 * d * root * root * root);
        if (stream.uniform() < 0.9999 - 0.0331 * std::pow(x, 4)) {
          return proposals;
        }
      }
    }
  }
}

Couplings::RescalingDraw drawRescaling(Stream stream, double freedom) {
  const auto [first, second] = stream.normals();
  if (freedom > 3.0001) {
    return {first, proposeSquares(stream, freedom - 1)};
  }
  const double third = stream.normals()[0];
  return {first, {(freedom > 1.5 ? second * second : 0) + (freedom > 2.5 ? third * third : 0)}};
}

}  // namespace

void addRandomStream(Couplings& couplings, std::int64_t seed, int release) {
  if (release >= kFirstKnownRelease && release <= kLastKnownRelease) {
    couplings.drawForThermostat = [seed](int step, double freedom) {
      return drawRescaling({seed, Domain::thermostat, step}, freedom);
    };
    couplings.drawForBarostat = [seed](int step) { return Stream(seed, Domain::barostat, step).normals(); };
  }
}

}  // namespace pmecheck::engines::gromacs
