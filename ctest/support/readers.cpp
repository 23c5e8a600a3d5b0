#include "support/readers.h"

#include <fmt/format.h>

#include <boost/filesystem/directory.hpp>

#include "base/errors.h"
#include "cases/case.h"
#include "cases/reference_file.h"
#include "diff/judge/compare.h"
#include "formats/amber/prmtop.h"
#include "formats/amber/sander_settings.h"
#include "formats/amber/test_mdin.h"
#include "formats/gromacs/edr.h"
#include "formats/gromacs/tpr.h"
#include "formats/gromacs/trr.h"
#include "formats/lammps/dump.h"
#include "formats/openmm/system_reader.h"
#include "formats/openmm/system_writer.h"
#include "formats/xyz/xyz.h"
#include "report/html/page.h"
#include "report/junit/junit.h"
#include "results/dif.h"
#include "results/json.h"
#include "support/files.h"
#include "triage/triage.h"

namespace pmecheck::test {
namespace {

std::vector<std::string> contentsOf(const std::vector<Path>& files) {
  std::vector<std::string> contents;
  contents.reserve(files.size());
  for (const Path& file : files) {
    contents.push_back(readFile(sourceDir() / file));
  }
  return contents;
}

std::vector<std::string> engineOutputs() {
  std::vector<Path> files{"ctest/oracle/variants/friction.mden", "ctest/oracle/variants/wrapped_box.mdcrd",
                          "cases/systems/atoms_31/system.rst7"};
  for (const auto& entry : boost::filesystem::recursive_directory_iterator(sourceDir() / "ctest/outputs")) {
    if (is_regular_file(entry) && entry.path().extension() != ".md") {
      files.push_back(entry.path().lexically_relative(sourceDir()));
    }
  }
  std::ranges::sort(files);
  return contentsOf(files);
}

Path stored(const std::string& bytes, const Path& name = "cases/a.xml") {
  static const Scratch kFolder;
  return kFolder.write(name, bytes);
}

/// With one digit changed, so that the two are of a kind.
verdict::Verdict compareWithItself(const std::string& bytes) {
  std::string other = bytes;
  if (const std::size_t digit = other.find('5', other.size() / 2); digit != std::string::npos) {
    other[digit] = '7';
  }
  return diff::compareOutputs(stored(bytes, "saved"), stored(other, "new")).verdict();
}

/// LAMMPS's log may hold any text between its rows, so damage shows as a verdict and not as a refusal.
void compareThermo(const std::string& bytes) {
  if (compareWithItself(bytes) == verdict::Verdict::error) {
    throw InputError("the new file is judged to be damaged");
  }
}

/// Any one of the three, with the other two sound.
void prepareRun(const std::string* prmtop, const std::string* restart, const std::string* mdin) {
  static const std::vector<std::string> kSound = contentsOf(
      {"cases/systems/atoms_31/system.prmtop", "cases/systems/atoms_31/system.rst7", "cases/atoms.mdin"});
  static const System kTopology = formats::readPrmtop(TextFile("prmtop", kSound[0]));
  const formats::Restart start =
      formats::readRestart(TextFile("inpcrd", restart != nullptr ? *restart : kSound[1]));
  cases::Inputs{formats::readMdin(TextFile("mdin", mdin != nullptr ? *mdin : kSound[2])),
                start,
                {prmtop != nullptr ? formats::readPrmtop(TextFile("prmtop", *prmtop)) : kTopology, {}, {}}}
      .prepare(start);
}

std::string sampleSystemXml() {
  const cases::Inputs inputs = cases::selectCases({{}, {"atoms_31"}}).front().readInputs();
  return formats::openmmSystemXml(
      {inputs.subject.topology, inputs.protocol, formats::frameOf(inputs.restart)});
}

std::string sampleStateXml() {
  std::string text =
      R"(<State type="State" version="1"><PeriodicBoxVectors><A x="3" y="0" z="0"/><B x="0" y="3" z="0"/>
                        <C x="0" y="0" z="3"/></PeriodicBoxVectors><Positions>)";
  for (int atom = 0; atom < 31; ++atom) {
    text += fmt::format(R"(<Position x="{}" y="1" z="1"/>)", atom / 11.0);
  }
  return text + "</Positions></State>";
}

std::string sampleRun() {
  results::RunRecord run{.version = "0.1.0",
                         .devices = {{.label = "gpu0", .name = "A card", .uuid = "GPU-1"}},
                         .builds = {{"cuda", {}}},
                         .isComplete = true};
  run.results = {{"a", "gpu0", "SPDP", "cuda", {verdict::Verdict::pass, "fine", {}}},
                 {"b",
                  "gpu0",
                  "DPDP",
                  "cuda",
                  {verdict::Verdict::fail,
                   "wrong",
                   {{verdict::Evidence::audit, "FFT", "amplitude", 3, 1, 0.5, {"here"}}}},
                  verdict::Blame{verdict::Culprit::card, "this card", {"that"}}}};
  return results::formatJson(run);
}

}  // namespace

const std::map<std::string, FileReader>& fileReaders() {
  using Bytes = const std::string&;
  static const std::map<std::string, FileReader> kReaders{
      {"prmtop",
       {contentsOf({"cases/systems/atoms_31/system.prmtop"}),
        [](Bytes b) { prepareRun(&b, nullptr, nullptr); }}},
      {"restart",
       {contentsOf({"cases/systems/atoms_31/system.rst7"}),
        [](Bytes b) { prepareRun(nullptr, &b, nullptr); }}},
      {"mdin",
       {contentsOf({"cases/ala2_heating.mdin", "cases/water_monte_carlo.mdin", "cases/water_clash.mdin",
                    "cases/pressure_membrane.mdin", "ctest/oracle/variants/restrained_groups.mdin"}),
        [](Bytes b) {
          formats::makeTestMdin(TextFile("mdin", b), 10, formats::Strictness::lenient);
          prepareRun(nullptr, nullptr, &b);
        }}},
      {"trr",
       {contentsOf({"ctest/formats/gromacs/traj.trr", "ctest/formats/gromacs/double.trr"}),
        [](Bytes b) {
          for (const FrameSource next = formats::readTrr(stored(b, "new.trr")).frames; next();) {
          }
        }}},
      {"edr",
       {contentsOf({"ctest/formats/gromacs/ener.edr", "ctest/formats/gromacs/double.edr"}),
        [](Bytes b) { formats::readEdr(stored(b, "new.edr")); }}},
      {"tpr",
       {contentsOf({"ctest/formats/gromacs/dump.txt"}),
        [](Bytes b) {
          static const std::string kTpr = contentsOf({"ctest/formats/gromacs/topol.tpr"}).front();
          formats::readTpr(kTpr, TextFile("new.tpr", b));
        }}},
      {"case",
       {contentsOf({"cases/water_interlude.xml", "cases/crystal_nacl.xml", "cases/tip4pew_checkpoint.xml",
                    "examples/gromacs/cases/water.xml"}),
        [](Bytes b) { cases::selectCases({stored(b).parent_path().parent_path(), {"a"}}); }}},
      {"reference",
       {contentsOf({"reference/atoms_31.xml"}), [](Bytes b) { cases::readReference(stored(b)); }}},
      {"output", {engineOutputs(), compareWithItself}},
      {"namd", {contentsOf({"ctest/outputs/namd/saved.log"}), compareWithItself}},
      {"thermo",
       {contentsOf({"ctest/outputs/lammps/yaml.log", "ctest/outputs/lammps/timer-off.log",
                    "ctest/outputs/lammps/ranks-4.log"}),
        compareThermo}},
      {"two-edrs",
       {contentsOf({"ctest/formats/gromacs/ener.edr", "ctest/formats/gromacs/double.edr"}),
        compareWithItself}},
      {"two-dumps",
       {contentsOf({"ctest/formats/lammps/three_atoms.dump", "ctest/formats/lammps/three_atoms.bin"}),
        compareWithItself}},
      {"dump",
       {contentsOf({"ctest/formats/lammps/three_atoms.dump", "ctest/formats/lammps/three_atoms.bin"}),
        [](Bytes b) {
          const Path file = stored(b, "new.dump");
          formats::withDumpRounding({}, file);
          for (const FrameSource frames = formats::readLammpsDump(file); frames();) {
          }
        }}},
      {"xyz",
       {{"2\nLattice=\"20 0 0 0 20 0 0 0 20\" Properties=species:S:1:pos:R:3:forces:R:3 step=5\n"
         "Ar 1.5 2.5 3.5 0.25 0.5 -1e-3\nAr 4.5 2.5 3.5 -0.25 -0.5 1e-3\n"},
        [](Bytes b) {
          const Path file = stored(b, "new.xyz");
          formats::withXyzRounding({}, file);
          for (const FrameSource frames = formats::readXyz(file); frames();) {
          }
        }}},
      {"system",
       {{sampleSystemXml()},
        [](Bytes b) {
          formats::readOpenmmSystem({stored(b, "new.xml"), stored(sampleStateXml(), "saved.xml")});
        }}},
      {"log",
       {{"cd a && ./Run.a\ndiffing mdout.save with mdout\npossible FAILURE:  check "
         "mdout.dif\n/test/a\n12c12\n"
         "<  Etot   =     -2414.3330  EKtot   =       487.4582\n>  Etot   =     -2414.3331  EKtot   =       "
         "487.4582\n"
         "---------------------------------------\n  ./Run.b:  Program error\n1 file comparisons failed\n"},
        [](Bytes b) { triage::triage({stored(b, "test.log")}); }}},
      {"run", {{sampleRun()}, [](Bytes b) {
                 results::RunRecord run = results::readRunJson(TextFile("results.json", b));
                 for (results::Result& result : run.results) {
                   result.file.clear();
                 }
                 results::formatMasterDiff(run);
                 report::formatJunit(run);
                 report::formatPage(run);
               }}}};
  static const std::map<std::string, FileReader> kAll = withTriageReaders(kReaders);
  return kAll;
}

}  // namespace pmecheck::test
