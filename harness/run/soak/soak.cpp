#include "run/soak/soak.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "devices/diagnosis.h"
#include "devices/machine.h"
#include "devices/memory_need.h"
#include "process/interruption.h"
#include "run/hardware/examination.h"
#include "run/soak/repeats.h"
#include "verdict/judge.h"

namespace pmecheck::run {
namespace {

/// A cycle has two holds at full load, with the memory's bits one way and the other, steps of load between
/// them, and a test of the hot memory.
constexpr double kLongestCycle = 120;
constexpr double kShareOfLoadSteps = 0.18;
/// NVML's power is a mean over the last second.
constexpr double kPowerSettles = 1.2;
/// For the kernels, graphs and FFT plans that a first run loads.
constexpr std::uint64_t kBytesForCode = std::uint64_t{192} << 20U;
constexpr int kStepsToRerun = 10;

/// Ends the soak at its first fault.
struct FoundFault : std::exception {};

class Soak {
 public:
  Soak(const SoakPlan& plan, devices::Worker& worker, SensorLog& sensors, report::Console& console)
      : plan_(&plan), worker_(&worker), sensors_(&sensors), console_(&console), repeats_(plan, worker) {}

  /// Throws RunError or Interrupted; what was found until then stands.
  void run() {
    try {
      if (worker_->device().isCpu()) {
        repeats_.makeCopies(1);
        repeatUntil(0);
        repeatUntil(plan_->seconds);
      } else {
        soakCard();
      }
    } catch (const FoundFault&) {  // NOLINT(bugprone-empty-catch): it has been entered
    }
  }

  /// `trouble` is why it did not do all that was asked, if so. A FAIL outranks that.
  results::Result conclude(const verdict::Judgement& trouble, std::vector<Reading> readings) {
    show("auditing");
    verdict::Judgement judgement = trouble;
    try {
      repeats_.awaitAudit();
    } catch (const RunError& error) {
      judgement = {verdict::Verdict::error, error.what(), {}};
    }
    verdict::Checks checks = faults_;
    checks.insert(checks.end(), repeats_.checks().begin(), repeats_.checks().end());
    if (std::optional<verdict::CardFault> recorded = judgeRecord(readings)) {
      checks.push_back(recorded->check);
      if (blame_ && blame_->culprit == verdict::Culprit::card) {
        std::ranges::copy(recorded->check.findings, std::back_inserter(blame_->evidence));
      } else {
        blame_ = recorded->blame;
      }
    }
    coverage_.watts = medianWatts(readings, fullLoads_);
    coverage_.heated = verdict::countHeated(units_);
    if (judgement.reason.empty() && coverage_.heated < coverage_.multiprocessors) {
      judgement.reason =
          "the load did not reach every multiprocessor; run it with the whole card, outside MPS";
    }
    const std::string extent = describeExtent(readings) + "; " + summarise(readings);
    const bool isSound = std::ranges::all_of(checks, &verdict::Check::holds);
    if (!isSound || judgement.reason.empty()) {
      judgement = verdict::judge(checks, {});
      judgement.reason =
          isSound ? fmt::format("{}; {}", extent, judgement.reason) : judgement.reason + "; " + extent;
    } else if (repeats_.count() > 0) {
      judgement.reason += fmt::format("{} The soak ended at {}, after {}",
                                      judgement.reason.ends_with('.') ? "" : ".", devices::now(), extent);
    }

    results::Result result{"soak", worker_->device().label, std::string(nameOf(plan_->precision)),
                           worker_->build().name};
    results::Detail detail{.readings = std::move(readings)};
    results::takeJudgement(std::move(judgement), result, detail);
    if (blame_ && !isSound) {
      addConditions(atFault_.value_or(detail.readings.empty() ? Reading{} : detail.readings.back()), *blame_);
      result.blame = blame_;
    }
    if (card_) {
      result.coverage = coverage_;
    }
    result.seconds = elapsed();
    repeats_.describe(result, detail);
    result.detail = std::make_shared<const results::Detail>(std::move(detail));
    show("");
    return result;
  }

 private:
  [[nodiscard]] double elapsed() const { return sensors_->seconds() - start_; }
  void show(const std::string& text) const { console_->show(worker_->device().label, text); }

  void soakCard() {
    card_ = std::make_unique<Examination>(*worker_);
    coverage_.multiprocessors = worker_->device().multiprocessors.value_or(0);
    testAllMemory("before any load");

    const md::Parameters& params = repeats_.subject().model.params;
    worker_->holdMemory(std::max(kBytesForCode, coverage_.freeBytes / 128) +
                        2 * Examination::kCopies * devices::memoryNeed(params, plan_->precision));
    repeats_.makeCopies(Examination::kCopies);
    if (card_->canConfine()) {
      show("each multiprocessor alone");
      const StepRange steps = stepsUpTo(kStepsToRerun, 2);
      const Sweep sweep = card_->sweep(steps);
      coverage_.swept = static_cast<int>(card_->layout().multiprocessors.size());
      coverage_.kernels = sweep.kernels;
      if (!sweep.check.holds()) {
        noteConditions();
        faults_.push_back(sweep.check);
        // More steps meet a rare fault sooner. A gross one could make them blow up everywhere alike.
        blame_ = card_->explain(sweep.odd.empty() ? steps : stepsUpTo(kStepsToRerun, kStepsToRerun),
                                {sweep.odd, true, stepsUpTo(params.lastStep, 0)});
        throw FoundFault();
      }
    }
    for (int copy = 0; copy < Examination::kCopies; ++copy) {
      repeatUntil(0);
    }

    for (int cycles = std::max(1, static_cast<int>(std::ceil(plan_->seconds / kLongestCycle))); cycles > 0;
         --cycles) {
      runCycle(elapsed() + (plan_->seconds - elapsed()) / cycles);
      if (cycles > 1) {
        judgeMemory(worker_->testMemory(MemoryTest::march), "while hot");
      }
    }
    repeats_.awaitAudit();
    judgeRepeats();
    worker_->makeCopies({}, 0);
    coverage_.retestedBytes = testAllMemory("while hot");
  }

  /// Returns how many bytes that was.
  std::uint64_t testAllMemory(const std::string& when) {
    show("testing its memory");
    const HeldMemory held = worker_->holdMemory(0);
    const MemoryFindings findings = worker_->testMemory(MemoryTest::march);
    if (coverage_.freeBytes == 0) {
      coverage_.freeBytes = held.freeBytes;
      coverage_.testedBytes = findings.bytes;
    }
    judgeMemory(findings, when);
    if (const MemoryFindings copies = worker_->testMemory(MemoryTest::hostCopies); copies.wrongReads > 0) {
      noteConditions();
      endWith(verdict::judgeHostCopies(copies));
    }
    return findings.bytes;
  }

  void runCycle(double end) {
    worker_->testMemory(MemoryTest::fill);
    const double length = std::max(0.0, end - elapsed());
    holdUntil(elapsed() + length * (1 - kShareOfLoadSteps) / 2);
    stepLoadFor(length * kShareOfLoadSteps);
    holdUntil(end);
  }

  /// At full load. Then the memory is checked, and left with the complement.
  void holdUntil(double end) {
    setLoad(Load::full);
    const double since = elapsed();
    repeatUntil(end);
    fullLoads_.emplace_back(start_ + since + kPowerSettles, start_ + elapsed());
    setLoad(Load::none);
    judgeMemory(worker_->testMemory(MemoryTest::invert),
                fmt::format("after sitting for {:.0f} s under load", elapsed() - since));
  }

  void stepLoadFor(double seconds) {
    const double end = elapsed() + seconds;
    // The heat slows the job down, so it also runs alone while the card is still hot.
    repeatUntil(elapsed() + seconds / 3);
    show("stepping the load");
    setLoad(Load::pulsed);
    idleFor(seconds / 3);
    // The steps of the job itself start from idle here, with the heat beside them.
    for (unsigned burst = 0; burst == 0 || elapsed() < end; ++burst) {
      setLoad(Load::none);
      idleFor(std::min(seconds / 3, 0.025 * (1U << burst % 5)));
      setLoad(Load::full);
      repeatUntil(0);
    }
  }

  static void idleFor(double seconds) {
    const auto time = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
    if (process::awaitInput(-1, time) == process::Wait::interrupted) {
      throw process::Interrupted();
    }
  }

  /// At least once.
  void repeatUntil(double end) {
    for (double looked = elapsed();;) {
      show(fmt::format("repeat {}", repeats_.count() + 1));
      repeats_.runNext(elapsed());
      judgeRepeats();
      if (elapsed() >= end) {
        return;
      }
      // So that the sensors are read soon after a wrong answer of the load.
      if (load_ != Load::none && elapsed() > looked + 1) {
        setLoad(load_);
        looked = elapsed();
      }
    }
  }

  void setLoad(Load load) {
    const LoadFindings findings = worker_->setLoad(load);
    coverage_.loadSteps += load_ == Load::pulsed ? findings.pulses : 0;
    coverage_.loadSteps += load_ == Load::none && load == Load::full ? 1 : 0;
    load_ = load;
    verdict::addCounts(findings.units, units_);
    if (const std::optional<verdict::CardFault> fault = verdict::judgeUnits(units_)) {
      stopLoad();
      endWith(*fault);
    }
    judgeMemory(findings.memory, "under load");
  }

  /// The sensors are read first, while the card is as it was.
  void stopLoad() {
    noteConditions();
    if (std::exchange(load_, Load::none) != Load::none) {
      worker_->setLoad(Load::none);
    }
  }

  void noteConditions() {
    if (!atFault_) {
      sensors_->sample();
      const std::vector<Reading> readings = sensors_->readingsOf(worker_->device());
      atFault_ = readings.empty() ? Reading{} : readings.back();
    }
  }

  [[noreturn]] void endWith(const verdict::CardFault& fault) {
    faults_.push_back(fault.check);
    blame_ = fault.blame;
    throw FoundFault();
  }

  void judgeMemory(const MemoryFindings& findings, const std::string& when) {
    if (findings.wrongReads > 0) {
      // The fault stands even if the worker does not survive the search.
      const verdict::CardFault fault = verdict::judgeMemory(findings, when);
      faults_.push_back(fault.check);
      blame_ = fault.blame;
      stopLoad();
      show("seeking the part at fault");
      blame_ = card_->explain(findings, when).blame;
      throw FoundFault();
    }
  }

  void judgeRepeats() {
    const verdict::Check* const failure = repeats_.firstFailure();
    if (failure == nullptr) {
      return;
    }
    if (card_ && failure->evidence != verdict::Evidence::reference) {
      noteConditions();
      setLoad(Load::none);
      show("seeking the part at fault");
      blame_ = card_->explain(stepsUpTo(failure->step, kStepsToRerun),
                              {{},
                               failure->evidence != verdict::Evidence::audit || repeats_.count() < 2,
                               stepsUpTo(repeats_.subject().model.params.lastStep, 0)});
    }
    throw FoundFault();
  }

  /// So many, or with 0 all.
  [[nodiscard]] StepRange stepsUpTo(int step, int count) const {
    const int first = repeats_.subject().start.scalars.step;
    const int last = std::clamp(step, first, repeats_.subject().model.params.lastStep);
    return {plan_->prepared->name(), plan_->precision, count == 0 ? first : std::max(first, last - count + 1),
            last};
  }

  [[nodiscard]] std::string describeExtent(std::span<const Reading> readings) const {
    std::vector<std::string> parts{fmt::format("{} repeats of {} atoms compared bit for bit in {:.0f} s",
                                               repeats_.count(), repeats_.subject().model.params.atomCount,
                                               elapsed())};
    if (!card_) {
      return parts.front();
    }
    const results::Coverage& c = coverage_;
    parts.push_back(fmt::format(
        "{} of the {} MB that were free tested{}", megabytes(c.testedBytes), megabytes(c.freeBytes),
        c.retestedBytes > 0 ? fmt::format(", and {} again when hot", megabytes(c.retestedBytes)) : ""));
    if (c.swept > 0) {
      parts.push_back(
          fmt::format("{} kinds of kernel on each of {} multiprocessors alone", c.kernels.size(), c.swept));
    } else if (!card_->canConfine()) {
      parts.push_back("no multiprocessor tested alone, since " + card_->layout().whyNotConfined);
    }
    if (c.heated > 0) {
      parts.push_back(
          fmt::format("every unit of {} of {} multiprocessors checked under load, with {} steps from idle",
                      c.heated, c.multiprocessors, c.loadSteps));
    }
    if (c.watts) {
      const std::optional<unsigned> limit = readings.back().limitMilliwatts;
      parts.push_back(fmt::format("{:.0f} W{}", *c.watts, limit ? fmt::format(" of {}", *limit / 1000) : ""));
    }
    return fmt::format("{}", fmt::join(parts, "; "));
  }

  const SoakPlan* plan_;
  devices::Worker* worker_;
  SensorLog* sensors_;
  report::Console* console_;
  double start_ = sensors_->seconds();
  Repeats repeats_;
  std::unique_ptr<Examination> card_;  ///< null for the CPU
  Load load_ = Load::none;
  results::Coverage coverage_;
  std::vector<UnitCount> units_;
  std::vector<std::pair<double, double>> fullLoads_;  ///< by the sensors' clock
  verdict::Checks faults_;                            ///< of the tests of the hardware
  std::optional<verdict::Blame> blame_;
  std::optional<Reading> atFault_;
};

}  // namespace

results::Result soakDevice(const SoakPlan& plan, devices::Worker& worker, SensorLog& sensors,
                           report::Console& console) {
  Soak soak(plan, worker, sensors, console);
  verdict::Judgement trouble;
  try {
    soak.run();
  } catch (const devices::CannotFit& error) {
    trouble = {verdict::Verdict::skip, error.what(), {}};
  } catch (const RunError& error) {
    trouble.reason = error.what();
  } catch (const process::Interrupted&) {
    trouble.reason = fmt::format(
        "interrupted before the {:g} s that were planned; run it again, under a time limit that is longer.",
        plan.seconds);
  }
  sensors.sample();
  if (const std::string gap = sensors.gapOf(worker.device()); !gap.empty() && trouble.reason.empty()) {
    trouble.reason = "the card's ECC errors were not counted to the end, since " + gap;
  }
  return soak.conclude(trouble, sensors.readingsOf(worker.device()));
}

}  // namespace pmecheck::run
