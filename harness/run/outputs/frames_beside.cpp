#include "run/outputs/frames_beside.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/filesystem.hpp>

#include "base/errors.h"
#include "diff/readers/terms.h"
#include "formats/netcdf.h"
#include "run/audit_command.h"

namespace pmecheck::run {
namespace {

namespace fs = boost::filesystem;
using diff::Kind;
using verdict::Verdict;

/// One kind of file that a run reads or writes.
struct Companion {
  std::string role;             ///< as an mdout lists it
  std::string_view names;       ///< that it has by default
  std::string_view extensions;  ///< in lower case
};

struct Found {
  Path path;             ///< empty if there is none, or more than one could be meant
  bool isNamed = false;  ///< by the output, or after it
};

/// The file that the output names; else the one with its stem; else the only one of its kind that is not the
/// other output's.
Found findCompanion(const Path& output, const diff::Provenance& run, const Companion& kind,
                    const Path& other) {
  boost::system::error_code error;
  const Path folder = output.parent_path();
  if (const auto stated = run.files.find(kind.role); stated != run.files.end() && !stated->second.empty()) {
    if (const Path path = Path(stated->second).is_absolute() ? Path(stated->second) : folder / stated->second;
        fs::is_regular_file(path, error)) {
      return {path, true};
    }
  }
  std::vector<Path> alike;
  std::vector<Path> others;
  for (fs::directory_iterator entry(folder.empty() ? "." : folder, error);
       !error && entry != fs::directory_iterator(); entry.increment(error)) {
    const Path name = entry->path().filename();
    if (diff::isAmong(name.string(), kind.names) ||
        diff::isAmong(lowerCase(name.extension().string()), kind.extensions)) {
      if (name.stem() == output.stem()) {
        alike.push_back(folder / name);
      } else if (name.stem() != other.stem()) {
        others.push_back(folder / name);
      }
    }
  }
  const std::vector<Path>& best = alike.empty() ? others : alike;
  return {best.size() == 1 && fs::is_regular_file(best.front(), error) ? best.front() : Path(),
          !alike.empty()};
}

std::string_view engineOf(Kind kind) {
  switch (kind) {
    case Kind::gromacsLog:
    case Kind::xvg:
    case Kind::edr:
      return "gromacs";
    case Kind::lammpsLog:
      return "lammps";
    case Kind::openmmCsv:
      return "openmm";
    case Kind::namdLog:
      return "";
    default:
      return "amber";
  }
}

/// Most of Amber's trajectories have no forces, and are not worth a note.
bool lacksForces(const Path& frames, Kind kind) {
  if (formats::NetcdfFile::recognises(frames)) {
    return !formats::NetcdfFile(frames, formats::NetcdfFile::Mode::read).has("forces");
  }
  return engineOf(kind) == "amber" && frames.extension() != ".xyz" && frames.extension() != ".extxyz";
}

}  // namespace

void auditFramesBeside(const DiffCommandOptions& options, diff::Comparison& comparison) {
  const auto find = [&](const Companion& kind) {
    return findCompanion(options.fresh, comparison.freshRun, kind, options.saved);
  };
  const std::string engine(engineOf(comparison.format));
  const Found topology = engine.empty() ? Found{} : find({"parm", "prmtop", ".prmtop .parm7"});
  if (topology.path.empty()) {
    return;
  }
  const Companion frameFiles{"mdcrd", "mdcrd", ".nc .ncdf .xyz .extxyz .trr .dump .lammpstrj"};
  Found frames = find(frameFiles);
  // Beside a LAMMPS log, a file that ends in .in is the script.
  const Found mdin = find({"mdin", "mdin", comparison.format == Kind::lammpsLog ? ".mdin" : ".mdin .in"});
  try {
    if (!frames.path.empty() && lacksForces(frames.path, comparison.format)) {
      frames = find({"", "", ".xyz .extxyz"});
    }
    if (frames.path.empty()) {
      return;
    }
    if (mdin.path.empty()) {
      throw InputError(
          "no one mdin beside it gives the cutoff and the mesh; name one to `pmecheck audit -i`");
    }
    const std::optional<diff::StatedPrecision> precision =
        options.judging.precision ? options.judging.precision : comparison.freshRun.precision;
    const results::Result audit =
        auditedResult(
            {.mdin = mdin.path,
             .prmtop = topology.path,
             .restraints =
                 options.fresh.parent_path() /
                 (comparison.freshRun.files.contains("refc") ? comparison.freshRun.files.at("refc") : "refc"),
             .frames = frames.path,
             .like = engine,
             .precision = precision && comparison.format != Kind::xvg ? std::string(nameOf(*precision)) : ""})
            .first;
    const std::string summary = fmt::format("{}; to repeat it: {}", audit.judgement.reason, audit.command);
    if (!verdict::hasPassed(audit.judgement.verdict)) {
      // Files that only lie in the same folder may be of another run, but wrong forces there are no pass
      // either.
      const std::string& excuse = comparison.freshRun.otherForces;
      const bool isFault = audit.judgement.verdict == Verdict::fail && excuse.empty();
      std::erase_if(comparison.findings,
                    [](const diff::Finding& finding) { return verdict::hasPassed(finding.verdict); });
      comparison.add(
          {isFault ? Verdict::fail : Verdict::unsure,
           fmt::format("the audit of {} {}", frames.path.string(), isFault ? "fails" : "does not decide"),
           summary, fmt::format("frames that can be audited{}{}", excuse.empty() ? "" : ", since ", excuse)});
      return;
    }
    comparison.isAudited = true;
    comparison.notes.push_back(fmt::format("The audit of {} passes: {}", frames.path.string(), summary));
    // The audit stands in for the first steps, which were not printed.
    if (frames.isNamed && comparison.findings.size() == 1 &&
        comparison.decisive().cause == diff::kAlreadyParted && !comparison.means.empty() &&
        std::ranges::none_of(comparison.settings, &diff::SettingChange::mayChangeResults)) {
      comparison.findings = {
          {Verdict::drift, std::string(diff::kRounding),
           "the runs have parted, but the new one's forces are right and the statistics agree"}};
    }
  } catch (const InputError& error) {
    comparison.notes.push_back(fmt::format("Not audited: {}: {}.", frames.path.string(), error.what()));
  }
}

}  // namespace pmecheck::run
