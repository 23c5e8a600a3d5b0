#pragma once

#include <algorithm>

#include "backends/cuda/hardware/support.cuh"
#include "system/memory_pattern.h"

namespace pmecheck::cuda {

/// What a thread reads or writes at once.
struct alignas(16) WordPair {
  std::uint64_t low;
  std::uint64_t high;
};

/// One allocation of the tested memory.
struct Stretch {
  WordPair* pairs = nullptr;
  std::uint64_t count = 0;
  std::uint64_t firstWord = 0;

  [[nodiscard]] __host__ __device__ std::uint64_t wordOf(std::uint64_t pair) const {
    return firstWord + 2 * pair;
  }
  [[nodiscard]] __device__ WordPair* place(std::uint64_t pair) const {
    return PMECHECK_INJECT(wordPlace, pairs + pair, wordOf(pair));
  }
  [[nodiscard]] __device__ WordPair read(std::uint64_t pair) const {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast)
    const ulonglong2 value = __ldcs(reinterpret_cast<const ulonglong2*>(place(pair)));
    return PMECHECK_INJECT(wordsRead, (WordPair{value.x, value.y}), wordOf(pair));
  }
  __device__ void write(std::uint64_t pair, const MemoryPattern& pattern) const {
    const WordPair value{pattern.at(wordOf(pair)), pattern.at(wordOf(pair) + 1)};
    *place(pair) = PMECHECK_INJECT(wordsWritten, value, place(pair), wordOf(pair));
  }
};

/// The count stops at about this, and so do the range and the bits.
inline constexpr std::uint64_t kMostWrongReads = 10'000'000;

/// The wrong words, as kernels enter them. It starts as zeros.
struct WordLog {
  struct Entry {
    std::uint64_t word;
    std::uint64_t found;
    std::uint64_t patternBits;
    int reader;
    bool isByAddress;
  };
  static constexpr std::uint64_t kCapacity = 512;

  std::uint64_t count;
  std::uint64_t lowestComplement;
  std::uint64_t highest;
  std::uint64_t bits;
  std::array<Entry, kCapacity> entries;

  /// `bytes` are those that were tested, and `heldBytes` all that have an address.
  [[nodiscard]] MemoryFindings findings(std::uint64_t bytes, std::uint64_t heldBytes) const {
    MemoryFindings all{bytes, count, count == 0 ? 0 : 8 * ~lowestComplement, 8 * highest, bits};
    for (std::uint64_t i = 0; i < std::min(count, kCapacity); ++i) {
      const Entry& entry = entries[i];
      const MemoryPattern pattern{entry.patternBits, entry.isByAddress};
      WrongWord& wrong = all.words.emplace_back(
          WrongWord{8 * entry.word, pattern.at(entry.word), entry.found, entry.reader});
      for (const MemoryPattern& written : {pattern, pattern.complement()}) {
        const std::uint64_t word = written.wordWith(entry.found);
        if (pattern.isByAddress && word != entry.word && word < heldBytes / 8) {
          wrong.writtenTo = 8 * word;
        }
      }
    }
    return all;
  }
};

[[gnu::noinline]] static __device__ void enterWrongWord(WordLog* log, std::uint64_t word, std::uint64_t found,
                                                        MemoryPattern pattern) {
  // A dead chip would otherwise keep the card at this log for minutes.
  if (live(log->count) >= kMostWrongReads) {
    return;
  }
  if (const std::uint64_t place = atomicAdd(asWord(&log->count), 1); place < WordLog::kCapacity) {
    log->entries[place] = {word, found, pattern.bits, multiprocessorId(), pattern.isByAddress};
  }
  atomicMax(asWord(&log->lowestComplement), ~word);
  atomicMax(asWord(&log->highest), word);
  atomicOr(asWord(&log->bits), found ^ pattern.at(word));
}

__device__ inline void checkWords(std::uint64_t word, const WordPair& found, const MemoryPattern& pattern,
                                  WordLog* log) {
  if (found.low != pattern.at(word)) {
    enterWrongWord(log, word, found.low, pattern);
  }
  if (found.high != pattern.at(word + 1)) {
    enterWrongWord(log, word + 1, found.high, pattern);
  }
}

}  // namespace pmecheck::cuda
