#include "md/pme/ewald_setup.h"

#include <algorithm>
#include <complex>
#include <numbers>

#include "md/pme/splines.h"

namespace pmecheck::md {
namespace {

using std::numbers::pi;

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

void appendFactors(std::vector<double>& factors, int size, int order, Conventions::Mesh mesh) {
  std::vector<double> moduli(size);
  withOrder(order, [&]<int Order>() {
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
    const double factor = mesh == Conventions::Mesh::leastSquaresPme ? leastSquaresFactor(m, size, order) : 1;
    factors.push_back(factor * factor / modulus);
  }
}

}  // namespace

void addEwald(Model& model, const Protocol& protocol, const Conventions& conventions) {
  Parameters& params = model.params;
  params.order = protocol.order;
  params.removeNetForce = conventions.removesNetForce;
  params.doublesTopPlane = conventions.doublesTopPlane;
  params.alpha = protocol.alpha;
  params.grid = protocol.grid;
  for (int axis = 0; axis < 3; ++axis) {
    appendFactors(model.meshFactors, params.grid[axis], params.order, conventions.mesh);
  }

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
