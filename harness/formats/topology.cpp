#include "formats/topology.h"

#include <fmt/format.h>

namespace pmecheck {

std::string describeAtom(const Topology& topology, int atom) {
  const Topology::Atom& entry = topology.atoms.at(atom);
  return fmt::format("{} of {} {} (atom {})", entry.name, topology.residueNames.at(entry.residue),
                     entry.residue + 1, atom + 1);
}

}  // namespace pmecheck
