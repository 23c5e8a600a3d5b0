#include "formats/openmm/system_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <map>

#include "base/xml.h"
#include "formats/openmm/frames.h"
#include "formats/openmm/units.h"
#include "formats/openmm/xml_file.h"
#include "system/mixing.h"

namespace pmecheck::formats {
namespace {

using namespace openmm;
using Node = pugi::xml_node;

struct Attribute {
  template <class T>
  Attribute(const char* key, const T& value) : name(key), text(fmt::to_string(value)) {}

  const char* name;
  std::string text;
};

Node set(Node node, std::initializer_list<Attribute> attributes) {
  for (const Attribute& attribute : attributes) {
    node.remove_attribute(attribute.name);
    node.append_attribute(attribute.name) = attribute.text.c_str();
  }
  return node;
}

Node add(Node parent, const char* name, std::initializer_list<Attribute> attributes = {}) {
  return set(parent.append_child(name), attributes);
}

Node addForce(Node forces, const char* type, ForceGroup group,
              std::initializer_list<Attribute> attributes = {}) {
  return set(add(forces, "Force", {{"type", type}, {"version", 1}, {"forceGroup", static_cast<int>(group)}}),
             attributes);
}

/// OpenMM takes 0 for a seed of its own choice.
int seedOf(const Protocol& protocol, unsigned stream) {
  return static_cast<int>((protocol.seed + stream) % INT_MAX) + 1;
}

template <class Term>
bool hasMass(const System& system, const Term& term) {
  return std::ranges::all_of(term.atoms, [&](int atom) { return system.atoms[atom].mass > 0; });
}

void addBox(Node root, const Edges<double>& box) {
  const Node vectors = add(root, "PeriodicBoxVectors");
  const Edges<double> e = box.scaled<double>({kLength, kLength, kLength});
  add(vectors, "A", {{"x", e.ax}, {"y", 0}, {"z", 0}});
  add(vectors, "B", {{"x", e.bx}, {"y", e.by}, {"z", 0}});
  add(vectors, "C", {{"x", e.cx}, {"y", e.cy}, {"z", e.cz}});
}

void addParticles(Node root, const System& system) {
  const Node list = add(root, "Particles");
  std::vector<Node> particles;
  particles.reserve(system.atoms.size());
  for (const System::Atom& atom : system.atoms) {
    particles.push_back(add(list, "Particle", {{"mass", atom.mass}}));
  }
  for (const auto& [atoms, a, b, c] : system.linearSites) {
    const auto [site, p1, p2, p3] = atoms;
    if (c == 0) {
      add(particles[site], "ThreeParticleAverageSite",
          {{"p1", p1}, {"p2", p2}, {"p3", p3}, {"w1", 1 - a - b}, {"w2", a}, {"w3", b}});
    } else {
      add(particles[site], "OutOfPlaneSite",
          {{"p1", p1}, {"p2", p2}, {"p3", p3}, {"w12", a}, {"w13", b}, {"wc", c / kLength}});
    }
  }
}

void addBonds(Node constraints, Node forces, const Setup& setup) {
  const Node bonds = add(addForce(forces, "HarmonicBondForce", ForceGroup::bond), "Bonds");
  for (const System::Bond& bond : setup.system.bonds) {
    const auto [i, j] = bond.atoms;
    const double length = bond.length * kLength;
    const bool isConstrained = setup.protocol.hasConstraints && bond.hasHydrogen;
    if (hasMass(setup.system, bond) && isConstrained) {
      add(constraints, "Constraint", {{"p1", i}, {"p2", j}, {"d", length}});
    }
    if (hasMass(setup.system, bond) && (!isConstrained || setup.protocol.keepsConstrainedBonds)) {
      add(bonds, "Bond", {{"p1", i}, {"p2", j}, {"d", length}, {"k", bond.stiffness * kBondStiffness}});
    }
  }
}

void addAnglesAndDihedrals(Node forces, const System& system) {
  const Node angles = add(addForce(forces, "HarmonicAngleForce", ForceGroup::angle), "Angles");
  for (const System::Angle& angle : system.angles) {
    if (const auto [i, j, k] = angle.atoms; hasMass(system, angle)) {
      add(angles, "Angle",
          {{"p1", i}, {"p2", j}, {"p3", k}, {"a", angle.angle}, {"k", angle.stiffness * kAngleStiffness}});
    }
  }
  const Node torsions = add(addForce(forces, "PeriodicTorsionForce", ForceGroup::dihedral), "Torsions");
  for (const System::Dihedral& dihedral : system.dihedrals) {
    if (const auto [i, j, k, l] = dihedral.atoms; hasMass(system, dihedral) && dihedral.height != 0) {
      add(torsions, "Torsion",
          {{"p1", i},
           {"p2", j},
           {"p3", k},
           {"p4", l},
           {"k", dihedral.height * kEnergy},
           {"periodicity", std::lround(dihedral.periodicity)},
           {"phase", dihedral.phase}});
    }
  }
}

void addCmaps(Node forces, const System& system) {
  const Node force = addForce(forces, "CMAPTorsionForce", ForceGroup::cmap);
  const Node maps = add(force, "Maps");
  for (const auto& [size, energies] : system.maps) {
    const Node map = add(maps, "Map", {{"size", size}});
    for (int point = 0; point < size * size; ++point) {
      add(map, "Energy", {{"e", energies[otherMapIndex(point, size)] * kEnergy}});
    }
  }
  const Node torsions = add(force, "Torsions");
  for (const auto& [p, map] : system.cmaps) {
    add(torsions, "Torsion",
        {{"a1", p[0]},
         {"a2", p[1]},
         {"a3", p[2]},
         {"a4", p[3]},
         {"b1", p[1]},
         {"b2", p[2]},
         {"b3", p[3]},
         {"b4", p[4]},
         {"map", map}});
  }
}

/// Exclusions, and 1-4 pairs with their scaled terms.
void addExceptions(Node exceptions, const System& system) {
  std::map<std::array<int, 2>, const System::Pair14*> pairs14;
  for (const System::Pair14& pair : system.pairs14) {
    pairs14[{std::ranges::min(pair.atoms), std::ranges::max(pair.atoms)}] = &pair;
  }
  for (const auto& [i, j] : system.exclusions) {
    double product = 0;
    SigmaEpsilon scaled;
    if (const auto found = pairs14.find({i, j}); found != pairs14.end()) {
      product = system.atoms[i].charge * system.atoms[j].charge / found->second->elecDivisor;
      scaled = sigmaEpsilonOf(lennardJonesOf(system, i, j)).value_or(scaled);
      scaled.epsilon /= found->second->vdwDivisor;
    }
    add(exceptions, "Exception",
        {{"p1", i},
         {"p2", j},
         {"q", product * kCharge * kCharge},
         {"sig", scaled.sigma * kLength},
         {"eps", scaled.epsilon * kEnergy}});
  }
}

/// A table that no rule gives, in the form that OpenMM's own readers give it.
void addLennardJonesTable(Node forces, const Setup& setup) {
  const System& system = setup.system;
  const Node force = addForce(forces, "CustomNonbondedForce", ForceGroup::nonbonded,
                              {{"energy", "acoef(type1, type2)/r^12 - bcoef(type1, type2)/r^6;"},
                               {"method", kCutoffPeriodic},
                               {"cutoff", setup.protocol.cutoff * kLength},
                               {"useSwitchingFunction", 0},
                               {"useLongRangeCorrection", 0}});
  add(add(force, "PerParticleParameters"), "Parameter", {{"name", "type"}});
  add(force, "GlobalParameters");
  const Node particles = add(force, "Particles");
  for (const System::Atom& atom : system.atoms) {
    add(particles, "Particle", {{"param1", atom.type}});
  }
  const Node exclusions = add(force, "Exclusions");
  for (const auto& [i, j] : system.exclusions) {
    add(exclusions, "Exclusion", {{"p1", i}, {"p2", j}});
  }
  const Node functions = add(force, "Functions");
  const auto addTable = [&](const char* name, double System::LennardJones::* coefficient, int power) {
    const Node values = add(add(functions, "Function",
                                {{"name", name},
                                 {"type", "Discrete2DFunction"},
                                 {"version", 1},
                                 {"xsize", system.typeCount},
                                 {"ysize", system.typeCount}}),
                            "Values");
    for (const System::LennardJones& pair : system.lennardJones) {
      add(values, "Value", {{"v", pair.*coefficient * kEnergy * std::pow(kLength, power)}});
    }
  };
  addTable("acoef", &System::LennardJones::a, 12);
  addTable("bcoef", &System::LennardJones::b, 6);
}

void setEwald(Node force, const Protocol& protocol) {
  set(force, {{"alpha", protocol.alpha / kLength},
              {"nx", protocol.grid.x},
              {"ny", protocol.grid.y},
              {"nz", protocol.grid.z},
              {"dispersionCorrection", protocol.hasTail ? 1 : 0}});
}

void addNonbonded(Node forces, const Setup& setup) {
  const System& system = setup.system;
  const Node force = addForce(forces, "NonbondedForce", ForceGroup::nonbonded,
                              {{"method", kPme},
                               {"cutoff", setup.protocol.cutoff * kLength},
                               {"useSwitchingFunction", 0},
                               // Required, and of no effect with PME and a given alpha.
                               {"ewaldTolerance", 5e-4},
                               {"rfDielectric", 78.3}});
  setEwald(force, setup.protocol);
  const auto types = lorentzBerthelotTypes(system);
  const Node particles = add(force, "Particles");
  for (const System::Atom& atom : system.atoms) {
    const auto [sigma, epsilon] = types ? (*types)[atom.type] : SigmaEpsilon{};
    add(particles, "Particle",
        {{"q", atom.charge * kCharge}, {"sig", sigma * kLength}, {"eps", epsilon * kEnergy}});
  }
  addExceptions(add(force, "Exceptions"), system);
  if (!types) {
    addLennardJonesTable(forces, setup);
  }
}

void addRestraints(Node forces, const Protocol& protocol) {
  // A GPU moves molecules into the box, so the distance must be periodic.
  const Node force = addForce(forces, "CustomExternalForce", ForceGroup::restraint,
                              {{"energy", "k*periodicdistance(x, y, z, x0, y0, z0)^2"}});
  const Node parameters = add(force, "PerParticleParameters");
  for (const char* name : {"k", "x0", "y0", "z0"}) {
    add(parameters, "Parameter", {{"name", name}});
  }
  add(force, "GlobalParameters");
  const Node particles = add(force, "Particles");
  for (const Protocol::Restraint& restraint : protocol.restraints) {
    const Vec3d target = restraint.target * kLength;
    add(particles, "Particle",
        {{"index", restraint.atom},
         {"param1", restraint.stiffness * kForce / kLength},
         {"param2", target.x},
         {"param3", target.y},
         {"param4", target.z}});
  }
}

void addCouplings(Node forces, const Protocol& protocol) {
  if (protocol.comRemovalInterval > 0) {
    addForce(forces, "CMMotionRemover", ForceGroup::nonbonded, {{"frequency", protocol.comRemovalInterval}});
  }
  if (protocol.barostat == Barostat::monteCarlo) {
    addForce(forces, "MonteCarloBarostat", ForceGroup::nonbonded,
             {{"pressure", protocol.pressure},
              {"temperature", protocol.temperature},
              {"frequency", protocol.volumeMoveInterval},
              {"randomSeed", seedOf(protocol, 1)}});
  }
}

}  // namespace

std::string openmmSystemXml(const Setup& setup) {
  const pugi::xml_document document;
  const Node root = add(document.root(), "System", {{"type", "System"}, {"version", 1}});
  addBox(root, setup.start.box);
  addParticles(root, setup.system);
  const Node constraints = add(root, "Constraints");
  const Node forces = add(root, "Forces");
  addBonds(constraints, forces, setup);
  addAnglesAndDihedrals(forces, setup.system);
  if (!setup.system.cmaps.empty()) {
    addCmaps(forces, setup.system);
  }
  addNonbonded(forces, setup);
  if (!setup.protocol.restraints.empty()) {
    addRestraints(forces, setup.protocol);
  }
  addCouplings(forces, setup.protocol);
  return textOf(document);
}

std::string openmmSystemXml(const Setup& setup, const std::string& own) {
  pugi::xml_document document;
  document.load_buffer(own.data(), own.size());
  Node root = document.document_element();
  root.remove_child("PeriodicBoxVectors");
  addBox(root, setup.start.box);
  const Protocol& protocol = setup.protocol;
  for (const Node force : root.child("Forces")) {
    if (std::string_view(force.attribute("type").value()) == "NonbondedForce") {
      setEwald(force, protocol);
    }
    if (protocol.barostat == Barostat::monteCarlo && typeOf(force).starts_with("MonteCarlo") &&
        force.attribute("frequency").as_int() > 0) {
      force.attribute("frequency").set_value(protocol.volumeMoveInterval);
    }
    force.attribute("useLongRangeCorrection").set_value(0);
    force.attribute("randomSeed").set_value(seedOf(protocol, 1));
  }
  return textOf(document);
}

std::string openmmIntegratorXml(const Protocol& protocol) {
  const pugi::xml_document document;
  // OpenMM's tolerance is of a length, and ours of its square. Verlet's integrator ignores the last three.
  add(document.root(), "Integrator",
      {{"type",
        protocol.thermostat == Thermostat::langevin ? "LangevinMiddleIntegrator" : "VerletIntegrator"},
       {"version", 1},
       {"stepSize", protocol.timeStep},
       {"constraintTolerance", protocol.constraintTolerance / 2},
       {"temperature", protocol.temperature},
       {"friction", protocol.friction},
       {"randomSeed", seedOf(protocol, 0)}});
  return textOf(document);
}

}  // namespace pmecheck::formats
