#include "run/hardware/sweep.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "devices/diagnosis.h"
#include "process/interruption.h"
#include "run/hardware/examination.h"

namespace pmecheck::run {
namespace {

/// In place of a case's.
constexpr const char* kSweepName = "multiprocessors";
constexpr int kMostStepsToSweep = 20;
/// Turning to the next multiprocessor takes as long as a step of so many atoms does on one.
constexpr double kWorkToConfine = 1500;

/// The kernels that not every step launches.
std::set<std::string_view> rareKernelsOf(const md::Model& model, int step) {
  const md::Parameters& params = model.params;
  const md::StepKind kind = md::StepKind::of(params, step, 2);
  std::set<std::string_view> kernels;
  for (const auto& [name, isLaunched] : std::initializer_list<std::pair<std::string_view, bool>>{
           {"dynamics", kind.purpose == md::Purpose::leapfrog},
           {"forces alone", !kind.hasEnergies},
           {"energies", params.isRecorded(step)},
           {"minimiser", params.minimisation.isOn},
           {"noise", params.thermostat == Thermostat::langevin && kind.purpose == md::Purpose::leapfrog},
           {"molecules", params.hasBarostat() && kind.hasEnergies},
           {"centre of mass", kind.removesComMotion},
           {"lone pairs", !model.lonePairs.empty()}}) {
    if (isLaunched) {
      kernels.insert(name);
    }
  }
  return kernels;
}

struct SweptStep {
  const cases::PreparedCase* prepared = nullptr;
  int step = 0;
  std::set<std::string_view> kernels;
  double work = 0;
};

/// Takes the step that adds most kernels for its work, until none adds any.
std::vector<SweptStep> planSweep(std::span<const cases::PreparedCase* const> cases) {
  std::vector<SweptStep> offers;
  for (const cases::PreparedCase* const prepared : cases) {
    const md::Model& model = prepared->subject().model;
    const md::Parameters& params = model.params;
    const double points = 1.0 * params.grid.x * params.grid.y * params.grid.z;
    for (int step = params.firstStep; step <= std::min(params.lastStep, params.firstStep + kMostStepsToSweep);
         ++step) {
      const int phases = md::StepKind::of(params, step).movesVolume() ? 3 : 1;
      offers.push_back({prepared, step, rareKernelsOf(model, step),
                        phases * (params.atomCount + points / 50) + kWorkToConfine});
    }
  }
  std::vector<SweptStep> plan;
  while (!offers.empty()) {
    const SweptStep& best =
        plan.emplace_back(*std::ranges::max_element(offers, {}, [](const SweptStep& offer) {
          return static_cast<double>(offer.kernels.size()) / offer.work;
        }));
    for (SweptStep& offer : offers) {
      std::erase_if(offer.kernels, [&](std::string_view name) { return best.kernels.contains(name); });
    }
    std::erase_if(offers, [](const SweptStep& offer) { return offer.kernels.empty(); });
  }
  return plan;
}

void sweepInto(results::Result& result, devices::Worker& worker, std::span<const SweptStep> plan,
               Precision precision) {
  Examination card(worker);
  results::Coverage& coverage = result.coverage.emplace();
  coverage.multiprocessors = worker.device().multiprocessors.value_or(0);
  if (!card.canConfine()) {
    result.judgement = {
        verdict::Verdict::skip, "nothing shows that each was used: " + card.layout().whyNotConfined, {}};
    return;
  }
  for (const SweptStep& swept : plan) {
    const audit::Subject& subject = swept.prepared->subject();
    const StepRange steps{swept.prepared->name(), precision, swept.step, swept.step};
    worker::Job job{.model = subject.model, .start = subject.start, .precision = precision};
    // A case that needs bins would take longer than all the others together.
    job.model.params.alwaysBinsCharges = true;
    worker.makeCopies(job, 1);
    const Sweep sweep = card.sweep(steps);
    coverage.kernels = sweep.kernels;
    coverage.swept = static_cast<int>(card.layout().multiprocessors.size());
    if (!sweep.check.holds()) {
      result.judgement = {verdict::Verdict::fail, sweep.check.findings.front(), {sweep.check}};
      result.blame = card.explain(std::move(job), steps, {sweep.odd});
      return;
    }
  }
  result.judgement = {
      verdict::Verdict::pass,
      fmt::format("{} kinds of kernel ran on each of the {} multiprocessors alone, with the same bits",
                  coverage.kernels.size(), coverage.swept),
      {}};
}

}  // namespace

SweepResult sweepCard(devices::Worker& worker, std::span<const cases::PreparedCase* const> cases,
                      Precision precision) {
  const std::vector<SweptStep> plan = planSweep(cases);
  SweepResult sweep{{kSweepName, worker.device().label, std::string(nameOf(precision)), worker.build().name},
                    {}};
  for (const SweptStep& swept : plan) {
    sweep.caseNames.insert(swept.prepared->name());
  }
  results::Result& result = sweep.result;
  const auto start = std::chrono::steady_clock::now();
  const auto refuse = [&](verdict::Verdict verdict, const std::string& reason) {
    if (result.judgement.verdict != verdict::Verdict::fail) {
      result.judgement = {verdict, reason, {}};
    }
  };
  try {
    sweepInto(result, worker, plan, precision);
  } catch (const devices::CannotFit& error) {
    refuse(verdict::Verdict::skip, error.what());
  } catch (const RunError& error) {
    refuse(verdict::Verdict::error, error.what());
  } catch (const process::Interrupted&) {
    refuse(verdict::Verdict::error, "interrupted before each multiprocessor had run; run it again");
  }
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  result.detail = std::make_shared<const results::Detail>(results::Detail{result.judgement.checks});
  return sweep;
}

}  // namespace pmecheck::run
