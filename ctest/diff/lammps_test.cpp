#include <cmath>
#include <functional>
#include <random>

#include "diff/judged.h"

namespace pmecheck::test {
namespace {

/// The values of the columns Temp, E_pair and any more, by row.
using ThermoRow = std::function<std::vector<double>(int)>;

/// A run of 500 atoms that prints every tenth step, after these commands.
std::string thermoLog(int ranks, const std::string& commands, int rows, const ThermoRow& row,
                      const std::string& more = "") {
  std::string text = fmt::format(
      "LAMMPS (29 Sep 2021)\nunits lj\n  1 by 1 by {} MPI processor grid\ncreate_atoms 1 box\nCreated 500 "
      "atoms\n{}\nrun {}\n"
      "Per MPI rank memory allocation (min/avg/max) = 3 | 3 | 3 Mbytes\nStep Temp E_pair {}\n",
      ranks, commands, 10 * (rows - 1), more);
  for (int i = 0; i < rows; ++i) {
    text += fmt::format("{}", 10 * i);
    for (const double value : row(i)) {
      text += fmt::format(" {:.8g}", value);
    }
    text += "\n";
  }
  return text + "Loop time of 1 on 1 procs\n";
}

std::vector<double> calm(int row) { return {1.2 + 0.03 * std::sin(row), -5.1 + 0.02 * std::cos(1.3 * row)}; }

/// From row `from` on, thermal noise of its own about this temperature.
ThermoRow noisy(unsigned seed, double temperature, int from = 1) {
  return [generator = std::mt19937(seed), temperature, from](int row) mutable {
    std::uniform_real_distribution noise(-1.0, 1.0);
    return row < from ? calm(row)
                      : std::vector{temperature + 0.07 * noise(generator), -5.1 + 0.05 * noise(generator)};
  };
}

TEST(Lammps, VelocitiesThatGoByTheRanksAreNeitherAFaultNorRounding) {
  const std::string one = output("lammps/ranks-1.log");
  const std::string four = output("lammps/ranks-4.log");
  expectJudged(one, four, "UNSURE the random streams seem to differ", "velocity create");
  expectJudged(one, replaced(four, "1 by 2 by 2", "1 by 1 by 1"), "FAIL");
  expectJudged(one, replaced(replaced(four, "1 by 2 by 2", "1 by 1 by 1"), "2021", "2022"), "UNSURE");
  expectJudged(one, replaced(four, "-6.5548355", "-6.5568355"), "FAIL", "at step 0");
  expectJudged(one, replaced(four, "1.5 31", "1.5 32"), "UNSURE the random streams differ");
  const auto byPosition = [](const std::string& log) { return replaced(log, "1.5 31", "1.5 31 loop geom"); };
  expectJudged(byPosition(one), byPosition(four), "UNSURE");
}

TEST(Lammps, AThermostatMustHoldItsTarget) {
  const std::string bath = "fix 2 all langevin 1.2 1.2 0.1 4411";
  const std::string saved = thermoLog(1, bath, 150, noisy(1, 1.2));
  expectJudged(saved, thermoLog(2, bath, 150, noisy(2, 1.2)), "UNSURE the random streams",
               "the statistics agree");
  expectJudged(saved, thermoLog(2, bath, 150, noisy(2, 1.1)), "FAIL a thermostat misses its target",
               "the new run");
  expectJudged(thermoLog(2, bath, 150, noisy(2, 1.1)), saved, "FAIL a thermostat misses", "the saved run");
  expectJudged(thermoLog(1, bath, 6, noisy(1, 1.2)), thermoLog(2, bath, 6, noisy(2, 1.2)), "UNSURE");
  // Both may count the degrees of freedom of a wall.
  expectJudged(thermoLog(1, bath, 150, noisy(1, 1.0)), thermoLog(2, bath, 150, noisy(2, 1.0)), "UNSURE",
               "the statistics agree");
}

TEST(Lammps, ADrawExplainsNoDifferenceThatBeginsLater) {
  const std::string bath = "fix 2 all langevin 1.2 1.2 0.1 4411";
  EXPECT_THAT(judged(thermoLog(1, bath, 60, calm), thermoLog(2, bath, 60, noisy(2, 1.2, 20))),
              testing::StartsWith("FAIL"));
  const std::string insertion = "fix 2 all deposit 10 1 100 7 region slab";
  expectJudged(thermoLog(1, insertion, 60, calm), thermoLog(2, insertion, 60, noisy(2, 1.2, 20)), "UNSURE",
               "fix deposit");
  expectJudged(thermoLog(1, insertion, 60, calm), thermoLog(1, insertion, 60, noisy(2, 1.2, 20)), "FAIL");
}

TEST(Lammps, TakesTheRateOfChaosFromTheDataButNotFromAFault) {
  const auto parting = [](const std::function<double(int)>& size) {
    return thermoLog(1, "timestep 0.0002", 120, [&](int row) {
      const double offset = std::min(size(row), 0.02);
      return std::vector{calm(row)[0] + offset * std::sin(2.1 * row),
                         calm(row)[1] + offset * std::cos(2.9 * row)};
    });
  };
  const std::string saved = parting([](int) { return 0; });
  // 150 per unit of time, which is six times what a liquid is allowed.
  expectJudged(saved, parting([](int row) { return 1e-16 * std::exp(0.3 * row); }), "DRIFT");
  expectJudged(saved, parting([](int row) { return 1e-7 * row * row * row; }), "FAIL");
  expectJudged(saved, parting([](int row) { return row > 100 ? 2e-6 * std::pow(row - 100, 3) : 0; }), "FAIL");
  expectJudged(saved, parting([](int row) { return row > 60 ? 0.01 : 0; }), "FAIL");
}

TEST(Lammps, AJumpFromTheLastDigitIsNoChaosHoweverLongTheTimeStep) {
  const std::string slow = "timestep 1";
  expectJudged(thermoLog(1, slow, 12, calm), thermoLog(1, slow, 12, noisy(2, 1.2, 8)), "UNSURE", "step 80");
}

/// With steps this long, chaos is allowed any difference by the first row.
constexpr const char* kLongSteps = "timestep 1";

TEST(Lammps, RunsThatPartBeforeTheirSecondRowAreNotShownToDifferByRounding) {
  expectJudged(thermoLog(1, kLongSteps, 60, noisy(1, 1.2)), thermoLog(1, kLongSteps, 60, noisy(2, 1.2)),
               "UNSURE the runs have already parted", "step 10");
}

TEST(Lammps, OneQuantityDoesNotPartWithoutTheOthers) {
  const auto log = [](double pressure) {
    return thermoLog(
        1, "units metal", 12,
        [&](int row) {
          return std::vector{calm(row)[0], calm(row)[1], pressure * (30 + 9 * std::sin(2 * row))};
        },
        "Press");
  };
  expectJudged(log(1), log(1.05), "UNSURE one quantity differs", "Press");
  expectJudged(log(1), log(1.0001), "DRIFT");
}

/// Two runs that part gradually, and from row 30 on have noise of their own.
ThermoRow partingFromCalm(unsigned seed, const std::function<double(int)>& temperature) {
  return [noise = noisy(seed, 1.2, 0), temperature](int row) {
    const double share = std::min(1e-7 * std::pow(1.7, row), 1.0);
    const std::vector<double> own = noise(row);
    return std::vector{temperature(row) * std::lerp(calm(row)[0], own[0], share),
                       std::lerp(calm(row)[1], own[1], share)};
  };
}

double unchanged(int /*row*/) { return 1; }

TEST(Lammps, AShiftThatBeginsLateShowsInTheLastThird) {
  const std::string saved = thermoLog(1, "", 600, partingFromCalm(1, unchanged));
  expectJudged(saved, thermoLog(1, "", 600, partingFromCalm(2, unchanged)), "DRIFT",
               "only their statistics were compared");
  expectJudged(saved, thermoLog(1, "", 600, partingFromCalm(2, [](int row) { return row < 400 ? 1 : 0.88; })),
               "UNSURE the statistics disagree", "the last third");
}

TEST(Lammps, IdentitiesOfTheSavedRunHoldAfterTheRunsHaveParted) {
  const auto log = [](unsigned seed, std::size_t spoiled) {
    const ThermoRow parted = partingFromCalm(seed, unchanged);
    return thermoLog(
        1, "", 60,
        [&](int row) {
          const std::vector<double> own = parted(row);
          const double t = own[0];
          const double e = own[1];
          std::vector values{t, e, 1.497 * t, 0.7 * e, 0.3 * e, e + t, e, t, (2 * e + 2 * t) / 3, e};
          values.push_back(0);
          values[spoiled] *= row == 50 ? 1.0001 : 1;
          values.pop_back();
          return values;
        },
        "KinEng E_vdwl E_coul Pxx Pyy Pzz Press PotEng");
  };
  const std::string saved = log(1, 10);
  expectJudged(saved, log(2, 10), "DRIFT");
  for (const auto& [column, part] :
       {std::pair(2, "temperature"), {3, "E_pair"}, {9, "potential energy"}, {8, "pressure"}}) {
    expectJudged(saved, log(2, column), "UNSURE the energies do not add up: at step 500", part);
  }
  // What the saved run breaks too, at whichever step, is no identity.
  expectJudged(log(1, 2), log(2, 0), "DRIFT");
}

TEST(Lammps, OnlyWhatIsTinyInBothIsZero) {
  const auto withColumn = [](const std::string& commands, double value, const std::string& name = "v_p") {
    return thermoLog(
        1, commands, 5, [&](int row) { return std::vector{calm(row)[0], calm(row)[1], value * (row + 1)}; },
        name);
  };
  expectJudged(withColumn("", 4.5e-16), withColumn("", -1.3e-16), "DRIFT");
  expectJudged(withColumn("", 4.5e-16), withColumn("", 0.013), "FAIL", "v_p");
  expectJudged(withColumn("units si", 4.5e-16), withColumn("units si", -1.3e-16), "FAIL", "v_p");
  expectJudged(withColumn("compute a all msd", 0.13, "c_a[4]"),
               withColumn("compute b all msd", 0.13, "c_b[4]"), "PASS");
  expectJudged(withColumn("compute a all msd", 0.13, "c_a[4]"),
               withColumn("compute b all vacf", 0.13, "c_b[4]"), "UNSURE a term is missing");
}

TEST(Lammps, NamesAndDefaultsAreNoSettings) {
  const auto nudged = [](int row) { return std::vector{calm(row)[0] + 1e-6, calm(row)[1]}; };
  const std::string saved = thermoLog(1, "neigh_modify delay 0\nfix 1 all nvt temp 1 2 0.5", 5, calm);
  expectJudged(saved,
               thermoLog(1,
                         "neigh_modify one 500 delay 0\ntimestep 0.005\nfix 9 all ave/time 1 1 1 c_x\nfix "
                         "hot all nvt temp 1.0 2.0 0.5 tchain 3",
                         5, nudged),
               "DRIFT");
  expectJudged(saved, thermoLog(1, "fix hot all nvt temp 1 2 0.6", 5, nudged), "UNSURE a setting changed",
               "fix nvt");
  expectJudged(saved, thermoLog(1, "timestep 0.004", 5, nudged), "UNSURE a setting changed", "timestep");
}

TEST(Lammps, ARunAfterAMinimiserCountsFromItsOwnStart) {
  const auto log = [](int first, int length, double last) {
    std::string text = fmt::format(
        "LAMMPS (29 Sep 2021)\nunits metal\nminimize 0 0 99 999\nStep Time PotEng\n0 0 -300.12345\n{0} 0 "
        "-382.32001\nLoop time of 1\n"
        "Energy initial, next-to-last, final =\n-300.12345 -382.32001 -382.32001\nrun 60\nStep Time "
        "PotEng\n{0} 0.0{0} -382.32001\n",
        first);
    for (int step = first / 10 * 10 + 10; step < first + length; step += 10) {
      text += fmt::format("{} {} {:.5f}\n", step, step / 1e3, -382.32 + (step - first) / 30.0);
    }
    return text + fmt::format("{} {} {}\nLoop time of 1\n", first + length, (first + length) / 1e3, last);
  };
  expectJudged(log(53, 60, -380.32001), log(45, 60, -380.32001), "PASS");
  expectJudged(log(53, 60, -380.32001), log(45, 60, -379.32001), "FAIL");
  expectJudged(log(53, 60, -380.32001), log(45, 50, -380.32001), "UNSURE the runs differ in length");
}

TEST(Lammps, ReadsEveryStyleOfThermoOutput) {
  const std::string plain = output("lammps/ranks-1.log");
  const std::string yaml = output("lammps/yaml.log");
  expectJudged(plain, yaml, "PASS");
  expectJudged(yaml, yaml.substr(yaml.find("---\nkeywords")), "PASS");
  expectJudged(plain, replaced(yaml, "-6.5548355", "-6.5568355"), "FAIL", "E_pair");
  expectJudged(plain, replaced(yaml, "-6.5548355", "-nan"), "FAIL NaN");
  expectJudged(yaml, yaml.substr(0, yaml.find("  - [200")), "ERROR", "after step 190");

  const std::string untimed = output("lammps/timer-off.log");
  const std::size_t lastRow = untimed.rfind("      70");
  expectJudged(untimed, untimed, "PASS");
  expectJudged(untimed, untimed.substr(0, lastRow), "ERROR");
  expectJudged(untimed, std::string(untimed).insert(untimed.find('.', lastRow) + 1, "9"), "FAIL",
               "step 70 of run 4");

  for (const char* heading : {"Time Temp", "Elapsed Temp", "own names"}) {
    const auto log = [&](double last) {
      return fmt::format(
          "LAMMPS (2 Aug 2023)\nunits lj\nrun 40\nMemory usage per processor = 2 Mbytes\n{}\n0 1.2345678\n20 "
          "1.1345678\n40 {}\nLoop time of 1\n",
          heading, last);
    };
    expectJudged(log(1.3345678), log(1.3345678), "PASS");
    expectJudged(log(1.3345678), log(std::nan("")), "FAIL NaN");
  }
}

/// 64 atoms, listed from the last if `isReversed`.
std::string dumpOf(bool isReversed, const std::function<int(int)>& idOf,
                   const std::function<double(int, int)>& moved, double force = 1) {
  std::string text;
  for (int frame = 0; frame < 3; ++frame) {
    text += fmt::format(
        "ITEM: TIMESTEP\n{}\nITEM: NUMBER OF ATOMS\n64\nITEM: BOX BOUNDS pp pp ff\n0 8\n0 8\n0 8\nITEM: "
        "ATOMS id type x y z fx fy fz\n",
        50 * frame);
    for (int row = 0; row < 64; ++row) {
      const int atom = isReversed ? 63 - row : row;
      text += fmt::format("{} {} {:g} {} {} {:g} {:g} {:g}\n", idOf(atom), 1 + atom % 2,
                          atom % 4 * 2 + 0.1 * frame + moved(frame, atom), atom / 4 % 4 * 2, atom / 16 * 2,
                          force * std::sin(atom), force * std::cos(atom), force * std::sin(3 * atom));
    }
  }
  return text;
}

TEST(Lammps, MatchesTheAtomsOfTwoDumps) {
  const auto inOrder = [](int atom) { return atom + 1; };
  const auto byRank = [](int atom) { return atom * 5 % 64 + 1; };
  const auto unmoved = [](int, int) { return 0.0; };
  const std::string saved = dumpOf(false, inOrder, unmoved);
  expectJudged(saved, dumpOf(true, inOrder, unmoved), "PASS");
  expectJudged(saved, dumpOf(true, byRank, unmoved), "PASS");
  expectJudged(saved, dumpOf(true, byRank, unmoved, 1.001), "FAIL the force differs by a factor");
  expectJudged(saved, dumpOf(true, inOrder, [](int, int atom) { return atom == 8 ? 0.5 : 0; }), "FAIL",
               "x of atom 9's position");
  expectJudged(saved,
               dumpOf(true, inOrder, [](int frame, int atom) { return frame * 1e-3 * std::sin(atom); }),
               "UNSURE");
  expectJudged(saved, replaced(saved, "\n2 2 ", "\n2 1 "), "UNSURE the atoms differ in type");
  expectJudged(saved, replaced(saved, "\n2 2 2 ", "\n2 2 nan "), "FAIL NaN");
  expectJudged(saved, saved.substr(0, saved.size() / 2), "ERROR");
}

}  // namespace
}  // namespace pmecheck::test
