#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <numbers>
#include <random>
#include <sstream>

#include "md/runtime/printed.h"
#include "support/plain_ewald.h"
#include "support/systems.h"

namespace pmecheck::test {
namespace {

using Physics = OnEachDevice;
using Triple = std::array<double, 3>;

constexpr double kCoulomb = kChargeUnit * kChargeUnit;

/// Positive ions at the cell's corners and negative ones at an offset, repeated along each edge.
audit::Subject crystal(double edge, double angle, int repeats, double offset) {
  PlainEwald cell;
  cell.setCell({edge, edge, edge}, {angle, angle, angle});
  formats::Restart restart{.lengths = {edge * repeats, edge * repeats, edge * repeats},
                           .angles = {angle, angle, angle}};
  std::vector<double> charges;
  for (int index = 0; index < 2 * repeats * repeats * repeats; ++index) {
    Triple& position = restart.positions.emplace_back();
    for (int axis = 0, rest = index / 2; axis < 3; ++axis, rest /= repeats) {
      for (int k = 0; k < 3; ++k) {
        position[k] += (rest % repeats + index % 2 * offset) * cell.edges[axis][k];
      }
    }
    charges.push_back(index % 2 == 0 ? 1 : -1);
  }
  return makeSubject(pointCharges(charges), restart,
                     "&cntrl cut=9.5 /\n&ewald ew_coeff=0.45, order=6, nfft1=96, nfft2=96, nfft3=96 /");
}

TEST_P(Physics, CrystalsHaveTheirMadelungEnergy) {
  // Rock salt in its primitive cell, which is rhombohedral, and caesium chloride.
  const double rockSalt = 2.82;
  const double caesium = 4.12;
  for (const auto& [subject, constant, nearest] :
       {std::tuple{crystal(rockSalt * std::numbers::sqrt2, 60, 6, 0.5), 1.747564594633, rockSalt},
        std::tuple{crystal(caesium, 90, 5, 0.5), 1.762674773071, caesium * std::numbers::sqrt3 / 2}}) {
    const double perPair = -2 * nearest / (kCoulomb * subject.model.params.atomCount);
    EXPECT_NEAR(potential(subject) * perPair, constant, 2e-8);
    EXPECT_NEAR(potential(subject, Precision::spdp) * perPair, constant, 5e-6);
  }
}

TEST_P(Physics, MatchesAPlainEwaldSumInAnyCell) {
  std::mt19937_64 random(1);  // NOLINT(bugprone-random-generator-seed): the test must repeat
  std::uniform_real_distribution<double> uniform;
  for (const auto& [lengths, angles, count] :
       {std::tuple{Triple{17, 19, 23}, Triple{90, 90, 90}, 33},
        std::tuple{Triple{24, 22, 26}, Triple{62, 108, 75}, 257},
        std::tuple{Triple{21, 21, 21}, Triple{109.47, 109.47, 109.47}, 64},
        std::tuple{Triple{16.01, 16.01, 30}, Triple{90, 90, 90}, 2}}) {
    PlainEwald plain{.alpha = 0.4, .cutoff = 8, .highestWave = 22};
    plain.setCell(lengths, angles);
    formats::Restart restart{.lengths = lengths, .angles = angles};
    std::vector<double> charges;
    for (int atom = 0; atom < count; ++atom) {
      // The plain sum gets the atom inside the cell, and the engine an image up to 50 cells away.
      Triple& inside = plain.positions.emplace_back();
      Triple& outside = restart.positions.emplace_back();
      for (const Triple& edge : plain.edges) {
        const double fraction = atom == 0 ? 0 : uniform(random);
        const double cells = std::floor(100 * uniform(random) - 50);
        for (int k = 0; k < 3; ++k) {
          inside[k] += fraction * edge[k];
          outside[k] += (fraction + cells) * edge[k];
        }
      }
      charges.push_back(uniform(random) - 0.4);
      plain.charges.push_back(charges.back() * kChargeUnit);
    }
    plain.compute();
    const audit::Subject subject = makeSubject(
        pointCharges(charges), restart,
        "&cntrl cut=8 /\n&ewald ew_coeff=0.4, order=6, nfft1=98, nfft2=101, nfft3=105, netfrc=0 /");
    const md::Capture capture = probe(subject);
    std::vector<Vec3d> forces(count);
    std::ranges::transform(plain.forces, forces.begin(),
                           [](const Triple& f) { return Vec3d{f[0], f[1], f[2]}; });
    EXPECT_EQ(capture.record.pairs.count, plain.pairsWithinCutoff);
    EXPECT_NEAR(md::energiesOf(subject.model.params, capture.record)[Term::potential], plain.energy, 1e-5);
    EXPECT_LT(largestDifference(capture.forces[md::kAppliedForces], forces), 1e-5);
  }
}

TEST_P(Physics, ForcesAreTheGradientOfTheEnergy) {
  for (const char* system : {"ala2_tip3p", "tip4pew_oct"}) {
    audit::Subject subject =
        shippedSystem(system, "&cntrl /\n&ewald netfrc=0, nfft1=36, nfft2=36, nfft3=36 /");
    const md::Capture here = probe(subject);
    for (const int atom : {0, 1, 4, 6, 8, 9, 14, 17, 100}) {
      constexpr double step = 1e-5;
      const Vec3d direction = unit({1.0, -2.0 + atom % 5, 0.5});
      const Vec3d home = subject.start.positions[atom];
      std::array<double, 2> energies{};
      for (const int side : {0, 1}) {
        subject.start.positions[atom] = home + direction * (side == 0 ? -step : step);
        const md::StepRecord record = probe(subject).record;
        ASSERT_EQ(record.pairs, here.record.pairs) << "a pair crossed the cutoff";
        energies[side] = md::energiesOf(subject.model.params, record)[Term::potential];
      }
      subject.start.positions[atom] = home;
      EXPECT_NEAR(dot(here.forces[md::kAppliedForces][atom], direction),
                  (energies[0] - energies[1]) / (2 * step), 5e-6)
          << system << " atom " << atom;
    }
  }
}

TEST_P(Physics, TheVirialIsTheSlopeOfTheEnergyUnderAStretch) {
  const audit::Subject subject = shippedSystem(
      "nacl_charged", "&cntrl ntp=1 /\n&ewald netfrc=0, vdwmeth=0, nfft1=30, nfft2=30, nfft3=36 /");
  const md::Capture here = probe(subject);
  const auto energyAt = [&](double scale) {
    audit::Subject stretched = subject;
    stretched.start.scalars.scaling = Scaling::uniform(scale);
    for (int first = 0; const int size : subject.topology.moleculeSizes) {
      Vec3d moment;
      double mass = 0;
      for (int atom = first; atom < first + size; ++atom) {
        moment += subject.start.positions[atom] * subject.model.masses[atom];
        mass += subject.model.masses[atom];
      }
      for (int atom = first; atom < first + size; ++atom) {
        stretched.start.positions[atom] += moment * ((scale - 1) / mass);
      }
      first += size;
    }
    const md::StepRecord record = probe(stretched).record;
    EXPECT_EQ(record.pairs, here.record.pairs) << "a pair crossed the cutoff";
    return md::energiesOf(subject.model.params, record)[Term::potential];
  };
  constexpr double step = 1e-7;
  EXPECT_NEAR(md::energiesOf(subject.model.params, here.record)[Term::virial],
              (energyAt(1 + step) - energyAt(1 - step)) / (4 * step), 2e-4);
}

/// NIST's file as rigid SPC/E molecules, made whole.
audit::Subject nistWater(const nlohmann::json& table, const nlohmann::json& entry) {
  const auto cell = entry.at("cell").get<std::array<double, 6>>();
  formats::Restart restart{.lengths = {cell[0], cell[1], cell[2]}, .angles = {cell[3], cell[4], cell[5]}};
  const Cell shape = Cell::from(restart.lengths, restart.angles);
  std::istringstream lines(
      contentOf(sharedDir() / "oracle" / "nist-spce" / entry.at("file").get<std::string>()));
  const double hydrogen = table.at("q_H");
  std::vector<double> charges;
  Vec3d oxygen;
  for (std::string line; std::getline(lines, line);) {
    Vec3d r;
    std::string element;
    if (std::istringstream(line) >> element >> r.x >> r.y >> r.z >> element) {
      oxygen = element == "O" ? r : oxygen;
      const Vec3d cells = shape.toFraction(r - oxygen);
      r -= shape.edges.toCartesian({std::round(cells.x), std::round(cells.y), std::round(cells.z)});
      restart.positions.push_back({r.x, r.y, r.z});
      charges.push_back(element == "O" ? -2 * hydrogen : hydrogen);
    }
  }
  System topology = pointCharges(charges);
  const double sixth = std::pow(table.at("sigma").get<double>(), 6);
  const double depth = table.at("epsilon_over_kB");
  topology.typeCount = 2;
  topology.lennardJones = {{}, {}, {}, {4 * depth * sixth * sixth, 4 * depth * sixth}};
  for (int o = 0; o < static_cast<int>(charges.size()); o += 3) {
    topology.atoms[o].type = 1;
    topology.exclusions.insert(topology.exclusions.end(), {{o, o + 1}, {o, o + 2}, {o + 1, o + 2}});
  }
  // Four of the cells are exactly twice the cutoff wide.
  return makeSubject(
      topology, restart,
      fmt::format("&cntrl cut=9.9999999 /\n&ewald ew_coeff={} /", entry.at("alpha").get<double>()));
}

TEST_P(Physics, SharedNistSpceTerms) {
  SKIP_WITHOUT_SHARED();
  // e^2/(4 pi epsilon0 kB) in K Å, from CODATA, for Amber's Coulomb constant.
  constexpr double kelvin = 167100.947 / kCoulomb;
  const auto table =
      nlohmann::json::parse(contentOf(sharedDir() / "oracle" / "nist-spce" / "reference.json"));
  ASSERT_EQ(table.at("configurations").size(), 8U);
  for (const auto& entry : table.at("configurations")) {
    const audit::Subject subject = nistWater(table, entry);
    const md::Totals totals = probe(subject).record.totals;
    for (const auto& [name, ours] : {std::pair{"disp", totals[md::kVdwEnergy]},
                                     {"real", totals[md::kElecEnergy] * kelvin},
                                     {"intra", totals[md::kExcludedEnergy] * kelvin},
                                     {"self", subject.model.params.selfEnergy * kelvin}}) {
      EXPECT_NEAR(ours / entry.at("energy").at(name).get<double>(), 1, 6e-6)
          << entry.at("file") << " " << name;
    }
  }
}

RUN_ON_EACH_DEVICE(Physics);

}  // namespace
}  // namespace pmecheck::test
