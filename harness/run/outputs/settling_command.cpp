#include "run/outputs/settling_command.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>

#include "results/path_word.h"

namespace pmecheck::run {
namespace {

using diff::Kind;
using diff::Provenance;
using diff::Settling;
using results::pathWord;

/// The file that the run names, or has by default, as seen from the folder of its output.
Path inputOf(const Provenance& run, const Path& output, const std::string& role, const Path& usual) {
  const auto stated = run.files.find(role);
  const Path name = stated == run.files.end() || stated->second.empty() ? usual : stated->second;
  return name.is_absolute() ? name : output.parent_path() / name;
}

bool isFile(const Path& path) {
  boost::system::error_code absent;
  return boost::filesystem::is_regular_file(path, absent);
}

std::string amberInputs(const Provenance& run, const Path& output) {
  const Path restraints = inputOf(run, output, "refc", "refc");
  return fmt::format("-i {} -p {} -c {}{}", pathWord(inputOf(run, output, "mdin", "mdin")),
                     pathWord(inputOf(run, output, "parm", "prmtop")),
                     pathWord(inputOf(run, output, "inpcrd", "inpcrd")),
                     isFile(restraints) ? " -ref " + pathWord(restraints) : "");
}

/// An energy file names no input, but -deffnm gives both one stem.
std::string tprOf(const Provenance& run, const Path& output) {
  const Path alike = Path(output).replace_extension(".tpr");
  return pathWord(inputOf(run, output, "tpr", isFile(alike) ? alike.filename() : "topol.tpr"));
}

std::string gmxOf(const Provenance& run) {
  return run.precision == diff::StatedPrecision::doubles ? "gmx_d" : "gmx";
}

SettlingCommand reading(const DiffCommandOptions& options, Kind kind) {
  return {"To see the differences",
          fmt::format(fmt::runtime(kind == Kind::edr ? "gmx check -e {} -e2 {}" : "diff {} {}"),
                      pathWord(options.saved), pathWord(options.fresh))};
}

SettlingCommand auditing(std::string_view inputs, std::string_view engine, std::string_view legend) {
  return {fmt::format("To audit the new build on this system{}", legend),
          fmt::format("pmecheck add doubt {} --suite doubt --engine {} && pmecheck run --suite doubt", inputs,
                      engine)};
}

SettlingCommand repeating(const DiffCommandOptions& options, std::string_view command,
                          std::string_view output, std::string_view legend) {
  return {fmt::format("To run the new build as the saved one was run{}", legend),
          fmt::format("{} && pmecheck diff {} {}", command, pathWord(options.saved), output)};
}

SettlingCommand forAmber(const DiffCommandOptions& options, const diff::Comparison& comparison) {
  constexpr std::string_view legend = ", with ENGINE set to that program";
  if (comparison.format == Kind::mdout && comparison.decisive().settling == Settling::rerun) {
    return repeating(options,
                     fmt::format("$ENGINE -O {} -o again.out -r again.rst7 -x again.nc -inf again.info",
                                 amberInputs(comparison.savedRun, options.saved)),
                     "again.out", legend);
  }
  return auditing(amberInputs(comparison.freshRun, options.fresh), "\"$ENGINE\"", legend);
}

SettlingCommand forGromacs(const DiffCommandOptions& options, const diff::Comparison& comparison) {
  const std::string gmx = gmxOf(comparison.freshRun);
  if (comparison.format != Kind::xvg && comparison.decisive().settling == Settling::rerun) {
    return repeating(
        options, fmt::format("{} mdrun -s {} -deffnm again", gmx, tprOf(comparison.savedRun, options.saved)),
        comparison.format == Kind::edr ? "again.edr" : "again.log", "");
  }
  return auditing("-p " + tprOf(comparison.freshRun, options.fresh), "gromacs:" + gmx, "");
}

SettlingCommand forLammps(const DiffCommandOptions& options, const diff::Comparison& comparison) {
  const int ranks = std::max(comparison.savedRun.ranks, 1);
  if (comparison.decisive().settling == Settling::rerun ||
      comparison.savedRun.ranks != comparison.freshRun.ranks) {
    return repeating(options, fmt::format("mpirun -np {} lmp -in \"$INPUT\" -log again.log", ranks),
                     "again.log", ", with INPUT set to the saved run's script");
  }
  return {"To audit the new build", "pmecheck run --engine lammps:lmp"};
}

SettlingCommand forNamd(const DiffCommandOptions& options, const diff::Comparison& comparison) {
  const Provenance& saved = comparison.savedRun;
  const std::string configuration = pathWord(inputOf(saved, options.saved, "configuration", "run.conf"));
  const std::string seed =
      saved.seed.empty() ? "" : fmt::format(" --seed {}", results::shellWord(saved.seed));
  return repeating(options,
                   fmt::format("namd3 +p{}{} {} >again.log", std::max(saved.ranks, 1), seed, configuration),
                   "again.log", seed.empty() ? "" : " (leave --seed out if the configuration sets one)");
}

}  // namespace

std::optional<SettlingCommand> settlingCommand(const DiffCommandOptions& options,
                                               const diff::Comparison& comparison) {
  if (comparison.verdict() != verdict::Verdict::unsure) {
    return std::nullopt;
  }
  const bool isOfText = !comparison.isOfSteps && comparison.format == Kind::mdout;
  switch (isOfText || comparison.decisive().settling == Settling::look ? Kind::text : comparison.format) {
    case Kind::text:
      return reading(options, comparison.format);
    case Kind::gromacsLog:
    case Kind::xvg:
    case Kind::edr:
      return forGromacs(options, comparison);
    case Kind::lammpsLog:
      return forLammps(options, comparison);
    case Kind::namdLog:
      return forNamd(options, comparison);
    case Kind::openmmCsv:
      return auditing("-p system.xml -c state.xml -i integrator.xml", "openmm:python3",
                      ", once XmlSerializer has written these files");
    case Kind::dump:
      return SettlingCommand{"To compare the logs, with SAVED_LOG and NEW_LOG set to them",
                             R"(pmecheck diff "$SAVED_LOG" "$NEW_LOG")"};
    default:
      return forAmber(options, comparison);
  }
}

}  // namespace pmecheck::run
