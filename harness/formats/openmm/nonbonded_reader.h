#pragma once

#include <set>
#include <string>

#include "formats/openmm/xml_file.h"
#include "system/setup.h"

namespace pmecheck::formats::openmm {

/// The names of what a System has and the auditor lacks.
using Lacking = std::set<std::string>;

/// Whether this CustomNonbondedForce is a table of Lennard-Jones terms, as OpenMM's own readers make one.
bool isLennardJonesTable(Node force);

/// Adds charges, types, exclusions, 1-4 pairs and the Ewald sum to a setup that has its atoms. `table` is
/// such a force, or empty.
void readNonbonded(const SerializedFile& file, Node force, Node table, Setup& setup, Lacking& lacking);

}  // namespace pmecheck::formats::openmm
