#include "run/audit_command.h"

#include <fmt/format.h>

#include <fstream>

#include "base/errors.h"
#include "diff/readers/series.h"
#include "engines/audited/given_frames.h"
#include "formats/amber/netcdf_frames.h"
#include "formats/gromacs/trr.h"
#include "formats/lammps/dump.h"
#include "formats/netcdf.h"
#include "formats/xyz/xyz.h"
#include "report/terminal/console.h"
#include "results/dif.h"
#include "results/json.h"
#include "results/text.h"

namespace pmecheck::run {
namespace {

bool isTrr(const Path& path) {
  std::string beginning(64, ' ');
  std::ifstream(path.string(), std::ios::binary).read(beginning.data(), std::ssize(beginning));
  return formats::isTrr(beginning);
}

}  // namespace

std::pair<results::Result, results::Detail> auditedResult(const AuditOptions& options) {
  const Path& path = options.frames;
  const std::optional<formats::Trr> trr = isTrr(path) ? std::optional(formats::readTrr(path)) : std::nullopt;
  const bool isDump = formats::isLammpsDump(path);
  const std::string_view usualKind = isDump ? "lammps" : "amber";
  const std::string_view kind = trr ? "gromacs" : usualKind;
  const engines::GivenFramesAuditor auditor(options.mdin, options.prmtop, options.restraints,
                                            options.like.empty() ? kind : options.like);

  results::Result result{path.filename().string(), "file", trr && trr->isDouble ? "double" : "mixed",
                         std::string(auditor.engine().kind)};
  result.precision = options.precision.empty() ? result.precision : options.precision;
  const std::optional<diff::StatedPrecision> precision = diff::precisionNamed(result.precision);
  if (!precision) {
    throw InputError(
        fmt::format("--precision takes single, mixed, double, or one of Amber's names such as SPFP, not '{}'",
                    options.precision));
  }
  Arithmetic arithmetic = auditor.engine().arithmetic(precision == diff::StatedPrecision::doubles);
  FrameSource frames;
  if (trr) {
    frames = trr->frames;
    arithmetic.writtenPositions = arithmetic.writtenForces = trr->isDouble ? 0 : kFloatRounding;
  } else if (isDump) {
    frames = formats::readLammpsDump(path);
    arithmetic = formats::withDumpRounding(arithmetic, path);
  } else if (formats::NetcdfFile::recognises(path)) {
    frames = formats::readNetcdfFrames(path, auditor.timeStep());
    arithmetic = formats::withNetcdfRounding(arithmetic, path);
  } else {
    frames = formats::readXyz(path);
    arithmetic = formats::withXyzRounding(arithmetic, path);
  }

  audit::FrameAudit audit = auditor.audit(frames, arithmetic);
  results::Detail detail;
  results::takeJudgement(std::move(audit.judgement), result, detail);
  result.stepsRun = audit.stepsRun;
  result.stepsAudited = audit.stepsAudited;
  result.command =
      fmt::format("pmecheck audit -i {} -p {} {} --like {} --precision {}",
                  results::shellWord(options.mdin.string()), results::shellWord(options.prmtop.string()),
                  results::shellWord(path.string()), result.build, result.precision);
  return {std::move(result), std::move(detail)};
}

int auditFile(const AuditOptions& options) {
  const auto [result, detail] = auditedResult(options);
  const bool hasFailed = result.judgement.verdict == verdict::Verdict::fail;
  report::Console console;
  if (options.printsJson) {
    console.print(results::formatJson(result));
  } else {
    console.print(hasFailed ? printable(results::formatDif(result, detail)) : results::formatResult(result));
  }
  return verdict::exitStatus(std::array{result.judgement.verdict});
}

}  // namespace pmecheck::run
