#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

// Tests of a card's hardware that need no molecule, and what they find.

namespace pmecheck::inline system {

/// By the number that a kernel reads from %smid, rising. The numbers may have gaps.
using Multiprocessors = std::vector<int>;

/// The parts of a multiprocessor that the heat is made with.
enum class Unit : std::uint8_t { tensor, fp32, fp64, integer, special, shared };
inline constexpr int kUnits = 6;

/// A check is one warp's chain of operations, held to the answer that most warps gave.
struct UnitCount {
  int multiprocessor = 0;
  Unit unit = Unit::tensor;
  std::uint64_t checks = 0;
  std::uint64_t wrong = 0;
  std::uint64_t operationsPerCheck = 0;
};

/// An address counts bytes from the start of the tested memory, since CUDA shows no physical ones.
struct WrongWord {
  std::uint64_t address = 0;
  std::uint64_t expected = 0;
  std::uint64_t found = 0;
  int reader = -1;                         ///< the multiprocessor, or -1 for the host
  std::optional<std::uint64_t> writtenTo;  ///< another address, whose word was found here
};

struct MemoryFindings {
  std::uint64_t bytes = 0;  ///< that the test went through
  std::uint64_t wrongReads = 0;
  std::uint64_t lowest = 0;  ///< of the addresses of all wrong words
  std::uint64_t highest = 0;
  std::uint64_t bits = 0;        ///< that were wrong in any
  std::vector<WrongWord> words;  ///< the first few hundred
};

enum class MemoryTest : std::uint8_t {
  march,       ///< all patterns
  addresses,   ///< the pattern that differs from word to word
  sample,      ///< that pattern, on as much as the open multiprocessors pass in some tens of milliseconds
  fill,        ///< leaves a pattern
  invert,      ///< checks what was left, and leaves its complement
  hostCopies,  ///< to the card and back; spoils what was left
};

enum class Load : std::uint8_t {
  none,
  full,
  pulsed,  ///< full and none in turn, for a millisecond or some tens
};

struct LoadFindings {
  std::vector<UnitCount> units;
  MemoryFindings memory;  ///< the load also reads what MemoryTest::fill left
  int pulses = 0;
};

struct CardLayout {
  Multiprocessors multiprocessors;
  std::string whyNotConfined;  ///< empty if work can be kept to some of them
};

struct HeldMemory {
  std::uint64_t bytes = 0;
  std::uint64_t freeBytes = 0;  ///< what the driver calls free, and those
};

/// One thread uses it. Throws RunError.
class CardTests {
 public:
  CardTests() = default;
  CardTests(const CardTests&) = delete;
  CardTests(CardTests&&) = delete;
  CardTests& operator=(const CardTests&) = delete;
  CardTests& operator=(CardTests&&) = delete;
  virtual ~CardTests() = default;

  virtual CardLayout layout() = 0;
  /// Every kernel that work() launches runs on these. There must be no load, and the kernels must have run
  /// before, since CUDA waits for an idle card when it loads one.
  virtual void confine(const Multiprocessors& open, const std::function<void()>& work) = 0;
  /// The kinds of kernel that this thread has launched or recorded in a graph, since it made these tests.
  virtual std::vector<std::string> kernels() = 0;

  /// Takes or gives back memory, until it holds all that is free but so many bytes.
  virtual HeldMemory holdMemory(std::uint64_t bytesToLeave) = 0;
  /// On all multiprocessors, if none is named.
  virtual MemoryFindings testMemory(MemoryTest test, const Multiprocessors& open) = 0;

  /// The load goes on beside other work. Returns what the load before it found.
  virtual LoadFindings setLoad(Load load) = 0;
};

}  // namespace pmecheck::inline system
