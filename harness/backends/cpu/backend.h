#pragma once

#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <new>
#include <span>
#include <vector>

#include "backends/cpu/direct_sum.h"
#include "backends/cpu/fft.h"
#include "md/pme/mesh.h"

namespace pmecheck::cpu {

/// The back end that md/runtime/step.h, md/runtime/storage.h and md/runtime/dynamics.h describe, on the
/// host's threads.
template <class P>
class Backend {
 public:
  using Target = cpu::Target<P>;

  Backend(const Model& model, Fill fill, const Options& options)
      : fill_(fill),
        fewestItems_(options.fewestItemsPerThread),
        directSum_(model, options),
        chargeSums_(gridPoints(model.params.grid)),
        fft_(model.params.grid) {}

  template <class T>
  T* allocate(int count) {
    const std::size_t bytes = sizeof(T) * count;
    void* const memory = memory_.emplace_back(::operator new(bytes, kAlignment)).get();
    if (fill_ == Fill::poison) {
      std::memset(memory, 0xFF, bytes);
    }
    return static_cast<T*>(memory);
  }

  template <class Sum>
  Sum allocateSums(int count, Control* /*control*/) {
    return {sums_.emplace_back(allocate<double>(count), count).data()};
  }

  void clearSums() {
    for (const std::span<double> sums : sums_) {
      std::ranges::fill(sums, 0);
    }
  }

  template <class T>
  static void upload(T* to, const T* from, std::size_t count) {
    std::copy_n(from, count, to);
  }

  template <class T>
  static void download(T* to, const T* from, std::size_t count) {
    std::copy_n(from, count, to);
  }

  /// The items are cut into blocks of a fixed size, whose partial sums are added in order. A task that
  /// scatters runs on one thread.
  template <class Work>
  void each(const View<Target>& view, int count, const Work& task) const {
    if (count == 0) {
      return;
    }
    using Sums = typename Work::Sums;
    const int blocks = (count + kBlockSize - 1) / kBlockSize;
    std::vector<Sums> partials(blocks);
    forEachBlock(blocks, Work::kScatters ? blocks : fewestItems_ / kBlockSize, [&](int block) {
      Sums partial;
      for (int item = block * kBlockSize, end = std::min(count, item + kBlockSize); item < end; ++item) {
        task(view, item, partial);
      }
      partials[block] = partial;
    });
    for (const Sums& partial : partials) {
      for (int k = 0; k < Sums::kCount; ++k) {
        view.totals.add(Sums::kFirst + k, partial.sums[k]);
      }
      if constexpr (Work::kHashes) {
        view.control->hash += partial.hash;
        view.control->largestForce = std::max(view.control->largestForce, partial.largestForce);
      }
    }
  }

  template <class... Branches>
  static void together(const Branches&... branches) {
    tbb::parallel_invoke(branches...);
  }

  template <class Work>
  static void aside(const Work& work) {
    work();
  }
  static void rejoin() {}

  template <class Step>
  static void repeat(StepKind /*kind*/, int count, const Step& step) {
    for (int i = 0; i < count; ++i) {
      step();
    }
  }

  static constexpr int lanesFor(int /*order*/) { return 1; }

  void pairForces(const View<Target>& view, StepKind kind) { directSum_.run(view, kind); }

  template <int Order>
  void spreadCharges(const View<Target>& view) {
    const Vec3<int> grid = view.params.grid;
    const typename Target::ForceSum sums{chargeSums_.data()};
    for (int atom = 0; atom < PMECHECK_INJECT(atomsToSpread, view.params.atomCount); ++atom) {
      const AtomSplines<P, Order> splines(view.sites[atom], grid);
      for (int k = 0; k < Order && splines.charge != 0; ++k) {
        const int plane = splines.z.point(k) * grid.y;
        splines.spread(k, [&](int x, int y, double share) { sums.add((plane + y) * grid.x + x, share); });
      }
    }
    forEachBlock(grid.z, fewestItems_ / (grid.x * grid.y), [&](int z) {
      for (int point = z * grid.x * grid.y, end = point + grid.x * grid.y; point < end; ++point) {
        storeCharge(view, point, sums.read(point));
        sums.clear(point);
      }
    });
  }

  void forwardFft(const View<Target>& view) const { fft_.forward(view.grid, view.spectrum); }
  void inverseFft(const View<Target>& view) const { fft_.inverse(view.spectrum, view.grid); }

  [[nodiscard]] int slots() const { return directSum_.slots(); }
  void setLennardJones(const Model& model) { directSum_.setLennardJones(model); }
  /// The rows grow by themselves.
  static void enlargeList() {}

 private:
  static constexpr std::align_val_t kAlignment{64};
  static constexpr int kBlockSize = 256;

  /// So many blocks stay on one thread.
  template <class Use>
  static void forEachBlock(int count, int together, const Use& use) {
    tbb::parallel_for(tbb::blocked_range<int>(0, count, std::max(together, 1)), [&](const auto& range) {
      for (int block = range.begin(); block < range.end(); ++block) {
        use(block);
      }
    });
  }

  struct Release {
    void operator()(void* memory) const { ::operator delete(memory, kAlignment); }
  };

  Fill fill_;
  int fewestItems_;
  DirectSum<P> directSum_;
  std::vector<double> chargeSums_;  ///< zero between steps
  Fft<typename P::Real> fft_;
  std::vector<std::unique_ptr<void, Release>> memory_;
  std::vector<std::span<double>> sums_;
};

}  // namespace pmecheck::cpu
