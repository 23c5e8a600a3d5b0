#include "run/hardware/card_runs.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <future>
#include <set>

#include "devices/diagnosis.h"
#include "devices/sensors.h"
#include "process/interruption.h"
#include "run/hardware/examination.h"
#include "run/soak/sensor_log.h"

namespace pmecheck::run {
namespace {

using Cases = std::vector<const cases::PreparedCase*>;

/// In place of a case's.
constexpr const char* kSweepName = "multiprocessors";
/// One multiprocessor takes about a quarter of a microsecond for each.
constexpr int kAtomStepsToRerun = 250'000;
constexpr int kMostStepsToSweep = 20;
/// backends/cuda/charge_grid.cuh puts more atoms than this in bins.
constexpr int kAtomsWithoutBins = 4000;

/// The first step that launches each kernel which not every step does.
std::map<std::string_view, int> rareKernelsOf(const md::Model& model) {
  const md::Parameters& params = model.params;
  std::map<std::string_view, int> kernels;
  for (int step = params.firstStep; step <= std::min(params.lastStep, params.firstStep + kMostStepsToSweep);
       ++step) {
    const md::StepKind kind = md::StepKind::of(params, step);
    for (const auto& [name, isLaunched] : std::initializer_list<std::pair<std::string_view, bool>>{
             {"dynamics", !params.minimisation.isOn},
             {"forces alone", !kind.hasEnergies},
             {"energies", kind.hasEnergies},
             {"minimiser", params.minimisation.isOn},
             {"noise", params.thermostat == Thermostat::langevin && kind.purpose == md::Purpose::leapfrog},
             {"molecules", params.hasBarostat() && kind.hasEnergies},
             {"centre of mass", kind.removesComMotion},
             {"lone pairs", !model.lonePairs.empty()},
             {"bins", params.atomCount > kAtomsWithoutBins}}) {
      if (isLaunched) {
        kernels.try_emplace(name, step);
      }
    }
  }
  return kernels;
}

/// Each case with the last step that it must take. A kernel goes to the case that reaches it with least work.
std::map<const cases::PreparedCase*, int> planSweep(const Cases& all) {
  struct Offer {
    double work = 0;
    const cases::PreparedCase* prepared = nullptr;
    int step = 0;
  };
  std::map<std::string_view, Offer> best;
  for (const cases::PreparedCase* const prepared : all) {
    const md::Model& model = prepared->subject().model;
    const md::Parameters& params = model.params;
    for (const auto& [name, step] : rareKernelsOf(model)) {
      const double points = 1.0 * params.grid.x * params.grid.y * params.grid.z;
      const Offer offer{(params.atomCount + points / 50 + 500) * (step - params.firstStep + 2), prepared,
                        step};
      if (const auto [known, isNew] = best.try_emplace(name, offer); offer.work < known->second.work) {
        known->second = offer;
      }
    }
  }
  std::map<const cases::PreparedCase*, int> plan;
  for (const auto& [name, offer] : best) {
    int& last = plan.try_emplace(offer.prepared, offer.step).first->second;
    last = std::max(last, offer.step);
  }
  return plan;
}

Cases casesToSweep(Cases all) {
  const std::map<const cases::PreparedCase*, int> plan = planSweep(all);
  std::erase_if(all, [&](const cases::PreparedCase* prepared) { return !plan.contains(prepared); });
  std::ranges::sort(all, {}, &cases::PreparedCase::name);
  return all;
}

worker::Job jobFor(const cases::PreparedCase& prepared, Precision precision) {
  return {.model = prepared.subject().model, .start = prepared.subject().start, .precision = precision};
}

/// Where a card's fault is named, with its sensors at that time.
std::optional<verdict::Blame> explainOn(devices::Worker& worker, Examination& card,
                                        const cases::PreparedCase& prepared, const StepRange& steps,
                                        const Examination::Clues& clues, double timeout) {
  worker.makeCopies(jobFor(prepared, steps.precision), Examination::kCopies);
  std::optional<verdict::Blame> blame = card.explain(steps, clues);
  if (const auto status =
          blame ? devices::statusOf(worker.device(), devices::SensorReader(timeout).read()) : std::nullopt) {
    addConditions(status->reading, *blame);
  }
  return blame;
}

void sweepInto(results::Result& result, devices::Worker& worker, const Cases& all, Precision precision,
               double timeout) {
  Examination card(worker);
  results::Coverage& coverage = result.coverage.emplace();
  coverage.multiprocessors = worker.device().multiprocessors.value_or(0);
  if (!card.canConfine()) {
    result.judgement = {
        verdict::Verdict::skip, "nothing shows that each was used: " + card.layout().whyNotConfined, {}};
    return;
  }
  const std::map<const cases::PreparedCase*, int> plan = planSweep(all);
  for (const cases::PreparedCase* const prepared : casesToSweep(all)) {
    const StepRange steps{prepared->name(), precision, prepared->subject().start.scalars.step,
                          plan.at(prepared)};
    worker.makeCopies(jobFor(*prepared, precision), 1);
    const Sweep sweep = card.sweep(steps);
    coverage.kernels = sweep.kernels;
    coverage.swept = static_cast<int>(card.layout().multiprocessors.size());
    if (!sweep.check.holds()) {
      result.judgement = {verdict::Verdict::fail, sweep.check.findings.front(), {sweep.check}};
      result.blame = explainOn(worker, card, *prepared, steps, {sweep.odd}, timeout);
      return;
    }
  }
  result.judgement = {
      verdict::Verdict::pass,
      fmt::format("{} kinds of kernel ran on each of the {} multiprocessors alone, with the same bits",
                  coverage.kernels.size(), coverage.swept),
      {}};
}

/// The assignments are of one build. Each precision has the same kinds of kernel, so the first stands for
/// all.
results::Result sweepBuild(const DeviceInfo& device, const std::vector<Assignment>& assignments,
                           double timeout) {
  const Assignment& first = assignments.front();
  Cases all;
  for (const Assignment& assignment : assignments) {
    if (assignment.precision == first.precision) {
      all.push_back(assignment.prepared);
    }
  }
  results::Result result{kSweepName, device.label, std::string(nameOf(first.precision)), first.build.name};
  for (const cases::PreparedCase* const prepared : casesToSweep(all)) {
    result.command += (result.command.empty() ? "" : ",") + prepared->name();
  }
  const auto start = std::chrono::steady_clock::now();
  const auto refuse = [&](verdict::Verdict verdict, const std::string& reason) {
    if (result.judgement.verdict != verdict::Verdict::fail) {
      result.judgement = {verdict, reason, {}};
    }
  };
  try {
    devices::Worker worker(first.build, device, timeout);
    sweepInto(result, worker, all, first.precision, timeout);
  } catch (const devices::CannotFit& error) {
    refuse(verdict::Verdict::skip, error.what());
  } catch (const RunError& error) {
    refuse(verdict::Verdict::error, error.what());
  } catch (const process::Interrupted&) {
    refuse(verdict::Verdict::error, "interrupted before each multiprocessor had run; run it again");
  }
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  result.detail = std::make_shared<const results::Detail>(results::Detail{result.judgement.checks});
  return result;
}

std::vector<results::Result> sweepCard(const DeviceQueue& queue, double timeout) {
  std::map<std::string, std::vector<Assignment>> byBuild;
  for (const Assignment& assignment : queue.assignments) {
    byBuild[assignment.build.name].push_back(assignment);
  }
  std::vector<results::Result> results;
  results.reserve(byBuild.size());
  for (const auto& [name, assignments] : byBuild) {
    results.push_back(sweepBuild(queue.device, assignments, timeout));
  }
  return results;
}

bool hasEvidence(const results::Result& result, verdict::Evidence evidence) {
  return std::ranges::count(result.judgement.checks, evidence, &verdict::Check::evidence) > 0;
}

/// The host's own result is not the card's doing.
bool isFailureOn(const results::Result& result, const DeviceInfo& device) {
  return result.device == device.label && result.judgement.verdict == verdict::Verdict::fail &&
         !hasEvidence(result, verdict::Evidence::reference);
}

/// The steps up to the first that was wrong.
std::optional<verdict::Blame> explainFailure(const DeviceQueue& queue, const Assignment& assignment,
                                             const results::Result& result, double timeout) {
  const audit::Subject& subject = assignment.prepared->subject();
  const md::Parameters& params = subject.model.params;
  const int count = std::clamp(kAtomStepsToRerun / params.atomCount, 2, 10);
  const int first = std::max(subject.start.scalars.step, result.judgement.checks.front().step - count + 1);
  const StepRange steps{result.caseName, assignment.precision, std::min(first, params.lastStep),
                        std::min(first + count - 1, params.lastStep)};
  try {
    devices::Worker worker(assignment.build, queue.device, timeout);
    Examination card(worker);
    return card.canConfine()
               ? explainOn(worker, card, *assignment.prepared, steps,
                           {.isIntermittent = hasEvidence(result, verdict::Evidence::repeat)}, timeout)
               : std::nullopt;
  } catch (const RunError&) {
    return {};
  } catch (const process::Interrupted&) {
    return {};
  }
}

/// By build. Reruns are spared where a sweep has named a part already.
std::map<std::string, verdict::Blame> explainCard(const DeviceQueue& queue,
                                                  const std::vector<results::Result>& results,
                                                  double timeout) {
  std::map<std::string, verdict::Blame> blames;
  std::map<std::string, std::tuple<std::pair<bool, int>, const Assignment*, const results::Result*>> chosen;
  for (const results::Result& result : results) {
    if (!isFailureOn(result, queue.device) || result.judgement.checks.empty()) {
      continue;
    }
    if (result.blame) {
      blames.emplace(result.build, *result.blame);
    }
    for (const Assignment& assignment : queue.assignments) {
      if (assignment.prepared->name() == result.caseName && assignment.build.name == result.build &&
          nameOf(assignment.precision) == result.precision) {
        // One that gave other bits the second time tells most, and a small one soonest.
        const std::tuple offer(std::pair(!hasEvidence(result, verdict::Evidence::repeat),
                                         assignment.prepared->subject().model.params.atomCount),
                               &assignment, &result);
        auto& best = chosen.try_emplace(result.build, offer).first->second;
        best = std::min(best, offer);
      }
    }
  }
  for (const auto& [build, choice] : chosen) {
    const auto& [rank, assignment, result] = choice;
    if (const auto blame =
            blames.contains(build) ? std::nullopt : explainFailure(queue, *assignment, *result, timeout)) {
      blames.emplace(build, *blame);
    }
  }
  return blames;
}

/// Calls work(queue) for all cards at once, and then use(queue, what it returned) for each in turn.
void forEachCard(std::span<const DeviceQueue> queues, report::Console& console, const std::string& doing,
                 const auto& work, const auto& use) {
  std::vector<std::pair<const DeviceQueue*, std::future<decltype(work(queues.front()))>>> running;
  for (const DeviceQueue& queue : queues) {
    if (!queue.device.isCpu()) {
      console.show(queue.device.label, doing);
      running.emplace_back(&queue, std::async(std::launch::async, work, std::cref(queue)));
    }
  }
  for (const auto& [queue, outcome] : running) {
    outcome.wait();
    console.show(queue->device.label, "");
  }
  for (auto& [queue, outcome] : running) {
    use(*queue, outcome.get());
  }
}

}  // namespace

std::vector<results::Result> sweepCards(std::span<const DeviceQueue> queues, const RunSettings& settings,
                                        report::Console& console) {
  std::vector<results::Result> all;
  forEachCard(
      queues, console, "each multiprocessor alone",
      [&](const DeviceQueue& queue) { return sweepCard(queue, settings.timeout); },
      [&](const DeviceQueue& /*queue*/, std::vector<results::Result> own) {
        std::ranges::move(own, std::back_inserter(all));
      });
  return all;
}

void localiseFailures(std::span<const DeviceQueue> queues, const RunSettings& settings, Recorder& recorder,
                      report::Console& console) {
  const std::vector<results::Result>& results = recorder.record().results;
  forEachCard(
      queues, console, "seeking the part at fault",
      [&](const DeviceQueue& queue) { return explainCard(queue, results, settings.timeout); },
      [&](const DeviceQueue& queue, const std::map<std::string, verdict::Blame>& blames) {
        for (std::size_t i = 0; i < results.size(); ++i) {
          const results::Result& result = results[i];
          const auto blame = blames.find(result.build);
          // A race explains only what did not repeat.
          if (blame != blames.end() && !result.blame && isFailureOn(result, queue.device) &&
              (blame->second.culprit == verdict::Culprit::card ||
               hasEvidence(result, verdict::Evidence::repeat))) {
            recorder.setBlame(i, blame->second);
          }
        }
      });
}

}  // namespace pmecheck::run
