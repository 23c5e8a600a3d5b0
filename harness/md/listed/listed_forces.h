#pragma once

#include "md/runtime/view.h"

namespace pmecheck::md {

template <class Listed>
PMECHECK_SHARED auto evaluate(const Listed& term, const TermContext& context) {
  constexpr std::size_t count = std::tuple_size_v<decltype(term.atoms)>;
  Positions<count> x;
  PMECHECK_UNROLL
  for (std::size_t k = 0; k < count; ++k) {
    x[k] = context.positions[term.atoms[k]];
  }
  if constexpr (requires { term.at(x); }) {
    return term.at(x);
  } else {
    return term.at(x, context);
  }
}

/// One item per listed term, all kinds in a row.
struct ListedForces : Task {
  using Sums = PartialSums<kBondEnergy, kElecEnergy>;
  static constexpr bool kScatters = true;
  StepKind kind;

  static int count(const ListedTerms<Span>& listed) {
    int total = 0;
    forEachListedKind([&](Total /*energy*/, const auto& terms) { total += terms.count; }, listed);
    return total;
  }

  template <class Target>
  PMECHECK_SHARED void operator()(const View<Target>& view, int item, Sums& partial) const {
    forEachListedKind(
        [&](Total energy, const auto& terms) {
          if (item >= 0 && item < terms.count) {
            const auto term = terms.items[item];
            const auto value = evaluate(
                term, {view.control->scalars.scaling, view.patches, view.groupMembers, view.positions});
            PMECHECK_UNROLL
            for (std::size_t k = 0; k < term.atoms.size(); ++k) {
              view.listedForces.add(term.atoms[k],
                                    PMECHECK_INJECT(listedForce, value.forces[k], energy, item, k));
            }
            partial.add(energy, kind.hasEnergies ? value.energy : 0.0);
          }
          item -= terms.count;
        },
        view.listed);
  }
};

}  // namespace pmecheck::md
