#include "diff/judge/compare.h"

#include <fmt/format.h>

#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <functional>
#include <map>
#include <sstream>

#include "base/errors.h"
#include "diff/judged.h"
#include "diff/readers/number.h"
#include "formats/netcdf.h"
#include "support/files.h"

namespace pmecheck::test {
namespace {

using boost::replace_all_copy;
using testing::HasSubstr;

std::string oracle(const std::string& name) {
  return contentOf(sourceDir() / "ctest/oracle/water_tip3p" / name);
}

/// With the number that follows the mark, after the anchor, changed.
std::string edited(std::string text, std::string_view anchor, std::string_view mark,
                   std::string_view number) {
  const std::size_t start = text.find_first_not_of(" =", text.find(mark, text.find(anchor)) + mark.size());
  return text.replace(start, text.find_first_of(" \n", start) - start, number);
}

std::string without(std::string text, std::string_view from, std::string_view to) {
  const std::size_t start = text.find(from);
  return text.erase(start, text.find(to, start + 1) - start);
}

struct Known {
  std::string saved;
  std::string fresh;
  std::string verdict;
  std::string reason;
};

std::vector<Known> knownPairs() {
  return {
      {"sander/saved-short.mdout", "sander/saved-short.mdout", "PASS", ""},
      {"sander/saved-short.mdout", "sander/single-all.mdout", "DRIFT", "at step 1"},
      {"sander/saved-short.mdout", "sander/coulomb.mdout", "FAIL", "at step 1, EELEC"},
      {"sander/saved-short.mdout", "sander/time-step.mdout", "FAIL", "EKtot"},
      {"sander/saved-long.mdout", "sander/long-single-all.mdout", "DRIFT",
       "only their statistics were compared"},
      {"sander/saved-langevin.mdout", "sander/langevin-other-seed.mdout", "UNSURE the random streams differ",
       "the statistics agree"},
      {"sander/saved-min.mdout", "sander/min-single-all.mdout", "DRIFT", ""},
      {"sander/saved-min.mdout", "sander/min-repulsion.mdout", "FAIL", "VDWAALS"},
      {"gromacs/saved.log", "gromacs/mixed.log", "DRIFT", ""},
      {"gromacs/saved.log", "gromacs/ewald.log", "FAIL", "at step 0, Coul. recip."},
      {"gromacs/saved.xvg", "gromacs/mixed.xvg", "DRIFT", ""},
      {"gromacs/saved.xvg", "gromacs/ewald.xvg", "FAIL", "at 0 ps, Coul. recip."},
      {"openmm/saved.csv", "openmm/single.csv", "DRIFT", ""},
      {"openmm/saved.csv", "openmm/charges.csv", "FAIL", "at step 10"},
      {"openmm/saved.csv", "openmm/kick.csv", "FAIL the runs part faster", "at step 60"},
      {"openmm/saved.csv", "openmm/late-heating.csv", "FAIL the new run gains or loses energy", ""},
      {"openmm/late-heating.csv", "openmm/saved.csv", "FAIL the saved run gains or loses energy", ""},
      {"lammps/nve-saved.log", "lammps/nve-sorted.log", "DRIFT", ""},
      {"lammps/nve-saved.log", "lammps/nve-depth.log", "FAIL", "at step 0, E_pair"},
  };
}

TEST(Compare, TellsRoundingFromFaultsInEachEnginesOutput) {
  for (const Known& pair : knownPairs()) {
    SCOPED_TRACE(pair.fresh);
    expectJudged(output(pair.saved), output(pair.fresh), pair.verdict, pair.reason);
  }
}

TEST(Compare, LineEndsAndByteOrderMarksChangeNothing) {
  for (const Known& pair : knownPairs()) {
    const std::string saved = output(pair.saved);
    const std::string fresh = output(pair.fresh);
    EXPECT_EQ(judged(replace_all_copy(saved, "\n", "\r"),
                     "\xEF\xBB\xBF" + replace_all_copy(fresh, "\n", "\r\n") + "\r\n \r\n"),
              judged(saved, fresh));
  }
}

TEST(Compare, NoBreakSpacesAndColourCodesChangeNothing) {
  for (const Known& pair : knownPairs()) {
    const std::string saved = output(pair.saved);
    const std::string fresh = output(pair.fresh);
    EXPECT_EQ(judged(replace_all_copy(saved, " ", "\xC2\xA0"),
                     replace_all_copy(fresh, "\n", "\x1B[0m\x1B[K\n\x1B[1;32m")),
              judged(saved, fresh));
  }
}

TEST(Compare, NoFileThatIsCutShortPasses) {
  for (const std::string& whole :
       {output("sander/saved-short.mdout"), output("sander/saved-min.mdout"), output("gromacs/saved.log"),
        output("gromacs/saved.xvg"), output("openmm/saved.csv"), output("lammps/nve-saved.log"),
        oracle("mden.npt"), oracle("final.nve_shake.rst7")}) {
    for (const std::size_t percent : {9, 31, 52, 67}) {
      const std::string part = whole.substr(0, whole.size() * percent / 100);
      for (const std::string& verdict : {judged(whole, part), judged(part, whole)}) {
        EXPECT_FALSE(verdict.starts_with("PASS") || verdict.starts_with("DRIFT"))
            << percent << whole.substr(0, 99);
      }
    }
  }
  const std::string whole = output("sander/saved-short.mdout");
  const std::string part = whole.substr(0, whole.find(" NSTEP =       13"));
  expectJudged(whole, part + "vlimit exceeded for step 13\n", "ERROR",
               "new file ends after step 12, and line");
  expectJudged(part, part, "ERROR", "cut short");
  expectJudged(whole, without(whole, " NSTEP =        7", " NSTEP"), "FAIL", "the new file lacks step 7");
}

TEST(Compare, ChecksEachFilesOwnHealth) {
  const std::string good = output("sander/saved-short.mdout");
  const std::string nan = edited(good, "NSTEP =        5", "EELEC", "NaN");
  expectJudged(nan, nan, "FAIL NaN", "EELEC at step 5");
  expectJudged(nan, good, "FAIL NaN", "in the saved file");
  const std::string stars = edited(good, "NSTEP =        5", "VDWAALS", "**********");
  expectJudged(stars, stars, "FAIL a value overflows");
  const std::string sum = edited(good, "NSTEP =        5", "Etot", "-2300.0000");
  expectJudged(sum, sum, "UNSURE the energies do not add up");
  const std::string clash = edited(output("sander/saved-min.mdout"), "RESULTS", "VDWAALS", "**********");
  expectJudged(clash, clash, "PASS");
  expectJudged(output("sander/saved-min.mdout"), clash, "FAIL a value overflows");
}

TEST(Compare, TheHashOfAnInputKeepsWhatIsDroppedFromAnOutput) {
  EXPECT_EQ(TextFile("a", "\xEF\xBB\xBFx\xC2\xA0\x1B[0m \r\ry\r\n").hash(),
            hashOf("x\xC2\xA0\x1B[0m\n\ny\n"));
  EXPECT_EQ(TextFile("a", std::string(1 << 21, '1')).line(0).size(), 1U << 21U);
}

TEST(Compare, AlignsByStepAndTerm) {
  const std::string good = output("sander/saved-short.mdout");
  expectJudged(good, replace_all_copy(good, " Ewald error", "|Ewald error"), "PASS");
  expectJudged(good, replace_all_copy(good, "RESTRAINT ", "CONSTRAINT"), "PASS");
  expectJudged(good, replace_all_copy(good, " EELEC  =", "|EELEC  ="), "UNSURE a term is missing", "EELEC");
  expectJudged(good, edited(good, "A V E R", "EELEC", "-3000.0000"), "FAIL", "the summary at step 20");
  std::string sparse = good;
  for (int step = 1; step < 20; step += 2) {
    sparse = without(sparse, fmt::format(" NSTEP ={:9}", step), " NSTEP");
  }
  expectJudged(good, sparse, "PASS");
}

TEST(Compare, ReportsSettingsApartFromResults) {
  const Scratch folder;
  const std::string good = output("sander/saved-short.mdout");
  const auto withCutoff = [](const std::string& text) {
    return replaced(text, "cut     =   8.0", "cut     =   9.0");
  };
  const diff::Comparison comparison =
      diff::compareOutputs(folder.write("a", good), folder.write("b", withCutoff(good)));
  EXPECT_EQ(comparison.verdict(), verdict::Verdict::pass);
  ASSERT_EQ(comparison.settings.size(), 1U);
  EXPECT_EQ(comparison.settings[0].name + " " + comparison.settings[0].fresh, "cut 9.00000");
  expectJudged(good, withCutoff(output("sander/single-all.mdout")), "UNSURE a setting changed", "cut");
  expectJudged(good, edited(good, "RESOURCE", "NATOM", "894"), "FAIL the systems differ", "natom");
}

TEST(Compare, TakesThePrecisionFromTheFilesUnlessTold) {
  const auto onCard = [](const std::string& name, const std::string& model) {
    return replaced(output(name), "| Flags:", "|      [" + model + "] - as built\n| Flags:");
  };
  const std::string saved = onCard("sander/saved-short.mdout", "DPFP");
  expectJudged(saved, onCard("sander/single-all.mdout", "SPFP"), "DRIFT");
  expectJudged(saved, onCard("sander/single-all.mdout", "DPFP"), "UNSURE", "EELEC");
  expectJudged(saved, onCard("sander/single-all.mdout", "DPFP"), "DRIFT", "",
               {.precision = diff::StatedPrecision::mixed});
  expectJudged(output("sander/saved-short.mdout"), onCard("sander/single-all.mdout", "DPFP"), "UNSURE",
               "EELEC");
  expectJudged(saved, output("sander/single-all.mdout"), "DRIFT");
}

TEST(Compare, AToleranceOnlyDividesPassFromDrift) {
  for (const Known& pair : knownPairs()) {
    SCOPED_TRACE(pair.fresh);
    expectJudged(output(pair.saved), output(pair.fresh), pair.verdict == "DRIFT" ? "PASS" : pair.verdict, "",
                 {.relative = 0.5, .absolute = 1e9});
    expectJudged(output(pair.saved), output(pair.fresh), pair.verdict, "", {.relative = 1e-14});
  }
  expectJudged("E 1234.567891\n", "E 1244.567891\n", "UNSURE", "", {.absolute = 100});
  expectJudged("E 1234.567891\n", "E 1234.568891\n", "PASS", "", {.absolute = 100});
}

TEST(Compare, ARunThatGivesUpIsCutShortThoughItPrintsItsTimings) {
  for (const auto& [name, mark] : {std::pair("sander/saved-min.mdout", "   NSTEP       ENERGY"),
                                   {"sander/saved-short.mdout", " NSTEP ="}}) {
    const std::string whole = output(name);
    const std::string early =
        whole.substr(0, whole.find(mark, whole.find(mark) + 1)) + whole.substr(whole.find("   5.  TIMINGS"));
    expectJudged(whole, early, "ERROR", "new file ends after step 1");
    expectJudged(early, early, "ERROR", "cut short");
  }
  const auto lammps = [](const std::string& step, const std::string& energy) {
    return fmt::format(
        "LAMMPS (29 Sep 2021)\nunits real\nminimize 0 0 50 500\nStep PotEng\n0 -2900.1234\n{0} {1}\nLoop "
        "time of 1\n"
        "  Energy initial, next-to-last, final =\n -2900.1234 {1} {1}\n",
        step, energy);
  };
  expectJudged(lammps("50", "-3400.1234"), lammps("1", "-2950.1234"), "UNSURE", "end at different energies");
  expectJudged(lammps("50", "-3400.1234"), lammps("48", "-3400.1234"), "PASS");
}

TEST(Compare, NoticesEachComplaintThatTheSavedRunDoesNotMake) {
  const std::string good = output("sander/saved-short.mdout");
  const auto with = [](const std::string& text, const std::string& line, const std::string& before) {
    return replaced(text, before, line + "\n" + before);
  };
  for (const char* line :
       {"vlimit exceeded for step      1; vmax =    21.2800", "| ERROR:   max pairlist cutoff is too large",
        " Warning: SCF did not converge, error = 0.1", "cudaMemcpy GpuBuffer::Download failed"}) {
    for (const char* before : {" NSTEP =        1", " NSTEP =        7", " 1-4 NB =", "   5.  TIMINGS"}) {
      EXPECT_THAT(judged(good, with(good, line, before)), testing::StartsWith("UNSURE")) << line << before;
    }
  }
  const std::string fast = with(good, "vlimit exceeded for step 6; vmax = 21.2800", " NSTEP =        7");
  expectJudged(fast, fast, "PASS");
  expectJudged(fast, with(fast, "Coordinate resetting cannot be accomplished", " NSTEP =        9"),
               "UNSURE the new run complains", "resetting");
  const std::string lammps = output("lammps/nve-saved.log");
  expectJudged(lammps, with(lammps, "WARNING: Shake determinant < 0.0", "Loop time"),
               "UNSURE the new run complains");
}

TEST(Compare, AFewCommonStepsAreNoPass) {
  const std::string saved = output("openmm/saved.csv");
  const auto rows = [&](const std::function<bool(int)>& isKept) {
    std::istringstream in(saved);
    std::string text;
    int row = 0;
    for (std::string line; std::getline(in, line); ++row) {
      text += row == 0 || isKept(row) ? line + "\n" : "";
    }
    return text;
  };
  const std::string ends = rows([](int row) { return row == 1 || row == 100; });
  expectJudged(saved, ends, "UNSURE too few steps", "2 of the saved file's 100 steps");
  expectJudged(ends, saved, "UNSURE too few steps");  // NOLINT(readability-suspicious-call-argument)
  expectJudged(saved, rows([](int row) { return row % 2 == 0 && (row < 70 || row > 95); }),
               "UNSURE too few steps");
  expectJudged(saved, rows([](int row) { return row % 2 == 0; }), "PASS");
}

TEST(Compare, ALabelOutsideAStepsBlockIsAnotherTerm) {
  const std::string good = replace_all_copy(output("sander/saved-short.mdout"), "ANGLE   =         0.0000",
                                            "ANGLE   =         6.5047");
  const auto restrained = [&](const std::string& angle) {
    return replaced(good, " NSTEP =        7",
                    " NMR restraints: Bond =    0.000   Angle =     " + angle +
                        "   Torsion =     0.000\n NSTEP =        7");
  };
  expectJudged(good, restrained("0.000"), "PASS");
  expectJudged(restrained("1.000"), restrained("9.000"), "FAIL", "is 9, saved 1");
}

TEST(Compare, AveragesMustFollowFromTheSteps) {
  expectJudged(output("sander/saved-long.mdout"),
               edited(output("sander/long-single-all.mdout"), "A V E R", "EELEC", "-3634.8631"),
               "FAIL the averages differ by more than the steps do");
  const std::string good = output("sander/saved-short.mdout");
  const std::string wrong = edited(good, "A V E R", "EELEC", "-3350.0000");
  expectJudged(wrong, wrong, "UNSURE the averages do not follow");
  expectJudged(good, edited(good, "A V E R", "O V E R", "19"),
               "UNSURE the averages are over different numbers");
  expectJudged(good, without(good, "      A V E R", "   5.  TIMINGS"), "UNSURE the new file has no averages");
}

TEST(Compare, AnotherSeedExcusesNeitherAWrongStartNorWrongStatistics) {
  const std::string saved = output("sander/saved-langevin.mdout");
  const std::string other = output("sander/langevin-other-seed.mdout");
  expectJudged(saved, replaced(replaced(other, "ig=4242", "ig=71277"), "=    4242", "=   71277"), "FAIL");
  const auto bath = [](double temperature, double phase) {
    std::string text =
        "#\"Step\",\"Potential Energy (kJ/mole)\",\"Kinetic Energy (kJ/mole)\",\"Total Energy (kJ/mole)\"\n";
    for (int i = 0; i < 400; ++i) {
      const double potential = -12000 + 70 * std::sin(i * i * phase);
      const double kinetic = i == 0 ? 2250 : 7.5 * temperature + 70 * std::sin(i * i * phase * 3);
      text += fmt::format("{},{:.4f},{:.4f},{:.4f}\n", i * 10, potential, kinetic, potential + kinetic);
    }
    return text;
  };
  expectJudged(bath(300, 1), bath(300, 2), "UNSURE the random streams seem to differ",
               "the statistics agree");
  expectJudged(bath(300, 1), bath(335, 2), "FAIL the statistics disagree", "Kinetic Energy");
  expectJudged(bath(300, 1),
               replaced(bath(300, 2), "0,-12000.0000,2250.0000,-9750", "0,-12010.0000,2250.0000,-9760"),
               "FAIL", "at step 0");
}

TEST(Compare, RunsThatPartBeforeTheFirstPrintedStepAreUnsure) {
  const auto late = [](const std::string& name) {
    return without(output(name), " NSTEP =       10", " NSTEP =      400");
  };
  expectJudged(late("sander/saved-long.mdout"), late("sander/long-single-all.mdout"),
               "UNSURE the runs have already parted");
}

TEST(Compare, ChaosDoesNotExcuseOneWrongTerm) {
  const std::string search = output("sander/saved-min.mdout");
  expectJudged(search, edited(search, "\n     29 ", "VDWAALS", "430.0000"), "FAIL one term differs",
               "step 29, VDWAALS");
  expectJudged(output("sander/saved-long.mdout"),
               edited(output("sander/long-single-all.mdout"), "NSTEP =      590", "VDWAALS", "430.0000"),
               "UNSURE the energies do not add up", "step 590");
}

TEST(Compare, AllowsForASumInFloatByItsLength) {
  const auto xvg = [](double coulomb) {
    return fmt::format("@ xaxis label \"Time (ps)\"\n@ s0 legend \"Coulomb (SR)\"\n0.0 {:.4f}\n", coulomb);
  };
  expectJudged(xvg(-383329), xvg(-383329 * 1.00025), "DRIFT");
  expectJudged(xvg(-14093), xvg(-14093 * 1.00035), "FAIL");
}

TEST(Compare, ReadsMdenAndMdinfo) {
  const std::string mden = oracle("mden.npt");
  expectJudged(mden, mden, "PASS");
  expectJudged(mden, edited(mden, "L0        2", "L7", "0.1000000000E+01"), "FAIL", "at step 2, E_hbon");
  const auto info = [](const std::string& name) {
    const std::string text = output(name).substr(output(name).find(" NSTEP =        2"));
    return text.substr(0, text.find(" -----"));
  };
  expectJudged(info("sander/saved-short.mdout"), info("sander/single-all.mdout"), "DRIFT");
  expectJudged(info("sander/saved-short.mdout"), info("sander/coulomb.mdout"), "FAIL", "EELEC");
}

TEST(Compare, ReadsACsvThatASpreadsheetSaved) {
  const std::string saved = output("openmm/saved.csv");
  const std::string plain = replace_all_copy(replace_all_copy(saved.substr(1), "\"", ""), ",", ";");
  expectJudged(saved, "My run;;\n\n" + plain + ";;;\n", "PASS");
  expectJudged(saved, replace_all_copy(plain, ".", ","), "refused", "new:2: '0,02");
}

TEST(Compare, JudgesOtherTextNumberByNumber) {
  const std::string saved = "atoms 22930\nrun on 01/02/2024\n 1.000-100.001 0.0000\nE 1234.567891\n";
  const auto with = [&](std::string_view from, std::string_view to) { return replaced(saved, from, to); };
  expectJudged(saved, with("01/02", "03/04"), "PASS");
  expectJudged(saved, with("100.001 0.0000", "100.002  0.0001"), "PASS");
  expectJudged(saved, with("567891", "568891"), "DRIFT");
  expectJudged(saved, with("567891", "667891"), "UNSURE");
  expectJudged(saved, with("1234.", "1244."), "UNSURE a number of unknown meaning differs by far more",
               "line 4");
  expectJudged(saved, with("22930", "22933"), "UNSURE an integer of unknown meaning", "", {.relative = 5e-3});
  expectJudged(saved, with("E 1234.567891\n", ""), "ERROR");
  expectJudged(saved, with("E ", "F "), "UNSURE a line has no partner");
  expectJudged(saved, replaced(with("atoms", "threads"), "1234.567891", "nan"), "FAIL NaN");
  expectJudged(saved, with("1234.567891", "inf"), "FAIL a value is a number in one file alone");
  expectJudged(saved + "epsilon = inf\n", saved + "epsilon = inf\n", "PASS");
  expectJudged(saved, with("E 1234.567891", "Segmentation fault (core dumped)"), "ERROR a program crashed");
  expectJudged(saved, "warning\n" + saved, "UNSURE the words differ");
  expectJudged(with("0.0000", "NaN"), with("0.0000", "NaN"), "FAIL NaN");
  expectJudged("12:00:01.5 E 1.2500\n", "13:10:07.1 E 1.2500\n", "PASS");
  expectJudged("1\n12:00:01 E 1.2500\n", "1\n12:00:01 E 1.3500\n", "UNSURE");
  expectJudged("1\n| E | 1.2500 |\n", "1\n| E | 1.3500 |\n", "UNSURE");
  expectJudged("ratio 1.5\n", "ratio 1.6\n", "UNSURE too few digits");
}

TEST(Compare, RefusesWhatItCannotJudgeAndNamesTheCause) {
  const std::string good = output("sander/saved-short.mdout");
  expectJudged(good, " \n\n", "refused", "new: is empty");
  expectJudged(good, std::string("a\nb\0c", 5), "refused", "new:2: is binary");
  expectJudged(good, output("gromacs/saved.log"), "refused", "is GROMACS log");
  expectJudged("some words\n", "some words\n", "refused", "no numbers");
  expectJudged("1\n", std::string(1 << 21, '1'), "refused", "limit of 1 MiB");
  expectJudged(output("openmm/saved.csv"), replaced(output("openmm/saved.csv"), "\n20,", "\n20,1,"),
               "refused", "new:3: has 8 values");
}

using Motion = std::function<double(int frame, int index)>;

double position(int frame, int index) { return 15 + 14 * std::sin(index * 1.7 + frame); }

/// 101 atoms in a box of 30 Å, each value moved as told.
std::string coordinates(int frames, int width, const Motion& moved) {
  const int columns = width == 12 ? 6 : 10;
  const int digits = width == 12 ? 7 : 3;
  std::string text = width == 12 ? "title\n  101  0.1000000E+01\n" : "title\n";
  for (int frame = 0; frame < frames; ++frame) {
    for (int i = 0; i < 303; ++i) {
      text += fmt::format("{:{}.{}f}{}", position(frame, i) + moved(frame, i), width, digits,
                          i % columns == columns - 1 || i == 302 ? "\n" : "");
    }
    text += fmt::format("{0:{1}.{2}f}{0:{1}.{2}f}{0:{1}.{2}f}\n", 30.0, width, digits);
  }
  return text;
}

double still(int /*frame*/, int /*index*/) { return 0; }

TEST(Compare, JudgesRestarts) {
  const std::string saved = coordinates(1, 12, still);
  const auto moved = [](const Motion& motion) { return coordinates(1, 12, motion); };
  expectJudged(saved, moved([](int, int i) { return 2e-6 * std::sin(i); }), "DRIFT");
  expectJudged(saved, moved([](int, int i) { return 1e-2 * std::sin(i); }), "UNSURE");
  expectJudged(saved, moved([](int, int i) { return i == 31 ? 0.5 : 0; }), "FAIL", "y of atom 11's position");
  expectJudged(saved, moved([](int, int i) { return i == 31 ? 0.5 : 0; }), "FAIL", "", {.absolute = 1});
  expectJudged(saved, moved([](int, int i) { return i == 31 ? -30 : 0; }), "PASS");
  expectJudged(saved, moved([](int, int i) { return i == 200 ? std::nan("") : 0; }), "FAIL NaN");
  expectJudged(saved, replaced(saved, "0.1000000E+01", "0.2000000E+01"), "FAIL the times differ");
  expectJudged(saved, oracle("final.nve_shake.rst7"), "FAIL the systems differ");
}

TEST(Compare, JudgesAsciiTrajectories) {
  const std::string saved = coordinates(8, 8, still);
  const auto growing = [](int frame, int i) { return 1e-6 * std::pow(8, frame) * std::sin(i); };
  expectJudged(saved, coordinates(8, 8, growing), "DRIFT");
  expectJudged(saved, coordinates(8, 8, [](int frame, int i) { return frame > 3 ? std::sin(i) : 0; }),
               "UNSURE", "frame 5");
  expectJudged(saved, coordinates(7, 8, still), "ERROR", "after frame 7");
}

TEST(Compare, JudgesNetcdfTrajectories) {
  const auto netcdf = [](const Motion& moved) {
    const Scratch folder;
    {
      const formats::NetcdfFile file(folder.path() / "t.nc", formats::NetcdfFile::Mode::create);
      file.addDimension("frame", 0);
      file.addDimension("atom", 101);
      file.addDimension("spatial", 3);
      file.addVariable("time", formats::NetcdfFile::Type::float32, {"frame"});
      file.addVariable("coordinates", formats::NetcdfFile::Type::float32, {"frame", "atom", "spatial"});
      file.endDefinitions();
      std::array<double, 303> values{};
      for (int frame = 0; frame < 8; ++frame) {
        for (int i = 0; i < 303; ++i) {
          values[i] = position(frame, i) + moved(frame, i);
        }
        file.write("coordinates", values, frame);
        file.write("time", std::array{0.02 * frame}, frame);
      }
    }
    return folder.read("t.nc");
  };
  const std::string saved = netcdf(still);
  expectJudged(saved, saved, "PASS");
  expectJudged(saved, netcdf([](int frame, int i) { return 2e-6 * (frame + 1) * std::sin(i); }), "DRIFT");
  expectJudged(saved, netcdf([](int frame, int i) { return frame > 3 ? 0.01 * std::sin(i) : 0; }), "FAIL",
               "frame 5");
  expectJudged(saved, saved.substr(0, saved.size() / 2), "ERROR");
}

TEST(Compare, SharedCorpusGetsNoWrongVerdict) {
  SKIP_WITHOUT_SHARED();
  const std::map<std::string, std::string> right{{"same", "PASS"},           {"rounding", "PASS DRIFT"},
                                                 {"fault", "FAIL"},          {"broken", "FAIL ERROR"},
                                                 {"changed", "FAIL UNSURE"}, {"other-stream", "UNSURE"}};
  int pairs = 0;
  for (const Path& folder : {sharedDir() / "corpus/made", sharedDir() / "corpus/real"}) {
    std::istringstream table(contentOf(folder / "TRUTH.tsv"));
    std::string line;
    for (std::getline(table, line); std::getline(table, line); ++pairs) {
      const std::vector<std::string_view> cells = wordsOf(line);
      const diff::Comparison comparison =
          diff::compareOutputs(folder / std::string(cells[0]), folder / std::string(cells[1]));
      EXPECT_THAT(right.at(std::string(cells[2])), HasSubstr(std::string(nameOf(comparison.verdict()))))
          << line;
    }
  }
  EXPECT_GT(pairs, 90);
}

TEST(Compare, SharedReportsGetAnAcceptableVerdict) {
  SKIP_WITHOUT_SHARED();
  std::istringstream table(contentOf(sharedDir() / "reports/TRUTH.tsv"));
  int pairs = 0;
  for (std::string line; std::getline(table, line);) {
    if (const std::vector<std::string_view> cells = wordsOf(line); cells[1] == "diff") {
      const Path folder = sharedDir() / "reports" / std::string(cells[0]);
      const std::string kind = exists(folder / "new.edr") ? ".edr" : ".log";
      const diff::Comparison comparison =
          diff::compareOutputs(folder / ("saved" + kind), folder / ("new" + kind));
      EXPECT_THAT(std::string(cells[2]), HasSubstr(std::string(nameOf(comparison.verdict())))) << line;
      ++pairs;
    }
  }
  EXPECT_GT(pairs, 10);
}

TEST(Compare, SharedOutputsOfEveryVersionAreReadAndHealthy) {
  SKIP_WITHOUT_SHARED();
  for (const char* folder : {"amber/mdout-cpu", "amber/mdout-gpu", "amber/mdout-broken", "amber/mden",
                             "amber/mdinfo", "amber/coords", "lammps", "openmm"}) {
    for (const auto& entry : boost::filesystem::directory_iterator(sharedDir() / "corpus/real" / folder)) {
      const diff::Comparison comparison = diff::compareOutputs(entry.path(), entry.path());
      EXPECT_EQ(comparison.verdict(), verdict::Verdict::pass) << entry.path();
      EXPECT_THAT(comparison.kind, testing::Not(HasSubstr("text"))) << entry.path();
    }
  }
}

}  // namespace
}  // namespace pmecheck::test
