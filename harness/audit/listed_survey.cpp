#include "audit/listed_survey.h"

#include "md/listed/listed_forces.h"

namespace pmecheck::audit {
namespace {

/// The force for each Å by which a position is off, where that is so even for a term that exerts none.
double springOf(const md::Bond& bond) { return 2 * bond.stiffness; }
double springOf(const md::Restraint& restraint) { return 2 * restraint.stiffness; }
double springOf(const md::Well& well) { return 2 * std::max(well.lowerStiffness, well.upperStiffness); }
double springOf(const auto& /*term*/) { return 0; }

/// An extra point or a centre of mass is built from atoms, so it is off by the rounding of their positions.
bool isBuilt(const md::Model& /*model*/, const md::Well& well) {
  return well.starts.back() - well.starts.front() > well.count;
}
bool isBuilt(const md::Model& model, const auto& term) {
  return std::ranges::any_of(term.atoms, [&](int atom) { return model.masses[atom] == 0; });
}

}  // namespace

void surveyListedTerms(const md::Model& model, const md::State& state, const Resolution& resolution,
                       Expectation& expectation) {
  const double bias = kListedBias * resolution.listedRounding;
  // A term's force acts over about this many Å, which turns its error into one of energy.
  constexpr double lever = 2;
  const auto survey = [&](md::Total total, const auto& terms) {
    const std::string stage(fusedTerm(total).name);
    std::vector<Vec3d> forces(terms.empty() ? 0 : state.positions.size());
    std::vector<Sizes> sizes(forces.size());

    long double energy = 0;
    Sizes energySizes;
    for (const auto& term : terms) {
      const auto value = md::evaluate(term, {state.scalars.scaling, model.patches.data(),
                                             model.groupMembers.data(), state.positions.data()});
      const double built = isBuilt(model, term) ? kDoubleRounding * norm(state.positions[term.atoms[0]]) : 0;
      const double error = value.size * (resolution.listedRounding + built) + springOf(term) * built +
                           std::max(value.size / lever, springOf(term)) * resolution.listedLength;
      for (std::size_t k = 0; k < term.atoms.size(); ++k) {
        forces[term.atoms[k]] += value.forces[k];
        sizes[term.atoms[k]].add(error);
      }
      energy += value.energy;
      energySizes.add(error * lever, std::abs(value.energy));
    }
    // Equal terms, as in rigid water, can all round the same way: in a block of 256, then among blocks.
    const double summing = kDoubleRounding * (256 + energySizes.count / 256.0) / 4;
    expectation.totals[total] =
        verdict::Field::number(stage, "energy", static_cast<double>(energy),
                               energySizes.noise() + (bias + summing) * energySizes.magnitude);
    if (!terms.empty()) {
      verdict::Field& field = expectation.forces[total] = {
          stage, "force", verdict::Field::Items::atoms, verdict::flatten(forces), {}, {}, bias};
      field.noise.reserve(sizes.size());
      field.slack.reserve(sizes.size());
      for (const Sizes& atom : sizes) {
        field.noise.push_back(atom.noise());
        // These addends need not meet the quantum at random: equal molecules round alike, and the faintest
        // forces all vanish. So this is the worst case.
        field.slack.push_back(atom.count * resolution.quantum * std::numbers::sqrt3 / 2);
      }
    }
  };
  md::forEachListedKind(survey, model.listed);
}

}  // namespace pmecheck::audit
