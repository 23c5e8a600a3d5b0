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

std::vector<std::string> inPrecision(std::vector<std::string> words, const std::string& precision) {
  for (std::string& word : words) {
    boost::algorithm::replace_all(word, cases::kPrecisionMark, precision);
  }
  return words;
}

std::string lastWords(std::string_view text) {
  constexpr std::size_t most = 400;
  text = trimmed(text);
  std::string words(text.substr(text.size() - std::min(text.size(), most)));
  std::ranges::replace(words, '\n', ' ');
  words.erase(std::unique(words.begin(), words.end(),
                          [](char a, char b) { return a == b && (a == ' ' || a == '-'); }),
              words.end());
  return words;
}

/// Amber's programs put their complaints in the output file.
std::string postMortem(const process::ProgramEnd& end, const Path& output, const DeviceInfo* device) {
  std::string text =
      trimmed(end.output).empty() ? "; it printed nothing" : "; it last printed: " + lastWords(end.output);
  if (fs::is_regular_file(output) && !formats::NetcdfFile::recognises(output)) {
    text += fmt::format("; {} ends: {}", output.filename().string(), lastWords(readFile(output)));
  }
  if (device != nullptr && !device->isCpu() && device->freeBytes) {
    text += fmt::format("; the card had {} of {} MB free", megabytes(*device->freeBytes),
                        megabytes(device->memoryBytes));
  }
  return text;
}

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
  const std::string printed =
      process::runProgram({{program, "--version"}, folder.path()}, {std::min(spec.seconds, 10.0)}).output;
  const std::string_view text = trimmed(printed);
  return {path.string(), hashOf(readFile(path)),
          printable(trimmed(text.substr(0, std::min<std::size_t>(text.find('\n'), 120))))};
}

EngineRun::EngineRun(const cases::EngineSpec& spec, const std::string& precision, const DeviceInfo* device) {
  for (const auto& [name, source] : spec.inputs) {
    writeFile(file(name), readFile(source));
  }
  const auto start = std::chrono::steady_clock::now();
  process::ProgramEnd end;
  std::string program;
  for (auto command = spec.commands.begin(); command != spec.commands.end() && end.fault.empty(); ++command) {
    process::Command run{inPrecision(*command, precision), folder_.path()};
    if (device != nullptr) {
      run.environment["CUDA_VISIBLE_DEVICES"] = device->uuid;
    }
    program = Path(run.words.front()).filename().string();
    end = process::runProgram(run, {spec.seconds});
  }
  seconds_ = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  for (const std::string& output : spec.outputs) {
    // An input of the same name is there whether or not the engine did anything.
    const auto input = spec.inputs.find(output);
    if (end.fault.empty() &&
        (!fs::is_regular_file(file(output)) ||
         (input != spec.inputs.end() && readFile(file(output)) == readFile(input->second)))) {
      end.fault = "wrote no " + output;
    }
  }
  if (!end.fault.empty()) {
    throw RunError(
        fmt::format("{} {}{}", program, end.fault, postMortem(end, file(spec.outputs.front()), device)));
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
