#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/errors.h"
#include "engines/amber/amber.h"
#include "engines/engine.h"
#include "engines/gromacs/gromacs.h"
#include "engines/lammps/lammps.h"
#include "engines/openmm/openmm.h"

namespace pmecheck::engines {

std::vector<const Engine*> allEngines() { return {&kAmber, &kGromacs, &kOpenmm, &kLammps}; }

const Engine& engineNamed(std::string_view kind) {
  std::vector<std::string_view> kinds;
  for (const Engine* const engine : allEngines()) {
    if (kinds.emplace_back(engine->kind) == lowerCase(kind)) {
      return *engine;
    }
  }
  throw InputError(fmt::format("'{}' is no kind of engine; the kinds are {}", kind, fmt::join(kinds, ", ")));
}

}  // namespace pmecheck::engines
