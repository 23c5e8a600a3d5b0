#include "audit/auditor.h"

#include <optional>
#include <utility>

#include "audit/listed_survey.h"
#include "audit/pairs/pair_survey.h"
#include "audit/thread_pool.h"
#include "backends/cpu/backend.h"
#include "md/runtime/stop_reason.h"
#include "md/runtime/storage.h"

namespace pmecheck::audit {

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
  ExpectedMesh runStages(const md::Model& model, const Resolution& resolution, const md::MeshGrids* device,
                         const GridUse& use) {
    const auto& view = storage.view();
    const auto frequencies = static_cast<std::size_t>(md::spectrumPoints(view.params.grid));
    MeshBudgets budgets(model, view.box(), resolution, {view.influence, frequencies},
                        device == nullptr ? MeshBudgets::Errors::inherited : MeshBudgets::Errors::own);
    md::meshForces(backend, view, {.hasEnergies = true}, [&](md::MeshStage stage) {
      const std::span<double> values = md::holdsAmplitudes(stage)
                                           ? std::span(&view.spectrum->re, 2 * frequencies)
                                           : std::span(view.grid, md::gridPoints(view.params.grid));
      budgets.take(stage, values);
      if (use) {
        use(stage, budgets.fieldOf(stage, values));
      }
      if (device != nullptr && (*device)[stage].size() == values.size()) {
        std::ranges::copy((*device)[stage], values.begin());
      }
    });
    md::Totals totals{};
    std::copy_n(view.totals.values, md::kTotalCount, totals.begin());
    return budgets.finish({view.meshForces, model.charges.size()}, totals);
  }

  std::optional<Scaling> tabulated;  ///< that of the table of the influence function
  cpu::Backend<Dpdp> backend;
  md::Storage<cpu::Backend<Dpdp>> storage;
};

Auditor::Auditor(const md::Model& model) : model_(&model), host_(std::make_unique<Host>(model)) {}

Auditor::~Auditor() = default;

Expectation Auditor::expect(const md::State& state, Precision precision, const GridUse& use) {
  return expect(state, Resolution::of(model_->params, state, Arithmetic::of(precision)), use);
}

Expectation Auditor::expect(const md::State& state, const Resolution& resolution, const GridUse& use) {
  const md::Storage<cpu::Backend<Dpdp>>& storage = host_->storage;
  const md::Parameters& params = model_->params;
  host_->load(state);
  md::throwIfStopped(storage.control());
  const md::State placed = storage.state();

  Expectation expectation;
  Expectation listed;
  tbb::parallel_invoke([&] { expectation.mesh = host_->runStages(*model_, resolution, nullptr, use); },
                       [&] { surveyPairs(*model_, placed, resolution, expectation); },
                       [&] {
                         expectation.positions = builtPositions(*model_, placed.positions);
                         surveyListedTerms(*model_, placed, resolution, listed);
                       });
  expectation.forces.merge(listed.forces);
  expectation.totals.merge(listed.totals);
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
                                      const md::MeshGrids& device, const GridUse& use) {
  host_->load(state);
  return host_->runStages(*model_, Resolution::of(model_->params, state, Arithmetic::of(precision)), &device,
                          use);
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
