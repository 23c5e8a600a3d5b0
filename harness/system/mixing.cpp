#include "system/mixing.h"

#include <algorithm>
#include <cmath>

namespace pmecheck::inline system {

const System::LennardJones& lennardJonesOf(const System& system, int atom, int other) {
  return system.lennardJones[system.atoms[atom].type * system.typeCount + system.atoms[other].type];
}

System::LennardJones lennardJonesOf(const SigmaEpsilon& pair) {
  const double sixth = std::pow(pair.sigma, 6);
  return {4 * pair.epsilon * sixth * sixth, 4 * pair.epsilon * sixth};
}

std::optional<SigmaEpsilon> sigmaEpsilonOf(const System::LennardJones& pair) {
  const auto [a, b] = pair;
  if (a > 0 && b > 0) {
    return SigmaEpsilon{std::pow(a / b, 1.0 / 6), b * b / (4 * a)};
  }
  return a == 0 && b == 0 ? std::optional(SigmaEpsilon{}) : std::nullopt;
}

std::optional<std::vector<SigmaEpsilon>> lorentzBerthelotTypes(const System& system) {
  std::vector<SigmaEpsilon> types;
  for (int type = 0; type < system.typeCount; ++type) {
    const auto own = sigmaEpsilonOf(system.lennardJones[type * system.typeCount + type]);
    if (!own) {
      return std::nullopt;
    }
    types.push_back(*own);
  }
  // A prmtop has nine digits, and some programs that write one keep only seven.
  const auto isClose = [](double x, double y) { return std::abs(x - y) <= 2e-6 * std::abs(y); };
  const bool followsRule = std::ranges::equal(
      lorentzBerthelotTable(types), system.lennardJones,
      [&](const auto& x, const auto& y) { return isClose(x.a, y.a) && isClose(x.b, y.b); });
  return followsRule ? std::optional(types) : std::nullopt;
}

std::vector<System::LennardJones> lorentzBerthelotTable(const std::vector<SigmaEpsilon>& types) {
  std::vector<System::LennardJones> table;
  for (const SigmaEpsilon& x : types) {
    for (const SigmaEpsilon& y : types) {
      table.push_back(lennardJonesOf({(x.sigma + y.sigma) / 2, std::sqrt(x.epsilon * y.epsilon)}));
    }
  }
  return table;
}

}  // namespace pmecheck::inline system
