// The yardstick of the soak: matrix products and nothing else.
//
// usage: plain-burn check SECONDS     fills 90% of the free memory with copies of one product, again and
// again,
//                                     and compares each with the first; exits 1 if any differs
//        plain-burn cublas SECONDS    cuBLAS in single precision, for its power
//        plain-burn tensor SECONDS    the same on the tensor cores
//
// cuBLAS has no injection points, so `check` has a product of its own, with those of the soak's tests.

#include <cublas_v2.h>

#include <chrono>
#include <iostream>

#include "faults/card_actions.h"
//
#include "backends/cuda/devices.h"
#include "backends/cuda/hardware/units.cuh"
#include "backends/cuda/hardware/word_checks.cuh"

namespace pmecheck::cuda {
namespace {

constexpr int kEdge = 8192;
constexpr std::size_t kElements = std::size_t{kEdge} * kEdge;
/// A short inner dimension takes the checked product through the whole memory in seconds.
constexpr int kDepth = 64;
constexpr int kSide = 32;

__global__ void randomise(float* values) {
  values[threadInGrid()] = static_cast<float>(scrambled(threadInGrid())) * 0x1p-31F - 1;
}

/// A block makes 32 x 32 elements from tiles in shared memory, and a thread four of them.
__global__ void multiply(const float* a, const float* b, Stretch product) {
  __shared__ float left[kSide][kDepth + 1];
  __shared__ float right[kDepth][kSide];
  const int top = static_cast<int>(blockIdx.x) / (kEdge / kSide) * kSide;
  const int first = static_cast<int>(blockIdx.x) % (kEdge / kSide) * kSide;
  for (int i = threadInBlock(); i < kSide * kDepth; i += static_cast<int>(blockDim.x)) {
    left[i / kDepth][i % kDepth] = a[top * kDepth + i];
    right[i / kSide][i % kSide] = b[i / kSide * kEdge + first + i % kSide];
  }
  __syncthreads();
  const int row = threadInBlock() / 8;
  const int column = threadInBlock() % 8 * 4;
  std::array<float, 4> sums{};
  for (int k = 0; k < kDepth; ++k) {
    const float factor = PMECHECK_INJECT(unitResult, left[row][k], Unit::shared);
    for (int j = 0; j < 4; ++j) {
      sums[j] = PMECHECK_INJECT(unitResult, fmaf(factor, right[k][column + j], sums[j]), Unit::fp32);
    }
  }
  WordPair value{};
  std::memcpy(&value, sums.data(), sizeof value);
  const std::uint64_t pair = (static_cast<std::uint64_t>(top + row) * kEdge + first + column) / 4;
  *product.place(pair) = PMECHECK_INJECT(wordsWritten, value, product.place(pair), product.wordOf(pair));
}

__global__ void compare(Stretch first, Stretch other, std::uint64_t* wrong) {
  const WordPair a = first.read(threadInGrid());
  const WordPair b = other.read(threadInGrid());
  if (a.low != b.low || a.high != b.high) {
    addAtomically(wrong, 1);
  }
}

template <class T>
T* allocate(std::size_t bytes) {
  void* block = nullptr;
  check(cudaMalloc(&block, bytes), "allocating memory");
  return static_cast<T*>(block);
}

int burn(std::string_view mode, double seconds) {
  check(cudaMemcpyToSymbol(fault::onDevice, &fault::kOnHost, sizeof(fault::Setting)), "planting a fault");
  auto* const a = allocate<float>(3 * kElements * sizeof(float));
  float* const b = a + kElements;
  launch(randomise, nullptr, 2 * kElements, 256, Start::plain, a);
  const auto repeat = [&](const auto& work) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    while (work() && std::chrono::steady_clock::now() < end) {
    }
  };
  if (mode != "check") {
    cublasHandle_t handle = nullptr;
    const float one = 1;
    const float zero = 0;
    bool isSound = cublasCreate(&handle) == CUBLAS_STATUS_SUCCESS &&
                   cublasSetMathMode(handle, mode == "tensor" ? CUBLAS_TF32_TENSOR_OP_MATH
                                                              : CUBLAS_DEFAULT_MATH) == CUBLAS_STATUS_SUCCESS;
    repeat([&] {
      for (int i = 0; i < 8 && isSound; ++i) {
        isSound = cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, kEdge, kEdge, kEdge, &one, a, kEdge, b, kEdge,
                              &zero, b + kElements, kEdge) == CUBLAS_STATUS_SUCCESS;
      }
      check(cudaDeviceSynchronize(), "multiplying");
      return isSound;
    });
    return isSound ? 0 : 3;
  }
  constexpr std::size_t pairs = kElements / 4;
  const std::size_t copies = freeBytes() / 10 * 9 / (pairs * sizeof(WordPair));
  auto* const products = allocate<WordPair>(copies * pairs * sizeof(WordPair));
  const auto copy = [&](std::size_t i) { return Stretch{products + i * pairs, pairs, 2 * i * pairs}; };
  const DeviceValue<std::uint64_t> counter(nullptr);
  std::uint64_t wrong = 0;
  repeat([&] {
    for (std::size_t i = 0; i < copies; ++i) {
      launch(multiply, nullptr, pairs, 256, Start::plain, a, b, copy(i));
    }
    for (std::size_t i = 1; i < copies; ++i) {
      launch(compare, nullptr, pairs, 256, Start::plain, copy(0), copy(i), counter.get());
    }
    return (wrong = *counter.take("comparing")) == 0;
  });
  std::cout << wrong << " differences\n";
  return wrong == 0 ? 0 : 1;
}

}  // namespace
}  // namespace pmecheck::cuda

int main(int count, char** words) {
  try {
    return count == 3 ? pmecheck::cuda::burn(words[1], std::stod(words[2])) : 2;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 3;
  }
}
