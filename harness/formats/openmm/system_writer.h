#pragma once

#include <string>

#include "system/setup.h"

// A setup that has been adapted to OpenMM, as the text that its XmlSerializer reads. Each element is in the
// first version of its format, which every release accepts.

namespace pmecheck::formats {

std::string openmmSystemXml(const Setup& setup);
/// A user's own System, with the setup's box, mesh, tail correction, seed and interval of volume moves.
std::string openmmSystemXml(const Setup& setup, const std::string& own);
std::string openmmIntegratorXml(const Protocol& protocol);

}  // namespace pmecheck::formats
