// Faults in one step alone, planted in what a device reported of it. The motion follows the wrong forces, as
// it would.

#include "audit/screen.h"

#include <gmock/gmock.h>

#include "audit/run_audit.h"
#include "backends/cpu/simulation.h"
#include "cases/case.h"

namespace pmecheck {
namespace {

class OneStep {
 public:
  OneStep(const cases::Case& entry, Precision precision)
      : subject_(entry.readInputs().subject), auditor_(subject_.model), screen_(subject_, precision) {
    const md::Parameters& params = subject_.model.params;
    const int step = params.firstStep + std::min(params.lastStep - params.firstStep, 6);
    const auto simulation = cpu::makeSimulation(subject_.model, precision);
    simulation->load(subject_.start);
    simulation->advanceTo(step - 1);
    healthy_ = simulation->trace(step).capture(0);
    exact_ = auditor_.expect(healthy_.before, precision);
  }

  [[nodiscard]] bool isCleared() { return screen_.clears(healthy_); }

  /// The faults that pass.
  std::vector<std::string> missed() {
    std::vector<std::string> names;
    const auto plant = [&](const std::string& name, md::Capture capture) {
      ++planted;
      names.resize(names.size() + (fails(std::move(capture)) ? 0 : 1), name);
    };
    for (const auto& [total, term] : exact_.forces) {
      plant(term.stage, withFactor(audit::fusedTerm(total).source, term));
    }
    plant("mesh", withFactor(md::kMeshForces, exact_.mesh.forces));
    for (const md::ForceSource source : {md::kDirectForces, md::kListedForces, md::kMeshForces}) {
      plant("one atom", withOneAtomOff(source));
      plant("one pair", withOnePairLost());
    }
    return names;
  }

  int planted = 0;

 private:
  [[nodiscard]] md::Capture withFactor(md::ForceSource source, const verdict::Field& term) const {
    md::Capture capture = healthy_;
    for (std::size_t atom = 0; const Vec3d& force : vectorsOf(term.values)) {
      capture.forces[source][atom++] += force * 1e-4;
    }
    return capture;
  }

  int anyAtom() { return dice_.whole(0, subject_.model.params.atomCount - 1); }

  md::Capture withOneAtomOff(md::ForceSource source) {
    md::Capture capture = healthy_;
    double squares = 0;
    for (const Vec3d& force : capture.forces[md::kAppliedForces]) {
      squares += dot(force, force);
    }
    capture.forces[source][anyAtom()].y += 1e-3 * std::sqrt(squares / subject_.model.params.atomCount);
    return capture;
  }

  /// The hardest kind, which has no force to show it.
  md::Capture withOnePairLost() {
    md::Capture capture = healthy_;
    md::PairChecksum lost;
    lost.add(md::PairChecksum::key(anyAtom()), md::PairChecksum::key(anyAtom()));
    capture.record.pairs = {capture.record.pairs.count - 1, capture.record.pairs.checksum - lost.checksum};
    return capture;
  }

  bool fails(md::Capture capture) {
    const md::PairChecksum pairs = capture.record.pairs;
    const std::vector<Vec3d>& mesh = capture.forces[md::kMeshForces];
    if (subject_.model.params.removeNetForce) {
      std::ranges::copy(verdict::flatten(std::array{std::reduce(mesh.begin(), mesh.end())}),
                        capture.record.totals.begin() + md::kNetForceX);
    }
    capture.after = {};
    const md::StepKind kind = audit::kindOf(subject_.model, capture);
    capture = auditor_.integrate(capture, kind);
    capture.record.pairs = pairs;
    return !screen_.clears(capture) &&
           !std::ranges::all_of(
               audit::checkStep(subject_, exact_, auditor_.integrate(capture, kind), capture),
               &verdict::Check::holds);
  }

 public:
  /// Without this, every fault would seem caught.
  bool failsWithNoFault() { return fails(healthy_); }

 private:
  audit::Subject subject_;
  audit::Auditor auditor_;
  audit::Screen screen_;
  cases::Dice dice_{1};
  md::Capture healthy_;
  audit::Expectation exact_;
};

void expectEachFaultCaught(const std::vector<std::string>& words) {
  int planted = 0;
  for (const cases::Case& entry : cases::selectCases({{}, words})) {
    for (const Precision precision : kRoundings) {
      OneStep step(entry, precision);
      EXPECT_FALSE(step.failsWithNoFault()) << entry.name;
      EXPECT_THAT(step.missed(), testing::IsEmpty()) << entry.name << " " << nameOf(precision);
      planted += step.planted;
    }
  }
  std::cout << planted << " faults planted\n";
}

TEST(Screen, AFaultInOneStepFails) {
  expectEachFaultCaught({"ala2_heating", "charmm_switch", "lone_pairs", "atoms_33"});
}

// For the figure in docs/figures.md; it takes a minute.
TEST(Screen, DISABLED_AFaultInOneStepFailsInEveryCase) { expectEachFaultCaught({}); }

TEST(Screen, ClearsAHealthyStep) {
  for (const cases::Case& entry : cases::selectCases(
           {{},
            {"water_skewed", "ions_12_6_4", "water_far", "grid_odd", "grid_seven", "pressure_membrane"}})) {
    EXPECT_TRUE(OneStep(entry, Precision::spdp).isCleared()) << entry.name;
  }
}

TEST(RunAudit, NamesTheStepAndStopsThere) {
  const audit::Subject subject = cases::selectCases({{}, {"atoms_65"}}).front().readInputs().subject;
  const auto simulation = cpu::makeSimulation(subject.model, Precision::spdp);
  simulation->load(subject.start);
  md::Trace trace = simulation->trace(12);
  ASSERT_EQ(trace.phases.size(), 12U);
  --trace.phases[6].record.pairs.count;
  const audit::Expectation atStart = audit::Auditor(subject.model).expect(subject.start, Precision::spdp);
  audit::RunAudit run(subject, Precision::spdp, [&]() -> auto& { return atStart; });
  run.add(std::move(trace), {});
  const audit::RunAudit::Findings& findings = run.findings();
  EXPECT_THAT(findings.steps, testing::ElementsAre(1, 2, 3, 4, 5, 6, 7));
  const auto failure = std::ranges::find_if_not(findings.ofSteps, &verdict::Check::holds);
  ASSERT_NE(failure, findings.ofSteps.end());
  EXPECT_EQ(failure->stage, "pair list");
  EXPECT_EQ(failure->step, 7);
}

}  // namespace
}  // namespace pmecheck
