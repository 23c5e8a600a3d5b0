#include "engines/printed/engine_run.h"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <chrono>

#include "base/errors.h"
#include "diff/judge/compare.h"
#include "diff/print.h"
#include "formats/netcdf.h"
#include "process/run_program.h"

namespace pmecheck::engines {
namespace {

namespace fs = boost::filesystem;

/// The time of each input, by which one that has an output's name shows that the program left it alone.
constexpr std::time_t kUntouched = 1'000'000'000;

/// The files are the engine's, so one that cannot be read is its ERROR and not the user's bad input.
diff::Comparison compared(const Path& saved, const Path& fresh, const diff::DiffOptions& options) {
  try {
    return diff::compareOutputs(saved, fresh, options);
  } catch (const InputError& error) {
    throw RunError(error.what());
  }
}

verdict::Judgement judgementOf(const diff::Comparison& comparison, verdict::Evidence evidence,
                               const std::string& stage) {
  const diff::Finding& finding = comparison.decisive();
  verdict::Judgement judgement{finding.verdict, fmt::format("{}: {}", stage, finding.reason()), {}};
  judgement.reason += finding.verdict == verdict::Verdict::drift ? ". " + std::string(diff::kNoAudit) : "";
  judgement.reason += finding.remedy.empty() ? "" : ". " + diff::formatRemedy(finding);
  if (finding.verdict == verdict::Verdict::fail) {
    const diff::Place place = finding.place.value_or(diff::Place{.term = "the output", .fresh = 1});
    const double error = std::abs(place.fresh - place.saved);
    judgement.checks.push_back({evidence,
                                stage,
                                place.term,
                                static_cast<int>(place.step.value_or(0)),
                                error <= place.allowed ? 1 : error,
                                error <= place.allowed ? 0 : place.allowed,
                                {}});
  }
  return judgement;
}

}  // namespace

EngineIdentity EngineIdentity::of(const cases::EngineSpec& spec, const std::string& precision) {
  const std::string program = inPrecision(spec.commands.back(), precision).front();
  const Path path = fs::canonical(process::findProgram(program));
  const ScratchFolder folder;
  const process::ProgramEnd end =
      process::runProgram({{program, "--version"}, folder.path()}, {std::min(spec.seconds, 10.0)});
  const std::string_view text = end.status == 0 ? trimmed(end.output) : "version unknown";
  return {path.string(), hashOf(readFile(path)),
          printable(trimmed(text.substr(0, std::min<std::size_t>(text.find('\n'), 120))))};
}

EngineRun::EngineRun(const cases::EngineSpec& spec, const std::string& precision, const DeviceInfo* device)
    : launcher_(precision, device, spec.seconds) {
  for (const auto& [name, source] : spec.inputs) {
    writeFile(file(name), readFile(source));
    fs::last_write_time(file(name), kUntouched);
  }
  for (const std::vector<std::string>& command : spec.commands) {
    const bool isLast = &command == &spec.commands.back();
    launcher_.execute(command, spec.outputs.front(), {}, isLast ? spec.outputs : std::vector<std::string>{});
  }
  std::optional<std::string> card;
  for (const std::string& output : spec.outputs) {
    if (fs::last_write_time(file(output)) == kUntouched) {
      throw RunError(fmt::format("{} wrote no {}: that is still the case's input", spec.name(), output));
    }
    const std::string text = readFile(file(output));
    for (const Engine* const engine : allEngines()) {
      card = card || engine->cardIn == nullptr ? card : engine->cardIn(text);
    }
  }
  if (const std::string doubt = launcher_.doubtAboutDevice(card); !doubt.empty()) {
    throw RunError(doubt);
  }
}

void judgeEngineRuns(const cases::EngineSpec& spec, const std::map<std::string, Path>& saved,
                     const EngineRun& first, const EngineRun& second, const diff::DiffOptions& options,
                     results::Result& result) {
  // A name that is no precision's, such as "default", leaves it to the files.
  const diff::DiffOptions inOwnPrecision{diff::precisionNamed(result.precision), options.relative,
                                         options.absolute};
  std::vector<verdict::Judgement> judgements;
  results::Detail detail;
  for (const std::string& name : spec.outputs) {
    const diff::Comparison output = compared(saved.at(name), first.file(name), inOwnPrecision);
    judgements.push_back(judgementOf(output, verdict::Evidence::stage, name));
    result.budgetUsed = std::max(result.budgetUsed, output.budgetUsed);
    if (const std::optional<diff::Place>& place = output.decisive().place) {
      detail.differingLines += fmt::format("{0}c{0}\n< {1} = {2}\n> {1} = {3}\n", place->line, place->term,
                                           place->saved, place->fresh);
    }

    const diff::Comparison repeat = compared(first.file(name), second.file(name), {inOwnPrecision.precision});
    const std::string stage = name + " of a second run";
    if (spec.isDeterministic && !repeat.hasSameNumbers) {
      const std::string finding = "an engine that is declared deterministic printed other numbers";
      judgements.push_back({verdict::Verdict::fail,
                            fmt::format("{}: {}", stage, finding),
                            {{verdict::Evidence::repeat, "repeat", name, 0, 1, 0, {finding}}}});
    } else if (diff::rankOf(repeat.verdict()) < diff::rankOf(verdict::Verdict::drift) &&
               diff::rankOf(repeat.verdict()) < diff::rankOf(output.verdict())) {
      judgements.push_back(judgementOf(repeat, verdict::Evidence::repeat, stage));
    }
  }
  verdict::Judgement gravest = *std::ranges::min_element(
      judgements, {}, [](const verdict::Judgement& j) { return diff::rankOf(j.verdict); });
  gravest.checks.clear();
  for (const verdict::Judgement& judgement : judgements) {
    gravest.checks.insert(gravest.checks.end(), judgement.checks.begin(), judgement.checks.end());
  }
  results::takeJudgement(std::move(gravest), result, detail);
  const Path main = first.file(spec.outputs.front());
  result.output = formats::NetcdfFile::recognises(main) ? "" : readFile(main);
  result.seconds = first.seconds() + second.seconds();
  result.steps = 1;
  result.stepSeconds = std::min(first.seconds(), second.seconds());
  result.detail = std::make_shared<const results::Detail>(std::move(detail));
}

}  // namespace pmecheck::engines
