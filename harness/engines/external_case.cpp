#include "engines/external_case.h"

#include <fmt/format.h>

#include "base/errors.h"
#include "cases/portable.h"
#include "cases/prepared_case.h"
#include "engines/builtin/trial_result.h"
#include "engines/printed/engine_reference.h"
#include "results/dif.h"

namespace pmecheck::engines {
namespace {

constexpr const char* kRestsOnNumbers = "rests on printed numbers, not on an audit: ";

std::string obstacleOf(const cases::EngineSpec& spec) {
  return spec.obstacle.empty() ? "pmecheck does not write this program's input" : spec.obstacle;
}

/// Our reference, as the mdout that it stands for.
void writeReference(const cases::Case& entry, const Path& path) {
  const cases::PreparedCase prepared(entry);
  const std::vector<Energies> saved = savedSteps(prepared);
  writeFile(path, results::formatOutput(
                      prepared.inputs().mdoutHeading({.label = "reference"}, "cpu", Precision::dpdp), saved,
                      saved));
}

results::Result judgePrinted(const ExternalRun& request) {
  const ScratchFolder scratch;
  std::map<std::string, Path> saved{{"mdout", scratch.path() / "reference"}};
  if (request.entry->engine) {
    saved = savedOutputs(*request.entry, request.spec, request.precision);
  } else {
    writeReference(*request.entry, saved.at("mdout"));
  }
  results::Result result{.precision = request.precision};
  const EngineRun first(request.spec, request.precision, request.device);
  judgeEngineRuns(request.spec, saved, first, EngineRun(request.spec, request.precision, request.device),
                  {{}, request.tolerance.relative, request.tolerance.absolute}, result);
  return result;
}

void takeOutcome(const results::Result& from, results::Result& to) {
  to.judgement = from.judgement;
  to.detail = from.detail;
  to.output = from.output;
  to.budgetUsed = from.budgetUsed;
  to.seconds += from.seconds;
  to.steps = from.steps;
  to.stepSeconds = from.stepSeconds;
}

}  // namespace

PendingAudit runExternalCase(const ExternalRun& request) {
  PendingAudit audit;
  std::string lack = obstacleOf(request.spec);
  try {
    audit = request.spec.kind.empty() ? nullptr : runForAudit(request);
  } catch (const Unsupported& unsupported) {
    lack = unsupported.what();
    const bool isMinimisation =
        !request.entry->engine && request.entry->readInputs().protocol.minimisation.isOn;
    if (request.spec.outputs.empty() || (!request.entry->engine && !isMinimisation)) {
      throw;
    }
    if (const std::string obstacle = isMinimisation ? cases::whyNotPortable(*request.entry) : "";
        !obstacle.empty()) {
      throw Unsupported(fmt::format("{}, and {}", lack, obstacle));
    }
  }
  if (audit && (!request.entry->engine || request.spec.outputs.empty())) {
    return audit;
  }
  return [audit, lack, printed = judgePrinted(request)](results::Result& result) {
    if (!audit) {
      takeOutcome(printed, result);
      result.judgement.reason += fmt::format("; {}{}", kRestsOnNumbers, lack);
      return;
    }
    audit(result);
    verdict::Judgement& judgement = result.judgement;
    if (verdict::hasPassed(judgement.verdict) && printed.judgement.verdict == verdict::Verdict::drift) {
      judgement = {
          verdict::Verdict::drift, "rounding: out of tolerance of the saved output; " + judgement.reason, {}};
    } else if (diff::rankOf(printed.judgement.verdict) < diff::rankOf(judgement.verdict)) {
      takeOutcome(printed, result);
    }
  };
}

verdict::Judgement blessExternalCase(const cases::Case& entry, const cases::EngineSpec& spec,
                                     const verdict::Reference::Provenance& provenance) {
  std::string evidence = kRestsOnNumbers + obstacleOf(spec);
  auto [precisions, usual] = precisionsOf(spec, false);
  precisions.resize(spec.kind.empty() ? 0 : usual);
  try {
    for (const std::string& precision : precisions) {
      results::Result result;
      runForAudit({&entry, spec, precision})(result);
      if (!verdict::hasPassed(result.judgement.verdict)) {
        return {result.judgement.verdict, fmt::format("in {}: {}", precision, result.judgement.reason), {}};
      }
      evidence = result.judgement.reason;
    }
  } catch (const Unsupported& lack) {
    if (spec.outputs.empty()) {
      throw RunError(fmt::format("it cannot be run on {}: {}", spec.name(), lack.what()));
    }
    evidence = kRestsOnNumbers + std::string(lack.what());
  }
  verdict::Judgement judgement = blessEngine(entry, spec, provenance);
  if (verdict::hasPassed(judgement.verdict)) {
    judgement.reason += (judgement.reason.empty() ? "" : "; ") + evidence;
  }
  return judgement;
}

cases::EngineSpec specOfCommand(const std::string& text, const cases::InputPaths& paths) {
  const std::size_t colon = text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
  const bool hasKind = colon != std::string::npos && text[colon] == ':';
  const std::string command = hasKind ? text.substr(colon + 1) : text;
  cases::EngineSpec spec = cases::EngineSpec::sanderStyle(command, paths);
  if (const std::string kind = hasKind ? lowerCase(text.substr(0, colon)) : spec.kind; kind != spec.kind) {
    spec.commands = {spec.program()};
    spec.kind = engineNamed(kind).kind;
    spec.outputs.clear();
  }
  return spec;
}

cases::EngineSpec specOfOwnInputs(const std::string& text, const Path& folder,
                                  const std::vector<Path>& inputs) {
  cases::EngineSpec spec = specOfCommand(text, {});
  const Engine& engine = engineNamed(spec.kind);
  if (engine.readSetup == nullptr) {
    throw InputError(fmt::format(
        "{} is no input of {}; give --engine gromacs:COMMAND for a .tpr, and openmm:COMMAND for a System XML",
        inputs.front().filename().string(), spec.kind));
  }
  spec.inputs.clear();
  Launcher launcher(spec.precisions.front(), nullptr, spec.seconds);
  Launch launch = launcher.launchOf(spec.program());
  for (const Path& input : inputs) {
    const std::string& name = launch.ownInputs.emplace_back(input.filename().string());
    spec.inputs[name] = input;
    writeFile(launcher.file(name), readFile(folder / input));
  }
  try {
    engine.readSetup(launch);
  } catch (const Unsupported& lack) {
    if (engine.plainRun == nullptr) {
      throw InputError(fmt::format("{} cannot be audited: {}", launch.ownInputs.front(), lack.what()));
    }
    const auto [arguments, log] = engine.plainRun(launch.ownInputs);
    spec.commands.back().insert(spec.commands.back().end(), arguments.begin(), arguments.end());
    spec.outputs = {log};
    spec.kind.clear();
    spec.obstacle = lack.what();
  }
  return spec;
}

Engine::Precisions precisionsOf(const cases::EngineSpec& spec, bool isOnGpu) {
  const Engine::Precisions offered =
      spec.kind.empty() ? Engine::Precisions{} : engineNamed(spec.kind).precisions(isOnGpu);
  return spec.precisions == Engine::Precisions{}.names
             ? offered
             : Engine::Precisions{spec.precisions, spec.precisions.size()};
}

}  // namespace pmecheck::engines
