#include "audit/audit.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "audit/auditor.h"
#include "audit/motion.h"
#include "formats/errors.h"

namespace pmecheck {
namespace {

/// So tight that the saved step does not depend on where SHAKE happens to stop.
constexpr double kSavedStepTolerance = 1e-13;

std::vector<const Field*> termsOf(const Expectation& expectation, ForceSource source) {
  std::vector<const Field*> fields;
  for (const FusedTerm& term : kFusedTerms) {
    if (term.source == source && expectation.forces.contains(term.energy)) {
      fields.push_back(&expectation.forces.at(term.energy));
    }
  }
  return fields;
}

/// The auditor's own forces and totals, in the form that a device reports them.
Capture asCapture(const Expectation& expectation, const Rules& rules, const State& state) {
  Capture capture;
  capture.before = state;
  const auto add = [&](ForceSource source, const Field& field) {
    for (std::size_t atom = 0; atom < field.size(); ++atom) {
      capture.forces[source][atom] +=
          {field.values[3 * atom], field.values[3 * atom + 1], field.values[3 * atom + 2]};
    }
  };
  capture.forces.fill(std::vector<Vec3d>(state.positions.size()));
  for (const auto& [total, field] : expectation.forces) {
    add(fusedTerm(total).source, field);
  }
  add(kMeshForces, expectation.mesh.forces);
  for (const auto& [total, field] : expectation.totals) {
    std::ranges::copy(field.values, capture.frame.totals.begin() + total);
  }
  if (rules.removeNetForce) {
    const std::vector<Vec3d>& mesh = capture.forces[kMeshForces];
    std::ranges::copy(flatten(std::array{std::reduce(mesh.begin(), mesh.end())}),
                      capture.frame.totals.begin() + kNetForceX);
  }
  return capture;
}

/// The forces as the run's kernels left them, then the energies where the step has them.
void compareFused(const Comparer& comparer, const Expectation& expectation, const Capture& capture,
                  StepKind kind) {
  const Field& mesh = expectation.mesh.forces;
  comparer.compareSum("direct sum", termsOf(expectation, kDirectForces),
                      flatten(capture.forces[kDirectForces]));
  std::vector<const Field*> listed = termsOf(expectation, kListedForces);
  const Field none{"listed terms",
                   "force",
                   Field::Items::atoms,
                   std::vector<double>(mesh.values.size()),
                   std::vector<double>(mesh.size()),
                   {},
                   0};
  listed.push_back(&none);
  comparer.compareSum(none.stage, listed, flatten(capture.forces[kListedForces]));
  // A step shows only the end of the mesh's stages.
  Field reciprocal = mesh;
  reciprocal.stage = "reciprocal sum";
  comparer.compare(reciprocal, flatten(capture.forces[kMeshForces]));
  for (const auto& [total, field] : expectation.totals) {
    if (kind.hasEnergies) {
      comparer.compare(field, std::span(capture.frame.totals).subspan(total, field.size()));
    }
  }
}

void checkGridSum(const Comparer& comparer, const Model& model, const Field& expected,
                  const std::vector<double>& grid) {
  const auto total = [](const std::vector<double>& values) {
    return static_cast<double>(std::accumulate(values.begin(), values.end(), 0.0L));
  };
  // The weights of each charge sum to one, up to a bias; in a crystal it is the same for all of one sign.
  const double size = std::accumulate(model.charges.begin(), model.charges.end(), 0.0,
                                      [](double sum, double charge) { return sum + std::abs(charge); });
  const double allowed = expected.noise.front() * std::sqrt(model.charges.size()) + expected.bias * size;
  comparer.compare(Field::number("charge grid", "total charge", total(model.charges), allowed), total(grid));
}

}  // namespace

Baseline::Baseline(const Subject& subject) {
  Model model = subject.model;
  model.rules.shakeTolerance = kSavedStepTolerance;
  Auditor auditor(model);
  expectation = auditor.expect(subject.start, Precision::dpdp, Auditor::Grids::kept);
  for (const auto& [total, field] : expectation.forces) {
    digests.push_back(digestOf(field));
  }
  for (const Field& field : std::exchange(expectation.mesh.grids, {})) {
    digests.push_back(digestOf(field));
  }
  digests.push_back(digestOf(expectation.mesh.forces));
  for (const auto& [total, field] : expectation.totals) {
    digests.push_back(digestOf(field));
  }

  // A step that does everything stands for those that do less.
  Capture given = asCapture(expectation, model.rules, subject.start);
  const auto save = [&](StepKind kind, const char* when) {
    const Capture step = auditor.integrate(given, kind);
    for (Field& field : motionFields(model, step)) {
      field.quantity += when;
      digests.push_back(digestOf(field));
    }
    return step.after;
  };
  const Rules& rules = model.rules;
  save({rules.minimisation.isOn ? Purpose::descend : Purpose::leapfrog, true, rules.driftInterval > 0},
       " in a step");
  if (rules.firstStep == 0) {
    save({Purpose::start, true}, " at the start");
  }
  if (rules.barostat == Barostat::monteCarlo) {
    given.before = save({Purpose::proposeVolume, true}, " as a volume is proposed");
    save({Purpose::judgeVolume, true}, " as a volume is judged");
  }
  if (!model.ramps.empty()) {
    digests.push_back(digestOf(targetTemperatures(model, subject.start)));
  }
}

Checks Baseline::compareWith(const Topology& topology, const Reference& reference) const {
  Checks checks;
  const Comparer comparer(topology, checks, Evidence::reference, 0);
  comparePairs(comparer, expectation.pairs, reference.pairs);
  for (Field own : digests) {
    const auto saved = std::ranges::find_if(reference.digests, [&](const Digest& digest) {
      return digest.stage == own.stage && digest.quantity == own.quantity &&
             digest.values.size() == own.size();
    });
    if (saved == reference.digests.end()) {
      throw RunError(
          fmt::format("the reference has no {} of {}; restore it, or remake it with pmecheck bless",
                      own.quantity, own.stage));
    }
    const std::vector<double> computed = std::exchange(own.values, saved->values);
    comparer.compare(own, computed);
  }
  return checks;
}

Checks checkStages(const Subject& subject, Precision precision, const Expectation& expectation,
                   const Stages& stages) {
  Checks checks;
  const Comparer comparer(subject.topology, checks, Evidence::stage, 0);
  comparer.compare(expectation.positions, flatten(stages.whole.before.positions));
  comparePairs(comparer, expectation.pairs, stages.whole.frame.pairs);
  for (std::size_t k = 0; k < kFusedTerms.size(); ++k) {
    if (const auto term = expectation.forces.find(kFusedTerms[k].energy); term != expectation.forces.end()) {
      comparer.compare(term->second, flatten(stages.terms[k]));
    }
  }
  const ExpectedMesh mesh = Auditor(subject.model).expectEachStage(subject.start, precision, stages.grids);
  for (int stage = 0; stage < kMeshStages; ++stage) {
    comparer.compare(mesh.grids[stage], stages.grids[stage]);
  }
  comparer.compare(mesh.forces, flatten(stages.whole.forces[kMeshForces]));
  comparer.compare(mesh.energy, stages.whole.frame.totals[kMeshEnergy]);
  checkGridSum(comparer.as(Evidence::invariant), subject.model, mesh.grids[kChargeGrid],
               stages.grids[kChargeGrid]);
  compareFused(comparer, expectation, stages.whole, {.hasEnergies = true});
  return checks;
}

Checks auditStep(const Subject& subject, Precision precision, const Capture& capture,
                 const Expectation* atStart) {
  const Model& model = subject.model;
  const int step = capture.before.scalars.step;
  const StepKind kind = StepKind::of(model.rules, step, capture.before.scalars.phase);
  Checks checks;
  const Comparer comparer(subject.topology, checks, Evidence::audit, step);
  Auditor auditor(model);
  std::optional<Expectation> own;
  const bool isAtStart = atStart != nullptr && capture.before.scalars.scale == subject.start.scalars.scale &&
                         flatten(capture.before.positions) == atStart->positions.values;
  const Expectation& expectation =
      isAtStart ? *atStart : own.emplace(auditor.expect(capture.before, precision));
  comparer.compare(expectation.positions, flatten(capture.before.positions));
  comparePairs(comparer, expectation.pairs, capture.frame.pairs);
  compareFused(comparer, expectation, capture, kind);
  if (step == model.rules.firstStep && capture.before.scalars.phase == 0) {
    comparer.compare(Field::atoms("input", "velocity", subject.start.velocities, 0, 0),
                     flatten(capture.before.velocities));
  }
  compareMotion(comparer, model, kind, auditor.integrate(capture, kind), capture);
  return checks;
}

}  // namespace pmecheck
