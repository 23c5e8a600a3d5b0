#include <fmt/format.h>

#include <boost/filesystem/directory.hpp>
#include <iterator>
#include <nlohmann/json.hpp>
#include <regex>
#include <sstream>

#include "audit/auditor.h"
#include "md/runtime/printed.h"
#include "support/shell.h"
#include "support/systems.h"

namespace pmecheck::test {
namespace {

namespace fs = boost::filesystem;

/// A system, and the folder with sander's answers for it.
struct Oracle {
  Path system;
  Path answers;

  [[nodiscard]] cases::Inputs singlePoint() const {
    return cases::Inputs::read({answers / "mdin.sp", system / "system.prmtop", system / "system.rst7"});
  }
};

std::vector<Oracle> shippedOracles() {
  std::vector<Oracle> oracles;
  for (const char* name :
       {"water_tip3p", "tip4pew_oct", "ala2_tip3p", "nacl_charged", "peptide_ff19sb_opc"}) {
    oracles.push_back({sourceDir() / "cases" / "systems" / name, sourceDir() / "ctest" / "oracle" / name});
  }
  return oracles;
}

Oracle dhfrOracle() { return {sharedDir() / "oracle" / "dhfr", sharedDir() / "oracle" / "dhfr"}; }

std::vector<Vec3d> readVectors(const std::string& text) {
  std::istringstream in(text);
  std::vector<Vec3d> vectors;
  for (Vec3d v; in >> v.x >> v.y >> v.z;) {
    vectors.push_back(v);
  }
  return vectors;
}

/// The numbers in an mdout's blocks, as printed.
std::vector<std::string> printedNumbers(const std::string& mdout) {
  const std::regex isBlockLine(
      "^ +(NSTEP|Etot|BOND|1-4 NB|EELEC|EKCMT|Density|CMAP|VDWAALS|1-4 VDW|EAMBER) +=");
  std::vector<std::string> numbers;
  std::istringstream lines(mdout);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(std::regex_search(line, isBlockLine) ? line : "");
    for (std::string word; words.ignore(100, '=') >> word;) {
      numbers.push_back(word);
    }
  }
  return numbers;
}

/// Equal to one unit of the last digit.
void expectSamePrint(const std::vector<std::string>& ours, const std::vector<std::string>& theirs) {
  ASSERT_GT(theirs.size(), 20U);
  ASSERT_EQ(ours.size(), theirs.size());
  for (std::size_t i = 0; i < ours.size(); ++i) {
    const std::size_t point = theirs[i].find('.');
    const double unit =
        point == std::string::npos ? 0 : std::pow(10, -static_cast<double>(theirs[i].size() - point - 1));
    ASSERT_NEAR(std::stod(ours[i]), std::stod(theirs[i]), 1.001 * unit) << "number " << i;
  }
}

/// mden has ten digits. The temperatures of solute and solvent are left out: sander's are not meaningful.
void expectSameMden(const std::string& ours, const std::string& theirs) {
  std::istringstream a(ours.substr(ours.find("\nL0")));
  std::istringstream b(theirs.substr(theirs.find("\nL0")));
  constexpr int wordsPerStep = 51;
  int index = 0;
  for (std::string mine, other; b >> other; ++index) {
    ASSERT_TRUE(a >> mine);
    const int column = index % wordsPerStep;
    const bool isPressure = column >= 17 && column <= 21;
    if (other[0] != 'L' && column != 7 && column != 8) {
      ASSERT_NEAR(std::stod(mine), std::stod(other),
                  (isPressure ? 1e-3 : 1e-4) + 2e-9 * std::abs(std::stod(other)))
          << "step " << index / wordsPerStep + 1 << ", word " << column;
    }
  }
  EXPECT_GE(index, 8 * wordsPerStep);
}

class Sander : public OnEachDevice {
 protected:
  static void runMd(const Scratch& folder, const Path& system, const Path& mdin) {
    const Outcome outcome =
        shell(folder, fmt::format("pmecheck md -O -i '{0}' -p '{1}/system.prmtop' -c '{1}/system.rst7' "
                                  "-ref '{1}/system.rst7' --device {2} --precision DPDP",
                                  mdin.string(), system.string(), device()));
    ASSERT_EQ(outcome.status, 0) << outcome.output;
  }

  void expectSinglePoint(const Oracle& oracle) {
    SCOPED_TRACE(oracle.answers);
    const audit::Subject subject = oracle.singlePoint().subject;
    const md::Capture capture = probe(subject);
    const Energies ours = md::energiesOf(subject.model.params, capture.record);
    const auto theirs = nlohmann::json::parse(contentOf(oracle.answers / "sander.energy.json")).at("energy");
    for (const auto& [name, term] : {std::pair{"total", Term::potential},
                                     {"bond", Term::bond},
                                     {"angle", Term::angle},
                                     {"dihedral", Term::dihedral},
                                     {"cmap", Term::cmap},
                                     {"vdw_14", Term::vdw14},
                                     {"elec_14", Term::elec14},
                                     {"vdw", Term::vdw},
                                     {"elec", Term::elec}}) {
      EXPECT_NEAR(ours[term], theirs.value(name, 0.0), 1e-6) << name;
    }
    const std::vector<Vec3d> forces = readVectors(contentOf(oracle.answers / "sander.forces.txt"));
    const double worst = largestDifference(capture.forces[md::kAppliedForces], forces);
    EXPECT_LT(worst, 1e-7);
    const double single = singlePrecisionError(subject, forces);
    EXPECT_LT(single, 2e-6);
    fmt::print("{}: DPDP energy {:.1e}, worst force {:.1e}; SPDP rms relative {:.1e}\n",
               oracle.system.filename().string(),
               std::abs(ours[Term::potential] - theirs.at("total").get<double>()), worst, single);
  }

  /// Over the atoms that have no pair on the very edge of the cutoff.
  double singlePrecisionError(const audit::Subject& subject, const std::vector<Vec3d>& exact) {
    std::vector<Vec3d> forces = probe(subject, Precision::spdp).forces[md::kAppliedForces];
    const audit::Expectation expectation =
        audit::Auditor(subject.model).expect(subject.start, Precision::spdp);
    EXPECT_LT(expectation.pairs.borderline.size(), 1 + exact.size() / 200);
    for (const auto& pair : expectation.pairs.borderline) {
      for (std::size_t atom = 0; atom < exact.size(); ++atom) {
        const auto residueOf = [&](std::size_t index) { return subject.topology.atoms[index].residue; };
        const bool isTouched = residueOf(atom) == residueOf(pair[0]) || residueOf(atom) == residueOf(pair[1]);
        forces[atom] = isTouched ? exact[atom] : forces[atom];
      }
    }
    double error = 0;
    double size = 0;
    for (std::size_t atom = 0; atom < exact.size(); ++atom) {
      error += dot(forces[atom] - exact[atom], forces[atom] - exact[atom]);
      size += dot(exact[atom], exact[atom]);
    }
    return std::sqrt(error / size);
  }

  static void expectTwentySteps(const Oracle& oracle) {
    int runs = 0;
    for (const std::string kind : {"nve_shake", "nve_flex", "nvt", "npt"}) {
      if (!fs::exists(oracle.answers / ("mdout." + kind))) {
        continue;
      }
      SCOPED_TRACE(oracle.answers / kind);
      ++runs;
      const Scratch folder;
      runMd(folder, oracle.system, oracle.answers / ("mdin." + kind));
      expectSamePrint(printedNumbers(folder.read("mdout")),
                      printedNumbers(contentOf(oracle.answers / ("mdout." + kind))));
      expectSameMden(folder.read("mden"), contentOf(oracle.answers / ("mden." + kind)));
      if (kind == "nve_shake") {
        expectSameRestart(formats::readRestart(TextFile::read(folder.path() / "restrt")),
                          formats::readRestart(TextFile::read(oracle.answers / "final.nve_shake.rst7")));
      }
    }
    EXPECT_GE(runs, 2);
  }

  static void expectSameRestart(const formats::Restart& ours, const formats::Restart& theirs) {
    const auto vectors = [](const std::vector<std::array<double, 3>>& triples) {
      std::vector<Vec3d> all(triples.size());
      std::ranges::transform(triples, all.begin(), [](const auto& t) { return Vec3d{t[0], t[1], t[2]}; });
      return all;
    };
    EXPECT_EQ(std::tie(ours.time, ours.lengths, ours.angles),
              std::tie(theirs.time, theirs.lengths, theirs.angles));
    EXPECT_LT(largestDifference(vectors(ours.positions), vectors(theirs.positions)), 2e-6);
    EXPECT_LT(largestDifference(vectors(ours.velocities), vectors(theirs.velocities)), 2e-6);
  }
};

TEST_P(Sander, SinglePoints) {
  for (const Oracle& oracle : shippedOracles()) {
    expectSinglePoint(oracle);
  }
}

TEST_P(Sander, TwentySteps) { std::ranges::for_each(shippedOracles(), expectTwentySteps); }

TEST_P(Sander, SharedDhfr) {
  SKIP_WITHOUT_SHARED();
  expectSinglePoint(dhfrOracle());
  expectTwentySteps(dhfrOracle());
}

TEST_P(Sander, DefaultsAndUnusualOptions) {
  int runs = 0;
  for (const auto& entry : fs::directory_iterator(sourceDir() / "ctest" / "oracle" / "variants")) {
    if (Path path = entry.path(); path.extension() == ".mdin") {
      SCOPED_TRACE(path);
      ++runs;
      const Scratch folder;
      runMd(folder, sourceDir() / "cases" / "systems" / std::string(TextFile::read(path).line(0)), path);
      if (fs::exists(path.replace_extension(".mdout"))) {
        const std::string theirs = contentOf(path);
        expectSamePrint(printedNumbers(folder.read("mdout")), printedNumbers(theirs));
        // The final energy, the forces and the atom with the largest.
        const std::size_t last = theirs.rfind("   NSTEP");
        EXPECT_THAT(folder.read("mdout"),
                    testing::HasSubstr(theirs.substr(last, theirs.find("BOND", last) - last)));
      } else {
        expectSameMden(folder.read("mden"), contentOf(path.replace_extension(".mden")));
      }
      if (fs::exists(path.replace_extension(".mdcrd"))) {
        const std::string ours = folder.read("mdcrd");
        const std::string theirs = contentOf(path);
        EXPECT_EQ(ours.size(), theirs.size());
        const auto wordsOf = [](const std::string& text) {
          std::istringstream numbers(text.substr(text.find('\n')));
          return std::vector<std::string>(std::istream_iterator<std::string>(numbers), {});
        };
        expectSamePrint(wordsOf(ours), wordsOf(theirs));
      }
    }
  }
  EXPECT_GE(runs, 24);
}

TEST_P(Sander, ForceDump) {
  const Oracle oracle = shippedOracles().at(2);
  const Scratch folder;
  runMd(folder, oracle.system, oracle.answers / "mdin.sp");
  const std::string dump = folder.read("forcedump.dat");
  constexpr std::string_view heading = "2 Total Force";
  EXPECT_LT(largestDifference(readVectors(dump.substr(dump.find(heading) + heading.size())),
                              readVectors(contentOf(oracle.answers / "sander.forces.txt"))),
            1e-7);
  EXPECT_THAT(dump, testing::HasSubstr("START of Energies\n -0.66336297545"));
}

TEST_P(Sander, AFineMeshReachesTheConvergedSum) {
  for (const Oracle& oracle : shippedOracles()) {
    const cases::Inputs inputs = oracle.singlePoint();
    const audit::Subject subject = makeSubject(
        inputs.subject.topology, inputs.restart,
        fmt::format("&cntrl cut={} /\n&ewald ew_coeff=0.5, order=6, nfft1=96, nfft2=96, nfft3=96, netfrc=0 /",
                    inputs.mdin.cut));
    const md::Capture capture = probe(subject);
    const auto theirs =
        nlohmann::json::parse(contentOf(oracle.answers / "converged.energy.json")).at("energy");
    EXPECT_NEAR(md::energiesOf(subject.model.params, capture.record)[Term::elec],
                theirs.at("elec").get<double>(), 1e-3);
    EXPECT_LT(largestDifference(capture.forces[md::kAppliedForces],
                                readVectors(contentOf(oracle.answers / "converged.forces.txt"))),
              2e-4);
  }
}

RUN_ON_EACH_DEVICE(Sander);

}  // namespace
}  // namespace pmecheck::test
