#include "audit/frames/force_checks.h"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

#include "audit/budgets.h"

namespace pmecheck::audit {
namespace {

constexpr std::size_t kAtomsSearched = 20;
constexpr std::size_t kPairsShown = 3;

/// Names the unit that forces are in if it is not kcal/mol/Å, or the sign.
bool blameUnit(const Vectors& expected, const Vectors& errors, verdict::Check& check) {
  constexpr double hartree = 627.509474;
  constexpr double electronVolt = 23.0605478;
  constexpr double bohr = 0.529177211;
  constexpr auto units =
      std::to_array<std::pair<double, std::string_view>>({{41.84, "kJ/mol/nm"},
                                                          {4.184, "kJ/mol/Å"},
                                                          {10, "kcal/mol/nm"},
                                                          {1 / electronVolt, "eV/Å"},
                                                          {10 / electronVolt, "eV/nm"},
                                                          {1 / hartree, "hartree/Å"},
                                                          {bohr / hartree, "hartree/bohr"},
                                                          {69.4770, "pN"},
                                                          {-1, "the opposite sign, as gradients"}});
  double along = 0;
  double square = 0;
  for (std::size_t atom = 0; atom < expected.size(); ++atom) {
    along += dot(expected[atom] + errors[atom], expected[atom]);
    square += dot(expected[atom], expected[atom]);
  }
  const auto* const unit = std::ranges::find_if(
      units, [&](const auto& entry) { return std::abs(along / square / entry.first - 1) < 0.01; });
  if (unit != units.end()) {
    check.findings = {fmt::format(
        "all forces are {:.4g} times the right ones: they seem to be in {}, where kcal/mol/Å is read",
        along / square, unit->second)};
  }
  return unit != units.end();
}

void blameLostPairs(const System& system, PairErrors& errors, verdict::Check& check) {
  const std::size_t before = errors.outliers().size();
  std::vector<LostPair> lost = errors.findLost(0, kAtomsSearched);
  const std::size_t mended = before - std::min(before, errors.outliers().size());
  if (2 * mended < std::min(before, kAtomsSearched)) {
    std::erase_if(lost, [](const LostPair& pair) { return !pair.isExact; });
  }
  if (lost.empty()) {
    return;
  }
  check.stage = "pair list";
  std::vector<std::string> findings;
  for (const LostPair& pair : std::span(lost).first(std::min(lost.size(), kPairsShown))) {
    findings.push_back(fmt::format("{} pair is lost: {} with {}, {:.3f} A apart",
                                   findings.empty() ? "one" : "another", describeAtom(system, pair.atoms[0]),
                                   describeAtom(system, pair.atoms[1]), pair.distance));
  }
  check.findings.insert(check.findings.begin(), findings.begin(), findings.end());
}

/// GROMACS sizes its buffer so that the pairs which a list lacks in the end have 0.005 kJ/mol for each atom
/// and each ps of its life, which is 100 steps at most.
void checkLoss(const verdict::Comparer& comparer, const ForceField& field, std::span<const LostPair> lost) {
  constexpr double perAtomAndStep = 0.005 / 4.184 * 100;
  verdict::Check& check = comparer.add("pair list", "energy of the lost pairs");
  for (const LostPair& pair : lost) {
    check.error += pair.force * (field.protocol().cutoff - pair.distance);
  }
  check.budget =
      perAtomAndStep * field.protocol().timeStep * static_cast<double>(field.system().atoms.size());
  if (!check.holds()) {
    check.findings.push_back(
        fmt::format("{} pairs are lost, which is more than the engine documents", lost.size()));
  }
}

}  // namespace

verdict::Check& checkAtoms(const verdict::Comparer& comparer, const std::string& stage,
                           const std::string& quantity, const Vectors& expected, const Vectors& errors,
                           std::vector<double> allowed) {
  Vectors actual(expected.size());
  for (std::size_t atom = 0; atom < actual.size(); ++atom) {
    actual[atom] = expected[atom] + errors[atom];
    allowed[atom] += kDoubleRounding * norm(actual[atom]);
  }
  comparer.compare(
      {stage, quantity, verdict::Field::Items::atoms, verdict::flatten(expected), std::move(allowed), {}, 0},
      verdict::flatten(actual));
  return comparer.latest();
}

bool blameFactors(const FactorFit& fit, verdict::Check& check) {
  const Factor* const culprit = fit.culprit();
  if (culprit == nullptr) {
    return false;
  }
  check.stage = culprit->stage;
  std::vector<std::string> findings{describe(*culprit)};
  for (const Factor& other : fit.factors) {
    if (&other != culprit && std::abs(other.value) > std::max(other.budget(), std::abs(culprit->value) / 4)) {
      findings.push_back(describe(other));
    }
  }
  check.findings.insert(check.findings.begin(), findings.begin(), findings.end());
  return true;
}

ForceFindings checkForces(const verdict::Comparer& comparer, const ForceField& field, ExpectedFrame& expected,
                          const Vectors& forces, bool isFirst) {
  const Arithmetic& arithmetic = field.arithmetic();
  Vectors differences(forces.size());
  std::vector<double> noise = expected.noise;
  std::vector<double> allowed = expected.allowed;
  for (std::size_t atom = 0; atom < forces.size(); ++atom) {
    differences[atom] = field.system().atoms[atom].mass > 0 ? forces[atom] - expected.forces[atom] : Vec3d{};
    // Four times the worst case, which is seven deviations.
    const double written =
        4 * (arithmetic.writtenForces * norm(expected.forces[atom]) + arithmetic.lastPlaceOfForces);
    noise[atom] += written;
    allowed[atom] += written;
  }
  PairErrors errors(field, expected, differences, allowed);
  errors.settleBorderline();
  ForceFindings findings;
  if (const double shell = field.conventions().lossyShell; shell > 0) {
    findings.forgiven = errors.findLost(field.protocol().cutoff - shell, kAtomsSearched + forces.size() / 10);
    checkLoss(comparer, field, findings.forgiven);
    for (const LostPair& pair : findings.forgiven) {
      expected.strainAllowed += pair.force * pair.distance;
    }
    // The faintest losses cannot be told apart, and an atom may have a few.
    const double faint = field.strongestPairForce(field.protocol().cutoff);
    std::ranges::for_each(allowed, [&](double& bound) { bound += faint; });
  }
  double squares = 0;
  double errorSquares = 0;
  for (std::size_t atom = 0; atom < forces.size(); ++atom) {
    expected.forces[atom] += differences[atom] - errors.errors()[atom];
    squares += dot(expected.forces[atom], expected.forces[atom]);
    errorSquares += dot(errors.errors()[atom], errors.errors()[atom]);
  }
  findings.relativeError = std::sqrt(errorSquares / squares);

  const FactorFit fit = fitFactors(expected.terms, errors.errors(), noise, expected.systematic);
  verdict::Check& worst = checkAtoms(comparer, "forces", "force", expected.forces, errors.errors(), allowed);
  if (!worst.holds()) {
    // An error of any shape has some projection on every term, so the factors add nothing then.
    if (std::isfinite(errorSquares) && !blameUnit(expected.forces, errors.errors(), worst) &&
        !blameFactors(fit, worst)) {
      blameLostPairs(field.system(), errors, worst);
    }
    return findings;
  }
  findings.factors = sampleFactors(field, expected, errors.errors(), noise, isFirst);
  checkFactors(comparer, "force, common factor", fit.factors);
  return findings;
}

void checkFactors(const verdict::Comparer& comparer, const std::string& quantity,
                  std::vector<Factor> factors) {
  std::ranges::sort(factors, std::greater{}, [](const Factor& f) { return std::abs(f.value) / f.budget(); });
  for (const Factor& factor : factors) {
    verdict::Check& check = comparer.add(factor.stage, quantity);
    check.error = std::abs(factor.value);
    check.budget = factor.budget();
    if (!check.holds()) {
      check.findings.push_back(describe(factor));
    }
  }
}

void checkEnergy(const verdict::Comparer& comparer, const ReportedEnergy& reported, const Bounded& expected) {
  verdict::Field field =
      verdict::Field::number("printed energies", reported.name, expected.value, expected.allowed);
  field.slack = {reported.lastPlace};
  comparer.compare(field, reported.value);
}

void checkPotentialEnergies(const verdict::Comparer& comparer, const ExpectedFrame& expected,
                            std::span<const ReportedEnergy> reported) {
  for (const ReportedEnergy& energy : reported) {
    if (expected.energies.contains(energy.terms.front())) {
      Bounded total;
      for (const Term term : energy.terms) {
        total = total + expected.energies.at(term);
      }
      checkEnergy(comparer, energy, total);
    }
  }
}

}  // namespace pmecheck::audit
