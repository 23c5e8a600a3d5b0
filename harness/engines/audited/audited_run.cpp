#include "engines/audited/audited_run.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>

#include "audit/frames/frame_audit.h"
#include "base/errors.h"
#include "cases/reference_file.h"
#include "engines/launcher.h"
#include "formats/amber/sander_settings.h"

namespace pmecheck::engines {
namespace {

/// A longer run writes only its first steps one by one.
constexpr int kMostDenseSteps = 200;
constexpr int kDenseStepsOfLongRun = 20;
/// From this length on, a run at constant energy is made again with so many steps between frames.
constexpr int kFewestProductionSteps = 20;
constexpr int kProductionInterval = 5;
/// Fewer Monte Carlo moves would fit almost any pressure.
constexpr int kFewestVolumeMoves = 100;
/// A user's system keeps its short run beyond this size, where the frames of so many moves exceed 400 MB.
constexpr std::size_t kMostAtomsForVolumeMoves = 30'000;

struct Pass {
  Setup setup;
  std::vector<std::string> changes;
  std::unique_ptr<Launcher> launcher;
  Output output;
};

void useEnoughVolumeMoves(Protocol& protocol) {
  protocol.volumeMoveInterval = 2;
  protocol.steps = 2 * kFewestVolumeMoves;
}

/// Every engine starts from the same velocities, since none could repeat another's draw.
Setup setupOf(const cases::Inputs& inputs) {
  Setup setup{inputs.subject.topology, inputs.protocol, formats::frameOf(inputs.restart)};
  Protocol& protocol = setup.protocol;
  if (protocol.minimisation.isOn) {
    throw Unsupported("minimisation, whose steps cannot be audited");
  }
  if (protocol.startTemperature > 0 || setup.start.velocities.empty()) {
    protocol.startTemperature =
        protocol.startTemperature > 0 ? protocol.startTemperature : protocol.temperature;
    setup.start.velocities =
        md::makeState(inputs.subject.model, protocol, {.positions = setup.start.positions}).velocities;
  }
  protocol.isContinuation = true;
  protocol.startTemperature = 0;
  protocol.printInterval = std::clamp(protocol.printInterval, 1, std::max(protocol.steps, 1));
  if (protocol.barostat == Barostat::monteCarlo && protocol.steps * setup.system.atoms.size() < 100'000) {
    useEnoughVolumeMoves(protocol);
  }
  return setup;
}

Setup readSetup(const ExternalRun& request, const Engine& engine, const Launch& launch) {
  const std::map<std::string, Path>& files = request.spec.inputs;
  try {
    if (!request.entry->engine) {
      return setupOf(request.entry->readInputs());
    }
    if (files.contains("prmtop")) {
      return setupOf(cases::Inputs::read({files.at("mdin"), files.at("prmtop"), files.at("inpcrd"),
                                          files.contains("refc") ? files.at("refc") : "refc",
                                          files.at("mdin").parent_path()}));
    }
  } catch (const InputError& error) {
    if (!request.entry->engine) {
      throw;
    }
    throw Unsupported(error.what());
  }
  if (engine.readSetup == nullptr) {
    throw Unsupported("a system that no prmtop describes");
  }
  Setup own = engine.readSetup(launch);
  if (own.protocol.barostat == Barostat::monteCarlo && own.system.atoms.size() <= kMostAtomsForVolumeMoves) {
    useEnoughVolumeMoves(own.protocol);
  }
  return own;
}

std::vector<Protocol> protocolsFor(Protocol dense) {
  Protocol production = dense;
  dense.frameInterval = 1;
  if (dense.steps > kMostDenseSteps) {
    dense.steps = kDenseStepsOfLongRun;
    dense.printInterval = kProductionInterval;
    production.frameInterval = production.printInterval;
  } else if (dense.steps >= kFewestProductionSteps && dense.thermostat == Thermostat::none &&
             dense.barostat == Barostat::none) {
    production.printInterval = production.steps -= production.steps % kProductionInterval;
    production.frameInterval = kProductionInterval;
  } else {
    return {dense};
  }
  // What SHAKE leaves undone would hide as much in the steps that nobody sees.
  if (production.thermostat == Thermostat::none) {
    production.constraintTolerance = std::min(production.constraintTolerance, 1e-10);
  }
  return {dense, production};
}

/// The reference's potential energies by the step of their positions, if the run is the one that it is of.
std::map<int, double> savedEnergies(const ExternalRun& request, const Pass& pass) {
  std::map<int, double> saved;
  const Protocol& protocol = pass.setup.protocol;
  // The two kinds of spline differ by less than the tolerance.
  std::vector<Conventions> conventions = pass.output.conventions;
  conventions.front().cutsCmapSplines = false;
  if (!request.entry->engine && pass.changes.empty() && conventions == std::vector{kAmberConventions} &&
      protocol.thermostat != Thermostat::langevin && protocol.thermostat != Thermostat::bussi &&
      protocol.barostat != Barostat::monteCarlo && boost::filesystem::exists(request.entry->reference)) {
    const cases::Inputs inputs = request.entry->readInputs();
    const verdict::Reference reference = cases::readReference(request.entry->reference);
    if (inputs.protocol.isContinuation && inputs.hashes == reference.inputHashes && inputs.mdin.netfrc == 1 &&
        inputs.mdin.optInfl == 1) {
      for (const Energies& step : reference.trajectory) {
        saved[step.step - 1] = step[Term::potential];
      }
    }
  }
  return saved;
}

audit::FrameAudit auditPass(const ExternalRun& request, const Pass& pass, results::Detail& detail) {
  const std::map<int, double> saved = savedEnergies(request, pass);
  const verdict::Tolerance usual = verdict::Tolerance::usual(Precision::spdp);
  std::optional<int> firstBeyond;
  const FrameSource frames = [&] {
    std::optional<Frame> frame = pass.output.frames();
    for (const ReportedEnergy& energy :
         frame&& saved.contains(frame->step) ? frame->energies : std::vector<ReportedEnergy>{}) {
      if (energy.terms.front() == Term::potential) {
        const double difference = std::abs(energy.value - saved.at(frame->step));
        detail.difference.push_back({frame->step + 1.0, difference});
        if (!firstBeyond &&
            difference > request.tolerance.absolute.value_or(usual.absolute) +
                             request.tolerance.relative.value_or(usual.relative) * std::abs(energy.value)) {
          firstBeyond = frame->step + 1;
        }
      }
    }
    return frame;
  };
  detail.difference.clear();
  audit::FrameAudit audit = audit::auditFrames(
      pass.setup, {pass.output.conventions, pass.output.arithmetic, pass.output.couplings}, frames);
  if (firstBeyond && audit.judgement.verdict == verdict::Verdict::pass) {
    audit.judgement.verdict = verdict::Verdict::drift;
    audit.judgement.reason =
        fmt::format("rounding: out of tolerance from step {}; {}", *firstBeyond, audit.judgement.reason);
  }
  return audit;
}

void completeResult(const ExternalRun& request, const std::vector<Pass>& passes, results::Result& result) {
  verdict::Judgement judgement;
  results::Detail detail;
  int stepsAudited = 0;
  for (const Pass& pass : passes) {
    const bool isFirst = &pass == &passes.front();
    audit::FrameAudit audit = auditPass(request, pass, detail);
    if (isFirst || !verdict::hasPassed(audit.judgement.verdict)) {
      result.output = pass.output.log;
    }
    const std::string setting =
        pass.setup.protocol.frameInterval > 1
            ? fmt::format("with a frame every {} steps", pass.setup.protocol.frameInterval)
            : "over the whole run";
    judgement.verdict = isFirst || audit.judgement.verdict != verdict::Verdict::pass ? audit.judgement.verdict
                                                                                     : judgement.verdict;
    judgement.reason =
        isFirst
            ? audit.judgement.reason
            : fmt::format("{}{}: {}", verdict::hasPassed(judgement.verdict) ? judgement.reason + "; " : "",
                          setting, audit.judgement.reason);
    judgement.checks.insert(judgement.checks.end(), audit.judgement.checks.begin(),
                            audit.judgement.checks.end());
    result.stepsRun += audit.stepsRun;
    stepsAudited += audit.stepsAudited;
    result.seconds += pass.launcher->seconds();
    if (const std::string doubt = pass.launcher->doubtAboutDevice(pass.output.card); !doubt.empty()) {
      throw RunError(doubt);
    }
    if (!verdict::hasPassed(judgement.verdict)) {
      break;
    }
  }
  if (const std::vector<std::string>& changes = passes.front().changes; !changes.empty()) {
    judgement.reason += fmt::format("; run with {}", fmt::join(changes, ", "));
  }
  result.steps = passes.back().setup.protocol.steps;
  result.stepSeconds = passes.back().launcher->seconds();
  results::takeJudgement(std::move(judgement), result, detail);
  result.stepsAudited = stepsAudited;
  result.detail = std::make_shared<const results::Detail>(std::move(detail));
}

/// The files are the engine's, so one that cannot be read is its ERROR and not the user's bad input.
template <class Work>
auto blamingEngine(const ExternalRun& request, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw RunError(fmt::format("what {} wrote cannot be audited: {}", request.spec.name(), error.what()));
  }
}

}  // namespace

PendingAudit runForAudit(const ExternalRun& request) {
  const Engine& engine = engineNamed(request.spec.kind);
  const auto passes = std::make_shared<std::vector<Pass>>();
  const auto prepare = [&](Launcher& launcher) {
    Launch launch = launcher.launchOf(request.spec.program());
    if (request.entry->engine && !request.spec.inputs.contains("prmtop")) {
      for (const auto& [name, source] : request.spec.inputs) {
        writeFile(launcher.file(name), readFile(source));
        launch.ownInputs.push_back(name);
      }
    }
    return launch;
  };
  Launcher reader(request.precision, request.device, request.spec.seconds);
  const Setup asked = readSetup(request, engine, prepare(reader));
  for (const Protocol& protocol : protocolsFor(asked.protocol)) {
    Pass& pass = passes->emplace_back(Pass{{asked.system, protocol, asked.start}});
    pass.launcher = std::make_unique<Launcher>(request.precision, request.device, request.spec.seconds);
    const Launch launch = prepare(*pass.launcher);
    pass.changes = engine.adapt(pass.setup, launch);
    pass.output = blamingEngine(request, [&] { return engine.run(pass.setup, launch); });
  }
  return [request, passes](results::Result& result) {
    blamingEngine(request, [&] { completeResult(request, *passes, result); });
  };
}

}  // namespace pmecheck::engines
