#include "audit/screen.h"

#include <numeric>

#include "audit/listed_survey.h"

namespace pmecheck::audit {
namespace {

// A step that strays further is not failed, but audited in full. So these set the time that a run takes and
// the smallest fault that is noticed in a single step, and never a false FAIL.

/// Of the rms force, on one atom.
constexpr double kAtomAllowance = 5e-5;
/// Of a term's forces as a whole, or of its energy.
constexpr double kFactorAllowance = 1e-5;
/// A screen that could overlook this much of a term has shown nothing.
constexpr double kWidestFactor = 7e-5;

/// Å. Beyond it, or with NaN, a search for pairs is left to the auditor, which refuses what it cannot place.
constexpr double kFarthestAtoms = 1e5;

double rootMeanSquare(std::span<const Vec3d> vectors) {
  const double squares = std::transform_reduce(vectors.begin(), vectors.end(), 0.0, std::plus{},
                                               [](const Vec3d& v) { return dot(v, v); });
  return std::sqrt(squares / static_cast<double>(vectors.size()));
}

}  // namespace

Screen::Screen(const Subject& subject, Precision precision)
    : subject_(&subject), precision_(precision), auditor_(subject.model), mesh_(subject.model) {}

Expectation Screen::expect(const md::Capture& capture, const md::Capture& motion, md::StepKind kind) {
  const md::Model& model = subject_->model;
  const md::State& state = capture.before;
  const Resolution resolution = Resolution::of(model.params, state, Arithmetic::of(precision_));
  const MeshScreen::Sums mesh = mesh_.sum(state);
  PairScreen::Sums direct =
      (pairs_ ? *pairs_ : pairs_.emplace(model)).sum(state, resolution, kind.hasEnergies);
  Expectation expectation{.positions = builtPositions(model, motion.before.positions),
                          .pairs = std::move(direct.pairs)};
  surveyListedTerms(model, state, resolution, expectation);

  const double whole = rootMeanSquare(capture.forces[md::kAppliedForces]);
  const auto forcesOf = [&](std::string_view stage, const std::vector<Vec3d>& forces) {
    return verdict::Field{
        std::string(stage),
        "force",
        verdict::Field::Items::atoms,
        verdict::flatten(forces),
        std::vector(forces.size(), kAtomAllowance * std::min(whole, rootMeanSquare(forces))),
        {},
        kFactorAllowance};
  };
  const auto addTotal = [&](md::Total total, verdict::Field field, double size, double slack) {
    std::ranges::fill(field.noise, kFactorAllowance * std::abs(size) + slack);
    expectation.totals[total] = std::move(field);
  };
  for (const auto& [total, term] :
       {std::pair{md::kElecEnergy, &direct.elec}, {md::kVdwEnergy, &direct.vdw}}) {
    expectation.forces[total] = forcesOf(fusedTerm(total).name, term->forces);
    addTotal(total, verdict::Field::number("direct sum", "energy", term->energy, 0), term->energy,
             direct.energySlack);
  }
  expectation.forces[md::kElecEnergy].slack = std::move(direct.slack);
  addTotal(md::kPairStrainX, verdict::Field::axes("virial", "pair virial", direct.strain, 0),
           std::abs(direct.elec.energy) + std::abs(direct.vdw.energy), direct.energySlack);
  expectation.mesh.forces = forcesOf("gather", mesh.forces);
  addTotal(md::kMeshEnergy, verdict::Field::number("convolution", "energy", mesh.energy, 0), mesh.energy, 0);
  addTotal(md::kMeshStrainX, verdict::Field::axes("virial", "mesh virial", mesh.strain, 0), 4 * mesh.energy,
           0);
  expectation.allowInTotals(totalFloor(model.params));
  return expectation;
}

bool Screen::clears(const md::Capture& capture) {
  if (!(rootMeanSquare(capture.before.positions) < kFarthestAtoms)) {
    return false;
  }
  const md::StepKind kind = kindOf(subject_->model, capture);
  const md::Capture motion = auditor_.integrate(capture, kind);
  return std::ranges::all_of(
      checkStep(*subject_, expect(capture, motion, kind), motion, capture), [](const verdict::Check& check) {
        const bool isScreened = check.stage == fusedTerm(md::kElecEnergy).name ||
                                check.stage == fusedTerm(md::kVdwEnergy).name ||
                                check.stage == kReciprocalSum;
        return check.holds() &&
               !(isScreened && check.quantity.ends_with("factor") && check.budget > kWidestFactor);
      });
}

}  // namespace pmecheck::audit
