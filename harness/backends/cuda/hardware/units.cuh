#pragma once

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 700
#include <mma.h>
#endif

#include "backends/cuda/hardware/support.cuh"

// A chain of operations for each unit of a multiprocessor. Every warp starts from the same values, so all
// must end with the same bits. No chain damps an error, and no warp reads what another writes, so none can
// race.

namespace pmecheck::cuda {

inline constexpr int kChains = 8;

/// Random half-precision numbers; rows are padded to keep a tile's loads off each other's banks.
inline constexpr int kTileEdge = 16;
inline constexpr int kTileStride = 24;
inline constexpr int kTiles = 8;
struct alignas(32) Tile16 {
  std::array<std::uint16_t, kTileEdge * kTileStride> bits;
};

__device__ inline std::uint32_t scrambled(std::uint32_t x) {
  x = (x ^ (x >> 15U) ^ 0x5BD1'E995U) * 0x2C1B'3C6DU;
  x = (x ^ (x >> 13U)) * 0x297A'2D39U;
  return x ^ (x >> 16U);
}

/// Between 1/2 and 2, with either sign.
__device__ inline std::uint16_t randomHalf(std::uint32_t index) {
  return (scrambled(index) & 0x87FFU) | 0x3800U;
}

/// The compiler must not see that a chain starts alike each time, or it may keep the answer.
__device__ inline std::uint32_t seedOf(int chain) {
  std::uint32_t index = laneInWarp() * 2 * kChains + chain;
  asm volatile("" : "+r"(index));
  return scrambled(index);
}

template <class T>
__device__ std::uint32_t absorb(std::uint32_t hash, T value) {
  std::array<std::uint32_t, sizeof(T) / 4> words{};
  std::memcpy(words.data(), &value, sizeof value);
  for (const std::uint32_t word : words) {
    hash = scrambled(hash ^ word);
  }
  return hash;
}

/// Of one warp in one round.
constexpr std::uint64_t operationsOf(Unit unit) {
  if (unit == Unit::tensor) {
    return 4 * kTileEdge * kTileEdge * kTileEdge;
  }
  return unit == Unit::shared ? 3 * kWarp : 2 * kChains * kWarp;
}

/// Points that turn on ellipses, which keeps an error and the size of the values alike.
template <class Real>
__device__ std::uint32_t multiplyAndAdd(int rounds) {
  std::array<Real, kChains> x{};
  std::array<Real, kChains> y{};
#pragma unroll
  for (int k = 0; k < kChains; ++k) {
    x[k] = static_cast<Real>(seedOf(k));
    y[k] = static_cast<Real>(seedOf(kChains + k));
  }
  const Real turn = Real{0.5} + static_cast<Real>(seedOf(0)) / static_cast<Real>(0x1.3p32);
#pragma unroll 4
  for (int round = 0; round < rounds; ++round) {
#pragma unroll
    for (int k = 0; k < kChains; ++k) {
      x[k] = PMECHECK_INJECT(unitResult, fma(turn, y[k], x[k]), sizeof(Real) == 4 ? Unit::fp32 : Unit::fp64);
      y[k] = fma(-turn, x[k], y[k]);
    }
  }
  std::uint32_t hash = 0;
#pragma unroll
  for (int k = 0; k < kChains; ++k) {
    hash = absorb(absorb(hash, x[k]), y[k]);
  }
  return hash;
}

/// Calls step(value) for each of a thread's chains in each round.
template <class Step>
__device__ std::uint32_t iterate(int rounds, const Step& step) {
  std::array<std::uint32_t, kChains> x{};
#pragma unroll
  for (int k = 0; k < kChains; ++k) {
    x[k] = seedOf(k);
  }
#pragma unroll 2
  for (int round = 0; round < rounds; ++round) {
#pragma unroll
    for (int k = 0; k < kChains; ++k) {
      x[k] = step(x[k]);
    }
  }
  return absorb(0, x);
}

__device__ inline std::uint32_t mixIntegers(int rounds) {
  return iterate(rounds, [](std::uint32_t x) {
    return PMECHECK_INJECT(unitResult, (x ^ (x >> 15U)) * 0x2C1B'3C6DU + 1, Unit::integer);
  });
}

/// The reciprocal square root and the exponential, on which the direct sum rests.
__device__ inline std::uint32_t applySpecialFunctions(int rounds) {
  return iterate(rounds, [](std::uint32_t x) {
    const float argument = __uint_as_float(0x3F80'0000U + (x >> 8U));
    const float root = PMECHECK_INJECT(unitResult, rsqrtf(argument), Unit::special);
    return x * 0x297A'2D39U + __float_as_uint(root) + __float_as_uint(__expf(-argument));
  });
}

/// `own` is the warp's part of shared memory.
__device__ inline std::uint32_t exchangeWords(int rounds, std::array<std::uint32_t, kWarp>& own) {
  std::uint32_t x = seedOf(0);
  for (int round = 0; round < rounds; ++round) {
    own[laneInWarp()] = x * 0x2C1B'3C6DU + 1;
    __syncwarp();
    x = PMECHECK_INJECT(unitResult, own[(laneInWarp() + round) % kWarp], Unit::shared);
    x = __shfl_xor_sync(kWholeWarp, x ^ (x >> 15U), round % kWarp);
    __syncwarp();
  }
  return x;
}

/// Cards before Volta have no tensor cores.
__device__ inline std::uint32_t multiplyTiles([[maybe_unused]] int rounds,
                                              [[maybe_unused]] const std::array<Tile16, kTiles>& tiles) {
  std::uint32_t hash = 0;  // NOLINT(misc-const-correctness): device code changes it
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 700
  namespace wmma = nvcuda::wmma;
  const auto load = [&](auto& fragment, int tile) {
    wmma::load_matrix_sync(fragment, reinterpret_cast<const half*>(tiles[tile % kTiles].bits.data()),
                           kTileStride);
  };
  wmma::fragment<wmma::matrix_b, kTileEdge, kTileEdge, kTileEdge, half, wmma::col_major> right[4];
  wmma::fragment<wmma::accumulator, kTileEdge, kTileEdge, kTileEdge, float> sums[4];
#pragma unroll
  for (int k = 0; k < 4; ++k) {
    load(right[k], k);
    wmma::fill_fragment(sums[k], 0);
  }
#pragma unroll 2
  for (int round = 0; round < rounds; ++round) {
    wmma::fragment<wmma::matrix_a, kTileEdge, kTileEdge, kTileEdge, half, wmma::row_major> left;
    load(left, round);
#pragma unroll
    for (int k = 0; k < 4; ++k) {
      wmma::mma_sync(sums[k], left, right[k], sums[k]);
      sums[k].x[0] = PMECHECK_INJECT(unitResult, sums[k].x[0], Unit::tensor);
    }
  }
#pragma unroll
  for (int k = 0; k < 4; ++k) {
#pragma unroll
    for (int i = 0; i < sums[k].num_elements; ++i) {
      hash = absorb(hash, sums[k].x[i]);
    }
  }
#endif
  return hash;
}

}  // namespace pmecheck::cuda
