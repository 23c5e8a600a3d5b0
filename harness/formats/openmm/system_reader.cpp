#include "formats/openmm/system_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <map>
#include <memory>
#include <numeric>
#include <utility>

#include "base/errors.h"
#include "formats/openmm/frames.h"
#include "formats/openmm/units.h"

namespace pmecheck::formats {
namespace {

using namespace openmm;

constexpr std::size_t kLargestMap = 360;

class SystemReader {
 public:
  SystemReader(const SerializedFile& file, OpenmmSystem& result)
      : file_(&file),
        system_(&result.setup.system),
        protocol_(&result.setup.protocol),
        start_(&result.setup.start),
        lacking_(&result.lacking),
        otherCouplings_(&result.otherCouplings) {}

  void readParticles() {
    const std::vector<Node> particles = file_->list(file_->root(), "Particles");
    if (particles.empty()) {
      file_->fail(file_->root(), "the System has no particles");
    }
    system_->atoms.resize(particles.size(), {.name = "particle"});
    for (int atom = 0; const Node particle : particles) {
      const double mass = system_->atoms[atom].mass = file_->real(particle, "mass");
      if (mass < 0 || (mass > 0 && !particle.first_child().empty())) {
        file_->fail(particle, "a mass must be positive, and 0 for a virtual site");
      }
      if (mass == 0) {
        readSite(atom, particle.first_child());
      }
      ++atom;
    }
    for (const System::LinearSite& site : system_->linearSites) {
      if (!std::all_of(site.atoms.begin() + 1, site.atoms.end(), [&](int atom) { return hasMass(atom); })) {
        lacking_->insert("virtual sites that depend on massless particles");
      }
    }
    for (const Node constraint : file_->list(file_->root(), "Constraints")) {
      system_->bonds.push_back({atoms<2>(constraint), 0, file_->real(constraint, "d") / kLength, true});
      protocol_->hasConstraints = true;
    }
  }

  /// Returns the group of the force's energy, or none for a force that is not read here.
  std::optional<ForceGroup> readForce(Node force) {
    const std::string type = typeOf(force);
    if (type == "HarmonicBondForce") {
      for (const Node bond : file_->list(force, "Bonds")) {
        system_->bonds.push_back(
            {atoms<2>(bond), file_->real(bond, "k") / kBondStiffness, file_->real(bond, "d") / kLength});
      }
      return ForceGroup::bond;
    }
    if (type == "HarmonicAngleForce") {
      for (const Node angle : file_->list(force, "Angles")) {
        system_->angles.push_back(
            {atoms<3>(angle), file_->real(angle, "k") / kAngleStiffness, file_->real(angle, "a")});
      }
      return ForceGroup::angle;
    }
    if (type == "PeriodicTorsionForce") {
      for (const Node torsion : file_->list(force, "Torsions")) {
        system_->dihedrals.push_back({atoms<4>(torsion), file_->real(torsion, "k") / kEnergy,
                                      static_cast<double>(file_->index(torsion, "periodicity", INT_MAX)),
                                      file_->real(torsion, "phase")});
      }
      return ForceGroup::dihedral;
    }
    if (type == "CMAPTorsionForce") {
      readCmaps(force);
      return ForceGroup::cmap;
    }
    if (type == "CustomExternalForce" && readRestraints(force)) {
      return ForceGroup::restraint;
    }
    return readCoupling(force) ? std::optional(ForceGroup::nonbonded) : std::nullopt;
  }

  /// A System names neither, so each molecule is a residue.
  void findMolecules() {
    // Each atom's entry becomes the last atom that it is joined to.
    std::vector<int> reach(system_->atoms.size());
    std::iota(reach.begin(), reach.end(), 0);
    std::vector<int> roots = reach;
    const auto rootOf = [&](int atom) {
      while (roots[atom] != atom) {
        atom = roots[atom] = roots[roots[atom]];
      }
      return atom;
    };
    std::size_t moleculeCount = roots.size();
    const auto join = [&](const auto& term) {
      const auto [first, last] = std::ranges::minmax(term.atoms);
      reach[first] = std::max(reach[first], last);
      for (const int atom : term.atoms) {
        const int root = rootOf(first);
        const int other = rootOf(atom);
        moleculeCount -= root != other ? 1 : 0;
        roots[other] = root;
      }
    };
    std::ranges::for_each(system_->bonds, join);
    std::ranges::for_each(system_->linearSites, join);
    for (int atom = 0, first = 0, last = 0; std::cmp_less(atom, reach.size()); ++atom) {
      system_->atoms[atom].residue = static_cast<int>(system_->moleculeSizes.size());
      if (last = std::max(last, reach[atom]); last == atom) {
        system_->moleculeSizes.push_back(atom + 1 - std::exchange(first, atom + 1));
        system_->residueNames.emplace_back("molecule");
      }
    }
    if (protocol_->barostat != Barostat::none && moleculeCount != system_->moleculeSizes.size()) {
      protocol_->barostat = Barostat::other;
      otherCouplings_->emplace_back("a barostat for molecules whose atoms do not follow one another");
    }
  }

 private:
  template <std::size_t N>
  [[nodiscard]] std::array<int, N> atoms(Node node, char letter = 'p') const {
    return file_->atoms<N>(node, system_->atoms.size(), letter);
  }

  [[nodiscard]] bool hasMass(int atom) const { return system_->atoms[atom].mass > 0; }

  void readSite(int atom, Node site) {
    const std::string_view kind = site.name();
    const auto weight = [&](const char* name) { return file_->real(site, name); };
    double sum = 1;
    if (kind == "TwoParticleAverageSite") {
      const auto [i, j] = atoms<2>(site);
      system_->linearSites.push_back({{atom, i, j, j}, weight("w2")});
      sum = weight("w1") + weight("w2");
    } else if (kind == "ThreeParticleAverageSite") {
      const auto [i, j, k] = atoms<3>(site);
      system_->linearSites.push_back({{atom, i, j, k}, weight("w2"), weight("w3")});
      sum = weight("w1") + weight("w2") + weight("w3");
    } else if (kind == "OutOfPlaneSite") {
      const auto [i, j, k] = atoms<3>(site);
      system_->linearSites.push_back({{atom, i, j, k}, weight("w12"), weight("w13"), weight("wc") * kLength});
    } else {
      lacking_->emplace(kind.empty() ? "particles that a mass of 0 holds in place" : kind);
    }
    if (std::abs(sum - 1) > 1e-6) {
      lacking_->insert("virtual sites whose weights do not add up to 1");
    }
  }

  void readCmaps(Node force) {
    const auto firstMap = static_cast<int>(system_->maps.size());
    const std::vector<Node> maps = file_->list(force, "Maps");
    for (const Node node : maps) {
      const int size = file_->index(node, "size", kLargestMap + 1);
      const std::vector<Node> points(node.begin(), node.end());
      if (size == 0 || std::cmp_not_equal(points.size(), size * size)) {
        file_->fail(node, fmt::format("a map of size {} has {} energies", size, points.size()));
      }
      if (size % 2 != 0) {
        lacking_->insert("a CMAP with an odd number of points");
      }
      System::Map& map = system_->maps.emplace_back(System::Map{size});
      for (int point = 0; point < size * size; ++point) {
        map.energies.push_back(file_->real(points[otherMapIndex(point, size)], "e") / kEnergy);
      }
    }
    for (const Node torsion : file_->list(force, "Torsions")) {
      const auto a = atoms<4>(torsion, 'a');
      const auto b = atoms<4>(torsion, 'b');
      if (!std::equal(a.begin() + 1, a.end(), b.begin())) {
        lacking_->insert("a CMAP of torsions that do not follow one another");
      }
      system_->cmaps.push_back(
          {{a[0], a[1], a[2], a[3], b[3]}, firstMap + file_->index(torsion, "map", maps.size())});
    }
  }

  /// Those that OpenMM's manual shows, with a k for each particle or one for all.
  bool readRestraints(Node force) {
    if (expressionOf(force) != "k*periodicdistance(x,y,z,x0,y0,z0)^2") {
      return false;
    }
    const std::vector<Node> names = file_->list(force, "PerParticleParameters");
    for (const Node particle : file_->list(force, "Particles")) {
      const auto value = [&](const char* name) {
        const auto own = std::ranges::find(
            names, name, [](Node n) { return std::string_view(n.attribute("name").value()); });
        if (own != names.end()) {
          return file_->real(particle, fmt::format("param{}", own - names.begin() + 1).c_str());
        }
        const Node global = force.child("GlobalParameters").find_child_by_attribute("name", name);
        if (global.empty()) {
          file_->fail(force, fmt::format("the force has no parameter {}", name));
        }
        return file_->real(global, "default");
      };
      protocol_->restraints.push_back({file_->index(particle, "index", system_->atoms.size()),
                                       value("k") * kLength / kForce,
                                       Vec3d{value("x0"), value("y0"), value("z0")} * (1 / kLength)});
    }
    return true;
  }

  /// False for moves that a protocol cannot describe.
  bool readVolumeMoves(Node force) {
    using enum PressureAxes::Kind;
    const std::string type = typeOf(force);
    const auto setting = [&](const char* name) { return file_->real(force, name); };
    if (type == "MonteCarloAnisotropicBarostat") {
      protocol_->axes.kind = anisotropic;
      protocol_->pressure = setting("pressurex");
      return setting("pressurey") == protocol_->pressure && setting("pressurez") == protocol_->pressure &&
             setting("scalex") * setting("scaley") * setting("scalez") != 0;
    }
    if (type == "MonteCarloMembraneBarostat") {
      // Mode 0 moves x and y together, and leaves z free.
      protocol_->axes = {setting("xymode") == 0 ? semiIsotropic : anisotropic, 2, 1,
                         setting("surfaceTension") / kLength};
      protocol_->pressure = setting("pressure");
      return setting("zmode") == 0 && (protocol_->axes.tension == 0 || start_->box.hasRightAngles());
    }
    protocol_->pressure = type == "MonteCarloBarostat" ? setting("pressure") : 0;
    return type == "MonteCarloBarostat";
  }

  /// These exert no force.
  bool readCoupling(Node force) {
    const std::string type = typeOf(force);
    if (type == "CMMotionRemover") {
      protocol_->comRemovalInterval = file_->index(force, "frequency", INT_MAX);
    } else if (type == "AndersenThermostat") {
      protocol_->thermostat = Thermostat::other;
      otherCouplings_->push_back(type);
    } else if (!type.starts_with("MonteCarlo")) {
      return false;
    } else if (const int interval = file_->index(force, "frequency", INT_MAX); interval > 0) {
      if (protocol_->barostat == Barostat::none && force.attribute("rigidScaling").as_int(1) != 0 &&
          readVolumeMoves(force)) {
        protocol_->barostat = Barostat::monteCarlo;
      } else {
        protocol_->barostat = Barostat::other;
        otherCouplings_->push_back("such a " + type);
      }
      protocol_->volumeMoveInterval = interval;
      protocol_->temperature = file_->real(force, "temperature");
    }
    return true;
  }

  const SerializedFile* file_;
  System* system_;
  Protocol* protocol_;
  const Frame* start_;
  Lacking* lacking_;
  std::vector<std::string>* otherCouplings_;
};

Frame startOf(const SerializedFile& state, std::size_t atomCount) {
  const auto vectors = [&](const char* name, double unit) {
    std::vector<Vec3d> values;
    for (const Node node : state.list(state.root(), name, atomCount)) {
      values.push_back(state.vector(node, unit));
    }
    return values;
  };
  Frame start{.box = state.box(), .positions = vectors("Positions", kLength)};
  start.velocities = state.root().child("Velocities").empty() ? std::vector<Vec3d>(atomCount)
                                                              : vectors("Velocities", kVelocity);
  return start;
}

/// A State's parameters replace the System's defaults, as in Context.setState.
void applyParameters(Node parameters, Node force) {
  const auto apply = [&](const char* name, pugi::xml_attribute target) {
    if (const pugi::xml_attribute given = parameters.attribute(name); !given.empty()) {
      target.set_value(given.value());
    }
  };
  for (const Node global : force.child("GlobalParameters")) {
    apply(global.attribute("name").value(), global.attribute("default"));
  }
  if (typeOf(force) == "MonteCarloMembraneBarostat") {
    apply("MembraneMonteCarloPressure", force.attribute("pressure"));
    apply("MembraneMonteCarloSurfaceTension", force.attribute("surfaceTension"));
    apply("MembraneMonteCarloTemperature", force.attribute("temperature"));
  } else if (typeOf(force) == "MonteCarloAnisotropicBarostat") {
    apply("MonteCarloPressureX", force.attribute("pressurex"));
    apply("MonteCarloPressureY", force.attribute("pressurey"));
    apply("MonteCarloPressureZ", force.attribute("pressurez"));
    apply("AnisotropicMonteCarloTemperature", force.attribute("temperature"));
  } else if (typeOf(force).starts_with("MonteCarlo")) {
    apply("MonteCarloPressure", force.attribute("pressure"));
    apply("MonteCarloTemperature", force.attribute("temperature"));
  }
}

/// Without a file, the run is at constant energy, with a step that suits any system.
void readIntegrator(const SerializedFile* file, OpenmmSystem& result) {
  Protocol& protocol = result.setup.protocol;
  protocol.timeStep = protocol.hasConstraints ? 0.001 : 0.0005;
  protocol.constraintTolerance = 2e-5;
  if (file == nullptr) {
    return;
  }
  const Node root = file->root();
  const std::string type = typeOf(root);
  if (type != "VerletIntegrator" && type != "LangevinMiddleIntegrator") {
    result.lacking.insert(fmt::format("the {} (leave its file out to have the System audited)", type));
    return;
  }
  if (root.attribute("integrationForceGroups").as_int(-1) != -1) {
    result.lacking.insert("an integrator that leaves force groups out");
  }
  protocol.timeStep = file->real(root, "stepSize");
  protocol.constraintTolerance = 2 * file->real(root, "constraintTolerance");
  if (!(protocol.timeStep > 0 && protocol.constraintTolerance > 0)) {
    file->fail(root, "the step size and the constraints' tolerance must be positive");
  }
  if (type == "LangevinMiddleIntegrator" && file->real(root, "friction") > 0) {
    const double temperature = file->real(root, "temperature");
    if (protocol.thermostat != Thermostat::none ||
        (protocol.barostat == Barostat::monteCarlo && protocol.temperature != temperature)) {
      result.lacking.insert("a second thermostat, or a barostat at another temperature");
    }
    protocol.thermostat = Thermostat::langevin;
    protocol.friction = file->real(root, "friction");
    protocol.temperature = temperature;
  }
}

}  // namespace

OpenmmSystem readOpenmmSystem(const std::vector<Path>& paths) {
  std::map<std::string, std::unique_ptr<SerializedFile>> files;
  OpenmmSystem result;
  Setup& setup = result.setup;
  for (const Path& path : paths) {
    auto read = std::make_unique<SerializedFile>(path);
    const std::string kind = read->kind();
    if (kind == "System") {
      setup.system.fileName = path.filename().string();
    }
    if (!files.try_emplace(kind, std::move(read)).second) {
      throw InputError(fmt::format("{} is a second {}; give one of each", path.filename().string(), kind));
    }
  }
  for (const char* kind : {"System", "State"}) {
    if (!files.contains(kind)) {
      throw InputError(fmt::format(
          "no file holds OpenMM's {}; give the System's XML with -p and the State's with -c", kind));
    }
  }
  const SerializedFile& file = *files.at("System");
  const SerializedFile& stateFile = *files.at("State");
  SystemReader reader(file, result);
  reader.readParticles();
  setup.start = startOf(stateFile, setup.system.atoms.size());

  Node nonbonded;
  Node table;
  for (const Node force : file.list(file.root(), "Forces")) {
    applyParameters(stateFile.root().child("Parameters"), force);
    const std::string type = file.attribute(force, "type");
    std::optional group = ForceGroup::nonbonded;
    if (type == "NonbondedForce" && nonbonded.empty()) {
      nonbonded = force;
    } else if (type == "CustomNonbondedForce" && table.empty() && isLennardJonesTable(force)) {
      table = force;
    } else if (group = reader.readForce(force); !group) {
      const std::string name = force.attribute("name").as_string(type.c_str());
      result.lacking.insert(name == type ? type : fmt::format("{} '{}'", type, name));
    }
    force.attribute("forceGroup").set_value(static_cast<int>(group.value_or(ForceGroup::nonbonded)));
    force.attribute("recipForceGroup").set_value(-1);
  }
  if (nonbonded.empty()) {
    result.lacking.insert("a System without a NonbondedForce");
  } else {
    readNonbonded(file, nonbonded, table, setup, result.lacking);
  }
  reader.findMolecules();
  readIntegrator(files["Integrator"].get(), result);
  if (result.lacking.empty() && !(2 * setup.protocol.cutoff < Cell::from(setup.start.box).narrowest)) {
    result.lacking.insert("a box whose faces are no more than two cutoffs apart");
  }
  result.xml = textOf(file.document());
  return result;
}

}  // namespace pmecheck::formats
