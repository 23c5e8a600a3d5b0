#include "audit/frames/coupling_turns.h"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

#include "audit/budgets.h"
#include "audit/frames/force_checks.h"
#include "md/integrate/coupling.h"

// Besides the couplings of md/integrate/coupling.h: Nosé and Hoover's thermostat (Phys. Rev. A 31, 1695),
// stochastic cell rescaling (Bernetti and Bussi, J. Chem. Phys. 153, 114107), and Parrinello and Rahman's
// barostat (J. Appl. Phys. 52, 7182), each with the masses that GROMACS's manual gives it.

namespace pmecheck::audit {
namespace {

/// Targets, times and numbers of degrees of freedom are known to six digits, and a term has up to four.
constexpr double kSettingsError = 2e-5;
/// Bar from lost pairs too faint to be found. GROMACS's default keeps their mean over a list's life below
/// 0.5.
constexpr double kPressureOfFaintPairs = 2;

Vec3d diagonalOf(const std::array<Vec3d, 3>& columns) { return {columns[0].x, columns[1].y, columns[2].z}; }

Vec3d eachAxis(const auto& along) { return {along(0), along(1), along(2)}; }

/// Names the bath in those of the checks that fail.
void blameBath(std::span<verdict::Check> checks, const Couplings::Bath& bath) {
  for (verdict::Check& check : checks) {
    if (!check.findings.empty()) {
      check.findings.front() += fmt::format(", for the group {} at {:g} K with a time constant of {:g} ps",
                                            bath.name, bath.temperature, bath.time);
    }
  }
}

}  // namespace

CouplingTurns::CouplingTurns(const ForceField& field, const Couplings& couplings)
    : field_(&field),
      couplings_(&couplings),
      baths_(couplings.baths.size()),
      boxVelocity_(couplings.boxVelocity) {}

void CouplingTurns::add(CoupledStep step, verdict::Checks& checks) {
  // As for any step, a check has the number of the frame that it leads to.
  const verdict::Comparer comparer(field_->system(), checks, verdict::Evidence::audit, step.step + 1);
  const bool isTurn = couplings_->isThermostatsTurn(step.step);
  thermostatTurns_ += isTurn ? 1 : 0;
  for (std::size_t index = 0; index < baths_.size(); ++index) {
    CoupledStep::Bath& found = step.baths[index];
    if (step.step == 0) {
      baths_[index].kinetic = found.before;
    }
    if (found.langevin) {
      baths_[index].langevin.add(std::move(*found.langevin));
    } else if (isTurn && sum(baths_[index].kinetic) > 0) {
      if (const std::optional<Bounded> wanted = nextFactor(step.step, index, found.factor.value)) {
        const double rounding = kRoundingsPerTerm * field_->arithmetic().integrator;
        comparer.compare(verdict::Field::number("thermostat", "velocity factor", wanted->value,
                                                wanted->allowed + found.factor.allowed + rounding),
                         found.factor.value);
        blameBath(std::span(checks).last(1), couplings_->baths[index]);
        baths_[index].excess =
            baths_[index].excess + Bounded{found.factor.value - wanted->value, wanted->allowed + rounding};
        baths_[index].fitSquares += found.factor.allowed * found.factor.allowed;
      }
    }
  }
  checkPressure({field_->system(), checks, verdict::Evidence::audit, step.step}, step);
  if (couplings_->isBarostatsTurn(step.step)) {
    ++barostatTurns_;
    if (couplings_->barostat == Couplings::Barostat::parrinelloRahman) {
      checkBoxMotion(comparer, step);
    } else {
      checkScaling(comparer, step);
    }
  }
  for (std::size_t index = 0; index < baths_.size(); ++index) {
    baths_[index].kinetic = step.baths[index].after;
  }
}

std::optional<Bounded> CouplingTurns::nextFactor(int step, std::size_t index, double found) {
  using enum Couplings::Thermostat;
  const auto& [name, temperature, time, freedom] = couplings_->baths[index];
  const Couplings::Thermostat kind = couplings_->thermostat;
  // A time of 0 is an instant for Bussi's thermostat, and turns the others off.
  if (time < 0 || (time == 0 && kind != bussi) || freedom <= 0 || (kind == noseHoover && temperature <= 0)) {
    return Bounded{1};
  }
  BathHistory& history = baths_[index];
  const double period = couplings_->thermostatInterval * field_->protocol().timeStep;
  const double rate = period / time;
  const double ratio = freedom * field_->conventions().boltzmann * temperature / (2 * sum(history.kinetic));
  const double error = kSettingsError + 2 * std::sqrt(freedom) * field_->arithmetic().energySums;
  if (kind == berendsen) {
    return Bounded{std::clamp(std::sqrt(std::max(1 + rate * (ratio - 1), 0.0)), 0.8, 1.25),
                   error * rate * (ratio + 1)};
  }
  if (kind == noseHoover) {
    const double stiffness = period * std::pow(2 * std::numbers::pi / time, 2);
    history.friction =
        history.friction + Bounded{stiffness * (1 / ratio - 1), error * stiffness * (1 / ratio + 1)};
    const double half = period * history.friction.value / 2;
    return Bounded{(1 - half) / (1 + half), period * history.friction.allowed / std::pow(1 + half, 2)};
  }
  if (!couplings_->drawForThermostat) {
    history.rescalings.push_back(deviationOfRescaling(found, rate, ratio, freedom));
    return {};
  }
  const Couplings::RescalingDraw draw = couplings_->drawForThermostat(step, freedom);
  const double kept = rate < 10 ? std::exp(-rate) : 0;
  const double share = (1 - kept) * ratio / freedom;
  const auto factorWith = [&](double squares) {
    return std::sqrt(std::pow(std::sqrt(kept) + std::sqrt(share) * draw.normal, 2) + share * squares);
  };
  const double factor = factorWith(
      std::ranges::min(draw.squares, {}, [&](double s) { return std::abs(factorWith(s) - found); }));
  return Bounded{factor, error * (std::abs(factor - 1) + (1 - kept) * (ratio + 1))};
}

void CouplingTurns::checkPressure(const verdict::Comparer& comparer, const CoupledStep& step) const {
  // The engine takes the kinetic energy before its barostat and its removal of motion change the velocities.
  Vec3d changed;
  for (std::size_t index = 0; index < baths_.size(); ++index) {
    changed +=
        (baths_[index].kinetic - step.baths[index].before) * (md::kBarPerEnergyDensity / step.cell.volume);
  }
  for (const auto& [name, shares, value] : step.pressures) {
    const Couplings::PrintedPressure& printed = couplings_->printedPressures.at(step.step);
    checkEnergy(comparer, {name, {Term::pressure}, dot(diagonalOf(printed.columns), shares)},
                value + Bounded{dot(changed, shares) + printed.ofTail,
                                field_->conventions().lossyShell > 0 ? kPressureOfFaintPairs : 0});
  }
}

void CouplingTurns::checkScaling(const verdict::Comparer& comparer, const CoupledStep& step) const {
  const PressureAxes& axes = field_->protocol().axes;
  const Vec3d pressure = diagonalOf(couplings_->printedPressures.at(step.step).columns);
  const Vec3d rates =
      couplings_->compressibility *
      (couplings_->barostatInterval * field_->protocol().timeStep / couplings_->pressureTime / 3);
  const Vec3d drift = times(rates, md::coupledPressure(axes, pressure) - couplings_->pressure);
  const double allowed = kSettingsError * norm(rates) * (norm(pressure) + norm(couplings_->pressure));
  if (couplings_->barostat == Couplings::Barostat::berendsen) {
    compareScaling(comparer, step, drift + Vec3d{1, 1, 1}, allowed);
    return;
  }
  // Axes that move together share a random number.
  const bool isIsotropic = axes.kind == PressureAxes::Kind::isotropic;
  const double thermal = field_->conventions().boltzmann * couplings_->barostatTemperature *
                         md::kBarPerEnergyDensity / step.cell.volume;
  const Vec3d sharing = isIsotropic ? Vec3d{3, 3, 3} : Vec3d{2, 2, 1};
  const Vec3d widths =
      eachAxis([&](int axis) { return std::sqrt(2 * thermal * rates[axis] / sharing[axis]); });
  const bool isKnown = static_cast<bool>(couplings_->drawForBarostat);
  const std::array<double, 2> normals =
      isKnown ? couplings_->drawForBarostat(step.step) : std::array{0.0, 0.0};
  const Vec3d wanted = eachAxis([&](int axis) {
    return std::exp(drift[axis] + widths[axis] * normals[isIsotropic || axis < 2 ? 0 : 1]);
  });
  compareScaling(comparer, step, wanted,
                 allowed + kDeviations * norm(widths) * (isKnown ? kSettingsError : 1));
}

void CouplingTurns::checkBoxMotion(const verdict::Comparer& comparer, const CoupledStep& step) {
  const double period = couplings_->barostatInterval * field_->protocol().timeStep;
  const Cell& cell = step.cell;
  const Vec3d heights{cell.edges.ax, cell.edges.by, cell.edges.cz};
  if (step.step == 0) {
    // There is no pressure yet, and releases differ in what they take for it.
    boxVelocity_ = step.scaling.displacement(heights) * (1 / period);
    boxRateAllowed_ = kRoundingsPerTerm * field_->arithmetic().integrator / period;
    return;
  }
  const std::array<Vec3d, 3>& pressure = couplings_->printedPressures.at(step.step - 1).columns;
  const std::array reciprocal{cell.aStar, cell.bStar, cell.cStar};
  const Vec3d push = md::coupledPressure(
      field_->protocol().axes, eachAxis([&](int axis) {
        return (dot(reciprocal[axis], pressure[axis]) - couplings_->pressure[axis] / heights[axis]) /
               heights[axis];
      }));
  const Vec3d mobility =
      couplings_->compressibility * (period * std::pow(2 * std::numbers::pi / couplings_->pressureTime, 2) *
                                     cell.volume / (3 * std::max({heights.x, heights.y, heights.z})));
  boxVelocity_ += times(times(mobility, push), heights);
  const Vec3d rates = eachAxis([&](int axis) { return boxVelocity_[axis] / heights[axis]; });
  boxRateAllowed_ +=
      kSettingsError * (norm(rates) + norm(mobility) * (norm(push) + norm(couplings_->pressure) /
                                                                         std::pow(cell.narrowest, 2)));
  compareScaling(comparer, step, Vec3d{1, 1, 1} + rates * period, boxRateAllowed_ * period);
}

void CouplingTurns::compareScaling(const verdict::Comparer& comparer, const CoupledStep& step,
                                   const Vec3d& wanted, double allowed) const {
  comparer.compare(verdict::Field::axes("barostat", "cell scale", wanted,
                                        allowed + kRoundingsPerTerm * field_->arithmetic().integrator),
                   verdict::flatten(std::array{step.scaling.factors()}));
}

void CouplingTurns::checkWholeRun(verdict::Checks& checks) const {
  const verdict::Comparer comparer(field_->system(), checks, verdict::Evidence::audit, 0);
  for (std::size_t index = 0; index < baths_.size(); ++index) {
    const std::size_t first = checks.size();
    if (const BathHistory& bath = baths_[index]; bath.fitSquares > 0) {
      comparer.compare(verdict::Field::number("thermostat", "velocity factors, summed over the run", 0,
                                              bath.excess.allowed + std::sqrt(bath.fitSquares)),
                       bath.excess.value);
    }
    baths_[index].langevin.check(comparer);
    checkRescalings(comparer, baths_[index].rescalings);
    blameBath(std::span(checks).subspan(first), couplings_->baths[index]);
  }
}

std::string CouplingTurns::describe() const {
  std::string text;
  if (thermostatTurns_ > 0) {
    text += fmt::format("; thermostat turns checked: {}", thermostatTurns_);
  }
  if (barostatTurns_ > 0) {
    text += fmt::format("; barostat turns checked: {}", barostatTurns_);
    if (!field_->protocol().restraints.empty()) {
      text += "; the pressure was taken as printed, since restraints have a share in it";
    } else if (couplings_->printedPressures.at(0).ofTail != 0) {
      text += "; the tail correction's share of the pressure was taken as printed";
    }
  }
  if ((couplings_->thermostat == Couplings::Thermostat::bussi && !couplings_->drawForThermostat) ||
      (couplings_->barostat == Couplings::Barostat::cellRescaling && !couplings_->drawForBarostat)) {
    text += "; this release's random numbers are not known, so only gross errors in those turns would show";
  }
  return text;
}

}  // namespace pmecheck::audit
