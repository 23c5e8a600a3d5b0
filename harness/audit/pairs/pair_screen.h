#pragma once

#include "audit/budgets.h"
#include "audit/expectation.h"
#include "md/nonbonded/clusters.h"
#include "md/nonbonded/pair_evaluator.h"

namespace pmecheck::audit {

/// The direct sum in float and with no budgets, several times as fast as surveyPairs(). It searches as that
/// does, and tells which pairs are within the cutoff as exactly.
class PairScreen {
 public:
  struct Term {
    std::vector<Vec3d> forces;
    double energy = 0;
  };
  struct Sums {
    Term elec;
    Term vdw;
    Vec3d strain;
    verdict::ExpectedPairs pairs;
    /// The pairs next to the cutoff are in no sum. These are the sizes of their forces by atom, and of their
    /// energies.
    std::vector<double> slack;
    double energySlack = 0;
  };

  explicit PairScreen(const md::Model& model);

  /// Energies and strains mean nothing unless they are asked for.
  [[nodiscard]] Sums sum(const md::State& state, const Resolution& resolution, bool withEnergies) const;

 private:
  class Part;

  const md::Model* model_;
  md::ChosenEvaluator<float> evaluator_;
  md::LennardJonesTable<float> lennardJones_;
  md::ExcludedPartners excluded_;
};

}  // namespace pmecheck::audit
