#pragma once

#include "audit/budgets.h"
#include "audit/expectation.h"

namespace pmecheck {

/// Fills in the forces and the energy of each kind of listed term that the model has.
void surveyListedTerms(const Model& model, const State& state, const Resolution& resolution,
                       Expectation& expectation);

}  // namespace pmecheck
