#include "suite/engine_run.h"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <chrono>

#include "formats/errors.h"
#include "formats/netcdf.h"
#include "outputs/compare.h"
#include "outputs/print.h"
#include "suite/child.h"

namespace pmecheck {
namespace {

namespace fs = boost::filesystem;

std::vector<std::string> inPrecision(std::vector<std::string> words, const std::string& precision) {
  for (std::string& word : words) {
    boost::algorithm::replace_all(word, kPrecisionMark, precision);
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
std::string postMortem(const ProgramEnd& end, const Path& output, const DeviceInfo* device) {
  std::string text =
      trimmed(end.output).empty() ? "; it printed nothing" : "; it last printed: " + lastWords(end.output);
  if (fs::is_regular_file(output) && !NetcdfFile::recognises(output)) {
    text += fmt::format("; {} ends: {}", output.filename().string(), lastWords(readFile(output)));
  }
  if (device != nullptr && !device->isCpu() && device->freeBytes) {
    text += fmt::format("; the card had {} of {} MB free", megabytes(*device->freeBytes),
                        megabytes(device->memoryBytes));
  }
  return text;
}

/// The files are the engine's, so one that cannot be read is its ERROR and not the user's bad input.
Comparison compared(const Path& saved, const Path& fresh, const DiffOptions& options) {
  try {
    return compareOutputs(saved, fresh, options);
  } catch (const InputError& error) {
    throw RunError(error.what());
  }
}

Judgement judgementOf(const Comparison& comparison, Evidence evidence, const std::string& stage) {
  const Finding& finding = comparison.decisive();
  Judgement judgement{finding.verdict, fmt::format("{}: {}", stage, finding.reason()), {}};
  judgement.reason += finding.verdict == Verdict::drift ? ". " + std::string(kNoAudit) : "";
  judgement.reason += finding.remedy.empty() ? "" : ". " + formatRemedy(finding);
  if (finding.verdict == Verdict::fail) {
    const Place place = finding.place.value_or(Place{.term = "the output", .fresh = 1});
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

EngineIdentity EngineIdentity::of(const EngineSpec& spec, const std::string& precision) {
  const std::string program = inPrecision(spec.commands.back(), precision).front();
  const Path path = fs::canonical(findProgram(program));
  const ScratchFolder folder;
  const std::string printed = runConfined({program, "--version"}, {folder.path(), {}, 10}).output;
  const std::string_view text = trimmed(printed);
  return {path.string(), hashOf(readFile(path)),
          printable(trimmed(text.substr(0, std::min<std::size_t>(text.find('\n'), 120))))};
}

EngineRun::EngineRun(const EngineSpec& spec, const std::string& precision, const DeviceInfo* device) {
  for (const auto& [name, source] : spec.inputs) {
    writeFile(file(name), readFile(source));
  }
  const auto start = std::chrono::steady_clock::now();
  ProgramEnd end;
  std::string program;
  for (auto command = spec.commands.begin(); command != spec.commands.end() && end.fault.empty(); ++command) {
    const std::vector<std::string> words = inPrecision(*command, precision);
    program = Path(words.front()).filename().string();
    end = runConfined(words, {folder_.path(), device != nullptr ? std::optional(device->uuid) : std::nullopt,
                              spec.seconds});
  }
  seconds_ = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  for (const std::string& output : spec.outputs) {
    end.fault = end.fault.empty() && !fs::is_regular_file(file(output)) ? "wrote no " + output : end.fault;
  }
  if (!end.fault.empty()) {
    throw RunError(
        fmt::format("{} {}{}", program, end.fault, postMortem(end, file(spec.outputs.front()), device)));
  }
}

void judgeEngineRuns(const EngineSpec& spec, const std::map<std::string, Path>& saved, const EngineRun& first,
                     const EngineRun& second, const DiffOptions& options, Result& result) {
  std::vector<Judgement> judgements;
  Detail detail;
  for (const std::string& name : spec.outputs) {
    const Comparison output = compared(saved.at(name), first.file(name), options);
    judgements.push_back(judgementOf(output, Evidence::stage, name));
    result.budgetUsed = std::max(result.budgetUsed, output.budgetUsed);
    if (const std::optional<Place>& place = output.decisive().place) {
      detail.differingLines += fmt::format("{0}c{0}\n< {1} = {2}\n> {1} = {3}\n", place->line, place->term,
                                           place->saved, place->fresh);
    }

    const Comparison repeat = compared(first.file(name), second.file(name), {});
    const std::string stage = name + " of a second run";
    if (spec.isDeterministic && !repeat.hasSameNumbers) {
      const std::string finding = "an engine that is declared deterministic printed other numbers";
      judgements.push_back({Verdict::fail,
                            fmt::format("{}: {}", stage, finding),
                            {{Evidence::repeat, "repeat", name, 0, 1, 0, {finding}}}});
    } else if (rankOf(repeat.verdict()) < rankOf(Verdict::drift) &&
               rankOf(repeat.verdict()) < rankOf(output.verdict())) {
      judgements.push_back(judgementOf(repeat, Evidence::repeat, stage));
    }
  }
  Judgement gravest =
      *std::ranges::min_element(judgements, {}, [](const Judgement& j) { return rankOf(j.verdict); });
  gravest.checks.clear();
  for (const Judgement& judgement : judgements) {
    gravest.checks.insert(gravest.checks.end(), judgement.checks.begin(), judgement.checks.end());
  }
  takeJudgement(std::move(gravest), result, detail);
  const Path main = first.file(spec.outputs.front());
  result.output = NetcdfFile::recognises(main) ? "" : readFile(main);
  result.seconds = first.seconds() + second.seconds();
  result.steps = 1;
  result.stepSeconds = std::min(first.seconds(), second.seconds());
  result.detail = std::make_shared<const Detail>(std::move(detail));
}

}  // namespace pmecheck
