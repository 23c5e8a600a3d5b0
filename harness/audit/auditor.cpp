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

  /// With a device's grids, each stage goes on from the device's result.
  ExactMesh runMesh(const MeshGrids* device) {
    const auto& view = storage.view();
    ExactMesh mesh;
    mesh.inheritsErrors = device == nullptr;
    meshForces(backend, view, {.hasEnergies = true}, [&](MeshStage stage) {
      mesh.grids[stage] = storage.meshAfter(stage);
      if (device != nullptr && (*device)[stage].size() == mesh.grids[stage].size()) {
        void* const place = holdsAmplitudes(stage) ? static_cast<void*>(view.spectrum) : view.grid;
        std::memcpy(place, (*device)[stage].data(), sizeof(double) * mesh.grids[stage].size());
      }
    });
    mesh.forces = storage.download(view.meshForces, view.rules.atomCount);
    mesh.influence = storage.download(view.influence, spectrumPoints(view.rules.grid));
    std::copy_n(view.totals.values, kTotalCount, mesh.totals.begin());
    return mesh;
  }

  cpu::Backend<Dpdp> backend;
  Storage<cpu::Backend<Dpdp>> storage;
};

Auditor::Auditor(const Model& model) : model_(&model), host_(std::make_unique<Host>(model)) {}

Auditor::~Auditor() = default;

Expectation Auditor::expect(const State& state, Precision precision, Grids grids) {
  Storage<cpu::Backend<Dpdp>>& storage = host_->storage;
  const Rules& rules = model_->rules;
  storage.load(state);
  throwIfHalted(storage.control());
  const State placed = storage.state();
  const Resolution resolution = Resolution::of(rules, placed, precision);

  Expectation expectation;
  expectation.positions = {
      "extra points", "position", Field::Items::atoms, flatten(placed.positions), {}, {}, 0};
  for (std::size_t atom = 0; const Vec3d& position : placed.positions) {
    const bool isBuilt = model_->masses[atom++] == 0;
    expectation.positions.noise.push_back(isBuilt ? kRoundingsPerTerm * kDoubleRounding * (1 + norm(position))
                                                  : 0);
  }
  expectation.mesh = budgetMesh(*model_, placed, resolution, host_->runMesh(nullptr));
  if (grids == Grids::dropped) {
    expectation.mesh.grids = {};
  }
  surveyPairs(*model_, placed, resolution, expectation);
  surveyListedTerms(*model_, placed, resolution, expectation);
  expectation.totals[kMeshEnergy] = expectation.mesh.energy;
  expectation.totals[kMeshStrainX] = expectation.mesh.strain;
  for (auto& [total, field] : expectation.totals) {
    for (double& noise : field.noise) {
      noise += totalFloor(rules);
    }
  }
  return expectation;
}

ExpectedMesh Auditor::expectEachStage(const State& state, Precision precision, const MeshGrids& device) {
  host_->storage.load(state);
  return budgetMesh(*model_, state, Resolution::of(model_->rules, state, precision), host_->runMesh(&device));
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
  const bool isGuided = kind.purpose == Purpose::descend && !given.after.positions.empty();
  Totals totals{};
  Descent descent;
  Capture capture = storage.capture([&] {
    prepareMotion(host_->backend, view, kind);
    useForces(host_->backend, view, kind);
    std::copy_n(view.totals.values, kTotalCount, totals.begin());
    if (isGuided) {
      std::ranges::copy(given.frame.totals, view.totals.values);
    }
    decide(host_->backend, view, kind);
    descent = view.control->descent;
    if (isGuided) {
      view.control->descent = given.after.descent;
    }
    carryOut(host_->backend, view, kind);
  });
  capture.frame.totals = totals;
  capture.after.descent = descent;
  return capture;
}

}  // namespace pmecheck
