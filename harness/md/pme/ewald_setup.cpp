#include "md/pme/ewald_setup.h"

#include <fmt/format.h>

#include <algorithm>
#include <complex>
#include <numbers>

#include "base/errors.h"
#include "md/pme/splines.h"

namespace pmecheck::md {
namespace {

using std::numbers::pi;

constexpr int kLargestGrid = 1024;

/// The root of erfc(alpha cut)/cut = tolerance.
double coefficientFor(double cutoff, double tolerance) {
  double low = 0;
  double high = 16 / cutoff;
  for (int i = 0; i < 64; ++i) {
    const double middle = (low + high) / 2;
    (std::erfc(middle * cutoff) / cutoff >= tolerance ? low : high) = middle;
  }
  return low;
}

/// sander's choice: the next product of 2, 3 and 5 from the whole Ångströms in the edge.
int gridFor(double length, int multiple) {
  for (int size = std::max(static_cast<int>(length), 6);; ++size) {
    if (hasSmallFactors(size) && size % multiple == 0) {
      return size;
    }
  }
}

/// The factor on each structure factor that makes the spline's aliases do least harm.
double leastSquaresFactor(int m, int size, int order) {
  double lower = 1;
  double upper = 1;
  for (int j = -50; j <= 50 && m != 0; ++j) {
    const double alias = j == 0 ? 0 : std::pow(static_cast<double>(m) / (m + j * size), order);
    lower += alias;
    upper += alias * alias;
  }
  return lower / upper;
}

void appendFactors(std::vector<double>& factors, int size, const formats::Mdin& mdin) {
  std::vector<double> moduli(size);
  withOrder(mdin.order, [&]<int Order>() {
    const Spline<double, Order> spline(0);
    for (int k = 0; k < size; ++k) {
      std::complex<double> transform;
      for (int j = 0; j < Order; ++j) {
        transform += std::polar(spline.value[j], 2 * pi * (k * j % size) / size);
      }
      moduli[k] = std::norm(transform);
    }
  });
  for (int k = 0; k < size; ++k) {
    // A spline of odd order has a zero at the highest frequency.
    const double modulus = moduli[k] < 1e-7 ? (moduli[k - 1] + moduli[(k + 1) % size]) / 2 : moduli[k];
    // On an odd grid sander takes the highest frequency for its negative alias here.
    const int m = k < size / 2 ? k : k - size;
    const double factor = mdin.optInfl == 1 ? leastSquaresFactor(m, size, mdin.order) : 1;
    factors.push_back(factor * factor / modulus);
  }
}

}  // namespace

bool hasSmallFactors(int size) {
  for (const int prime : {2, 3, 5}) {
    while (size % prime == 0) {
      size /= prime;
    }
  }
  return size == 1;
}

void addEwald(Model& model, const formats::Mdin& mdin) {
  Parameters& params = model.params;
  params.order = mdin.order;
  params.removeNetForce = mdin.netfrc == 1;
  params.alpha = mdin.ewCoeff > 0 ? mdin.ewCoeff : coefficientFor(mdin.cut, mdin.dsumTol);
  if (!(params.alpha > 0 && params.alpha * params.cutoff <= kStrongestScreening)) {
    throw InputError(fmt::format("{}: ew_coeff times cut is {:.3g}; above 0 and up to {} is supported",
                                 mdin.fileName, params.alpha * params.cutoff, kStrongestScreening));
  }

  std::array<int, 3> grid = mdin.nfft;
  for (int axis = 0; axis < 3; ++axis) {
    if (grid[axis] == 0) {
      grid[axis] = gridFor(params.cell.lengths[axis], axis == 0 ? 2 : 1);
    }
    if (grid[axis] < mdin.order || grid[axis] > kLargestGrid) {
      throw InputError(fmt::format("{}: nfft{} is {}; from the spline order to {} is supported",
                                   mdin.fileName, axis + 1, grid[axis], kLargestGrid));
    }
    appendFactors(model.meshFactors, grid[axis], mdin);
  }
  params.grid = {grid[0], grid[1], grid[2]};

  long double charge = 0;
  long double squares = 0;
  for (const double q : model.charges) {
    charge += q;
    squares += static_cast<long double>(q) * q;
  }
  params.selfEnergy = -params.alpha * std::numbers::inv_sqrtpi * static_cast<double>(squares);
  params.plasmaTimesVolume = -pi * static_cast<double>(charge * charge) / (2 * params.alpha * params.alpha);
}

}  // namespace pmecheck::md
