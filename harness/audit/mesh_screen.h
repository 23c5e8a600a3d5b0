#pragma once

#include <tbb/cache_aligned_allocator.h>

#include "backends/cpu/fft.h"

namespace pmecheck::audit {

/// The reciprocal sum in float and with no budgets, several times as fast as the auditor's. It ignores how
/// engines differ at the grid's highest frequencies, so on a grid that is far too coarse it agrees with none.
/// One thread at a time may use it.
class MeshScreen {
 public:
  struct Sums {
    std::vector<Vec3d> forces;
    double energy = 0;
    Vec3d strain;
  };

  explicit MeshScreen(const md::Model& model);

  /// The positions must be finite.
  [[nodiscard]] Sums sum(const md::State& state);

 private:
  template <class T>
  using Aligned = std::vector<T, tbb::cache_aligned_allocator<T>>;

  template <int Order>
  void spread();
  void convolve(const Box& box, Sums& sums);
  template <int Order>
  void gather(const Box& box, Sums& sums);

  const md::Model* model_;
  cpu::Fft<float> fft_;
  std::vector<md::Site<Spdp>> sites_;
  /// The grid with longer rows, in which an atom's points along x lie side by side and never wrap.
  Aligned<float> padded_;
  Aligned<float> grid_;
  Aligned<md::Complex<float>> spectrum_;
};

}  // namespace pmecheck::audit
