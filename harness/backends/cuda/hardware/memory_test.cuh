#pragma once

#include <span>
#include <utility>

#include "backends/cuda/devices.h"
#include "backends/cuda/hardware/word_checks.cuh"

namespace pmecheck::cuda {

/// One element of a march test: each word in turn is checked and then overwritten.
struct MarchElement {
  bool reads = false;
  MemoryPattern expected;
  bool writes = false;
  MemoryPattern next;
  bool descends = false;
  /// Words that lie within some megabytes are in flight together, and so in no order. With a mask, all pairs
  /// whose number has even parity under it come before all others, however near they are.
  std::uint64_t mask = 0;
  int parity = 0;

  static MarchElement write(const MemoryPattern& pattern) { return {false, {}, true, pattern}; }
  static MarchElement read(const MemoryPattern& pattern) { return {true, pattern}; }
  static MarchElement invert(const MemoryPattern& pattern) {
    return {true, pattern, true, pattern.complement()};
  }
  static MarchElement invertDownwards(const MemoryPattern& pattern) {
    return {true, pattern, true, pattern.complement(), true};
  }
};

inline constexpr int kMarchBlock = 256;
inline constexpr int kPairsEach = 4;

static __global__ void __launch_bounds__(kMarchBlock)
    march(Stretch stretch, MarchElement element, WordLog* log) {
  const auto pairOf = [&](int k) {
    const std::uint64_t pair = (std::uint64_t{blockIdx.x} * kPairsEach + k) * kMarchBlock + threadIdx.x;
    return element.descends ? stretch.count - 1 - pair : pair;
  };
  const auto isDue = [&](int k) {
    return __popcll(stretch.wordOf(pairOf(k)) / 2 & element.mask) % 2 == element.parity;
  };
  std::array<WordPair, kPairsEach> found{};
#pragma unroll
  for (int k = 0; k < kPairsEach; ++k) {
    found[k] = element.reads && isDue(k) ? stretch.read(pairOf(k)) : WordPair{};
  }
#pragma unroll
  for (int k = 0; k < kPairsEach; ++k) {
    if (element.reads && isDue(k)) {
      checkWords(stretch.wordOf(pairOf(k)), found[k], element.expected, log);
    }
    if (element.writes && isDue(k)) {
      stretch.write(pairOf(k), element.next);
    }
  }
}

/// Holds the card's free memory, and tests it.
class HeldStretches {
 public:
  HeldStretches() {
    // The kernel is loaded while there is room for it.
    cudaFuncAttributes attributes{};
    check(cudaFuncGetAttributes(&attributes, march), kDoing);
  }

  [[nodiscard]] std::span<const Stretch> stretches() const { return stretches_; }
  [[nodiscard]] const MemoryPattern& left() const { return left_; }
  [[nodiscard]] bool isFilled() const { return isFilled_; }
  [[nodiscard]] std::uint64_t bytes() const {
    return stretches_.empty() ? 0 : 8 * stretches_.back().wordOf(stretches_.back().count);
  }

  HeldMemory hold(std::uint64_t bytesToLeave) {
    isFilled_ = false;
    freeKeptMemory();
    // A desktop needs some, and where the card shares the host's memory, so does everything else.
    const std::uint64_t all = freeBytes() + bytes();
    bytesToLeave += attributeOfCard(cudaDevAttrKernelExecTimeout) != 0 ? 256 * kMegabyte : kDriverBytes;
    bytesToLeave += attributeOfCard(cudaDevAttrIntegrated) != 0 ? all / 2 : 0;
    while (!blocks_.empty() && bytes() + bytesToLeave > all) {
      blocks_.pop_back();
      stretches_.pop_back();
    }
    for (std::uint64_t size = 1024 * kMegabyte; size >= 2 * kMegabyte;) {
      void* block = nullptr;
      const cudaError_t status =
          bytes() + size + bytesToLeave > all ? cudaErrorMemoryAllocation : cudaMalloc(&block, size);
      if (status == cudaErrorMemoryAllocation) {
        cudaGetLastError();
        size /= 2;
        continue;
      }
      check(status, "allocating memory");
      blocks_.emplace_back(block);
      stretches_.push_back({static_cast<WordPair*>(block), size / sizeof(WordPair), bytes() / 8});
    }
    return {bytes(), all};
  }

  /// `mostBytes` is a multiple of 2 MB.
  MemoryFindings test(MemoryTest test, std::uint64_t mostBytes) {
    const std::uint64_t extent = std::min(bytes(), mostBytes);
    const auto run = [&](std::initializer_list<MarchElement> elements) {
      for (const MarchElement& element : elements) {
        queue(element, extent);
      }
    };
    using Element = MarchElement;
    // March C-, which shows stuck bits, failed transitions, coupled cells and wrong addresses.
    const auto runWholeMarch = [&](const MemoryPattern& zero, std::uint64_t mask) {
      const MemoryPattern one = zero.complement();
      run({Element::write(zero)});
      for (Element element : {Element::invert(zero), Element::invert(one), Element::invertDownwards(zero),
                              Element::invertDownwards(one)}) {
        element.mask = mask;
        for (int half = 0; half < (mask == 0 ? 1 : 2); ++half) {
          element.parity = mask != 0 && element.descends ? 1 - half : half;
          run({element});
        }
      }
      run({Element::read(zero)});
    };
    const bool wasFilled = std::exchange(isFilled_, test == MemoryTest::fill || test == MemoryTest::invert);
    if (test == MemoryTest::hostCopies) {
      return copyBothWays();
    }
    if (test == MemoryTest::invert && wasFilled) {
      run({Element::invert(left_)});
      left_ = left_.complement();
    } else if (test == MemoryTest::invert) {
      throw RunError("the memory holds no pattern to check");
    } else if (test == MemoryTest::fill) {
      left_ = freshPattern();
      run({Element::write(left_)});
    } else {
      runWholeMarch(freshPattern(), 0);
    }
    if (test == MemoryTest::march) {
      // The first mask parts any two addresses that differ in one bit, and the second half of all others.
      runWholeMarch({0}, ~std::uint64_t{0});
      runWholeMarch({0}, freshPattern().bits);
      for (const std::uint64_t bits : kStripes) {
        run({Element::write({bits}), Element::invert({bits}), Element::read({~bits})});
      }
    }
    return log_.take(kDoing)->findings(extent, bytes());
  }

 private:
  static constexpr std::uint64_t kMegabyte = 1U << 20U;
  static constexpr std::uint64_t kDriverBytes = 16 * kMegabyte;
  static constexpr std::uint64_t kCopyBytes = 32 * kMegabyte;
  static constexpr std::size_t kCopies = 8;
  /// Any two bits of a word differ in one of these.
  static constexpr std::array<std::uint64_t, 6> kStripes{0x5555'5555'5555'5555U, 0x3333'3333'3333'3333U,
                                                         0x0F0F'0F0F'0F0F'0F0FU, 0x00FF'00FF'00FF'00FFU,
                                                         0x0000'FFFF'0000'FFFFU, 0x0000'0000'FFFF'FFFFU};
  static constexpr const char* kDoing = "testing the memory";

  /// Each differs from those before it, so that a write that is lost shows.
  MemoryPattern freshPattern() { return {MemoryPattern{0, true}.at(++patterns_), true}; }

  void queue(const MarchElement& element, const Stretch& stretch) const {
    launch(march, stream_.get(), static_cast<int>(stretch.count / kPairsEach), kMarchBlock, Start::plain,
           stretch, element, log_.get());
  }

  void queue(const MarchElement& element, std::uint64_t extent) const {
    for (std::size_t i = 0; i < stretches_.size(); ++i) {
      Stretch stretch = stretches_[element.descends ? stretches_.size() - 1 - i : i];
      if (stretch.firstWord < extent / 8) {
        stretch.count = std::min(stretch.count, (extent / 8 - stretch.firstWord) / 2);
        queue(element, stretch);
      }
    }
  }

  /// A kernel checks what the host sent, and the host what a kernel wrote.
  MemoryFindings copyBothWays() {
    MemoryFindings onHost;
    for (std::size_t i = 0; i < kCopies && !stretches_.empty(); ++i) {
      Stretch stretch = stretches_[i * stretches_.size() / kCopies];
      stretch.count = std::min(stretch.count, kCopyBytes / sizeof(WordPair));
      const std::span words(pinned_.get(), 2 * stretch.count);
      const MemoryPattern sent = freshPattern();
      for (std::size_t k = 0; k < words.size(); ++k) {
        words[k] = PMECHECK_INJECT(wordSent, sent.at(stretch.firstWord + k), k);
      }
      check(
          cudaMemcpyAsync(stretch.pairs, words.data(), words.size_bytes(), cudaMemcpyDefault, stream_.get()),
          kDoing);
      queue(MarchElement::invert(sent), stretch);
      check(
          cudaMemcpyAsync(words.data(), stretch.pairs, words.size_bytes(), cudaMemcpyDefault, stream_.get()),
          kDoing);
      check(cudaStreamSynchronize(stream_.get()), kDoing);
      onHost.bytes += words.size_bytes();
      for (std::size_t k = 0; k < words.size(); ++k) {
        const std::uint64_t found = PMECHECK_INJECT(wordFetched, words[k], k);
        if (const std::uint64_t due = ~sent.at(stretch.firstWord + k); found != due) {
          onHost.bits |= found ^ due;
          if (++onHost.wrongReads <= WordLog::kCapacity) {
            onHost.words.push_back({8 * (stretch.firstWord + k), due, found});
          }
        }
      }
    }
    const MemoryFindings onCard = log_.take(kDoing)->findings(onHost.bytes, bytes());
    return onCard.wrongReads > 0 ? onCard : onHost;
  }

  Stream stream_ = makeStream();
  DeviceValue<WordLog> log_{stream_.get()};
  Pinned<std::uint64_t> pinned_ = allocatePinned<std::uint64_t>(kCopyBytes / 8);
  std::vector<OnDevice<void>> blocks_;
  std::vector<Stretch> stretches_;
  MemoryPattern left_;
  bool isFilled_ = false;
  std::uint64_t patterns_ = 0;
};

}  // namespace pmecheck::cuda
