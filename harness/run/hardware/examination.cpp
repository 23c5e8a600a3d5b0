#include "run/hardware/examination.h"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "devices/sensors.h"
#include "run/soak/sensor_log.h"

namespace pmecheck::run {
namespace {

using namespace std::chrono_literals;
using Follows = verdict::Localisation::Follows;

/// About what ten steps of DHFR take on one multiprocessor.
constexpr double kTrialSeconds = 0.05;
constexpr auto kSearchTime = 60s;
constexpr int kPatience = 100;
constexpr int kShortPatience = 3;
constexpr int kMostStageTrials = 40;

std::string nameOf(const StepRange& steps) {
  return fmt::format("{} of {} in {}",
                     steps.first == steps.last ? fmt::format("step {}", steps.first)
                                               : fmt::format("steps {} to {}", steps.first, steps.last),
                     steps.caseName, nameOf(steps.precision));
}

}  // namespace

Sweep Examination::sweep(const StepRange& steps) {
  Sweep sweep{{verdict::Evidence::repeat, "multiprocessors", "bits of each alone", steps.last, 0, 0, {}}};
  std::vector<std::uint64_t> hashes;
  for (const int multiprocessor : layout_.multiprocessors) {
    worker::Reran reran = worker_->rerun({0, {multiprocessor}, steps.first, steps.last});
    hashes.push_back(reran.hashes.at(0));
    sweep.kernels = std::move(reran.kernels);
  }
  const std::optional<std::uint64_t> usual = verdict::majorityOf(hashes);
  for (std::size_t i = 0; usual && i < hashes.size(); ++i) {
    if (hashes[i] != *usual) {
      sweep.odd.push_back(layout_.multiprocessors[i]);
    }
  }
  if (!usual || !sweep.odd.empty()) {
    sweep.check.error = static_cast<double>(usual ? sweep.odd.size() : hashes.size());
    sweep.check.findings.push_back(
        usual ? fmt::format("{} gave other bits on {} than on the rest", nameOf(steps),
                            verdict::nameMultiprocessors(sweep.odd))
              : fmt::format("{} gave no bits that most multiprocessors share", nameOf(steps)));
  }
  return sweep;
}

std::optional<verdict::Blame> Examination::explain(const StepRange& steps, const Clues& clues) {
  std::optional<verdict::CardFault> ofUnits = heatFor(300ms);
  if (ofUnits || !canConfine()) {
    return ofUnits ? std::optional(ofUnits->blame) : std::nullopt;
  }
  startClock();
  const auto search = [&](const StepRange& range, bool heats, int patience) {
    const auto trial = [&](const Multiprocessors& open, int copy) {
      if (heats && !ofUnits) {
        ofUnits = heatFor(150ms);
      }
      return worker_->rerun({copy, open, range.first, range.last, clues.isIntermittent ? kTrialSeconds : 0})
          .hashes;
    };
    return verdict::localise({layout_.multiprocessors, kCopies, trial, [&] { return hasTime() && !ofUnits; },
                              patience, clues.suspects});
  };
  verdict::Reruns reruns{nameOf(steps)};
  verdict::Localisation found = search(steps, false, clues.isIntermittent ? kPatience : kShortPatience);
  if (found.follows == Follows::notSeen && clues.isIntermittent && clues.wholeRun) {
    // A watchdog would end the kernel that waits while one multiprocessor takes a whole run.
    const StepRange& longer = worker_->device().hasWatchdog.value_or(false) ? steps : *clues.wholeRun;
    found = search(steps, reruns.neededHeat = true, kPatience / 3);
    if (found.follows == Follows::notSeen) {
      reruns = {nameOf(longer)};
      found = search(longer, false, kPatience);
    }
  }
  if (ofUnits) {
    return ofUnits->blame;
  }
  if (found.follows == Follows::multiprocessors) {
    const std::string stage = firstStageThatDiffers(steps, found.guilty);
    reruns.arithmetic = stage.empty() ? "" : verdict::arithmeticOf(stage, steps.precision == Precision::dpdp);
  }
  if (found.follows == Follows::buffers || found.follows == Follows::nothing) {
    // The first has an address, and memory that is bad all over would look like the second.
    worker_->makeCopies({}, 0);
    worker_->holdMemory(0);
    if (const MemoryFindings memory = worker_->testMemory(MemoryTest::march); memory.wrongReads > 0) {
      return explain(memory, "in a test that followed the mismatch").blame;
    }
  }
  return verdict::blameFor(found, reruns);
}

std::optional<verdict::Blame> Examination::explain(worker::Job job, const StepRange& steps,
                                                   const Clues& clues) {
  worker_->makeCopies(std::move(job), kCopies);
  std::optional<verdict::Blame> blame = explain(steps, clues);
  if (const auto status =
          blame ? devices::statusOf(worker_->device(), devices::SensorReader(worker_->timeout()).read())
                : std::nullopt) {
    addConditions(status->reading, *blame);
  }
  return blame;
}

verdict::CardFault Examination::explain(const MemoryFindings& findings, const std::string& when) {
  verdict::CardFault fault = verdict::judgeMemory(findings, when);
  if (!canConfine() || layout_.multiprocessors.size() < 2) {
    return fault;
  }
  const Multiprocessors& all = layout_.multiprocessors;
  const auto middle = all.begin() + std::ssize(all) / 2;
  const MemoryFindings lower = worker_->testMemory(MemoryTest::addresses, {all.begin(), middle});
  const MemoryFindings upper = worker_->testMemory(MemoryTest::addresses, {middle, all.end()});
  if (verdict::shareAddress(lower, upper)) {
    fault.blame.evidence.emplace_back(
        "the same address is wrong again for each half of the multiprocessors alone");
    return fault;
  }
  if (lower.wrongReads + upper.wrongReads == 0) {
    fault.blame.evidence.emplace_back("it was right when written and read again at once");
    return fault;
  }
  startClock();
  const auto trial = [&](const Multiprocessors& open, int /*copy*/) {
    return std::vector{worker_->testMemory(MemoryTest::sample, open).wrongReads};
  };
  const verdict::Localisation found =
      verdict::localise({all, 1, trial, [&] { return hasTime(); }, kPatience});
  if (found.follows == Follows::multiprocessors) {
    fault.blame = verdict::blameFor(found, {"the memory test", "its loads and stores"}).value_or(fault.blame);
  } else {
    fault.blame.evidence.emplace_back("other addresses are wrong each time, and follow no multiprocessor");
  }
  return fault;
}

std::optional<verdict::CardFault> Examination::heatFor(std::chrono::milliseconds time) {
  worker_->setLoad(Load::full);
  std::this_thread::sleep_for(time);
  return verdict::judgeUnits(worker_->setLoad(Load::none).units);
}

std::string Examination::firstStageThatDiffers(const StepRange& steps, const Multiprocessors& guilty) {
  Multiprocessors others;
  std::ranges::set_difference(layout_.multiprocessors, guilty, std::back_inserter(others));
  const auto stagesOn = [&](const Multiprocessors& open) {
    return worker_->rerun({0, open, steps.first, steps.last, 0, true}).stages;
  };
  const std::vector<worker::StageHash> right = stagesOn(others);
  std::string stage;
  // The reciprocal sum is several stages, and another trial may tell which.
  const auto mostTrials = [&] { return stage == "reciprocal sum" ? kMostStageTrials / 4 : 0; };
  for (int trial = 0; trial < (stage.empty() ? kMostStageTrials : mostTrials()); ++trial) {
    const std::vector<worker::StageHash> own = stagesOn(guilty);
    const auto differs =
        std::ranges::mismatch(own, right, {}, &worker::StageHash::hash, &worker::StageHash::hash);
    if (differs.in1 != own.end()) {
      stage = differs.in1->stage;
    }
  }
  return stage;
}

void Examination::startClock() { deadline_ = std::chrono::steady_clock::now() + kSearchTime; }

bool Examination::hasTime() const { return std::chrono::steady_clock::now() < deadline_; }

}  // namespace pmecheck::run
