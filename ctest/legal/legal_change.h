#pragma once

#include <random>
#include <string>

#include "audit/audit.h"

namespace pmecheck::test {

/// Applies some of the symmetries of the run, at random: changes that alter its rounding and, in
/// exact arithmetic, none of its energies. Returns their names.
std::string changeLegally(audit::Subject& subject, std::mt19937_64& random);

}  // namespace pmecheck::test
