#pragma once

#include "backends/cuda/warp.cuh"
#include "md/runtime/view.h"

// Sums that come out the same in any order, while each has at most 2^Headroom addends. What an addend
// holds beyond 2^Limit, as in a clash, goes to HugeWords more words, which nothing reads until one is used.

namespace pmecheck::cuda {

using namespace md;

constexpr double powerOfTwo(int exponent) {
  double value = 1;
  for (int i = 0; i < (exponent < 0 ? -exponent : exponent); ++i) {
    value *= exponent < 0 ? 0.5 : 2;
  }
  return value;
}

/// Adds the nearest multiple of the quantum, and returns the rest.
__device__ inline double addMultiple(double* word, double value, double quantum) {
  const double shifter = 0x1.8p52 * PMECHECK_INJECT(sumQuantum, quantum);
  const double multiple = __dadd_rn(__dadd_rn(value, shifter), -shifter);
  atomicAdd(word, multiple);
  return __dadd_rn(value, -multiple);
}

enum class Format : std::uint8_t {
  multiples,   ///< doubles: each addend is cut into multiples of fixed powers of two, so no addition rounds
  fixedPoint,  ///< SPFP's 64-bit integers
};

/// The words of all sums, with the Words in daily use first.
template <Format Kind, int Limit, int Headroom, int Words, int HugeWords>
struct ExactSum {
  static_assert(Kind != Format::fixedPoint ||
                (Words == 1 && powerOfTwo(Limit + Headroom) * Spfp::kStepsPerUnit < 0x1p63));

  static constexpr int kWords = Words + HugeWords;
  static constexpr int kBitsPerWord = 53 - Headroom;

  double* words = nullptr;
  int count = 0;
  Control* control = nullptr;

  __device__ void add(int i, double value) const { addLimited(i, limited(i, value)); }

  __device__ void addLimited(int i, double value) const {
    if constexpr (Kind == Format::fixedPoint) {
      addFixedPoint(i, __double2ll_rn(PMECHECK_INJECT(fixedPointAddend, value * Spfp::kStepsPerUnit)));
    } else {
      constexpr double coarse = powerOfTwo(Limit - kBitsPerWord);
      constexpr double fine = powerOfTwo(Limit - 2 * kBitsPerWord);
      value = addMultiple(words + i, value, coarse);
      if constexpr (Words == 2) {
        addMultiple(words + count + i, PMECHECK_INJECT(fineAddend, value), fine);
      }
    }
  }

  /// The same bits from a float, with one instruction in double: most cards run those at 1/64 of float's
  /// rate.
  __device__ void addLimited(int i, float value) const {
    static_assert(Words == 1);
    if constexpr (Kind == Format::fixedPoint) {
      addFixedPoint(i, __float2ll_rn(value * static_cast<float>(Spfp::kStepsPerUnit)));
    } else {
      constexpr auto quantum = static_cast<float>(powerOfTwo(Limit - kBitsPerWord));
      atomicAdd(words + i, static_cast<double>(rintf(value * (1 / quantum)) * quantum));
    }
  }

  [[nodiscard]] __device__ double read(int i) const {
    if constexpr (Kind == Format::fixedPoint) {
      return static_cast<double>(sameBits<std::int64_t>(words[i])) * (1 / Spfp::kStepsPerUnit);
    } else {
      return Words == 2 ? words[i] + words[count + i] : words[i];
    }
  }

  __device__ void clear(int i) const {
#pragma unroll
    for (int word = 0; word < Words; ++word) {
      words[word * count + i] = 0;
    }
  }

  /// These return what is left below the limit.
  [[nodiscard]] __device__ double limited(int i, double value) const {
    return fits(value) ? value : addHugePart(words + Words * count + i, count, control, value);
  }
  [[nodiscard]] __device__ Vec3d limited(int i, int stride, const Vec3d& v) const {
    return fits(std::abs(v.x) + std::abs(v.y) + std::abs(v.z))
               ? v
               : Vec3d{limited(i, v.x), limited(stride + i, v.y), limited(2 * stride + i, v.z)};
  }

  /// What read() leaves out. Clears it.
  [[nodiscard]] __device__ double takeHugePart(int i) const {
    return sumHugeWords(words + Words * count + i, count);
  }

  template <class Real>
  __device__ static bool fits(Real value) {
    constexpr auto limit = static_cast<Real>(powerOfTwo(Limit));
    return std::abs(value) < limit;
  }

 private:
  __device__ void addFixedPoint(int i, std::int64_t steps) const {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast)
    addAtomically(reinterpret_cast<std::uint64_t*>(words + i), static_cast<std::uint64_t>(steps));
  }

  // These are rare, and stay out of the way of the common path.
  [[gnu::noinline]] __device__ static double addHugePart(double* first, int stride, Control* control,
                                                         double value) {
    constexpr double largest = powerOfTwo(Limit + HugeWords * kBitsPerWord);
    constexpr double ratio = powerOfTwo(-kBitsPerWord);
    if (!(std::abs(value) < largest)) {
      control->stop(kSumOverflowed);
    }
    control->hasHugeParts = 1;
    double quantum = largest;
    for (int word = HugeWords - 1; word >= 0; --word) {
      value = addMultiple(first + word * stride, value, quantum *= ratio);
    }
    return value;
  }

  [[gnu::noinline]] __device__ static double sumHugeWords(double* first, int stride) {
    double total = 0;
    for (int word = HugeWords - 1; word >= 0; --word) {
      total += first[word * stride];
      first[word * stride] = 0;
    }
    return PMECHECK_INJECT(hugePart, total);
  }
};

/// VectorSum::add(), for a vector that may be of floats.
template <class Sum, class Real>
__device__ void addVector(const VectorSum<Sum>& to, int i, const Vec3<Real>& v) {
  if (std::is_same_v<Real, float> && Sum::fits(std::abs(v.x) + std::abs(v.y) + std::abs(v.z))) {
    to.sums.addLimited(i, v.x);
    to.sums.addLimited(to.stride + i, v.y);
    to.sums.addLimited(2 * to.stride + i, v.z);
  } else {
    to.add(i, v.template as<double>());
  }
}

}  // namespace pmecheck::cuda
