#include "backends/cpu/fft.h"

#include <fftw3.h>

#include <map>
#include <mutex>

#include "base/errors.h"
#include "md/pme/mesh.h"

namespace pmecheck::cpu {
namespace {

template <class Real>
struct Fftw;

template <>
struct Fftw<double> {
  using Plan = fftw_plan;
  using Pair = fftw_complex;
  static constexpr auto planForward = fftw_plan_dft_r2c_3d;
  static constexpr auto planInverse = fftw_plan_dft_c2r_3d;
  static constexpr auto forward = fftw_execute_dft_r2c;
  static constexpr auto inverse = fftw_execute_dft_c2r;
};

template <>
struct Fftw<float> {
  using Plan = fftwf_plan;
  using Pair = fftwf_complex;
  static constexpr auto planForward = fftwf_plan_dft_r2c_3d;
  static constexpr auto planInverse = fftwf_plan_dft_c2r_3d;
  static constexpr auto forward = fftwf_execute_dft_r2c;
  static constexpr auto inverse = fftwf_execute_dft_c2r;
};

template <class Real>
auto* asPairs(void* spectrum) {
  return static_cast<typename Fftw<Real>::Pair*>(spectrum);
}

}  // namespace

template <class Real>
Fft<Real>::Fft(const Vec3<int>& grid) {
  // FFTW_ESTIMATE times nothing, so the plan is the same on every run. It looks at the arrays only
  // for their alignment.
  alignas(64) std::array<Real, 16> real{};
  alignas(64) std::array<Real, 16> pairs{};
  // The planner serves one thread at a time and is slower than a transform, so plans are kept and shared.
  static std::mutex mutex;
  // NOLINTNEXTLINE(cppcoreguidelines-owning-memory, cppcoreguidelines-avoid-non-const-global-variables): to
  // the end
  static auto& plans = *new std::map<std::array<int, 3>, std::pair<void*, void*>>;
  const std::scoped_lock lock(mutex);
  auto& [forward, inverse] = plans[{grid.x, grid.y, grid.z}];
  if (forward == nullptr) {
    forward = Fftw<Real>::planForward(grid.z, grid.y, grid.x, real.data(), asPairs<Real>(pairs.data()),
                                      FFTW_ESTIMATE);
    inverse = Fftw<Real>::planInverse(grid.z, grid.y, grid.x, asPairs<Real>(pairs.data()), real.data(),
                                      FFTW_ESTIMATE);
  }
  if (forward == nullptr || inverse == nullptr) {
    throw RunError("FFTW cannot transform this grid; choose other sizes for nfft1 to nfft3");
  }
  forward_ = forward;
  inverse_ = inverse;
}

template <class Real>
void Fft<Real>::forward(Real* grid, Complex<Real>* spectrum) const {
  Fftw<Real>::forward(static_cast<typename Fftw<Real>::Plan>(forward_), grid, asPairs<Real>(spectrum));
}

template <class Real>
void Fft<Real>::inverse(Complex<Real>* spectrum, Real* grid) const {
  Fftw<Real>::inverse(static_cast<typename Fftw<Real>::Plan>(inverse_), asPairs<Real>(spectrum), grid);
}

template class Fft<float>;
template class Fft<double>;

}  // namespace pmecheck::cpu
