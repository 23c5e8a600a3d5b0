#include "suite/md_command.h"

#include <fmt/format.h>

#include <random>

#include "report/console.h"
#include "suite/md_outputs.h"
#include "suite/worker.h"
#include "worker/checkpoint.h"

namespace pmecheck {
namespace {

Inputs readInputs(const MdOptions& options) {
  if (!options.resume) {
    return Inputs::read(options.inputs, static_cast<int>(std::random_device{}() >> 1U));
  }
  const std::string name = options.resume->string();
  Pause pause = decodePause(readFile(*options.resume), name);
  Inputs inputs = Inputs::read(options.inputs, pause.seed);
  if (pause.system != systemOf(inputs, options.precision)) {
    throw InputError(name + ": belongs to another run; give the same -p, -c, --precision and imin as then");
  }
  if (pause.state.scalars.step > inputs.subject.model.rules.lastStep ||
      pause.state.descent.ending != Ending::goesOn) {
    throw InputError(fmt::format("{}: its run ended at step {}; dynamics goes on if nstlim is raised", name,
                                 pause.state.scalars.step - 1));
  }
  inputs.subject.start = std::move(pause.state);
  return inputs;
}

}  // namespace

int runMd(const MdOptions& options) {
  const Inputs inputs = readInputs(options);
  checkOutputs(options, inputs.mdin);
  const Lineup lineup = chooseDevices(options.devices);
  if (lineup.stations.empty()) {
    throw RunError("no usable device: " + lineup.problems.begin()->second);
  }
  Console console;
  if (!lineup.notice.empty()) {
    console.print("No GPU here: running on the CPU.\n");
  }

  const Station& station = lineup.stations.front();
  Worker worker(station.builds.front(), station.device, options.devices.timeout);
  MdOutputs outputs(options, inputs,
                    inputs.mdoutHeading(station.device, worker.build().name, options.precision));
  worker.run({.model = inputs.subject.model,
              .start = inputs.subject.start,
              .precision = options.precision,
              .probe = inputs.mdin.doDebugf == 1 ? Job::Probe::forcesOnly : Job::Probe::none,
              .endsAtMinimum = true},
             [&](const Reply& reply) {
               if (const auto* const progress = std::get_if<Progress>(&reply)) {
                 console.show(station.device.label,
                              fmt::format("step {}/{}", progress->step, inputs.subject.model.rules.lastStep));
               }
               std::visit(outputs, reply);
             });
  return 0;
}

}  // namespace pmecheck
