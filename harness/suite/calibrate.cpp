#include "suite/calibrate.h"

#include <random>

#include "audit/budgets.h"
#include "formats/errors.h"

namespace pmecheck {
namespace {

constexpr int kMembers = 6;

/// Each member starts this many roundings of a 1 Å distance away from the input, so it leads any
/// honest run, which picks up about one a step.
constexpr double kHeadStart = 16;

/// The total energy of an honest run wanders about as far as that of any other.
constexpr double kConservationMargin = 3;

std::vector<Energies> run(const Subject& subject, State start, Precision precision, const JobRunner& runner,
                          double decisionBias = 0) {
  Job job{.model = subject.model, .start = std::move(start), .precision = precision};
  job.model.rules.decisionBias = decisionBias;
  Observations seen;
  runner(std::move(job), [&](Reply reply) { seen.add(std::move(reply)); });
  if (!seen.blowUp.empty()) {
    throw BlowUp(seen.blowUp);
  }
  return printedSteps(subject.model.rules, seen.frames);
}

State jittered(State state, double distance, std::mt19937_64& random) {
  const auto shift = [&] { return distance * (static_cast<double>(random()) * 0x1p-63 - 1); };
  for (Vec3d& position : state.positions) {
    position += {shift(), shift(), shift()};
  }
  return state;
}

}  // namespace

void setStages(Reference& reference, const Subject& subject) {
  const Baseline baseline(subject);
  reference.pairs = baseline.expectation.exactPairs;
  reference.digests.clear();
  for (const Field& digest : baseline.digests) {
    reference.digests.push_back({digest.stage, digest.quantity, digest.values});
  }
}

Reference makeReference(const Inputs& inputs, const JobRunner& runner) {
  const Subject& subject = inputs.subject;
  const Rules& rules = subject.model.rules;
  Reference reference;
  reference.inputHashes = inputs.hashes;
  reference.trajectory = run(subject, subject.start, Precision::dpdp, runner);
  if (reference.trajectory.empty() || rules.lastStep < 1) {
    throw RunError("the case prints no step; make nstlim at least 1, and ntpr no larger than it");
  }
  setStages(reference, subject);

  std::mt19937_64 random;  // NOLINT(bugprone-random-generator-seed): references must be repeatable
  double excursion = energyExcursion(reference.trajectory);
  for (const Precision precision : kRoundings) {
    const double distance = kHeadStart * Resolution::of(rules, subject.start, precision).distance(1);
    std::vector<std::vector<Energies>> ensemble;
    for (int member = 0; member < kMembers; ++member) {
      ensemble.push_back(run(subject, jittered(subject.start, distance, random), precision, runner));
      excursion = std::max(excursion, energyExcursion(ensemble.back()));
    }
    if (rules.minimisation.isOn || rules.barostat == Barostat::monteCarlo) {
      // Two more members take every decision that rounding could tip, one each way.
      const double doubt =
          measureEnvelope(reference.trajectory, ensemble).back()[static_cast<std::size_t>(Term::potential)];
      for (const double bias : {doubt, -doubt}) {
        ensemble.push_back(run(subject, subject.start, precision, runner, bias));
      }
    }
    reference.envelopes[precision] = measureEnvelope(reference.trajectory, ensemble);
  }
  if (rules.conservesEnergy() && reference.trajectory.size() > 1) {
    reference.conservation = kConservationMargin * excursion;
  }
  return reference;
}

}  // namespace pmecheck
