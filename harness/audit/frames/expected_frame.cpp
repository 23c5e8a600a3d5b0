#include "audit/frames/expected_frame.h"

#include <algorithm>
#include <numbers>
#include <numeric>
#include <utility>

#include "audit/auditor.h"
#include "audit/budgets.h"
#include "audit/frames/mesh_allowances.h"
#include "audit/pppm.h"

namespace pmecheck::audit {
namespace {

double extentOf(const Cell& cell, const Vectors& positions) {
  double extent = std::max({cell.lengths.x, cell.lengths.y, cell.lengths.z});
  for (const auto& [x, y, z] : positions) {
    extent = std::max({extent, std::abs(x), std::abs(y), std::abs(z)});
  }
  return extent;
}

Bounded totalOf(const Expectation& expectation, md::Total total) {
  const verdict::Field& field = expectation.totals.at(total);
  Bounded bounded;
  for (std::size_t k = 0; k < field.size(); ++k) {
    bounded = bounded + Bounded{field.values[k], field.allowedAt(k)};
  }
  return bounded;
}

std::map<Term, Bounded> energiesOf(const md::Parameters& params, const Arithmetic& arithmetic,
                                   const Expectation& expectation, const md::MeshGrids& grids) {
  // A running sum rounds with its own size at each addend, and kernels add up an atom's terms first.
  const double summing =
      2 * std::sqrt(params.atomCount) * std::max(arithmetic.energySums, arithmetic.parameters);
  const auto exactly = [&](double value) { return Bounded{value, summing * std::abs(value)}; };
  const auto of = [&](md::Total total) {
    const Bounded bounded = totalOf(expectation, total);
    return exactly(bounded.value) + Bounded{0, bounded.allowed};
  };
  const double volume = params.cell.volume;
  std::map<Term, Bounded> energies{
      {Term::bond, of(md::kBondEnergy)},
      {Term::angle, of(md::kAngleEnergy)},
      {Term::dihedral, of(md::kDihedralEnergy)},
      {Term::cmap, of(md::kCmapEnergy)},
      {Term::restraint, of(md::kRestraintEnergy) + of(md::kWellEnergy)},
      {Term::ureyBradley, of(md::kUreyBradleyEnergy)},
      {Term::improper, of(md::kImproperEnergy)},
      {Term::vdw14, of(md::kVdw14Energy)},
      {Term::elec14, of(md::kElec14Energy)},
      {Term::vdw, of(md::kVdwEnergy) + exactly(params.tailTimesVolume / volume)},
      {Term::elec,
       of(md::kElecEnergy) + of(md::kExcludedEnergy) + of(md::kMeshEnergy) +
           Bounded{0, droppedFromMesh(grids, expectation.mesh.energy.values.front(), arithmetic.energySums)} +
           exactly(params.selfEnergy) + exactly(params.plasmaTimesVolume / volume)}};
  Bounded potential;
  for (const auto& [term, energy] : energies) {
    potential = potential + energy;
  }
  energies[Term::potential] = potential;
  return energies;
}

void addMolecularStrain(const md::Parameters& params, const Expectation& expectation, const Vectors& centres,
                        ExpectedFrame& frame) {
  // The tail counts twice: its energy goes as 1/V, and stretching also carries pairs across the cutoff.
  frame.molecularStrain =
      Vec3d{1, 1, 1} * (-(2 * params.tailTimesVolume + params.plasmaTimesVolume) / params.cell.volume);
  for (const md::Total total : {md::kPairStrainX, md::kMeshStrainX}) {
    frame.molecularStrain += vectorsOf(expectation.totals.at(total).values).front();
    frame.strainAllowed += totalOf(expectation, total).allowed;
  }
  for (const verdict::Field* const field :
       {&expectation.forces.at(md::kElecEnergy), &expectation.forces.at(md::kVdwEnergy),
        &expectation.mesh.forces}) {
    double squares = 0;
    for (std::size_t atom = 0; const Vec3d& force : vectorsOf(field->values)) {
      const Vec3d arm = frame.positions[atom] - centres[atom];
      frame.molecularStrain += times(force, arm);
      squares += std::pow(field->allowedAt(atom++), 2) * dot(arm, arm);
    }
    frame.strainAllowed += 2 * std::sqrt(squares);
  }
}

void removeNetForce(const md::Model& model, verdict::Field& mesh) {
  Vectors forces = vectorsOf(mesh.values);
  const Vec3d mean = std::reduce(forces.begin(), forces.end()) * model.params.inverseRealAtomCount;
  for (std::size_t atom = 0; atom < forces.size(); ++atom) {
    forces[atom] -= model.masses[atom] > 0 ? mean : Vec3d{};
  }
  mesh.values = verdict::flatten(forces);
}

/// Adds a term to the frame, with the squares of its noise. `ofFit` is the share by which a fit or table for
/// erfc may change it, and `ofConstants` that by which its rounded constants may.
void addTerm(const ForceField& field, const verdict::Field& term, double ofConstants, double ofFit,
             ExpectedFrame& frame) {
  // Each force is the product of two stored parameters, which round differently from type to type.
  const double ofParameters = 2 * std::max(field.arithmetic().parameters, kDoubleRounding);
  Vectors forces = vectorsOf(term.values);
  std::vector<double> noise = term.noise;
  std::vector<double> slack = term.slack;
  slack.resize(noise.size());
  for (const std::vector<int>& site : field.molecules().sites()) {
    field.molecules().spread(site[0], std::exchange(forces[site[0]], {}), frame.positions,
                             [&](int parent, const Vec3d& share) { forces[parent] += share; });
    // No parent's share is longer than twice the force.
    for (const int parent : std::span(site).subspan(1)) {
      noise[parent] = std::hypot(noise[parent], 2 * noise[site[0]]);
      slack[parent] += 2 * slack[site[0]];
    }
  }
  for (std::size_t atom = 0; atom < forces.size(); ++atom) {
    const double size = norm(forces[atom]);
    frame.forces[atom] += forces[atom];
    frame.noise[atom] += noise[atom] * noise[atom];
    frame.slack[atom] += slack[atom];
    frame.systematic[atom] += (ofParameters + ofFit) * size;
    frame.allowed[atom] += term.bias * size;
  }
  Vectors errors = forces;
  std::ranges::for_each(errors, [&](Vec3d& error) { error = error * ofParameters; });
  frame.lastingErrors.push_back({term.stage, std::move(errors), ofConstants});
  frame.terms.push_back({term.stage, std::move(forces), term.bias});
}

/// Adds an error along each pair, of the size that a function of the pair and its distance gives.
void addLastingError(const auto& pairs, ExpectedFrame& frame, const auto& sizeAt) {
  Vectors errors(pairs.empty() ? 0 : frame.positions.size());
  for (const auto& pair : pairs) {
    const auto [i, j] = pair.atoms;
    const Vec3d d = frame.positions[i] - frame.positions[j];
    if (const double r = norm(d); r > 0) {
      const double size = sizeAt(pair, r);
      errors[i] += d * (size / r);
      errors[j] -= d * (size / r);
      frame.systematic[i] += std::abs(size);
      frame.systematic[j] += std::abs(size);
    }
  }
  frame.lastingErrors.push_back({"", std::move(errors)});
}

/// Engines take an excluded pair's force as the difference of two terms that are each alpha r of the bare
/// force, or of the bare force and a table.
void allowForExclusions(const md::Model& model, const Arithmetic& arithmetic, ExpectedFrame& frame,
                        Expectation& expectation) {
  addLastingError(model.listed.exclusions, frame, [&](const md::Exclusion& pair, double r) {
    const double z = model.params.alpha * r;
    const double bare = pair.qq / (r * r);
    const double rounding = arithmetic.pairs * std::min(z, 1.0) * bare;
    const double table =
        arithmetic.excludedScreening * bare * (arithmetic.ripple > 0 ? std::min(z * z / 2, 1.0) : 1);
    for (const int atom : pair.atoms) {
      frame.noise[atom] += std::pow(kRoundingsPerTerm * rounding, 2);
    }
    expectation.totals[md::kExcludedEnergy].noise.front() +=
        arithmetic.excludedScreening * std::abs(bare) * r;
    // The two constants in them round alike in every pair.
    return table + 2 * rounding;
  });
}

/// A cubic spline of step h errs by h^4 / 384 of the fourth derivative, and its slope by h^3 / 124 of that.
void allowForTables(const md::Model& model, double h, ExpectedFrame& frame, Expectation& expectation) {
  const auto allow = [&](md::Total total, double r, double derivative) {
    expectation.totals[total].noise.front() += std::abs(derivative) * std::pow(h / r, 4) / 384;
    return derivative * std::pow(h / r, 3) / r / 124;
  };
  addLastingError(model.listed.vdw14, frame, [&](const md::Vdw14& pair, double r) {
    const double sixth = std::pow(r, -6);
    return allow(md::kVdw14Energy, r,
                 (12 * 13 * 14 * 15 * std::abs(pair.a) * sixth + 6 * 7 * 8 * 9 * std::abs(pair.b)) * sixth);
  });
  addLastingError(model.listed.elec14, frame, [&](const md::Elec14& pair, double r) {
    return allow(md::kElec14Energy, r, 24 * pair.qq / r);
  });
}

std::vector<int> kindsOf(const System& system) {
  std::map<std::pair<double, int>, int> known;
  std::vector<int> kinds;
  kinds.reserve(system.atoms.size());
  for (const System::Atom& atom : system.atoms) {
    kinds.push_back(known.try_emplace({atom.charge, atom.type}, known.size()).first->second);
  }
  return kinds;
}

}  // namespace

Scaling scalingBetween(const Protocol& protocol, const Edges<double>& from, const Edges<double>& to) {
  const PressureAxes& axes = protocol.axes;
  const Vec3d factors{to.ax / from.ax, to.by / from.by, to.cz / from.cz};
  const auto along = [&](int axis) {
    const bool isInPlane = axes.kind == PressureAxes::Kind::semiIsotropic && axis != axes.normal;
    return isInPlane ? axes.edge(factors, 1) : factors[axis];
  };
  return axes.kind == PressureAxes::Kind::isotropic ? Scaling::uniform(factors.x)
                                                    : Scaling({along(0), along(1), along(2)});
}

ForceField::ForceField(const Setup& setup, const Cell& firstCell, const Conventions& conventions,
                       const Arithmetic& arithmetic)
    : setup_(&setup),
      conventions_(conventions),
      arithmetic_(arithmetic),
      molecules_(setup, conventions, firstCell),
      model_(md::makeForceModel(setup.system, setup.protocol, conventions, firstCell)),
      extended_(setup.protocol.switchDistance, setup.protocol.cutoff),
      kinds_(kindsOf(setup.system)) {}

ExpectedFrame ForceField::expect(const Edges<double>& box, Vectors positions, double uncertainty) const {
  const std::size_t atoms = positions.size();
  ExpectedFrame frame{.cell = Cell::from(box), .forces = Vectors(atoms)};
  frame.extent = extentOf(frame.cell, positions);
  molecules_.makeWhole(frame.cell, positions);
  frame.positions = std::move(positions);
  frame.noise = frame.systematic = frame.allowed = frame.slack = std::vector<double>(atoms);

  // The auditor's mesh has the origin in its middle.
  const Vec3d shift = conventions_.centresMesh ? Vec3d{} : box.toCartesian({-0.5, -0.5, -0.5});
  md::State state{.positions = frame.positions, .velocities = Vectors(atoms)};
  std::ranges::for_each(state.positions, [&](Vec3d& position) { position += shift; });
  md::Model model = model_;
  model.params.cell = frame.cell;
  const bool carriesTargets = conventions_.scaling == Conventions::Scaling::centresOfMass;
  for (md::Restraint& restraint : model.listed.restraints) {
    const Vec3d& position = state.positions[restraint.atoms[0]];
    restraint.target +=
        shift +
        (carriesTargets
             ? scalingBetween(protocol(), model_.params.cell.edges, box).displacement(restraint.centre)
             : Vec3d{});
    restraint.target = position - nearestImage(frame.cell, position - restraint.target);
  }

  Resolution resolution = Resolution::of(model.params, state, arithmetic_);
  resolution.allowForCartesian(arithmetic_, frame.extent, uncertainty);
  md::MeshGrids grids;
  Expectation expectation =
      Auditor(model).expect(state, resolution, [&](md::MeshStage stage, verdict::Field grid) {
        grids[stage] = md::holdsAmplitudes(stage) ? std::move(grid.values) : std::vector<double>{};
      });
  verdict::Field& mesh = expectation.mesh.forces;
  mesh.stage = kReciprocalSum;
  if (conventions_.mesh == Conventions::Mesh::pppm) {
    // It spreads and transforms as smooth PME does, so the budgets stand.
    const PppmResult result = pppm(model, frame.positions);
    mesh.values = verdict::flatten(result.forces);
    expectation.totals[md::kMeshEnergy].values = {result.energy};
    expectation.totals[md::kMeshStrainX].values.assign(3, -result.virial / 3);
  }
  if (conventions_.mesh != Conventions::Mesh::pppm && !conventions_.doublesTopPlane) {
    allowForEitherDirection(model, grids, expectation);
  }
  if (conventions_.removesNetForce) {
    removeNetForce(model, mesh);
  }

  for (const auto& [total, term] : expectation.forces) {
    const double ofFit = total == md::kElecEnergy ? kBareOverScreened * arithmetic_.screening : 0;
    addTerm(*this, term, term.bias - ofFit, ofFit, frame);
  }
  // The rest of the mesh's bias is the noise of its grid, which is new in each frame.
  addTerm(*this, mesh, kMeshBias * resolution.rounding, 0, frame);
  allowForExclusions(model, arithmetic_, frame, expectation);
  allowForTables(model, arithmetic_.tableSpacing, frame, expectation);
  // All bonds of a type have their length rounded alike.
  addLastingError(model.listed.bonds, frame, [&](const md::Bond& bond, double /*r*/) {
    return 2 * bond.stiffness * bond.length * arithmetic_.parameters;
  });
  // A restraint's target is a parameter, which may be rounded more coarsely than the positions are.
  for (const md::Restraint& restraint : model_.listed.restraints) {
    frame.systematic[restraint.atoms[0]] += 2 * restraint.stiffness * norm(restraint.target) *
                                            std::max(arithmetic_.parameters - arithmetic_.positions, 0.0);
  }
  for (std::size_t atom = 0; atom < atoms; ++atom) {
    frame.noise[atom] = std::sqrt(frame.noise[atom]) + kDoubleRounding;
    frame.allowed[atom] += frame.noise[atom] + frame.systematic[atom];
  }
  frame.energies = energiesOf(model.params, arithmetic_, expectation, grids);
  if (protocol().barostat != Barostat::none) {
    addMolecularStrain(model.params, expectation,
                       molecules_.centres(frame.positions, Conventions::Scaling::centresOfMass), frame);
    if (conventions_.neglectsBackgroundPressure) {
      frame.strainAllowed += 3 * std::abs(model.params.plasmaTimesVolume) / frame.cell.volume;
    }
  }
  frame.borderline = std::move(expectation.pairs.borderline);
  return frame;
}

Vec3d ForceField::pairForce(int i, int j, const Vec3d& d) const {
  const double qq = model_.charges[i] * model_.charges[j];
  // The screened term is the bare one, less what the mesh has of it.
  const md::Positions<2> ends{d, Vec3d{}};
  return md::Elec14{{}, qq}.at(ends).forces[0] +
         md::Exclusion{{}, qq, model_.params.alpha}.at(ends).forces[0] + lennardJonesForce(i, j, d);
}

Vec3d ForceField::lennardJonesForce(int i, int j, const Vec3d& d) const {
  const int types = model_.types[i] * model_.typeCount + model_.types[j];
  return d * extended_
                 .at(md::LennardJonesForce<double>::of(model_.lennardJones[types]),
                     model_.params.hasQuartics ? model_.quartics[types] : 0, dot(d, d), 1 / norm(d))
                 .forceOverR;
}

double ForceField::strongestPairForce(double distance) const {
  const auto strongest = static_cast<int>(
      std::ranges::max_element(model_.charges, {}, [](double charge) { return std::abs(charge); }) -
      model_.charges.begin());
  return norm(pairForce(strongest, strongest, {distance, 0, 0}));
}

}  // namespace pmecheck::audit
