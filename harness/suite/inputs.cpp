#include "suite/inputs.h"

#include "formats/prmtop.h"

namespace pmecheck {

Inputs Inputs::read(const InputPaths& paths) {
  Inputs inputs;
  const auto file = [&](const char* role, const Path& path) {
    TextFile text = TextFile::read(path);
    inputs.hashes[role] = text.hash();
    return text;
  };
  Subject& subject = inputs.subject;
  inputs.mdin = readMdin(file("mdin", paths.mdin));
  subject.topology = readPrmtop(file("prmtop", paths.prmtop));
  inputs.restart = readRestart(file("coordinates", paths.coordinates));
  subject.model = makeModel(subject.topology, inputs.mdin, inputs.restart);
  subject.start = makeState(subject.model, inputs.mdin, inputs.restart);
  return inputs;
}

std::string Inputs::mdoutHeading(const DeviceInfo& device, const std::string& build,
                                 Precision precision) const {
  const Rules& rules = subject.model.rules;
  return formatHeading(mdin, {.device = device.label + " " + device.name,
                              .precision = std::string(nameOf(precision)),
                              .build = build,
                              .atoms = rules.atomCount,
                              .degreesOfFreedom = rules.degreesOfFreedom,
                              .grid = {rules.grid.x, rules.grid.y, rules.grid.z},
                              .ewaldCoefficient = rules.alpha});
}

}  // namespace pmecheck
