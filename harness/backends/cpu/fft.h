#pragma once

#include "md/runtime/view.h"

namespace pmecheck::cpu {

using namespace md;

/// FFTW's real transforms of one grid, unnormalised. The arrays must be aligned to 64 bytes.
template <class Real>
class Fft {
 public:
  explicit Fft(const Vec3<int>& grid);

  void forward(Real* grid, Complex<Real>* spectrum) const;
  /// Destroys the spectrum.
  void inverse(Complex<Real>* spectrum, Real* grid) const;

 private:
  void* forward_ = nullptr;
  void* inverse_ = nullptr;
};

}  // namespace pmecheck::cpu
