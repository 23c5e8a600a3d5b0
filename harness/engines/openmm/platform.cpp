#include "engines/openmm/platform.h"

#include "formats/openmm/units.h"

namespace pmecheck::engines::openmm {
namespace {

/// Pairs and mesh in float, from coordinates rounded to float. Listed terms and motion are the Reference
/// platform's.
Arithmetic onCpu(double alphaTimesCutoff) {
  // erfc(z) + 2 z exp(-z^2) / sqrt(pi) is interpolated linearly in a table of 2048 steps up to the cutoff.
  constexpr double largestSecondDerivative = 1.33;
  const double spacing = alphaTimesCutoff / 2048;
  return {.pairs = kFloatRounding,
          .parameters = kFloatRounding,
          .positions = kFloatRounding,
          .screening = largestSecondDerivative * spacing * spacing / 8,
          .energySums = kFloatRounding};
}

Arithmetic onCuda(const std::string& precision) {
  // Parameters are floats even in double.
  Arithmetic arithmetic = precision == "double" ? Arithmetic{.parameters = kFloatRounding} : kFloatArithmetic;
  arithmetic.forceQuantum = 0x1p-32 / formats::openmm::kForce;
  if (precision != "double") {
    arithmetic.screening = 1.5e-7;  // of Abramowitz and Stegun's formula 7.1.26
  }
  if (precision == "mixed") {
    arithmetic.integrator = kFloatRounding * kFloatRounding;  // a position is the sum of two floats
  }
  return arithmetic;
}

}  // namespace

Platform platformOf(const Launch& launch) {
  if (launch.isOnGpu) {
    return {"CUDA", launch.precision};
  }
  return {launch.precision == "double" ? "Reference" : "CPU"};
}

Arithmetic arithmeticOf(const Platform& platform, double alphaTimesCutoff) {
  if (platform.name == "Reference") {
    return {};
  }
  return platform.name == "CPU" ? onCpu(alphaTimesCutoff) : onCuda(platform.precision);
}

}  // namespace pmecheck::engines::openmm
