#include "triage/judge/gmx_differences.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "diff/judge/allowance.h"
#include "diff/judge/judge.h"
#include "diff/readers/series_reader.h"

namespace pmecheck::triage {
namespace {

/// One file's share of the lines.
class ListedEnergies : public diff::StepSource {
 public:
  ListedEnergies(std::span<const EnergyDifference> differences, diff::Number EnergyDifference::* side, diff::Terms& terms, StatedPrecision precision)
      : rest_(differences), side_(side), terms_(terms) {
    run_.precision = precision;
    run_.energyUnit = diff::kKilojoule;
    run_.isExcerpt = true;
  }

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
      frame.values.push_back({line.isInBlock ? terms_.keyed("dvremain" + line.term, line.term) : terms_.named(line.term), line.*side_});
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

Comparison judgeListed(const std::vector<EnergyDifference>& differences, StatedPrecision precision) {
  diff::Terms terms;
  ListedEnergies saved(differences, &EnergyDifference::saved, terms, precision);
  ListedEnergies fresh(differences, &EnergyDifference::fresh, terms, precision);
  return diff::judgeSeries(saved, fresh, terms, {});
}

/// In the units of GROMACS: nm, nm/ps and kJ/mol/nm.
struct VectorKind {
  std::string_view name;
  /// Rounding, as a share of the typical size.
  double rounding = 0;
  /// The typical size is at least this, whatever few are listed.
  double size = 0;
};

/// A position in float is off by up to 5e-7 nm in a box of 10 nm, and a bond turns that into 0.2 kJ/mol/nm, where
/// a typical force is 500.
VectorKind kindOfVector(char quantity) {
  switch (quantity) {
    case 'f':
      return {"the force on atom", 1e-3, 100};
    case 'v':
      return {"the velocity of atom", 1e-3, 0.5};
    case 'x':
      return {"the position of atom", 1e-5, 1};
    default:
      return {"box vector", 1e-5, 1};
  }
}

/// The largest difference of one frame, as a multiple of rounding.
struct FrameExcess {
  double ratio = 0;
  char quantity = 'f';
  diff::Place place;
};

FrameExcess excessOf(std::span<const VectorDifference> frame) {
  std::map<char, std::pair<double, double>> squares;
  for (const VectorDifference& line : frame) {
    // The smaller of the two, so that a wrong value cannot widen its own allowance.
    squares[line.quantity].first += std::pow(std::min(std::hypot(line.saved[0], line.saved[1], line.saved[2]), std::hypot(line.fresh[0], line.fresh[1], line.fresh[2])), 2);
    squares[line.quantity].second += 1;
  }
  FrameExcess worst;
  for (const VectorDifference& line : frame) {
    const VectorKind kind = kindOfVector(line.quantity);
    const auto [sum, count] = squares[line.quantity];
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const double allowed = kind.rounding * std::max({kind.size, std::sqrt(sum / count), std::min(std::abs(line.saved[axis]), std::abs(line.fresh[axis]))});
      if (const double ratio = std::abs(line.fresh[axis] - line.saved[axis]) / allowed; ratio > worst.ratio) {
        worst = {ratio, line.quantity,
                 {.when = line.frame == 0 ? "the first frame" : "a later frame",
                  .term = fmt::format("{} of {} {}", static_cast<char>('x' + axis), kind.name, line.atom + 1),
                  .saved = line.saved[axis], .fresh = line.fresh[axis], .allowed = allowed}};
      }
    }
  }
  return worst;
}

/// A force at the input's positions that is off by this many times its rounding is wrong.
constexpr double kWrongForce = 10;

}  // namespace

Comparison judgeEnergyDifferences(const std::vector<EnergyDifference>& differences, StatedPrecision precision) {
  Comparison comparison = judgeListed(differences, precision);
  return comparison;
}

Comparison judgeVectorDifferences(const std::vector<VectorDifference>& differences) {
  Comparison comparison;
  comparison.precision = StatedPrecision::floats;
  comparison.numbers = 3 * differences.size();
  const auto isFinite = [](double value) { return std::isfinite(value); };
  if (const auto line = std::ranges::find_if(differences, [&](const VectorDifference& d) {
        return !std::ranges::all_of(d.saved, isFinite) || !std::ranges::all_of(d.fresh, isFinite);
      });
      line != differences.end()) {
    comparison.add({Verdict::fail, std::string(diff::kNotFinite), fmt::format("in {} {}", kindOfVector(line->quantity).name, line->atom + 1)});
    return comparison;
  }
  double seen = 0;
  for (auto first = differences.begin(); first != differences.end();) {
    const auto end = std::find_if(first, differences.end(), [&](const VectorDifference& line) { return line.frame != first->frame; });
    const FrameExcess worst = excessOf({first, end});
    const bool hasMoved = std::any_of(first, end, [](const VectorDifference& line) { return line.quantity == 'x' || line.quantity == 'b'; });
    // gmx check is silent up to about one such unit, so what it lists first lies a little beyond.
    const double limit = first->frame == 0 ? 1 : diff::kScatter * std::max(seen, 1.0);
    comparison.budgetUsed = std::max(comparison.budgetUsed, worst.ratio / limit);
    if (first->frame == 0 && worst.quantity == 'f' && !hasMoved && worst.ratio > kWrongForce) {
      comparison.add({Verdict::fail, "forces differ from the start", "chaos has had no time to grow that far", "", worst.place});
    } else if (worst.ratio > limit) {
      comparison.add({Verdict::unsure, first->frame == 0 ? "the first frames differ by more than rounding" : "too few frames show how the runs parted", "", "", worst.place});
    }
    seen = std::max(seen, worst.ratio);
    first = end;
  }
  if (comparison.findings.empty()) {
    comparison.add({Verdict::drift, std::string(diff::kRounding), "they start as small as rounding, and grow no faster than chaos"});
  }
  return comparison;
}

}  // namespace pmecheck::triage
