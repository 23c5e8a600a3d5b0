#pragma once

#include "audit/budgets.h"
#include "audit/expectation.h"

namespace pmecheck::audit {

/// Fills in the forces and the energy of each kind of listed term that the model has.
void surveyListedTerms(const md::Model& model, const md::State& state, const Resolution& resolution,
                       Expectation& expectation);

}  // namespace pmecheck::audit
