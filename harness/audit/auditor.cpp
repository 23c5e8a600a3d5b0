#include "audit/auditor.h"

#include <optional>
#include <utility>

#include "audit/listed_survey.h"
#include "audit/pairs/pair_survey.h"
#include "backends/cpu/backend.h"
#include "md/runtime/stop_reason.h"
#include "md/runtime/storage.h"

namespace pmecheck::audit {

/// The threads are busy with other steps, and help with one only if it is large.
constexpr int kFewestItemsPerThread = 32'768;

struct Auditor::Host {
  explicit Host(const md::Model& model)
      : backend(model, md::Fill::anything, {.parts = 1, .fewestItemsPerThread = kFewestItemsPerThread}),
        storage(backend, model) {}

  void load(const md::State& state) {
    storage.place(state);
    if (std::exchange(tabulated, state.scalars.scaling) != state.scalars.scaling) {
      storage.tabulateInfluence();
    }
  }

  /// With a device's grids, each stage goes on from the device's result.
  ExactMesh runStages(const md::MeshGrids* device) {
    const auto& view = storage.view();
    ExactMesh mesh;
    md::meshForces(backend, view, {.hasEnergies = true}, [&](md::MeshStage stage) {
      mesh.grids[stage] = storage.meshAfter(stage);
      if (device != nullptr && (*device)[stage].size() == mesh.grids[stage].size()) {
        void* const place = md::holdsAmplitudes(stage) ? static_cast<void*>(view.spectrum) : view.grid;
        std::memcpy(place, (*device)[stage].data(), sizeof(double) * mesh.grids[stage].size());
      }
    });
    mesh.forces = storage.download(view.meshForces, view.params.atomCount);
    std::copy_n(view.totals.values, md::kTotalCount, mesh.totals.begin());
    mesh.inheritsErrors = device == nullptr;
    mesh.influence = storage.download(view.influence, md::spectrumPoints(view.params.grid));
    return mesh;
  }

  std::optional<Scaling> tabulated;  ///< that of the table of the influence function
  cpu::Backend<Dpdp> backend;
  md::Storage<cpu::Backend<Dpdp>> storage;
};

Auditor::Auditor(const md::Model& model) : model_(&model), host_(std::make_unique<Host>(model)) {}

Auditor::~Auditor() = default;

Expectation Auditor::expect(const md::State& state, Precision precision, Grids grids) {
  return expect(state, Resolution::of(model_->params, state, Arithmetic::of(precision)), grids);
}

Expectation Auditor::expect(const md::State& state, const Resolution& resolution, Grids grids) {
  const md::Storage<cpu::Backend<Dpdp>>& storage = host_->storage;
  const md::Parameters& params = model_->params;
  host_->load(state);
  md::throwIfStopped(storage.control());
  const md::State placed = storage.state();

  Expectation expectation;
  expectation.positions = builtPositions(*model_, placed.positions);
  expectation.mesh = budgetMesh(*model_, placed, resolution, host_->runStages(nullptr));
  if (grids == Grids::dropped) {
    expectation.mesh.grids = {};
  }
  surveyPairs(*model_, placed, resolution, expectation);
  surveyListedTerms(*model_, placed, resolution, expectation);
  expectation.totals[md::kMeshEnergy] = expectation.mesh.energy;
  expectation.totals[md::kMeshStrainX] = expectation.mesh.strain;
  expectation.allowInTotals(totalFloor(params));
  return expectation;
}

verdict::Field builtPositions(const md::Model& model, std::span<const Vec3d> positions) {
  verdict::Field field{"extra points", "position", verdict::Field::Items::atoms, verdict::flatten(positions),
                       std::vector<double>(positions.size())};
  for (std::size_t atom = 0; atom < positions.size(); ++atom) {
    if (model.masses[atom] == 0) {
      field.noise[atom] = kRoundingsPerTerm * kDoubleRounding * (1 + norm(positions[atom]));
    }
  }
  return field;
}

ExpectedMesh Auditor::expectEachStage(const md::State& state, Precision precision,
                                      const md::MeshGrids& device) {
  host_->load(state);
  return budgetMesh(*model_, state, Resolution::of(model_->params, state, Arithmetic::of(precision)),
                    host_->runStages(&device));
}

md::Capture Auditor::integrate(const md::Capture& given, md::StepKind kind) {
  md::Storage<cpu::Backend<Dpdp>>& storage = host_->storage;
  const auto& view = storage.view();
  storage.place(given.before);
  if (kind.purpose == md::Purpose::judgeVolume) {
    host_->tabulated.reset();
  }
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
