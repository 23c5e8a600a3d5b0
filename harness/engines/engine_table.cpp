#include <algorithm>

#include "engines/engine.h"
#include "engines/gromacs/gromacs.h"
#include "engines/lammps/lammps.h"
#include "engines/openmm/openmm.h"

namespace pmecheck::engines {
namespace {

std::vector<const Engine*> allEngines() { return {&kGromacs, &kOpenmm, &kLammps}; }

}  // namespace

const Engine* engineOfKind(std::string_view kind) {
  const std::vector<const Engine*> engines = allEngines();
  const auto found = std::ranges::find(engines, kind, &Engine::kind);
  return found == engines.end() ? nullptr : *found;
}

std::vector<std::string_view> engineKinds() {
  std::vector<std::string_view> kinds;
  for (const Engine* const engine : allEngines()) {
    kinds.push_back(engine->kind);
  }
  return kinds;
}

}  // namespace pmecheck::engines
