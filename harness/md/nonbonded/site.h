#pragma once

#include <cstdint>
#include <cstring>

#include "md/runtime/injection_point.h"
#include "system/box.h"
#include "system/precision.h"

namespace pmecheck::md {

/// A charge at a fixed-point fraction of the cell. The difference of two such positions is exact,
/// and wraps to the nearest image by itself in any cell that is wider than twice the cutoff.
template <class P>
struct alignas(4 * sizeof(typename P::Real)) Site {
  Vec3<typename P::Fixed> at;
  typename P::Real charge{};
};

/// The leading 32 bits of a position, which is all that the pair list needs.
using Position32 = Vec3<std::uint32_t>;

template <class P>
inline constexpr double kStepsPerEdge = static_cast<double>(std::uint64_t{1} << P::kFixedBits);

template <class P>
inline constexpr std::uint64_t kFixedMask = (std::uint64_t{1} << P::kFixedBits) - 1;

template <class To, class From>
PMECHECK_SHARED To sameBits(From value) {
  static_assert(sizeof(To) == sizeof(From));
  To result{};
  std::memcpy(&result, &value, sizeof(To));
  return result;
}

/// As in sander, the origin lies in the middle of the mesh.
template <class P>
PMECHECK_SHARED Vec3<typename P::Fixed> toFixed(const Vec3d& fraction) {
  const auto one = [](double value) {
    const double shifted = PMECHECK_INJECT(fraction, value) + 0.5;
    const double steps = std::rint((shifted - std::floor(shifted)) * kStepsPerEdge<P>);
    return static_cast<typename P::Fixed>(static_cast<std::uint64_t>(steps) & kFixedMask<P>);
  };
  return {one(fraction.x), one(fraction.y), one(fraction.z)};
}

template <class P>
PMECHECK_SHARED Position32 position32Of(const Site<P>& site) {
  constexpr unsigned dropped = P::kFixedBits - 32;
  return Vec3<typename P::Fixed>{site.at.x >> dropped, site.at.y >> dropped, site.at.z >> dropped}
      .template as<std::uint32_t>();
}

/// a - b in fixed-point steps, wrapped to within half an edge.
PMECHECK_SHARED float wrappedDifference(std::uint32_t a, std::uint32_t b) {
  return static_cast<float>(static_cast<std::int32_t>(a - b));
}

/// Puts the 52 bits straight into a double's mantissa: AVX2 cannot convert 64-bit integers, and a
/// GPU does so slowly.
PMECHECK_SHARED double wrappedDifference(std::uint64_t a, std::uint64_t b) {
  constexpr std::uint64_t twoToThe52 = 0x4330'0000'0000'0000;
  constexpr std::uint64_t half = std::uint64_t{1} << 51U;
  return sameBits<double>(((a - b) & kFixedMask<Dpdp>)^(twoToThe52 | half)) - 0x1.8p52;
}

/// The box's edges per fixed-point step, in Å times a factor.
template <class P>
PMECHECK_SHARED Edges<typename P::Real> stepEdges(const Box& box, double factor = 1) {
  return PMECHECK_INJECT(stepEdges, box.edges<typename P::Real>(factor / kStepsPerEdge<P>));
}

/// The vector from b to the nearest image of a, in Å.
template <class Steps, class Fixed>
PMECHECK_SHARED auto separation(const Steps& steps, const Vec3<Fixed>& a, const Vec3<Fixed>& b) {
  return steps.toCartesian(
      {wrappedDifference(a.x, b.x), wrappedDifference(a.y, b.y), wrappedDifference(a.z, b.z)});
}

}  // namespace pmecheck::md
