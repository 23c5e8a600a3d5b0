#pragma once

#include <string>

#include "formats/openmm/nonbonded_reader.h"

namespace pmecheck::formats {

struct OpenmmSystem {
  /// Without a length or intervals. A State that has no velocities is at rest.
  Setup setup;
  /// The setup describes the System only if this is empty.
  openmm::Lacking lacking;
  /// The names of what its protocol has as `other` couplings.
  std::vector<std::string> otherCouplings;
  /// The System's own text, with the State's parameters for defaults and each kind of force in its group.
  std::string xml;
};

/// From the files that OpenMM's XmlSerializer wrote of a System, a State and perhaps an Integrator, in any
/// order. Throws InputError.
OpenmmSystem readOpenmmSystem(const std::vector<Path>& paths);

}  // namespace pmecheck::formats
