#include "suite/inputs.h"

#include <fmt/format.h>

#include <algorithm>

#include "formats/errors.h"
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

Inputs Inputs::tiled(const Vec3<int>& copies) const {
  const Rules& rules = subject.model.rules;
  if (1.0 * copies.x * copies.y * copies.z * rules.atomCount > kMostAtoms) {
    throw InputError(fmt::format("{} x {} x {} copies of {} have more than the {} atoms that are supported",
                                 copies.x, copies.y, copies.z, restart.fileName, kMostAtoms));
  }
  const int count = copies.x * copies.y * copies.z;
  Inputs whole{mdin, restart, {repeated(subject.topology, count), {}, {}}, hashes};
  for (int copy = 1; copy < count; ++copy) {
    const Vec3<int> place{copy % copies.x, copy / copies.x % copies.y, copy / copies.x / copies.y};
    const Vec3d shift = rules.cell.edges.toCartesian(place.as<double>());
    for (const auto& [x, y, z] : restart.positions) {
      whole.restart.positions.push_back({x + shift.x, y + shift.y, z + shift.z});
    }
    std::ranges::copy(restart.velocities, std::back_inserter(whole.restart.velocities));
  }
  for (int axis = 0; axis < 3; ++axis) {
    whole.restart.lengths[axis] *= copies[axis];
    whole.mdin.nfft[axis] = rules.grid[axis] * copies[axis];
  }
  whole.subject.model = makeModel(whole.subject.topology, whole.mdin, whole.restart);
  whole.subject.start = makeState(whole.subject.model, whole.mdin, whole.restart);
  return whole;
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
