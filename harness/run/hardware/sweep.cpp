#include "run/hardware/sweep.h"

#include <fmt/format.h>

#include <algorithm>

#include "devices/diagnosis.h"
#include "process/interruption.h"
#include "run/hardware/examination.h"

namespace pmecheck::run {
namespace {

/// In place of a case's.
constexpr const char* kSweepName = "multiprocessors";
constexpr int kMostStepsToSweep = 20;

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
             {"lone pairs", !model.lonePairs.empty()}}) {
      if (isLaunched) {
        kernels.try_emplace(name, step);
      }
    }
  }
  return kernels;
}

struct SweptCase {
  const cases::PreparedCase* prepared = nullptr;
  int lastStep = 0;
};

/// By name. A kernel goes to the case that reaches it with least work.
std::map<std::string, SweptCase> planSweep(std::span<const cases::PreparedCase* const> all) {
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
  std::map<std::string, SweptCase> plan;
  for (const auto& [name, offer] : best) {
    SweptCase& swept = plan[offer.prepared->name()];
    swept = {offer.prepared, std::max(swept.lastStep, offer.step)};
  }
  return plan;
}

void sweepInto(results::Result& result, devices::Worker& worker, const std::map<std::string, SweptCase>& plan,
               Precision precision) {
  Examination card(worker);
  results::Coverage& coverage = result.coverage.emplace();
  coverage.multiprocessors = worker.device().multiprocessors.value_or(0);
  if (!card.canConfine()) {
    result.judgement = {
        verdict::Verdict::skip, "nothing shows that each was used: " + card.layout().whyNotConfined, {}};
    return;
  }
  for (const auto& [name, swept] : plan) {
    const audit::Subject& subject = swept.prepared->subject();
    const StepRange steps{name, precision, subject.start.scalars.step, swept.lastStep};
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
  const std::map<std::string, SweptCase> plan = planSweep(cases);
  SweepResult sweep{{kSweepName, worker.device().label, std::string(nameOf(precision)), worker.build().name}, {}};
  for (const auto& [name, swept] : plan) {
    sweep.caseNames.push_back(name);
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
