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

TEST(Lammps, VelocitiesThatGoByTheRanksAreHarmlessOnlyIfAllElseAgrees) {
  const std::string one = output("lammps/ranks-1.log");
  const std::string four = output("lammps/ranks-4.log");
  expectJudged(one, four, "DRIFT the random stream changes with the ranks", "velocity create");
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
  expectJudged(saved, thermoLog(2, bath, 150, noisy(2, 1.2)), "DRIFT the random stream changes");
  expectJudged(saved, thermoLog(2, bath, 150, noisy(2, 1.1)), "FAIL a thermostat misses its target",
               "the new run");
  expectJudged(thermoLog(2, bath, 150, noisy(2, 1.1)), saved, "FAIL a thermostat misses", "the saved run");
  expectJudged(thermoLog(1, bath, 6, noisy(1, 1.2)), thermoLog(2, bath, 6, noisy(2, 1.2)), "UNSURE");
  // Both may count the degrees of freedom of a wall.
  expectJudged(thermoLog(1, bath, 150, noisy(1, 1.0)), thermoLog(2, bath, 150, noisy(2, 1.0)), "DRIFT");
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
