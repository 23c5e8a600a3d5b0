#include "audit/auditor.h"

#include "audit/listed_survey.h"
#include "audit/mesh_budgets.h"
#include "audit/pair_survey.h"
#include "backends/cpu/backend.h"
#include "md/runtime/stop_reason.h"
#include "md/runtime/storage.h"

namespace pmecheck::audit {

struct Auditor::Host {
  explicit Host(const md::Model& model)
      : backend(model, md::Fill::anything, {.parts = 1}), storage(backend, model) {}

  /// With a device's grids, each stage goes on from the device's result.
  ExactMesh runMesh(const md::MeshGrids* device) {
    const auto& view = storage.view();
    ExactMesh mesh;
    mesh.inheritsErrors = device == nullptr;
    md::meshForces(backend, view, {.hasEnergies = true}, [&](md::MeshStage stage) {
      mesh.grids[stage] = storage.meshAfter(stage);
      if (device != nullptr && (*device)[stage].size() == mesh.grids[stage].size()) {
        void* const place = md::holdsAmplitudes(stage) ? static_cast<void*>(view.spectrum) : view.grid;
        std::memcpy(place, (*device)[stage].data(), sizeof(double) * mesh.grids[stage].size());
      }
    });
    mesh.forces = storage.download(view.meshForces, view.params.atomCount);
    mesh.influence = storage.download(view.influence, md::spectrumPoints(view.params.grid));
    std::copy_n(view.totals.values, md::kTotalCount, mesh.totals.begin());
    return mesh;
  }

  cpu::Backend<Dpdp> backend;
  md::Storage<cpu::Backend<Dpdp>> storage;
};

Auditor::Auditor(const md::Model& model) : model_(&model), host_(std::make_unique<Host>(model)) {}

Auditor::~Auditor() = default;

Expectation Auditor::expect(const md::State& state, Precision precision, Grids grids) {
  return expect(state, Resolution::of(model_->params, state, Arithmetic::of(precision)), grids);
}

Expectation Auditor::expect(const md::State& state, const Resolution& resolution, Grids grids) {
  md::Storage<cpu::Backend<Dpdp>>& storage = host_->storage;
  const md::Parameters& params = model_->params;
  storage.load(state);
  md::throwIfStopped(storage.control());
  const md::State placed = storage.state();

  Expectation expectation;
  expectation.positions = {"extra points",
                           "position",
                           verdict::Field::Items::atoms,
                           verdict::flatten(placed.positions),
                           {},
                           {},
                           0};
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
  expectation.totals[md::kMeshEnergy] = expectation.mesh.energy;
  expectation.totals[md::kMeshStrainX] = expectation.mesh.strain;
  for (auto& [total, field] : expectation.totals) {
    for (double& noise : field.noise) {
      noise += totalFloor(params);
    }
  }
  return expectation;
}

ExpectedMesh Auditor::expectEachStage(const md::State& state, Precision precision,
                                      const md::MeshGrids& device) {
  host_->storage.load(state);
  return budgetMesh(*model_, state, Resolution::of(model_->params, state, Arithmetic::of(precision)),
                    host_->runMesh(&device));
}

md::Capture Auditor::integrate(const md::Capture& given, md::StepKind kind) {
  md::Storage<cpu::Backend<Dpdp>>& storage = host_->storage;
  const auto& view = storage.view();
  storage.load(given.before);
  for (int atom = 0; atom < model_->params.atomCount; ++atom) {
    view.directForces.add(atom, given.forces[md::kDirectForces][atom]);
    view.listedForces.add(atom, given.forces[md::kListedForces][atom]);
    view.meshForces[atom] = given.forces[md::kMeshForces][atom];
  }
  std::copy_n(given.record.totals.begin(), md::kCentreKineticX, view.totals.values);
  const bool isGuided = kind.purpose == md::Purpose::minimise && !given.after.positions.empty();
  md::Totals totals{};
  md::MinimiserState minimiser;
  md::Capture capture = storage.capture([&] {
    md::prepareMotion(host_->backend, view, kind);
    md::useForces(host_->backend, view, kind);
    std::copy_n(view.totals.values, md::kTotalCount, totals.begin());
    if (isGuided) {
      std::ranges::copy(given.record.totals, view.totals.values);
    }
    md::decide(host_->backend, view, kind);
    minimiser = view.control->minimiser;
    if (isGuided) {
      view.control->minimiser = given.after.minimiser;
    }
    md::carryOut(host_->backend, view, kind);
  });
  capture.record.totals = totals;
  capture.after.minimiser = minimiser;
  return capture;
}

}  // namespace pmecheck::audit
