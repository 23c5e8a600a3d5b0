#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <utility>

#include "system/vec3.h"

namespace pmecheck::audit {

// Only a cast of this style reads one vector type as another without a call.
// NOLINTBEGIN(cppcoreguidelines-pro-type-cstyle-cast, modernize-avoid-c-style-cast)

/// As many values as one AVX register holds. Unlike std::simd, the compilers' own vector types take the
/// instructions of the function that they are inlined into, so one program serves every processor.
template <class T>
struct alignas(32) Simd {  // NOLINT(cppcoreguidelines-special-member-functions): a move is a copy
  static constexpr int kCount = 32 / sizeof(T);
  using Bits = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;
  using Register [[gnu::vector_size(32)]] = T;
  using BitRegister [[gnu::vector_size(32)]] = Bits;

  /// All bits of a lane, or none.
  struct Mask {
    BitRegister bits;

    /// The lanes whose bit is set, from the lowest.
    static Mask of(unsigned lanes) {
      const auto own = Simd<Bits>::fill([](int lane) { return Bits{1} << lane; }).lanes;
      return {(BitRegister)((own & lanes) == own)};
    }
    [[nodiscard]] bool any() const { return Simd<Bits>::of(bits).total() != 0; }
    friend Mask operator&(const Mask& a, const Mask& b) { return {a.bits & b.bits}; }
    friend Mask operator|(const Mask& a, const Mask& b) { return {a.bits | b.bits}; }
    friend Simd select(const Mask& mask, const Simd& ifSo, const Simd& ifNot) {
      return Simd::of(
          (Register)((mask.bits & (BitRegister)ifSo.lanes) | (~mask.bits & (BitRegister)ifNot.lanes)));
    }
    /// Zero in the other lanes.
    template <class U>
    [[nodiscard]] Simd<U> keep(const Simd<U>& values) const {
      return Simd<U>::of((typename Simd<U>::Register)(bits & (BitRegister)values.lanes));
    }
  };

  Register lanes{};

  template <class Number>
    requires std::is_arithmetic_v<Number>
  Simd(Number value) {
    // Without a sum that it must carry out, GCC inserts the value lane by lane. So a zero loses its sign.
    lanes += static_cast<T>(value);
  }
  // GCC would copy a plain struct in halves, and clear an array of them with a slow instruction.
  // NOLINTBEGIN(modernize-use-equals-default)
  Simd() {}
  Simd(const Simd& other) : lanes(other.lanes) {}
  Simd& operator=(const Simd& other) {
    lanes = other.lanes;
    return *this;
  }
  // NOLINTEND(modernize-use-equals-default)

  static Simd of(const Register& values) {
    Simd simd;
    simd.lanes = values;
    return simd;
  }

  /// These two take any alignment.
  static Simd load(const void* from) {
    Simd simd;
    std::memcpy(&simd.lanes, from, sizeof(Register));
    return simd;
  }
  void store(void* to) const { std::memcpy(to, &lanes, sizeof(Register)); }

  template <class Value>
  static Simd fill(const Value& valueOf) {
    return [&]<int... Lane>(std::integer_sequence<int, Lane...>) {
      return of(Register{valueOf(Lane)...});
    }(std::make_integer_sequence<int, kCount>{});
  }

  T operator[](unsigned lane) const { return lanes[lane]; }
  /// An assignment to lanes[lane] would rewrite the whole register.
  void set(unsigned lane, T value) {
    std::memcpy(&std::as_writable_bytes(std::span<Simd, 1>(this, 1))[lane * sizeof(T)], &value, sizeof(T));
  }
  [[nodiscard]] T total() const {
    if constexpr (kCount == 4) {
      return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]);
    } else {
      const Register fours = lanes + __builtin_shufflevector(lanes, lanes, 4, 5, 6, 7, 0, 1, 2, 3);
      const Register twos = fours + __builtin_shufflevector(fours, fours, 2, 3, 0, 1, 6, 7, 4, 5);
      return twos[0] + twos[1];
    }
  }

  friend Simd operator+(const Simd& a, const Simd& b) { return of(a.lanes + b.lanes); }
  friend Simd operator-(const Simd& a, const Simd& b) { return of(a.lanes - b.lanes); }
  friend Simd operator*(const Simd& a, const Simd& b) { return of(a.lanes * b.lanes); }
  Simd operator-() const { return of(-lanes); }
  Simd& operator+=(const Simd& other) { return *this = *this + other; }
  friend Mask operator<(const Simd& a, const Simd& b) { return {(BitRegister)(a.lanes < b.lanes)}; }
  friend Mask operator>(const Simd& a, const Simd& b) { return b < a; }
  friend Simd min(const Simd& a, const Simd& b) { return of(a.lanes < b.lanes ? a.lanes : b.lanes); }
  friend Simd max(const Simd& a, const Simd& b) { return of(a.lanes > b.lanes ? a.lanes : b.lanes); }
  friend Simd abs(const Simd& a) { return of((Register)((BitRegister)a.lanes & (~Bits{0} >> 1U))); }
  friend Simd inverseSqrt(const Simd& a) {
    Simd roots;
    for (int lane = 0; lane < kCount; ++lane) {
      roots.lanes[lane] = std::sqrt(a.lanes[lane]);
    }
    return of(1 / roots.lanes);
  }
};

// NOLINTEND(cppcoreguidelines-pro-type-cstyle-cast, modernize-avoid-c-style-cast)

template <class T>
using SimdVec3 = Vec3<Simd<T>>;

template <class T>
Vec3<T> laneOf(const SimdVec3<T>& vectors, unsigned lane) {
  return {vectors.x[lane], vectors.y[lane], vectors.z[lane]};
}

template <class T>
void setLane(SimdVec3<T>& vectors, unsigned lane, const Vec3<T>& v) {
  vectors.x.set(lane, v.x);
  vectors.y.set(lane, v.y);
  vectors.z.set(lane, v.z);
}

template <class T>
Vec3<T> totalOf(const SimdVec3<T>& vectors) {
  return {vectors.x.total(), vectors.y.total(), vectors.z.total()};
}

}  // namespace pmecheck::audit
