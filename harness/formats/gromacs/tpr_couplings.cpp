#include "formats/gromacs/tpr_couplings.h"

#include <algorithm>
#include <numeric>

#include "formats/gromacs/gromacs_units.h"

namespace pmecheck::formats::gromacs {
namespace {

class CouplingReader {
 public:
  CouplingReader(const TprDump& dump, Setup& setup) : dump_(dump), setup_(setup) {}

  Couplings read() {
    readThermostat();
    readBarostat();
    readComRemoval();
    const auto joinsGroups = [&](const System::Bond& bond) {
      const auto [i, j] = bond.atoms;
      return bond.hasHydrogen && (couplings_.bathOf[i] != couplings_.bathOf[j] ||
                                  couplings_.comGroupOf[i] != couplings_.comGroupOf[j]);
    };
    if (std::ranges::any_of(setup_.system.bonds, joinsGroups)) {
      couplings_.lacking.emplace_back("constraints between two tc-grps or comm-grps");
    }
    for (const std::string key : {"acc", "cos-acceleration", "deform"}) {
      if (dump_.isNonzero(key)) {
        lackInEveryStep(key);
      }
    }
    if (hasWordOtherThan("nfreeze", "N")) {
      lackInEveryStep("freezegrps");
    }
    if (interval_ > 0) {
      setup_.protocol.thermostat = Thermostat::other;
      setup_.protocol.couplingInterval = interval_;
    }
    return std::move(couplings_);
  }

 private:
  [[nodiscard]] bool hasWordOtherThan(const std::string& key, std::string_view usual) const {
    return dump_.options.contains(key) &&
           std::ranges::any_of(dump_.options.at(key), [&](const std::string& word) { return word != usual; });
  }

  /// What the option's word stands for. One that is not among these is lacking.
  template <class Kind>
  Kind choose(const std::string& key, const std::map<std::string, Kind>& kinds) {
    const auto found = kinds.find(dump_.word(key));
    if (found == kinds.end()) {
      couplings_.lacking.push_back(key + " = " + dump_.word(key));
      return {};
    }
    return found->second;
  }

  int readInterval(const std::string& key) {
    const int steps = dump_.integer(key);
    if (steps < 1) {
      dump_.fail(key + " is not positive");
    }
    interval_ = std::gcd(interval_, steps);
    return steps;
  }

  void lackInEveryStep(std::string feature) {
    couplings_.lacking.push_back(std::move(feature));
    interval_ = 1;
  }

  /// The dump lists no atom where all are in the first group of each kind.
  [[nodiscard]] std::vector<int> groupOfEachAtom(const TprDump::Groups& groups) const {
    const std::size_t atoms = setup_.system.atoms.size();
    if (groups.ofAtom.size() > 1 && groups.ofAtom.size() != atoms) {
      dump_.fail("its dump does not give the groups of each atom");
    }
    return groups.ofAtom.size() == atoms ? groups.ofAtom : std::vector<int>(atoms);
  }

  void readThermostat() {
    using enum Couplings::Thermostat;
    const std::vector<std::string>& names = dump_.baths.names;
    const auto [temperatures, times, freedoms] =
        std::array{dump_.numbers("ref-t", names.size()), dump_.numbers("tau-t", names.size()),
                   dump_.numbers("nrdf", names.size())};
    for (std::size_t k = 0; k < names.size(); ++k) {
      couplings_.baths.push_back({names[k], temperatures[k], times[k], freedoms[k]});
    }
    couplings_.bathOf = groupOfEachAtom(dump_.baths);
    if (std::ranges::any_of(couplings_.bathOf, [&](int bath) { return bath >= std::ssize(names); })) {
      dump_.fail("its dump puts an atom in none of the tc-grps");
    }
    if (dump_.word("integrator") == "sd") {
      couplings_.thermostat = langevin;
      interval_ = 1;
      if (std::ranges::min(times) <= 0 || std::ranges::min(temperatures) <= 0) {
        couplings_.lacking.emplace_back("sd with a tau-t or ref-t that is not positive");
      }
    } else if (dump_.word("tcoupl") != "no") {
      couplings_.thermostat = choose<Couplings::Thermostat>(
          "tcoupl", {{"berendsen", berendsen}, {"v-rescale", bussi}, {"nose-hoover", noseHoover}});
      couplings_.thermostatInterval = readInterval("nsttcouple");
    }
    if (hasWordOtherThan("annealing", "No")) {
      couplings_.lacking.emplace_back("annealing");
    }
  }

  void readBarostat() {
    using enum Couplings::Barostat;
    using enum PressureAxes::Kind;
    if (dump_.word("pcoupl") == "no") {
      return;
    }
    setup_.protocol.barostat = Barostat::other;
    couplings_.barostat = choose<Couplings::Barostat>(
        "pcoupl",
        {{"berendsen", berendsen}, {"c-rescale", cellRescaling}, {"parrinello-rahman", parrinelloRahman}});
    couplings_.barostatInterval = readInterval("nstpcouple");
    couplings_.pressureTime = dump_.number("tau-p");
    // Before 2023 it is that of the first bath.
    couplings_.barostatTemperature = dump_.word("ensemble-temperature-setting") == "constant"
                                         ? dump_.number("ensemble-temperature")
                                         : dump_.number("ref-t");
    const auto diagonal = [](const std::vector<double>& m) { return Vec3d{m[0], m[4], m[8]}; };
    const std::vector<double> compressibility = dump_.numbers("compressibility", 9);
    couplings_.compressibility = diagonal(compressibility);
    couplings_.pressure = diagonal(dump_.numbers("ref-p", 9));
    couplings_.boxVelocity = diagonal(dump_.boxVelocity) * kLength;

    const auto kind = choose<PressureAxes::Kind>(
        "pcoupltype",
        {{"isotropic", isotropic}, {"semiisotropic", semiIsotropic}, {"anisotropic", anisotropic}});
    setup_.protocol.axes = {.kind = kind, .normal = kind == semiIsotropic ? 2 : -1};
    const Edges<double>& box = setup_.start.box;
    const bool isTilted = kind == anisotropic ? !box.hasRightAngles() : box.cx != 0 || box.cy != 0;
    if ((kind != isotropic && isTilted) || compressibility[3] != 0 || compressibility[6] != 0 ||
        compressibility[7] != 0) {
      couplings_.lacking.emplace_back("a barostat that changes the box's angles");
    }
    if (kind == anisotropic && couplings_.barostat == cellRescaling) {
      couplings_.lacking.emplace_back("anisotropic C-rescale");
    }
  }

  void readComRemoval() {
    couplings_.comGroupOf = groupOfEachAtom(dump_.comGroups);
    if (dump_.word("comm-mode") != "none" && dump_.integer("nstcomm") != 0) {
      couplings_.comGroupCount = choose<int>("comm-mode", {{"linear", dump_.comGroups.names.size()}});
      couplings_.comInterval = readInterval("nstcomm");
    }
  }

  const TprDump& dump_;
  Setup& setup_;
  Couplings couplings_;
  int interval_ = 0;  ///< that all turns share
};

}  // namespace

Couplings readCouplings(const TprDump& dump, Setup& setup) { return CouplingReader(dump, setup).read(); }

}  // namespace pmecheck::formats::gromacs
