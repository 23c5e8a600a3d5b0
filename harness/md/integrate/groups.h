#pragma once

#include "md/runtime/model.h"

namespace pmecheck::md {

/// Fills the model's groups, their types and the molecules, and returns the number of constraints.
/// Throws InputError for constraints or extra points that fit no group.
int addGroups(Model& model, const System& system, const Protocol& protocol);

}  // namespace pmecheck::md
