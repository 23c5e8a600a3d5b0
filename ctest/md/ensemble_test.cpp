#include "md/integrate/random.h"
#include "md/runtime/printed.h"
#include "support/systems.h"

// An ideal gas has exact answers for the thermostat and the barostat.

namespace pmecheck::test {
namespace {

class Ensemble : public OnEachDevice {
 protected:
  static constexpr int kAtoms = 100;

  /// Of the second half of the run.
  double meanOf(Term term, const std::string& settings) {
    formats::Restart restart{.lengths = {30, 30, 30}, .angles = {90, 90, 90}};
    for (int atom = 0; atom < kAtoms; ++atom) {
      restart.positions.push_back({atom * 0.3, atom * 1.7, atom * 2.9});
    }
    const audit::Subject gas =
        makeSubject(pointCharges(std::vector<double>(kAtoms)), restart,
                    "&cntrl ig=5, ntpr=1, cut=3, " + settings + " /\n&ewald nfft1=6, nfft2=6, nfft3=6 /");
    const worker::Observations seen = run({.model = gas.model, .start = gas.start});
    const std::span late = std::span(seen.records).subspan(seen.records.size() / 2);
    double total = 0;
    for (const md::StepRecord& record : late) {
      total += md::energiesOf(gas.model.params, record)[term];
    }
    return total / static_cast<double>(late.size());
  }
};

TEST_P(Ensemble, LangevinDynamicsReachesItsTemperatureAtAnyFriction) {
  EXPECT_NEAR(meanOf(Term::temperature, "nstlim=3000, dt=0.004, ntt=3, gamma_ln=50, temp0=400"), 400, 6);
  EXPECT_NEAR(meanOf(Term::temperature, "nstlim=3000, dt=0.004, ntt=3, gamma_ln=250, temp0=400"), 400, 6);
}

TEST_P(Ensemble, MonteCarloGivesTheIdealGasLaw) {
  const double volume = (kAtoms + 1) * md::kBoltzmann * 300 * md::kBarPerEnergyDensity / 100;
  EXPECT_NEAR(
      meanOf(Term::volume, "nstlim=3000, ntt=3, gamma_ln=1, ntp=1, barostat=2, mcbarint=1, pres0=100") /
          volume,
      1, 0.03);
}

RUN_ON_EACH_DEVICE(Ensemble);

TEST(Velocities, AreDrawnAtTheirTemperatureWithoutDrift) {
  const audit::Subject subject = shippedSystem("peptide_ff19sb_opc", "&cntrl tempi=250, ig=7 /");
  double twiceKinetic = 0;
  Vec3d momentum;
  for (std::size_t atom = 0; const Vec3d& v : subject.start.velocities) {
    twiceKinetic += subject.model.masses[atom] * dot(v, v);
    momentum += v * subject.model.masses[atom++];
  }
  EXPECT_NEAR(twiceKinetic / (3 * subject.model.params.realAtomCount * md::kBoltzmann), 250, 12);
  EXPECT_LT(norm(momentum), 1e-9);
}

/// The first known answer that Random123 publishes for Philox4x32-10.
TEST(RandomNumbers, AreThoseOfPhilox) {
  EXPECT_EQ(md::uniforms(0, md::RandomUse::velocities, 0, 0)[0], (0x6627'E8D5U + 0.5) * 0x1p-32);
}

}  // namespace
}  // namespace pmecheck::test
