#include "run/hardware/failure_reruns.h"

#include <algorithm>
#include <future>

#include "process/interruption.h"
#include "run/hardware/examination.h"

namespace pmecheck::run {
namespace {

/// One multiprocessor takes about a quarter of a microsecond for each.
constexpr int kAtomStepsToRerun = 250'000;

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
               ? card.explain({.model = subject.model, .start = subject.start, .precision = steps.precision},
                              steps, {.isIntermittent = hasEvidence(result, verdict::Evidence::repeat)})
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

}  // namespace

void localiseFailures(std::span<const DeviceQueue> queues, const RunSettings& settings, Recorder& recorder,
                      report::Console& console) {
  const std::vector<results::Result>& results = recorder.record().results;
  std::vector<std::pair<const DeviceInfo*, std::future<std::map<std::string, verdict::Blame>>>> running;
  for (const DeviceQueue& queue : queues) {
    if (!queue.device.isCpu()) {
      console.show(queue.device.label, "seeking the part at fault");
      running.emplace_back(&queue.device, std::async(std::launch::async, explainCard, std::cref(queue),
                                                     std::cref(results), settings.timeout));
    }
  }
  for (const auto& [device, outcome] : running) {
    outcome.wait();
    console.show(device->label, "");
  }
  for (auto& [device, outcome] : running) {
    const std::map<std::string, verdict::Blame> blames = outcome.get();
    for (std::size_t i = 0; i < results.size(); ++i) {
      const results::Result& result = results[i];
      const auto blame = blames.find(result.build);
      // A race explains only what did not repeat.
      if (blame != blames.end() && !result.blame && isFailureOn(result, *device) &&
          (blame->second.culprit == verdict::Culprit::card ||
           hasEvidence(result, verdict::Evidence::repeat))) {
        recorder.setBlame(i, blame->second);
      }
    }
  }
}

}  // namespace pmecheck::run
