#pragma once

#include "audit/budgets.h"
#include "audit/expectation.h"

namespace pmecheck::audit {

/// Fills in the pairs and the direct sum. It searches a plain grid of cells in Cartesian
/// coordinates, and so shares neither the pair list nor the fixed-point positions with a device.
void surveyPairs(const md::Model& model, const md::State& state, const Resolution& resolution,
                 Expectation& expectation);

}  // namespace pmecheck::audit
