#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "support/systems.h"

namespace pmecheck::test {
namespace {

constexpr std::array<double, 3> kLengths{60, 70, 50};

/// Random charges, in the whole cell or in part of its height.
struct Scatter {
  int atoms = 0;
  int order = 4;
  std::array<int, 3> grid{};
  double height = 1;
  double lowestCharge = -1;
  double highestCharge = 1;

  [[nodiscard]] audit::Subject subject() const {
    std::mt19937_64 random(atoms);
    std::uniform_real_distribution<double> uniform;
    formats::Restart restart{.lengths = kLengths, .angles = {90, 90, 90}};
    std::vector<double> charges;
    for (int atom = 0; atom < atoms; ++atom) {
      restart.positions.push_back({kLengths[0] * uniform(random), kLengths[1] * uniform(random),
                                   kLengths[2] * (0.5 + height * uniform(random))});
      charges.push_back(lowestCharge + (highestCharge - lowestCharge) * uniform(random));
    }
    return makeSubject(pointCharges(charges), restart,
                       fmt::format("&cntrl cut=8 /\n&ewald order={}, nfft1={}, nfft2={}, nfft3={} /", order,
                                   grid[0], grid[1], grid[2]));
  }

  /// The B-spline from its closed form, which the engine does not use.
  [[nodiscard]] double spline(long double u) const {
    long double sum = 0;
    long double factor = 1 / std::tgamma(order);
    for (int k = 0; k < u; ++k) {
      sum += factor * std::pow(u - k, order - 1);
      factor *= -(order - k) / (k + 1.0L);
    }
    return static_cast<double>(sum);
  }

  [[nodiscard]] std::vector<long double> chargeGrid(const audit::Subject& subject) const {
    std::vector<long double> sums(static_cast<std::size_t>(grid[0]) * grid[1] * grid[2]);
    for (int atom = 0; atom < atoms; ++atom) {
      std::array<std::vector<std::pair<int, double>>, 3> weights;
      for (int axis = 0; axis < 3; ++axis) {
        const long double u = (subject.start.positions[atom][axis] / kLengths[axis] + 1.5L) * grid[axis];
        for (auto point = static_cast<int>(u); u - point < order; --point) {
          weights[axis].emplace_back(point % grid[axis], spline(u - point));
        }
      }
      for (const auto& [z, c] : weights[2]) {
        for (const auto& [y, b] : weights[1]) {
          for (const auto& [x, a] : weights[0]) {
            sums[(z * grid[1] + y) * grid[0] + x] += subject.model.charges[atom] * a * b * c;
          }
        }
      }
    }
    return sums;
  }
};

class ChargeGrid : public OnEachDevice {
 protected:
  /// A step with the same positions then shows that the probes left nothing behind.
  void expectThePlainSum(const Scatter& scatter) {
    const audit::Subject subject = scatter.subject();
    const std::vector<long double> expected = scatter.chargeGrid(subject);
    const auto largest = std::abs(std::ranges::max(expected, {}, [](auto sum) { return std::abs(sum); }));
    for (const Precision precision : kPrecisions) {
      const worker::Observations seen = run({.model = subject.model,
                                             .start = subject.start,
                                             .precision = precision,
                                             .fill = md::Fill::poison,
                                             .probe = worker::Job::Probe::stages,
                                             .captureSteps = {0}});
      ASSERT_TRUE(seen.stages && seen.captures.size() == 1) << seen.blowUp;
      const md::Stages stages = seen.stages.value_or(md::Stages{});
      ASSERT_EQ(stages.grids[md::kChargeGrid].size(), expected.size());
      // SPFP may round each addend to its fixed step.
      const auto rounding = largest * (precision == Precision::dpdp ? 1e-13 : 1e-6) +
                            (precision == Precision::spfp ? 4 / Spfp::kStepsPerUnit : 0);
      for (std::size_t point = 0; point < expected.size(); ++point) {
        ASSERT_NEAR(stages.grids[md::kChargeGrid][point], expected[point], rounding)
            << nameOf(precision) << ", " << scatter.atoms << " atoms, point " << point;
      }
      EXPECT_EQ(
          largestDifference(seen.captures[0].forces[md::kMeshForces], stages.whole.forces[md::kMeshForces]),
          0);
    }
  }
};

TEST_P(ChargeGrid, HoldsFewAtomsOrManyOnGridsOfAnySize) {
  expectThePlainSum({4000, 4, {34, 35, 37}});
  expectThePlainSum({4001, 6, {34, 33, 37}});
  expectThePlainSum({5000, 5, {98, 67, 5}});
}

TEST_P(ChargeGrid, HoldsAtomsThatCrowdIntoOnePlane) {
  expectThePlainSum({.atoms = 9000, .grid = {66, 70, 50}, .height = 0.03});
}

TEST_P(ChargeGrid, HoldsThousandsOfLikeChargesOnOnePoint) {
  expectThePlainSum({.atoms = 12000, .order = 6, .grid = {6, 6, 6}, .lowestCharge = 0.8});
}

TEST_P(ChargeGrid, KeepsItsDigitsForChargesOfAnySize) {
  expectThePlainSum({.atoms = 100, .grid = {32, 32, 32}, .lowestCharge = -1e-7, .highestCharge = 1e-7});
  expectThePlainSum({.atoms = 101, .grid = {32, 32, 32}, .lowestCharge = -300, .highestCharge = 300});
}

RUN_ON_EACH_DEVICE(ChargeGrid);

}  // namespace
}  // namespace pmecheck::test
