#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "md/nonbonded/clusters.h"
#include "md/runtime/simulation.h"
#include "md/runtime/step.h"

namespace pmecheck::md {

/// Copies what a phase wrote, in the order of a Trace, so that the host can fetch many phases at once.
struct KeepPhase : Task {
  Control* control = nullptr;
  Vec3d* vectors = nullptr;

  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int item, Sums& /*partial*/) const {
    const int atoms = view.params.atomCount;
    const int ofState = item - kForceSources * atoms;
    if (ofState < 0) {
      vectors[item] = view.capturedForces[item];
    } else if (ofState < 2 * atoms) {
      vectors[item] = ofState < atoms ? view.positions[ofState] : view.velocities[ofState - atoms];
    } else {
      vectors[item] = view.minimiserVectors[ofState - 2 * atoms];
    }
    if (item == 0) {
      *control = *view.control;
    }
  }
};

/// A run's arrays in a back end's memory. The back end provides allocate<T>(count), which lasts as
/// long as it does, allocateSums<Sum>(count, control), upload(), download() and clearSums().
template <class Backend>
class Storage {
 public:
  using Target = typename Backend::Target;
  using P = typename Target::Policy;
  using Real = typename P::Real;

  Storage(Backend& backend, const Model& model) : backend_(&backend) {
    const Parameters& params = model.params;
    const int atoms = params.atomCount;
    view_.params = params;
    allocate(view_.control, 1);
    allocate(view_.records, kRecordCapacity);
    allocate(charges_, atoms);
    view_.charges = charges_;
    view_.masses = copyOf(model.masses).items;
    view_.patches = copyOf(model.patches).items;
    view_.groupMembers = copyOf(model.groupMembers).items;
    view_.ramps = copyOf(model.ramps);
    view_.groups = copyOf(model.groups);
    if constexpr (Target::kHasWarps) {
      const auto isLarge = [](const Group& group) { return group.sites() > 4; };
      view_.laneBits = std::any_of(model.groups.begin(), model.groups.end(), isLarge) ? 3 : 2;
    }
    view_.groupTypes = copyOf(model.groupTypes).items;
    view_.lonePairs = copyOf(model.lonePairs);
    view_.firstBearings = copyOf(model.firstBearings).items;
    view_.bearings = copyOf(model.bearings).items;
    view_.pieces = copyOf(model.pieces);
    view_.molecules = copyOf(model.molecules);
    view_.meshFactors = copyOf(model.meshFactors).items;
    forEachListedKind(
        [&](Total /*energy*/, const auto& terms, auto& own, auto& seen) {
          allocate(own, static_cast<int>(terms.size()));
          seen = {own, static_cast<int>(terms.size())};
        },
        model.listed, listed_, view_.listed);

    allocate(view_.positions, atoms);
    allocate(view_.velocities, atoms);
    allocate(view_.noise, params.thermostat == Thermostat::langevin ? atoms : 0);
    allocate(view_.minimiserVectors, minimiserVectorCount());
    allocate(view_.sites, atoms);
    allocate(view_.pieceMoments, view_.pieces.count);
    allocate(view_.centres, view_.molecules.count);
    allocate(view_.slotOf, atoms);
    allocate(view_.sortedSites, backend.slots());
    allocate(view_.positionsAtBuild, atoms);
    allocate(view_.grid, gridPoints(params.grid));
    allocate(view_.spectrum, spectrumPoints(params.grid));
    allocate(view_.influence, spectrumPoints(params.grid));
    allocate(view_.meshForces, atoms);
    allocate(view_.lonePairShares, LonePair::kParents * view_.lonePairs.count);
    allocate(view_.capturedForces, kForceSources * atoms);

    allocateSums(view_.totals, kTotalCount);
    view_.directForces.stride = backend.slots();
    allocateSums(view_.directForces.sums, 3 * backend.slots());
    view_.listedForces.stride = atoms;
    allocateSums(view_.listedForces.sums, 3 * atoms);
    setParameters(model);
  }

  [[nodiscard]] const View<Target>& view() const { return view_; }

  void setParameters(const Model& model) {
    upload(charges_, std::vector<Real>(model.charges.begin(), model.charges.end()));
    forEachListedKind([&](Total /*energy*/, const auto& terms, auto* own) { upload(own, terms); },
                      model.listed, listed_);
  }

  void load(const State& state) {
    place(state);
    tabulateInfluence();
  }

  void tabulateInfluence() { backend_->each(view_, spectrumPoints(view_.params.grid), TabulateInfluence{}); }

  /// Enough for all but the mesh of a step without energies. Until a list is built, each atom's slot is its
  /// own index.
  void place(const State& state) {
    std::vector<int> slots(state.positions.size());
    std::iota(slots.begin(), slots.end(), 0);
    upload(view_.slotOf, slots);
    upload(view_.positionsAtBuild, std::vector<Position32>(slots.size()));
    upload(view_.positions, state.positions);
    upload(view_.velocities, state.velocities);
    upload(view_.minimiserVectors, state.minimiserVectors);
    Control control;
    control.scalars = state.scalars;
    control.minimiser = state.minimiser;
    setControl(control);
    backend_->clearSums();
    backend_->each(view_, GroupThreads<Target>::items(view_), PlaceGroups{});
    placeLonePairs(*backend_, view_);
  }

  [[nodiscard]] Control control() const { return download(view_.control, 1).front(); }
  void setControl(const Control& control) { backend_->upload(view_.control, &control, 1); }

  [[nodiscard]] State state() const {
    const Control now = control();
    return {now.scalars,
            download(view_.positions, view_.params.atomCount),
            download(view_.velocities, view_.params.atomCount),
            now.minimiser,
            download(view_.minimiserVectors, minimiserVectorCount()),
            {}};
  }

  [[nodiscard]] Continuation continuation() const {
    const Control now = control();
    const int atoms = view_.params.atomCount;
    Continuation continuation{now.hash,
                              now.lastListBuild,
                              now.listScaling,
                              download(view_.positionsAtBuild, now.listIsStale != 0 ? 0 : atoms),
                              {}};
    for (const Site<P>& site : download(view_.sites, atoms)) {
      continuation.fixed.push_back(site.at.template as<std::uint64_t>());
    }
    return continuation;
  }

  /// Follows load(). Builds the list, through buildList(), where the earlier run last built it.
  template <class BuildList>
  void resume(const State& state, const BuildList& buildList) {
    const Continuation& from = state.continuation;
    std::vector<Site<P>> sites = download(view_.sites, view_.params.atomCount);
    Control now = control();
    if (PMECHECK_INJECT(resumesList, !from.positionsAtBuild.empty())) {
      constexpr auto finer = typename P::Fixed{1} << (P::kFixedBits - 32);
      for (std::size_t atom = 0; atom < sites.size(); ++atom) {
        sites[atom].at = from.positionsAtBuild[atom].template as<typename P::Fixed>() * finer;
      }
      upload(view_.sites, sites);
      now.scalars.scaling = from.listScaling;
      setControl(now);
      buildList();
      now = control();
    }
    std::vector<Site<P>> sorted(backend_->slots());
    for (std::size_t atom = 0; const int slot : download(view_.slotOf, view_.params.atomCount)) {
      sites[atom].at = from.fixed[atom].template as<typename P::Fixed>();
      sorted[slot] = sites[atom++];
    }
    upload(view_.sites, sites);
    upload(view_.sortedSites, sorted);
    upload(view_.positions, state.positions);
    now.scalars = state.scalars;
    now.hash = from.hash;
    now.lastListBuild = from.lastListBuild;
    now.pairs = {};
    setControl(now);
    backend_->clearSums();
  }

  /// Runs one step through run(), and keeps what it read and wrote.
  template <class Run>
  Capture capture(const Run& run) {
    const int atoms = view_.params.atomCount;
    Capture capture;
    capture.before = state();
    setCapturing(1);
    run();
    setCapturing(0);
    for (int source = 0; source < kForceSources; ++source) {
      capture.forces[source] = download(view_.capturedForces + source * atoms, atoms);
    }
    capture.record = control().lastRecord;
    capture.after = state();
    return capture;
  }

  /// run(room, keepPhase) queues up to so many phases, calls keepPhase() after each, and waits for them.
  template <class Run>
  Trace trace(const Run& run) {
    const int each = (kForceSources + 2) * view_.params.atomCount + minimiserVectorCount();
    if (tracedControls_ == nullptr) {
      allocate(tracedControls_, kMostTracedPhases);
      allocate(tracedVectors_, std::max(each, kTracedVectors));
    }
    Trace traced{state(), {}, {}};
    int kept = 0;
    setCapturing(1);
    run(std::clamp(kTracedVectors / each, 1, kMostTracedPhases), [&] {
      backend_->each(view_, each, KeepPhase{{}, tracedControls_ + kept, tracedVectors_ + kept * each});
      ++kept;
    });
    setCapturing(0);
    for (const Control& after : download(tracedControls_, kept)) {
      if (after.stopReason != kListIsFull) {
        traced.phases.push_back({after.scalars, after.minimiser, after.lastRecord});
      }
      if (after.stopReason != kRunning) {
        break;
      }
    }
    traced.vectors = download(tracedVectors_, static_cast<int>(traced.phases.size()) * each);
    return traced;
  }

  [[nodiscard]] std::vector<double> meshAfter(MeshStage stage) const {
    const bool isSpectrum = holdsAmplitudes(stage);
    const void* const place = isSpectrum ? static_cast<void*>(view_.spectrum) : view_.grid;
    std::vector<Real> values =
        download(static_cast<const Real*>(place),
                 isSpectrum ? 2 * spectrumPoints(view_.params.grid) : gridPoints(view_.params.grid));
    if constexpr (std::is_same_v<Real, double>) {
      return values;
    } else {
      return {values.begin(), values.end()};
    }
  }

  template <class T>
  [[nodiscard]] std::vector<T> download(const T* from, int count) const {
    std::vector<T> values(count);
    backend_->download(values.data(), from, values.size());
    return values;
  }

 private:
  template <class T>
  using Pointer = T*;

  static constexpr int kMostTracedPhases = 32;
  static constexpr int kTracedVectors = 1 << 16;

  [[nodiscard]] int minimiserVectorCount() const {
    return view_.params.minimisation.isOn ? kMinimiserVectors * view_.params.atomCount : 0;
  }

  template <class T>
  void allocate(T*& pointer, int count) {
    pointer = backend_->template allocate<T>(count);
  }

  template <class Sum>
  void allocateSums(Sum& sums, int count) {
    sums = backend_->template allocateSums<Sum>(count, view_.control);
  }

  template <class T>
  void upload(T* to, const std::vector<T>& values) {
    backend_->upload(to, values.data(), values.size());
  }

  template <class T>
  Span<T> copyOf(const std::vector<T>& values) {
    T* copy = nullptr;
    allocate(copy, static_cast<int>(values.size()));
    upload(copy, values);
    return {copy, static_cast<int>(values.size())};
  }

  void setCapturing(int value) { backend_->upload(&view_.control->isCapturing, &value, 1); }

  Backend* backend_;
  View<Target> view_;
  Real* charges_ = nullptr;
  Control* tracedControls_ = nullptr;
  Vec3d* tracedVectors_ = nullptr;
  ListedTerms<Pointer> listed_{};
};

}  // namespace pmecheck::md
