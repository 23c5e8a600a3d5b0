#include <boost/algorithm/string/replace.hpp>

#include "diff/judged.h"

namespace pmecheck::test {
namespace {

TEST(Gromacs, ReadsOlderLogsAndWideHeadings) {
  const std::string saved = output("gromacs/saved.log");
  const auto older = [](const std::string& log) {
    return "Log file opened on Mon Mar  2 10:00:00 2015\nGromacs version:    VERSION 4.6.7\n" +
           boost::replace_all_copy(log.substr(log.find("Precision:")), "        LJ (SR)",
                                   "Restricted Angles");
  };
  expectJudged(older(saved), older(output("gromacs/mixed.log")), "DRIFT");
  expectJudged(older(saved), older(output("gromacs/ewald.log")), "FAIL", "at step 0, Coul. recip.");
}

TEST(Gromacs, ConstraintsAtAShortTimeStepMagnifyRoundingInThePressureAlone) {
  const auto log = [](double timeStep, int freedoms, double potential, double pressure) {
    return fmt::format(
        "Log file opened on Mon\nPrecision: single\nInput Parameters:\n   dt = {}\n   nrdf: {}\n\nThere are: "
        "891 Atoms\n"
        "           Step           Time\n 0 0.0\n\n   Energies (kJ/mol)\n      Potential    Kinetic En. "
        "Pressure (bar)\n"
        "{:.5e} 2.14542e+03 {:.5e}\n\nFinished mdrun\n",
        timeStep, freedoms, potential, pressure);
  };
  expectJudged(log(1e-4, 1779, -13719, -640), log(1e-4, 1779, -13719, -700), "DRIFT");
  expectJudged(log(1e-4, 1779, -13719, -640), log(1e-4, 1779, -13729, -700), "FAIL Potential");
  expectJudged(log(2e-3, 1779, -13719, -640), log(2e-3, 1779, -13719, -700), "FAIL Pressure");
  expectJudged(log(1e-4, 2670, -13719, -640), log(1e-4, 2670, -13719, -700), "FAIL Pressure");
}

TEST(Gromacs, AHugeSumInFloatMayGoByTheRanks) {
  const auto log = [](int ranks, const char* energy) {
    return fmt::format(
        "GROMACS version:    2016.3\nDomain decomposition grid {} x 1 x 1\nStarted mdrun\n           Step    "
        "       Time\n"
        "              0        0.00000\n\n   Energies (kJ/mol)\n        LJ (SR)    Kinetic En.\n"
        "    {}    1.61485e+08\n\nFinished mdrun\n",
        ranks, energy);
  };
  expectJudged(log(48, "1.25148e+08"), log(4, "1.30073e+08"), "UNSURE", "a sum in float");
  expectJudged(log(48, "1.25148e+08"), log(48, "1.30073e+08"), "FAIL");
}

TEST(Gromacs, JudgesEnergyFiles) {
  const std::string saved = contentOf(sourceDir() / "ctest/formats/gromacs/double.edr");
  expectJudged(saved, saved, "PASS");
  expectJudged(saved, saved.substr(0, saved.size() - 9), "ERROR", "cut short");
  // Two terms change names, and so values.
  expectJudged(saved,
               replaced(replaced(replaced(saved, "Potential", "#########"), "Kinetic En.", "Potential  "),
                        "#########", "KineticEn"),
               "FAIL", "at step 0");
  expectJudged(saved, output("gromacs/saved.log"), "refused", "is GROMACS edr");
}

TEST(Namd, JudgesEnergiesAndNotTimings) {
  const std::string saved = output("namd/saved.log");
  expectJudged(saved,
               replaced(replaced(boost::replace_all_copy(saved, "372.39", "1290.5"), "0.3255", "71.2"),
                        "on 4 proc", "on 16 proc"),
               "PASS");
  expectJudged(saved, boost::replace_all_copy(saved, "\n", "\r\n"), "PASS");
  expectJudged(saved, replaced(saved, "-3355.9715", "-3355.9725"), "DRIFT");
  expectJudged(saved, replaced(saved, "-3355.9715", "-3359.9715"), "FAIL ELECT differs from the start");
  expectJudged(saved, replaced(saved, "-3355.9715", "-nan"), "FAIL NaN");
  expectJudged(saved, replaced(saved, "891 ATOMS", "894 ATOMS"), "FAIL the systems differ");
  expectJudged(saved,
               saved.substr(0, saved.find("ENERGY:      12")) + "FATAL ERROR: Bad global exclusion count!\n",
               "ERROR", "exclusion count");
}

TEST(Namd, ReadsWhatGrepTookFromALog) {
  const std::string saved = output("namd/saved.log");
  const std::size_t start = saved.find("ETITLE");
  const std::string rows = saved.substr(start, saved.find("TIMING") - start);
  expectJudged(rows, rows, "PASS");
  expectJudged(rows, rows.substr(0, rows.find("ENERGY:      12")), "ERROR");
}

}  // namespace
}  // namespace pmecheck::test
