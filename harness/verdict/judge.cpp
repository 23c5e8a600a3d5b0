#include "verdict/judge.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "md/nonbonded/clusters.h"

namespace pmecheck::verdict {
namespace {

std::string describeFailure(const Check& check) {
  std::string text = fmt::format("{}, step {}: ", check.stage, check.step);
  if (check.evidence == Evidence::reference) {
    text += "the host's own result differs from the reference: ";
  }
  if (check.budget > 0) {
    text += fmt::format("error {:.3g} in {}, budget {:.3g}{}", check.error, check.quantity, check.budget,
                        check.findings.empty() ? "" : "; ");
  }
  return check.findings.empty() ? text : text + check.findings.front();
}

}  // namespace

std::vector<int> planAudits(const md::Parameters& params, const worker::Observations& first,
                            const TrajectoryComparison& trajectory) {
  const int last =
      std::min(params.lastStep, std::max(first.lastStep + (first.blowUp.empty() ? 0 : 1), params.firstStep));
  std::set<int> steps{params.firstStep, std::max(params.firstStep, 1), last};
  if (trajectory.beyondTolerance) {
    steps.insert(trajectory.beyondTolerance->step);
  }
  for (int step = params.firstStep; trajectory.beyondEnvelope && step <= trajectory.beyondEnvelope->step;
       ++step) {
    steps.insert(step);
  }
  if (!first.records.empty()) {
    steps.insert({first.records.back().lastListBuild - 1, first.records.back().lastListBuild});
  }
  if (params.minimisation.isOn) {
    // Its steps all launch the same kernels, but these few take the branches of a line search.
    steps.insert({last - 3, last - 2, last - 1});
  }
  std::erase_if(steps, [&](int step) { return step < params.firstStep || step > last; });

  // A late step is the better sample, since it also shows what began during the run.
  std::map<md::StepKind, int> lastOfKind;
  for (int step = params.firstStep; step <= last; ++step) {
    lastOfKind[md::StepKind::of(params, step)] = step;
  }
  for (const auto& [kind, step] : lastOfKind) {
    steps.insert(step);
  }
  return {steps.begin(), steps.end()};
}

Check checkListAge(const md::Parameters& params, const worker::Observations& run) {
  const md::State& state = run.finalState;
  const md::Continuation& list = state.continuation;
  const Box box = params.box(state.scalars.scaling);
  const Edges<float> steps = md::stepEdges<Spdp>(box);
  double farthest = 0;
  for (std::size_t atom = 0; atom < std::min(list.positionsAtBuild.size(), state.positions.size()); ++atom) {
    const md::Position32 position = md::toFixed<Spdp>(box.toFraction(state.positions[atom]));
    farthest =
        std::max(farthest, norm(md::separation(steps, position, list.positionsAtBuild[atom]).as<double>()));
  }
  const double skin =
      (params.cutoff + md::kWidestSkin) * (state.scalars.scaling / list.listScaling).least() - params.cutoff;
  Check check{Evidence::invariant, "pair list", "age", run.lastStep, 0, 0, {}};
  if (!list.positionsAtBuild.empty() && farthest > skin / 2 + md::kSearchMargin) {
    check.error = 1;
    check.findings.push_back(
        fmt::format("the list of step {} is still in use, though an atom has moved {:.2f} A since",
                    list.lastListBuild, farthest));
  }
  return check;
}

Checks checkRun(const Reference* reference, const worker::Observations& run,
                std::span<const Energies> printed) {
  Check complete{Evidence::invariant, "whole run", "finite values to the last step", run.lastStep, 0, 0, {}};
  const auto isFinite = [](const Energies& step) {
    return std::ranges::all_of(step.terms, [](double value) { return std::isfinite(value); });
  };
  if (const auto broken = std::ranges::find_if_not(printed, isFinite); broken != printed.end()) {
    complete.step = broken->step;
    complete.findings.emplace_back("an energy is NaN or infinite");
  } else if (!run.blowUp.empty()) {
    complete.step = run.lastStep + 1;
    complete.findings.push_back(run.blowUp);
  } else if (reference != nullptr &&
             !std::ranges::equal(printed, reference->trajectory, {}, &Energies::step, &Energies::step)) {
    complete.findings.emplace_back("the run did not report the steps that the reference has");
  }
  complete.error = static_cast<double>(complete.findings.size());

  Checks checks{complete};
  if (reference != nullptr && reference->conservation) {
    checks.push_back({Evidence::invariant,
                      "energy conservation",
                      "total energy",
                      run.lastStep,
                      energyExcursion(printed),
                      *reference->conservation,
                      {}});
  }
  return checks;
}

Judgement judge(Checks checks, const TrajectoryComparison& trajectory, std::optional<int> stepsAudited,
                int stepsScreened) {
  Judgement judgement{Verdict::pass, {}, std::move(checks)};
  if (const Check* const failure = judgement.firstFailure()) {
    judgement.verdict = Verdict::fail;
    judgement.reason = describeFailure(*failure);
    return judgement;
  }
  std::set<int> audited;
  for (const Check& check : judgement.checks) {
    if (check.evidence == Evidence::audit) {
      audited.insert(check.step);
    }
  }
  if (stepsAudited.value_or(audited.size()) == 0) {
    judgement.verdict = Verdict::error;
    judgement.reason = "no step was audited, so nothing shows that the run is right";
    return judgement;
  }
  const Check& tightest = *std::ranges::max_element(judgement.checks, {}, &Check::used);
  const int steps = stepsAudited.value_or(audited.size());
  const std::string evidence =
      fmt::format("{} steps audited{}, at most {:.0f}% of a budget used ({})", steps,
                  stepsScreened > 0 ? fmt::format(" ({} in full)", steps - stepsScreened) : "",
                  100 * tightest.used(), tightest.stage);
  if (trajectory.beyondEnvelope) {
    judgement.verdict = Verdict::drift;
    judgement.reason = fmt::format(
        "rounding: strays further than is usual at {}, but every step up to there holds in a full audit; {}",
        describe(*trajectory.beyondEnvelope), evidence);
  } else if (trajectory.beyondTolerance) {
    judgement.verdict = Verdict::drift;
    judgement.reason =
        fmt::format("rounding: out of tolerance from step {}, EPtot by up to {:.2g} kcal/mol; {}",
                    trajectory.beyondTolerance->step, trajectory.largestPotentialDifference, evidence);
  } else {
    judgement.reason = evidence;
  }
  return judgement;
}

}  // namespace pmecheck::verdict
