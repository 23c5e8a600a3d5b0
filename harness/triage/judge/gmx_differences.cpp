#include "triage/judge/gmx_differences.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <utility>

#include "diff/judge/allowance.h"
#include "diff/judge/judge.h"
#include "diff/readers/series_reader.h"
#include "triage/logs/pasted_text.h"

namespace pmecheck::triage {
namespace {

/// One file's share of the lines.
class ListedEnergies : public diff::StepSource {
 public:
  ListedEnergies(std::span<const EnergyDifference> differences, diff::Number EnergyDifference::* side,
                 diff::Terms& terms, diff::RunInfo run)
      : rest_(differences), side_(side), terms_(terms), run_(std::move(run)) {}

  bool next(diff::PrintedStep& frame) override {
    if (rest_.empty()) {
      return false;
    }
    frame = {};
    frame.step = rest_.front().step;
    frame.elapsed = static_cast<double>(frame.step) * diff::kLongestTimeStep;
    frame.isStart = frame.step == 0;
    for (; !rest_.empty() && rest_.front().step == frame.step; rest_ = rest_.subspan(1)) {
      const EnergyDifference& line = rest_.front();
      frame.values.push_back({terms_.named(line.term), line.*side_});
    }
    return true;
  }
  [[nodiscard]] const diff::RunInfo& info() const override { return run_; }

 private:
  std::span<const EnergyDifference> rest_;
  diff::Number EnergyDifference::* side_;
  diff::Terms& terms_;
  diff::RunInfo run_;
};

/// A force or a dH/dl of the first frame that is off by this many times its rounding is wrong.
constexpr double kWrongAtStart = 4;
/// The same for the virial and the pressure, in which constraints magnify rounding by an unknown factor.
constexpr double kWrongPressure = 20;
/// In spreads. A list cannot show that runs further apart than this got there by chaos.
constexpr double kPartedSeparation = 0.01;
/// kcal/mol: the largest energy of two thousand atoms of water, for a list that does not show a larger one.
constexpr double kLeastEnergy = 5000;

/// Other seeds leave the potential energy of step 0 alone, and have moved it by the next frame. So may a
/// fault.
bool mayBeOtherSeeds(const std::vector<EnergyDifference>& energies, const Finding& finding) {
  const auto later = std::ranges::upper_bound(energies, 0, {}, &EnergyDifference::step);
  if (!finding.place || later == energies.end() || contains(finding.cause, "unrelated")) {
    return false;
  }
  const auto next = std::ranges::upper_bound(energies, later->step, {}, &EnergyDifference::step);
  const bool isSecondFrame =
      finding.place->step == later->step && (next == energies.end() || next->step >= 2 * later->step);
  return isSecondFrame || (finding.place->step == 0 &&
                           !diff::dependsOnPositionsAlone(diff::roleOf(diff::keyOf(finding.place->term))));
}

/// A sum of both signs may be all that is listed of a large system.
bool mayBeOfLargerSum(const Finding& finding, const diff::RunInfo& run) {
  if (!finding.place || diff::roleOf(diff::keyOf(finding.place->term)) != diff::Role::nonbonded) {
    return false;
  }
  const diff::Roundoff roundoff = diff::roundoffOf(run.precision.value_or(StatedPrecision::floats));
  const diff::Allowance allowance =
      diff::allowanceOf(diff::Role::nonbonded, 0, {.energy = kLeastEnergy}, roundoff, run);
  return std::abs(finding.place->fresh - finding.place->saved) <
         diff::kFailFactor * allowance.at(roundoff.initialSeparation);
}

Comparison judgeMainEnergies(const std::vector<EnergyDifference>& energies, const diff::RunInfo& run,
                             Seeds seeds) {
  diff::Terms terms;
  ListedEnergies saved(energies, &EnergyDifference::saved, terms, run);
  ListedEnergies fresh(energies, &EnergyDifference::fresh, terms, run);
  Comparison comparison = diff::judgeSeries(saved, fresh, terms, {});
  for (Finding& finding : std::exchange(comparison.findings, {})) {
    if (finding.verdict == Verdict::fail && seeds == Seeds::unknown && mayBeOtherSeeds(energies, finding)) {
      finding = {Verdict::unsure, "the runs part at once", "that is a fault, unless their seeds differ", "",
                 finding.place};
    } else if (finding.verdict == Verdict::fail && mayBeOfLargerSum(finding, run)) {
      finding = {Verdict::unsure, "a small sum differs", "the list does not show the size of its terms", "",
                 finding.place};
    } else if (finding.verdict == Verdict::fail && finding.place && finding.place->step > 0 &&
               finding.cause.ends_with("from the start")) {
      // The start is not listed because it agrees.
      finding = {Verdict::fail, "the runs part faster than chaos explains",
                 "rounding does not grow that fast", "", finding.place};
    }
    comparison.add(std::move(finding));
  }
  return comparison;
}

diff::Role roleInList(const EnergyDifference& line) {
  static const Pattern kRareEnergy(
      R"(Dih\.|Bond|Angle|Rest\.|Restr\.|Wall|Polariz|Pull En|Rotation|excl\.|ham )");
  const diff::Role role = line.isInBlock ? diff::Role::remainder : diff::roleOf(diff::keyOf(line.term));
  return role == diff::Role::other && kRareEnergy.find(line.term) ? diff::Role::bond : role;
}

/// The virial, the pressure, dH/dl and the rest are small remainders of sums that the list need not show.
void judgeOtherTerms(const std::vector<EnergyDifference>& others, double largestEnergy,
                     const diff::RunInfo& run, Comparison& comparison) {
  const diff::Roundoff roundoff = diff::roundoffOf(run.precision.value_or(StatedPrecision::floats));
  struct Term {
    diff::Role role = diff::Role::other;
    double size = 0;
  };
  const bool haveEnergiesPassed = comparison.findings.empty() || verdict::hasPassed(comparison.verdict());
  std::map<std::string, Term> terms;
  const diff::TermSizes sizes{.energy = std::max(largestEnergy * run.energyUnit, kLeastEnergy)};
  for (const EnergyDifference& line : others) {
    const auto [term, isNew] = terms.try_emplace(line.term);
    if (isNew) {
      term->second.role = roleInList(line);
    }
    term->second.size =
        std::max(term->second.size, std::min(std::abs(line.saved.value), std::abs(line.fresh.value)));
  }
  for (const EnergyDifference& line : others) {
    const Term& term = terms[line.term];
    // The surface tension is the pressure times an edge of the box, and the pressure is listed too.
    if (term.role >= diff::Role::errorEstimate || line.term.starts_with("#Surf")) {
      continue;
    }
    const double separation =
        std::min(roundoff.initialSeparation *
                     std::exp(diff::kChaosRate * diff::kLongestTimeStep * static_cast<double>(line.step)),
                 kPartedSeparation);
    const double allowed =
        diff::printingGap(line.saved, line.fresh) +
        diff::allowanceOf(term.role, std::max(term.size, term.role == diff::Role::other ? 0.01 : 0), sizes,
                          roundoff, run)
            .at(separation);
    const double ratio = std::abs(line.fresh.value - line.saved.value) / allowed;
    const diff::Place place{
        fmt::format("step {}", line.step), line.step, line.term, line.saved.value, line.fresh.value, allowed};
    // Other starting velocities change the pressure too, and show in the kinetic energy.
    const bool isOfPositions =
        term.role == diff::Role::bond || (term.role == diff::Role::remainder && line.term != "pV");
    const bool isWrong = isOfPositions
                             ? ratio > kWrongAtStart
                             : ratio > kWrongPressure && haveEnergiesPassed && term.role != diff::Role::other;
    if (line.step == 0 && isWrong) {
      comparison.add({Verdict::fail,
                      line.isInBlock ? "dH/dl or another value of a block differs from the start"
                                     : line.term + " differs from the start",
                      "chaos has had no time to grow that far", "", place});
    } else if (ratio > 1) {
      comparison.add({Verdict::unsure, "a term differs by more than rounding", "", "", place});
    }
  }
  comparison.numbers += others.size();
}

/// In the units of GROMACS: nm, nm/ps and kJ/mol/nm.
struct VectorKind {
  std::string_view name;
  /// Rounding, as a share of the typical size.
  double rounding = 0;
  /// The typical size is at least this, whatever few are listed.
  double size = 0;
  bool growsWithSize = true;
};

/// A position in float is off by up to 5e-7 nm in a box of 10 nm, and a bond turns that into 0.2 kJ/mol/nm,
/// where a typical force is 500. A constraint turns it into 5e-4 nm/ps, however fast the atom is.
VectorKind kindOfVector(char quantity) {
  switch (quantity) {
    case 'f':
      return {"the force on atom", 1e-3, 100};
    case 'v':
      return {"the velocity of atom", 1e-3, 1, false};
    case 'x':
      return {"the position of atom", 1e-5, 1};
    default:
      return {"box vector", 1e-5, 1};
  }
}

/// The largest difference of one frame, as a multiple of rounding.
struct FrameExcess {
  double ratio = 0;
  diff::Place place;
};

FrameExcess excessOf(std::span<const VectorDifference> frame, std::string_view quantities) {
  std::map<char, std::pair<double, double>> squares;
  for (const VectorDifference& line : frame) {
    // The smaller of the two, so that a wrong value cannot widen its own allowance.
    squares[line.quantity].first +=
        std::pow(std::min(std::hypot(line.saved[0], line.saved[1], line.saved[2]),
                          std::hypot(line.fresh[0], line.fresh[1], line.fresh[2])),
                 2);
    squares[line.quantity].second += 1;
  }
  FrameExcess worst;
  for (const VectorDifference& line : frame) {
    const VectorKind kind = kindOfVector(line.quantity);
    const auto [sum, count] = squares[line.quantity];
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const double size =
          std::max(std::sqrt(sum / count), std::min(std::abs(line.saved[axis]), std::abs(line.fresh[axis])));
      const double allowed = kind.rounding * std::max(kind.size, kind.growsWithSize ? size : 0);
      if (const double ratio = std::abs(line.fresh[axis] - line.saved[axis]) / allowed;
          ratio > worst.ratio && contains(quantities, {&line.quantity, 1})) {
        worst = {ratio,
                 {.when = line.frame == 0 ? "the first frame" : "a later frame",
                  .term = fmt::format("{} of {} {}", static_cast<char>('x' + axis), kind.name, line.atom + 1),
                  .saved = line.saved[axis],
                  .fresh = line.fresh[axis],
                  .allowed = allowed}};
      }
    }
  }
  return worst;
}

}  // namespace

Comparison judgeEnergyDifferences(const std::vector<EnergyDifference>& differences, StatedPrecision precision,
                                  Seeds seeds) {
  diff::RunInfo run;
  run.precision = precision;
  run.energyUnit = diff::kKilojoule;
  run.isExcerpt = true;
  std::vector<EnergyDifference> energies;
  std::vector<EnergyDifference> others;
  diff::Terms terms;
  double largest = 0;
  for (const EnergyDifference& line : differences) {
    if (!line.saved.isFinite() || !line.fresh.isFinite()) {
      return {.findings = {{Verdict::fail, std::string(diff::kNotFinite),
                            fmt::format("in {} at step {}", line.term, line.step)}}};
    }
    const bool isEnergy = !line.isInBlock && diff::isMainEnergy(terms.role(terms.named(line.term)));
    (isEnergy ? energies : others).push_back(line);
    largest = isEnergy ? std::max(largest, std::min(std::abs(line.saved.value), std::abs(line.fresh.value)))
                       : largest;
  }
  Comparison comparison = judgeMainEnergies(energies, run, seeds);
  comparison.precision = precision;
  judgeOtherTerms(others, largest, run, comparison);
  // gmx check found differences, if only beyond the digits that it prints.
  if (comparison.findings.empty() || comparison.verdict() == Verdict::pass) {
    comparison.findings = {
        {Verdict::drift, std::string(diff::kRounding), "no term is off by more than rounding"}};
  }
  return comparison;
}

Comparison judgeVectorDifferences(const std::vector<VectorDifference>& differences) {
  Comparison comparison;
  comparison.precision = StatedPrecision::floats;
  comparison.numbers = 3 * differences.size();
  const auto isFinite = [](double value) { return std::isfinite(value); };
  if (const auto line = std::ranges::find_if(differences,
                                             [&](const VectorDifference& d) {
                                               return !std::ranges::all_of(d.saved, isFinite) ||
                                                      !std::ranges::all_of(d.fresh, isFinite);
                                             });
      line != differences.end()) {
    comparison.add({Verdict::fail, std::string(diff::kNotFinite),
                    fmt::format("in {} {}", kindOfVector(line->quantity).name, line->atom + 1)});
    return comparison;
  }
  double seen = 0;
  for (auto first = differences.begin(); first != differences.end();) {
    const auto end = std::find_if(first, differences.end(),
                                  [&](const VectorDifference& line) { return line.frame != first->frame; });
    const FrameExcess worst = excessOf({first, end}, "xvfb");
    const FrameExcess force = first->frame == 0 ? excessOf({first, end}, "f") : FrameExcess{};
    const bool hasMoved = std::any_of(first, end, [](const VectorDifference& line) {
      return line.quantity == 'x' || line.quantity == 'b';
    });
    // gmx check is silent up to about one such unit, so what it lists first lies a little beyond.
    const double limit = first->frame == 0 ? 1 : diff::kScatter * std::max(seen, 1.0);
    comparison.budgetUsed = std::max(comparison.budgetUsed, worst.ratio / limit);
    if (!hasMoved && force.ratio > kWrongAtStart) {
      comparison.add({Verdict::fail, "forces differ from the start", "chaos has had no time to grow that far",
                      "", force.place});
    } else if (worst.ratio > limit) {
      comparison.add({Verdict::unsure,
                      first->frame == 0 ? "the first frames differ by more than rounding"
                                        : "too few frames show how the runs parted",
                      "", "", worst.place});
    }
    seen = std::max(seen, worst.ratio);
    first = end;
  }
  if (comparison.findings.empty()) {
    comparison.add({Verdict::drift, std::string(diff::kRounding),
                    "they start as small as rounding, and grow no faster than chaos"});
  }
  return comparison;
}

}  // namespace pmecheck::triage
