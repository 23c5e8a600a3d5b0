#pragma once

#include "md/model.h"

namespace pmecheck {

/// Fills the model's groups, shapes and molecules, and returns the number of constraints.
/// Throws InputError for constraints or extra points that fit no group.
int addGroups(Model& model, const Topology& topology, const Mdin& mdin);

}  // namespace pmecheck
