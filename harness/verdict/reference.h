#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/energies.h"
#include "md/pair_term.h"
#include "md/precision.h"
#include "verdict/digest.h"

namespace pmecheck {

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
  PairCensus pairs;
  std::vector<Digest> digests;
  std::vector<Energies> trajectory;
  /// How far runs that differ only in rounding stray from the trajectory.
  std::map<Precision, Envelope> envelopes;
  /// How far the total energy may wander from its first value; none under a thermostat or barostat.
  std::optional<double> conservation;
};

}  // namespace pmecheck
