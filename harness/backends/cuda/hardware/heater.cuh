#pragma once

#include <atomic>
#include <future>
#include <map>
#include <thread>

#include "backends/cuda/hardware/memory_test.cuh"
#include "backends/cuda/hardware/units.cuh"

namespace pmecheck::cuda {

/// A multiprocessor gets one block, which leaves room for the kernels of a step. Some warps compute, and the
/// rest keep the memory busy.
inline constexpr int kComputingWarps = 8;
inline constexpr int kHeatBlock = (kComputingWarps + 4) * kWarp;
inline constexpr int kReadsInFlight = 8;

using PerUnit = std::array<std::uint32_t, kUnits>;

struct HeatPlan {
  PerUnit rounds{};
  PerUnit answers{};
  std::uint64_t nanoseconds = 0;
  Stretch stretch;  ///< may be empty
  MemoryPattern pattern;
};

struct HeatLog {
  struct Tally {
    std::uint64_t checks;
    std::uint64_t wrong;
    std::uint32_t lastAnswer;
  };
  std::array<std::array<Tally, kUnits>, kMostMultiprocessors> tallies;
  WordLog words;
};

struct HeatShared {
  std::array<Tile16, kTiles> tiles;
  std::array<std::array<std::uint32_t, kWarp>, kComputingWarps> words;
};

__device__ inline std::uint32_t answerOf(Unit unit, int rounds, HeatShared& shared) {
  switch (unit) {
    case Unit::tensor:
      return multiplyTiles(rounds, shared.tiles);
    case Unit::fp32:
      return multiplyAndAdd<float>(rounds);
    case Unit::fp64:
      return multiplyAndAdd<double>(rounds);
    case Unit::integer:
      return mixIntegers(rounds);
    case Unit::special:
      return applySpecialFunctions(rounds);
    default:
      return exchangeWords(rounds, shared.words[threadInBlock() / kWarp]);
  }
}

__device__ inline void computeUntil(std::uint64_t end, const HeatPlan& plan, HeatShared& shared,
                                    HeatLog* log) {
  // Four warps in a row lie on a multiprocessor's four schedulers. The next four start with another unit.
  for (int turn = 0; turn < kUnits || warpUniform(nanoseconds()) < end; ++turn) {
    const int unit = (turn + threadInBlock() / (4 * kWarp)) % kUnits;
    const int multiprocessor = multiprocessorId();
    const std::uint32_t own = answerOf(static_cast<Unit>(unit), static_cast<int>(plan.rounds[unit]), shared);
    const std::uint32_t answer = sumOverWarp(scrambled(own + laneInWarp()));
    if (HeatLog::Tally& tally = log->tallies[multiprocessor][unit]; laneInWarp() == 0) {
      addAtomically(&tally.checks, 1);
      if (answer != plan.answers[unit]) {
        addAtomically(&tally.wrong, 1);
        tally.lastAnswer = answer;
      }
    }
  }
}

__device__ inline void readUntil(std::uint64_t end, const HeatPlan& plan, WordLog* log) {
  constexpr int readers = kHeatBlock - kComputingWarps * kWarp;
  constexpr int atOnce = readers * kReadsInFlight;
  const Stretch& stretch = plan.stretch;
  for (std::uint64_t first = blockIdx.x * atOnce + threadIdx.x % readers;
       stretch.count > 0 && nanoseconds() < end; first += gridDim.x * atOnce) {
    first &= stretch.count - 1;
    std::array<WordPair, kReadsInFlight> found{};
#pragma unroll
    for (int k = 0; k < kReadsInFlight; ++k) {
      found[k] = stretch.read(first + k * readers);
    }
#pragma unroll
    for (int k = 0; k < kReadsInFlight; ++k) {
      checkWords(stretch.wordOf(first + k * readers), found[k], plan.pattern, log);
    }
  }
}

static __global__ void __launch_bounds__(kHeatBlock, kResidentThreads / 768)
    heat(const PMECHECK_IN_PLACE HeatPlan plan, HeatLog* log) {
  __shared__ HeatShared shared;
  const std::uint64_t end = nanoseconds() + plan.nanoseconds;
  constexpr int each = kTileEdge * kTileStride;
  for (int i = threadInBlock(); i < kTiles * each; i += kHeatBlock) {
    shared.tiles[i / each].bits[i % each] = randomHalf(i);
  }
  __syncthreads();
  if (threadInBlock() < kComputingWarps * kWarp) {
    computeUntil(end, plan, shared, log);
  } else {
    readUntil(end, plan, &log->words);
  }
}

/// Keeps the card at full power from a thread of its own, with work that is checked.
class Heater {
 public:
  /// In the order of Unit.
  static constexpr PerUnit kUsualRounds{2048, 512, 128, 64, 32, 64};

  explicit Heater(const HeldStretches& memory, const PerUnit& rounds = kUsualRounds) : memory_(&memory) {
    plan_.rounds = rounds;
    if (attributeOfCard(cudaDevAttrComputeCapabilityMajor) < 7) {
      plan_.rounds[static_cast<int>(Unit::tensor)] = 0;
    }
    // On most cards outside data centres, doubles would take nearly all the time and make little heat.
    if (attributeOfCard(cudaDevAttrSingleToDoublePrecisionPerfRatio) > 4) {
      plan_.rounds[static_cast<int>(Unit::fp64)] /= 16;
    }
    leaveRoomBeside(heat);
    takeVote();
  }
  Heater(const Heater&) = delete;
  Heater(Heater&&) = delete;
  Heater& operator=(const Heater&) = delete;
  Heater& operator=(Heater&&) = delete;
  ~Heater() { load_ = Load::none; }

  LoadFindings set(Load load) {
    load_ = Load::none;
    LoadFindings findings;
    if (feeding_.valid()) {
      findings.pulses = feeding_.get();
      const std::unique_ptr<HeatLog> log = log_.take(kDoing);
      findings.memory = log->words.findings(0, memory_->bytes());
      for (int id = 0; id < kMostMultiprocessors; ++id) {
        for (int k = 0; k < kUnits; ++k) {
          if (const HeatLog::Tally& tally = log->tallies[id][k]; tally.checks > 0 && plan_.rounds[k] > 0) {
            const auto unit = static_cast<Unit>(k);
            findings.units.push_back(
                {id, unit, tally.checks, tally.wrong, operationsOf(unit) * plan_.rounds[k]});
          }
        }
      }
    }
    if (load_ = load; load != Load::none) {
      feeding_ =
          std::async(std::launch::async, [this, load] { return load == Load::full ? feed() : pulse(); });
    }
    return findings;
  }

 private:
  using Milliseconds = std::chrono::duration<double, std::milli>;

  static constexpr const char* kDoing = "heating the card";

  /// The right answer is the one that most multiprocessors give.
  void takeVote() {
    queue({});
    const std::unique_ptr<HeatLog> log = log_.take(kDoing);
    for (int unit = 0; unit < kUnits; ++unit) {
      std::map<std::uint32_t, int> votes;
      for (const auto& tallies : log->tallies) {
        votes[tallies[unit].lastAnswer] += tallies[unit].checks > 0 ? 1 : 0;
      }
      plan_.answers[unit] = std::max_element(votes.begin(), votes.end(), [](const auto& a, const auto& b) {
                              return a.second < b.second;
                            })->first;
    }
  }

  /// It reads the first eighth of the memory, and lets the rest sit.
  void queue(Milliseconds length) {
    const std::span<const Stretch> all = memory_->stretches();
    plan_.stretch = memory_->isFilled() && !all.empty() ? all[launches_++ % (all.size() / 8 + 1)] : Stretch{};
    plan_.pattern = memory_->left();
    plan_.nanoseconds = static_cast<std::uint64_t>(length.count() * 1e6);
    launch(heat, stream_.get(), multiprocessors_ * kHeatBlock, kHeatBlock, Start::plain, plan_, log_.get());
  }

  /// One kernel always waits behind the one that runs.
  int feed() {
    std::array<Event, 2> ends;
    for (Event& end : ends) {
      cudaEvent_t event = nullptr;
      check(cudaEventCreateWithFlags(&event, cudaEventDisableTiming | cudaEventBlockingSync), kDoing);
      end.reset(event);
    }
    for (int turn = 0; turn == 0 || load_ != Load::none; ++turn) {
      queue(Milliseconds(10));
      check(cudaEventRecord(ends[turn % 2].get(), stream_.get()), kDoing);
      check(cudaEventSynchronize(ends[1 - turn % 2].get()), kDoing);
    }
    return 1;
  }

  /// A supply is weakest at some frequency of its own, so the length changes every eight pulses.
  int pulse() {
    constexpr std::array lengths{0.5, 1.0, 2.0, 5.0, 10.0, 20.0};
    int pulses = 0;
    for (; pulses == 0 || load_ != Load::none; ++pulses) {
      const Milliseconds length(lengths[pulses / 8 % lengths.size()]);
      queue(length);
      check(cudaStreamSynchronize(stream_.get()), kDoing);
      std::this_thread::sleep_for(length);
    }
    return pulses;
  }

  const HeldStretches* memory_;
  int multiprocessors_ = attributeOfCard(cudaDevAttrMultiProcessorCount);
  Stream stream_ = makeStream();
  DeviceValue<HeatLog> log_{stream_.get()};
  HeatPlan plan_;
  std::size_t launches_ = 0;
  std::atomic<Load> load_ = Load::none;
  std::future<int> feeding_;
};

}  // namespace pmecheck::cuda
