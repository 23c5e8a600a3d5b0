#include "audit/audit.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "audit/auditor.h"
#include "audit/motion.h"
#include "base/errors.h"

namespace pmecheck::audit {
namespace {

/// So tight that the saved step does not depend on where SHAKE happens to stop.
constexpr double kSavedStepTolerance = 1e-13;

std::vector<const verdict::Field*> termsOf(const Expectation& expectation, md::ForceSource source) {
  std::vector<const verdict::Field*> fields;
  for (const md::FusedTerm& term : md::kFusedTerms) {
    if (term.source == source && expectation.forces.contains(term.energy)) {
      fields.push_back(&expectation.forces.at(term.energy));
    }
  }
  return fields;
}

/// The auditor's own forces and totals, in the form that a device reports them.
md::Capture asCapture(const Expectation& expectation, const md::Parameters& params, const md::State& state) {
  md::Capture capture;
  capture.before = state;
  const auto add = [&](md::ForceSource source, const verdict::Field& field) {
    for (std::size_t atom = 0; atom < field.size(); ++atom) {
      capture.forces[source][atom] +=
          {field.values[3 * atom], field.values[3 * atom + 1], field.values[3 * atom + 2]};
    }
  };
  capture.forces.fill(std::vector<Vec3d>(state.positions.size()));
  for (const auto& [total, field] : expectation.forces) {
    add(fusedTerm(total).source, field);
  }
  add(md::kMeshForces, expectation.mesh.forces);
  for (const auto& [total, field] : expectation.totals) {
    std::ranges::copy(field.values, capture.record.totals.begin() + total);
  }
  if (params.removeNetForce) {
    const std::vector<Vec3d>& mesh = capture.forces[md::kMeshForces];
    std::ranges::copy(verdict::flatten(std::array{std::reduce(mesh.begin(), mesh.end())}),
                      capture.record.totals.begin() + md::kNetForceX);
  }
  return capture;
}

/// The forces as the run's kernels left them, then the energies where the step has them.
void compareFused(const verdict::Comparer& comparer, const Expectation& expectation,
                  const md::Capture& capture, md::StepKind kind) {
  const verdict::Field& mesh = expectation.mesh.forces;
  comparer.compareSum("direct sum", termsOf(expectation, md::kDirectForces),
                      verdict::numbersOf(capture.forces[md::kDirectForces]));
  std::vector<const verdict::Field*> listed = termsOf(expectation, md::kListedForces);
  const verdict::Field none{"listed terms",
                            "force",
                            verdict::Field::Items::atoms,
                            std::vector<double>(mesh.values.size()),
                            std::vector<double>(mesh.size()),
                            {},
                            0};
  listed.push_back(&none);
  comparer.compareSum(none.stage, listed, verdict::numbersOf(capture.forces[md::kListedForces]));
  // A step shows only the end of the mesh's stages.
  verdict::Field reciprocal = mesh;
  reciprocal.stage = kReciprocalSum;
  comparer.compare(reciprocal, verdict::numbersOf(capture.forces[md::kMeshForces]));
  for (const auto& [total, field] : expectation.totals) {
    if (kind.hasEnergies) {
      comparer.compare(field, std::span(capture.record.totals).subspan(total, field.size()));
    }
  }
}

void checkGridSum(const verdict::Comparer& comparer, const md::Model& model, const verdict::Field& expected,
                  const std::vector<double>& grid) {
  const auto total = [](const std::vector<double>& values) {
    return static_cast<double>(std::accumulate(values.begin(), values.end(), 0.0L));
  };
  // The weights of each charge sum to one, up to a bias; in a crystal it is the same for all of one sign.
  const double size = std::accumulate(model.charges.begin(), model.charges.end(), 0.0,
                                      [](double sum, double charge) { return sum + std::abs(charge); });
  const double allowed = expected.noise.front() * std::sqrt(model.charges.size()) + expected.bias * size;
  comparer.compare(verdict::Field::number("charge grid", "total charge", total(model.charges), allowed),
                   total(grid));
}

}  // namespace

Baseline::Baseline(const Subject& subject) {
  md::Model model = subject.model;
  model.params.shakeTolerance = kSavedStepTolerance;
  Auditor auditor(model);
  std::vector<verdict::Field> ofGrids;
  expectation = auditor.expect(
      subject.start, Precision::dpdp,
      [&](md::MeshStage, const verdict::Field& grid) { ofGrids.push_back(verdict::digestOf(grid)); });
  for (const auto& [total, field] : expectation.forces) {
    digests.push_back(verdict::digestOf(field));
  }
  digests.insert(digests.end(), ofGrids.begin(), ofGrids.end());
  digests.push_back(verdict::digestOf(expectation.mesh.forces));
  for (const auto& [total, field] : expectation.totals) {
    if (!md::isOptional(total) || expectation.forces.contains(total)) {
      digests.push_back(verdict::digestOf(field));
    }
  }

  // A step that does everything stands for those that do less.
  md::Capture given = asCapture(expectation, model.params, subject.start);
  const auto save = [&](md::StepKind kind, const char* when) {
    const md::Capture step = auditor.integrate(given, kind);
    for (verdict::Field& field : motionFields(model, step)) {
      field.quantity += when;
      digests.push_back(verdict::digestOf(field));
    }
    return step.after;
  };
  const md::Parameters& params = model.params;
  save({params.minimisation.isOn ? md::Purpose::minimise : md::Purpose::leapfrog, true,
        params.comRemovalInterval > 0},
       " in a step");
  if (params.firstStep == 0) {
    save({md::Purpose::start, true}, " at the start");
  }
  if (params.barostat == Barostat::monteCarlo) {
    given.before = save({md::Purpose::proposeVolume, true}, " as a volume is proposed");
    save({md::Purpose::judgeVolume, true}, " as a volume is judged");
  }
  if (!model.ramps.empty()) {
    digests.push_back(verdict::digestOf(targetTemperatures(model, subject.start)));
  }
}

verdict::Checks Baseline::compareWith(const System& topology, const verdict::Reference& reference) const {
  verdict::Checks checks;
  const verdict::Comparer comparer(topology, checks, verdict::Evidence::reference, 0);
  verdict::comparePairs(comparer, expectation.pairs, reference.pairs);
  for (verdict::Field own : digests) {
    const auto saved = std::ranges::find_if(reference.digests, [&](const verdict::Digest& digest) {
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

verdict::Checks checkStages(const Subject& subject, Precision precision, const Expectation& expectation,
                            const md::Stages& stages) {
  verdict::Checks checks;
  const verdict::Comparer comparer(subject.topology, checks, verdict::Evidence::stage, 0);
  comparer.compare(expectation.positions, verdict::numbersOf(stages.whole.before.positions));
  verdict::comparePairs(comparer, expectation.pairs, stages.whole.record.pairs);
  for (std::size_t k = 0; k < md::kFusedTerms.size(); ++k) {
    if (const auto term = expectation.forces.find(md::kFusedTerms[k].energy);
        term != expectation.forces.end()) {
      comparer.compare(term->second, verdict::numbersOf(stages.terms[k]));
    }
  }
  verdict::Checks ofGridSum;
  const auto compareGrid = [&](md::MeshStage stage, const verdict::Field& grid) {
    comparer.compare(grid, stages.grids[stage]);
    if (stage == md::kChargeGrid) {
      checkGridSum({subject.topology, ofGridSum, verdict::Evidence::invariant, 0}, subject.model, grid,
                   stages.grids[stage]);
    }
  };
  const ExpectedMesh mesh =
      Auditor(subject.model).expectEachStage(subject.start, precision, stages.grids, compareGrid);
  comparer.compare(mesh.forces, verdict::numbersOf(stages.whole.forces[md::kMeshForces]));
  comparer.compare(mesh.energy, stages.whole.record.totals[md::kMeshEnergy]);
  checks.insert(checks.end(), ofGridSum.begin(), ofGridSum.end());
  compareFused(comparer, expectation, stages.whole, {.hasEnergies = true});
  return checks;
}

verdict::Checks auditStep(const Subject& subject, Auditor& auditor, Precision precision,
                          const md::Capture& capture, const Expectation* atStart) {
  const auto check = [&](const Expectation& expectation) {
    return checkStep(subject, expectation, auditor.integrate(capture, kindOf(subject.model, capture)),
                     capture);
  };
  const bool isAtStart =
      atStart != nullptr && capture.before.scalars.scaling == subject.start.scalars.scaling &&
      std::ranges::equal(verdict::numbersOf(capture.before.positions), atStart->positions.values);
  return isAtStart ? check(*atStart) : check(auditor.expect(capture.before, precision));
}

verdict::Checks auditStep(const Subject& subject, Precision precision, const md::Capture& capture) {
  Auditor auditor(subject.model);
  return auditStep(subject, auditor, precision, capture);
}

verdict::Checks checkStep(const Subject& subject, const Expectation& expectation, const md::Capture& motion,
                          const md::Capture& capture) {
  const md::Model& model = subject.model;
  const int step = capture.before.scalars.step;
  const md::StepKind kind = kindOf(model, capture);
  verdict::Checks checks;
  const verdict::Comparer comparer(subject.topology, checks, verdict::Evidence::audit, step);
  comparer.compare(expectation.positions, verdict::numbersOf(capture.before.positions));
  verdict::comparePairs(comparer, expectation.pairs, capture.record.pairs);
  compareFused(comparer, expectation, capture, kind);
  if (step == model.params.firstStep && capture.before.scalars.phase == 0) {
    comparer.compare(verdict::Field::atoms("input", "velocity", subject.start.velocities, 0, 0),
                     verdict::numbersOf(capture.before.velocities));
  }
  compareMotion(comparer, model, kind, motion, capture);
  return checks;
}

}  // namespace pmecheck::audit
