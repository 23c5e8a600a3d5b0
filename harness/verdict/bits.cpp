#include "verdict/bits.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "verdict/field.h"
#include "worker/observations.h"

namespace pmecheck::verdict {
namespace {

constexpr auto kMeshStageNames =
    std::to_array<std::string_view>({"charge grid", "FFT", "convolution", "inverse FFT"});

StageBits summarise(std::string_view stage, std::span<const double> values, std::uint64_t earlierHash = 0) {
  StageBits bits{
      std::string(stage),
      fmt::format("{:016x}", XXH3_64bits_withSeed(values.data(), values.size_bytes(), earlierHash))};
  std::minstd_rand signs;  // NOLINT(bugprone-random-generator-seed): the standard fixes this sequence
  for (const double value : values) {
    bits.norm += value * value;
    const auto draw = signs() >> 16U;
    for (std::size_t k = 0; k < bits.projections.size(); ++k) {
      bits.projections[k] += (1 - 2 * static_cast<int>(draw >> k & 1U)) * value;
    }
  }
  bits.norm = std::sqrt(bits.norm);
  return bits;
}

std::vector<double> totalsOf(const md::StepRecord& record) {
  std::vector<double> totals;
  for (int total = 0; total < md::kTotalCount; ++total) {
    if (!md::isOptional(total) || record.totals[total] != 0) {
      totals.push_back(record.totals[total]);
    }
  }
  return totals;
}

}  // namespace

std::vector<StageBits> bitsOf(const md::Stages& stages) {
  std::vector<StageBits> all;
  const auto add = [&](std::string_view stage, std::span<const double> values) {
    if (!values.empty()) {
      all.push_back(summarise(stage, values));
    }
  };
  for (std::size_t term = 0; term < md::kFusedTerms.size(); ++term) {
    add(md::kFusedTerms[term].name, numbersOf(stages.terms[term]));
  }
  for (std::size_t stage = 0; stage < kMeshStageNames.size(); ++stage) {
    add(kMeshStageNames[stage], stages.grids[stage]);
  }
  add("gather", numbersOf(stages.whole.forces[md::kMeshForces]));
  add("energies", totalsOf(stages.whole.record));
  return all;
}

StageBits bitsOfTrajectory(const worker::Observations& run) {
  std::uint64_t steps = 0;
  for (const md::StepRecord& record : run.records) {
    const std::vector<double> totals = totalsOf(record);
    steps = XXH3_64bits_withSeed(totals.data(), std::span(totals).size_bytes(), steps ^ record.hash);
  }
  return summarise("trajectory", numbersOf(run.finalState.positions), steps);
}

std::string hashOf(std::span<const StageBits> stages) {
  std::string hashes;
  for (const StageBits& stage : stages) {
    hashes += stage.hash;
  }
  return base::hashOf(hashes);
}

std::string describe(const Divergence& divergence) {
  // The projections are doubles, and lose what is smaller, such as a denormal that was flushed to zero.
  return divergence.relative < 1e-17
             ? fmt::format("first in {} by under 1e-16", divergence.stage)
             : fmt::format("first in {} by about {:.0e}", divergence.stage, divergence.relative);
}

std::optional<Divergence> firstDivergence(std::span<const StageBits> a, std::span<const StageBits> b) {
  const auto [x, y] = std::ranges::mismatch(a, b, {}, &StageBits::hash, &StageBits::hash);
  if (x == a.end() || y == b.end()) {
    return {};
  }
  double squares = 0;
  for (std::size_t k = 0; k < x->projections.size(); ++k) {
    squares += std::pow(x->projections[k] - y->projections[k], 2);
  }
  const double distance = std::sqrt(squares / static_cast<double>(x->projections.size()));
  return Divergence{static_cast<std::size_t>(x - a.begin()), x->stage,
                    distance == 0 ? 0 : distance / std::max(x->norm, y->norm)};
}

}  // namespace pmecheck::verdict
