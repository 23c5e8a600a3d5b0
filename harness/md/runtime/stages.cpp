#include "md/runtime/stages.h"

#include <algorithm>

namespace pmecheck::md {
namespace {

void silence(Bond& term) { term.stiffness = 0; }
void silence(Angle& term) { term.stiffness = 0; }
void silence(Dihedral& term) { term.height = 0; }
void silence(Cmap& term) { term.weight = 0; }
void silence(Restraint& term) { term.stiffness = 0; }
void silence(Vdw14& term) { term.a = term.b = 0; }
void silence(Elec14& term) { term.qq = 0; }
void silence(Exclusion& term) { term.qq = 0; }

/// The model with the parameters of all fused terms but these set to zero.
Model isolate(Model model, const std::vector<std::size_t>& kept) {
  const auto keeps = [&](Total energy) {
    return std::ranges::any_of(kept, [&](std::size_t k) { return kFusedTerms[k].energy == energy; });
  };
  if (!keeps(kElecEnergy)) {
    std::ranges::fill(model.charges, 0);
  }
  if (!keeps(kVdwEnergy)) {
    std::ranges::fill(model.lennardJones, LennardJones{});
  }
  forEachListedKind(
      [&](Total energy, auto& terms) {
        if (!keeps(energy)) {
          std::ranges::for_each(terms, [](auto& term) { silence(term); });
        }
      },
      model.listed);
  return model;
}

bool isPresent(const Model& model, Total energy) {
  bool present = true;
  forEachListedKind(
      [&](Total kind, const auto& terms) { present = present && !(kind == energy && terms.empty()); },
      model.listed);
  return present;
}

}  // namespace

Stages probeStages(Simulation& engine, const Model& model, const State& start) {
  Stages stages;
  engine.load(start);
  stages.whole = engine.probe(&stages.grids);

  // Each kernel has its own output, so one probe isolates a term of each.
  std::vector<std::vector<std::size_t>> probes;
  std::array<std::size_t, kForceSources> used{};
  for (std::size_t k = 0; k < kFusedTerms.size(); ++k) {
    if (isPresent(model, kFusedTerms[k].energy)) {
      const std::size_t probe = used[kFusedTerms[k].source]++;
      probes.resize(std::max(probes.size(), probe + 1));
      probes[probe].push_back(k);
    }
  }
  for (const std::vector<std::size_t>& kept : probes) {
    engine.setParameters(isolate(model, kept));
    engine.load(start);
    Capture capture = engine.probe(nullptr);
    for (const std::size_t k : kept) {
      stages.terms[k] = std::move(capture.forces[kFusedTerms[k].source]);
    }
  }
  engine.setParameters(model);
  return stages;
}

}  // namespace pmecheck::md
