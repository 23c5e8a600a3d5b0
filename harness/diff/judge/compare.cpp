#include "diff/judge/compare.h"

#include <fmt/format.h>

#include "base/errors.h"
#include "diff/judge/judge.h"
#include "diff/readers/series_reader.h"
#include "diff/readers/snapshot.h"

namespace pmecheck::diff {
namespace {

struct Output {
  explicit Output(Path file) : path(std::move(file)) {
    if (const std::optional<Kind> binary = kindOfBinary(path)) {
      kind = *binary;
    } else {
      lines = std::make_unique<LineReader>(path);
      kind = kindOf(*lines);
    }
  }

  [[nodiscard]] SnapshotSource snapshots() const {
    if (kind == Kind::dump) {
      return readDump(path);
    }
    if (!lines) {
      return readNetcdf(path);
    }
    return kind == Kind::restart ? readAsciiRestart(*lines) : readAsciiTrajectory(*lines);
  }

  [[nodiscard]] std::unique_ptr<StepSource> series(Terms& terms) const {
    switch (kind) {
      case Kind::mden:
        return readMden(*lines, terms);
      case Kind::gromacsLog:
        return readGromacsLog(*lines, terms);
      case Kind::xvg:
        return readXvg(*lines, terms);
      case Kind::lammpsLog:
        return readLammpsLog(*lines, terms);
      case Kind::namdLog:
        return readNamdLog(*lines, terms);
      case Kind::edr:
        return readEdrSteps(path, terms);
      case Kind::openmmCsv:
        return readOpenmmCsv(*lines, terms);
      default:
        return readMdout(*lines, terms);
    }
  }

  Path path;
  std::unique_ptr<LineReader> lines;
  Kind kind = Kind::text;
};

Comparison compareSeries(const Output& saved, const Output& fresh, const DiffOptions& options) {
  Terms terms;
  const std::unique_ptr<StepSource> savedRun = saved.series(terms);
  const std::unique_ptr<StepSource> freshRun = fresh.series(terms);
  Comparison comparison = judgeSeries(*savedRun, *freshRun, terms, options);
  if (!comparison.findings.empty()) {
    return comparison;
  }
  // Some methods print no steps, but they do finish.
  if (savedRun->info().ending != RunInfo::Ending::closed ||
      freshRun->info().ending != RunInfo::Ending::closed) {
    comparison.add({Verdict::error, std::string(kCutShort), "neither file reaches a step",
                    "the engine's messages on the terminal or in the job's log"});
    return comparison;
  }
  LineReader savedLines(saved.path);
  LineReader freshLines(fresh.path);
  return judgeText(savedLines, freshLines, options);
}

Comparison compareAlike(const Output& saved, const Output& fresh, const DiffOptions& options) {
  if (saved.kind == Kind::restart || saved.kind == Kind::trajectory || saved.kind == Kind::dump) {
    return judgeSnapshots(saved.snapshots(), fresh.snapshots(), options);
  }
  return saved.kind == Kind::text ? judgeText(*saved.lines, *fresh.lines, options)
                                  : compareSeries(saved, fresh, options);
}

}  // namespace

Comparison compareOutputs(const Path& saved, const Path& fresh, const DiffOptions& options) {
  const Output savedOutput(saved);
  const Output freshOutput(fresh);
  if (savedOutput.kind != freshOutput.kind) {
    throw InputError(fmt::format("{} is {}, but {} is {}; give two outputs of one kind", saved.string(),
                                 nameOf(savedOutput.kind), fresh.string(), nameOf(freshOutput.kind)));
  }
  Comparison comparison = compareAlike(savedOutput, freshOutput, options);
  if (savedOutput.kind == Kind::text && comparison.numbers == 0 && !comparison.hasGrossDifference &&
      (comparison.findings.empty() || comparison.verdict() == Verdict::unsure)) {
    throw InputError(fmt::format("{} and {} hold no numbers to compare", saved.string(), fresh.string()));
  }
  comparison.format = savedOutput.kind;
  comparison.kind = nameOf(savedOutput.kind);
  // The judges never see the tolerance, so that it cannot excuse what is not rounding.
  if ((options.relative || options.absolute) && comparison.isWithinTolerance &&
      comparison.verdict() == Verdict::drift) {
    comparison.findings = {
        {Verdict::pass, std::string(kEqual), "the differences are rounding, within the tolerance"}};
  }
  return comparison;
}

}  // namespace pmecheck::diff
