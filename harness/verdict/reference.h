#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "md/nonbonded/pair_term.h"
#include "system/energies.h"
#include "system/precision.h"
#include "verdict/digest.h"

namespace pmecheck::verdict {

/// A bound on each term of each printed step.
using Envelope = std::vector<std::array<double, kTermCount>>;

/// The saved answers of a case.
struct Reference {
  struct Provenance {
    std::string date;
    std::string program;
    std::string reason;
  };

  Provenance provenance;
  std::map<std::string, std::string> inputHashes;  ///< by role: mdin, prmtop, coordinates
  md::PairChecksum pairs;
  std::vector<Digest> digests;
  std::vector<Energies> trajectory;
  /// How far runs that differ only in rounding stray from the trajectory.
  std::map<Precision, Envelope> envelopes;
  /// How far the total energy may wander from its first value; none under a thermostat or barostat.
  std::optional<double> conservation;
};

}  // namespace pmecheck::verdict
