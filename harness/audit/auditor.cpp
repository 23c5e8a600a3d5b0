#include "audit/auditor.h"

#include "audit/listed_survey.h"
#include "audit/mesh_budgets.h"
#include "audit/pair_survey.h"
#include "cpu/backend.h"
#include "md/halt.h"
#include "md/storage.h"

namespace pmecheck {

struct Auditor::Host {
  explicit Host(const Model& model) : backend(model, Fill::anything, {.parts = 1}), storage(backend, model) {}

  cpu::Backend<Dpdp> backend;
  Storage<cpu::Backend<Dpdp>> storage;
};

Auditor::Auditor(const Model& model) : model_(&model), host_(std::make_unique<Host>(model)) {}

Auditor::~Auditor() = default;

Expectation Auditor::expect(const State& state, Precision precision) {
  auto& [backend, storage] = *host_;
  const Rules& rules = model_->rules;
  storage.load(state);
  throwIfHalted(storage.control());
  const State placed = storage.state();
  const Resolution resolution = Resolution::of(rules, placed, precision);

  Expectation expectation;
  surveyPairs(*model_, placed, resolution, expectation);
  surveyListedTerms(*model_, placed, resolution, expectation);

  ExactMesh mesh;
  const auto& view = storage.view();
  meshForces(backend, view, {.hasEnergies = true},
             [&](MeshStage stage) { mesh.grids[stage] = host_->storage.meshAfter(stage); });
  mesh.forces = storage.download(view.meshForces, rules.atomCount);
  mesh.influence = storage.download(view.influence, spectrumPoints(rules.grid));
  std::copy_n(view.totals.values, kTotalCount, mesh.totals.begin());
  budgetMesh(*model_, placed, resolution, std::move(mesh), expectation);
  return expectation;
}

Capture Auditor::integrate(const Capture& given, StepKind kind) {
  Storage<cpu::Backend<Dpdp>>& storage = host_->storage;
  const auto& view = storage.view();
  storage.load(given.before);
  for (int atom = 0; atom < model_->rules.atomCount; ++atom) {
    view.directForces.add(atom, given.forces[kDirectForces][atom]);
    view.listedForces.add(atom, given.forces[kListedForces][atom]);
    view.meshForces[atom] = given.forces[kMeshForces][atom];
  }
  std::copy_n(given.frame.totals.begin(), kCentreKineticX, view.totals.values);
  return storage.capture([&] {
    sumMolecules(host_->backend, view, SumMolecules::When::beforeKick);
    pmecheck::integrate(host_->backend, view, kind);
  });
}

}  // namespace pmecheck
