#include "formats/gromacs/tpr.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/math/special_functions/erf.hpp>

#include "formats/gromacs/gromacs_units.h"
#include "formats/gromacs/tpr_bytes.h"
#include "formats/gromacs/tpr_couplings.h"
#include "formats/gromacs/tpr_system.h"

namespace pmecheck::formats {
namespace {

using namespace gromacs;

/// The words that an option may have. One that this version of GROMACS lacks may have any.
using Choices = std::vector<std::pair<std::string, std::vector<std::string>>>;

std::vector<std::string> outside(const TprDump& dump, const Choices& choices) {
  std::vector<std::string> found;
  for (const auto& [key, allowed] : choices) {
    if (const std::string word = dump.word(key); !word.empty() && std::ranges::count(allowed, word) == 0) {
      found.push_back(fmt::format("{} = {}", key, dump.options.at(key).front()));
    }
  }
  return found;
}

std::vector<std::string> lackingOptions(const TprDump& dump) {
  static const Choices kChoices{{"integrator", {"md", "sd"}},
                                {"cutoff-scheme", {"verlet"}},
                                {"pbc", {"xyz"}},
                                {"coulombtype", {"pme"}},
                                {"coulomb-modifier", {"none", "potential-shift"}},
                                {"epsilon-r", {"1"}},
                                {"ewald-geometry", {"3d", "0"}},
                                {"epsilon-surface", {"0"}},
                                {"vdw-type", {"cut-off"}},
                                {"vdw-modifier", {"none", "potential-shift"}},
                                {"reppow", {"12"}},
                                {"nwall", {"0"}},
                                {"free-energy", {"no"}},
                                {"swapcoords", {"no"}},
                                {"mts", {"false"}},
                                {"pull", {"false"}},
                                {"awh", {"false"}},
                                {"rotation", {"false"}},
                                {"QMMM", {"false"}},
                                {"bIntermolecularInteractions", {"false"}},
                                {"fast-multipole-method.backend", {"inactive"}}};
  std::vector<std::string> lacking = outside(dump, kChoices);
  if (dump.number("rvdw") != dump.number("rcoulomb")) {
    lacking.emplace_back("rvdw other than rcoulomb");
  }
  for (const std::string key : {"electric-field.E0", "energygrp-flags"}) {
    if (dump.isNonzero(key)) {
      lacking.push_back(key);
    }
  }
  for (const auto& [key, words] : dump.options) {
    if (key.ends_with(".active") && dump.word(key) != "false") {
      lacking.push_back(key.substr(0, key.find('.')));
    }
  }
  return lacking;
}

void readForces(const TprDump& dump, Protocol& protocol) {
  protocol.cutoff = dump.number("rcoulomb") * kLength;
  const double tolerance = dump.number("ewald-rtol");
  if (!(protocol.cutoff > 0 && tolerance > 1e-16 && tolerance < 1)) {
    dump.fail("rcoulomb and ewald-rtol give no Ewald coefficient");
  }
  protocol.alpha = boost::math::erfc_inv(tolerance) / protocol.cutoff;
  protocol.grid = {dump.integer("fourier-nx"), dump.integer("fourier-ny"), dump.integer("fourier-nz")};
  protocol.order = dump.integer("pme-order");
}

void readMotion(const TprDump& dump, Protocol& protocol) {
  protocol.steps = dump.integer("nsteps");
  protocol.timeStep = dump.number("dt");
  protocol.printInterval = dump.integer("nstcalcenergy");
  protocol.isContinuation = dump.word("continuation") == "true";
  // LINCS has no tolerance, and is held to SHAKE's.
  protocol.constraintTolerance = 2 * dump.number("shake-tol");
}

std::vector<Vec3d> vectorsOf(const std::vector<double>& values, double unit) {
  std::vector<Vec3d> vectors;
  for (std::size_t k = 0; k + 2 < values.size(); k += 3) {
    vectors.push_back(Vec3d{values[k], values[k + 1], values[k + 2]} * unit);
  }
  return vectors;
}

}  // namespace

Tpr readTpr(std::string_view bytes, const TextFile& dump) {
  Tpr tpr{.dump = readTprDump(dump)};
  restoreDigits(tpr.dump, bytes);
  tpr.lacking = lackingOptions(tpr.dump);
  std::ranges::copy(readTerms(tpr.dump, tpr.setup), std::back_inserter(tpr.lacking));
  Protocol& protocol = tpr.setup.protocol;
  if (!protocol.restraints.empty()) {
    std::ranges::copy(outside(tpr.dump, {{"refcoord-scaling", {"no"}}}), std::back_inserter(tpr.lacking));
  }
  readForces(tpr.dump, protocol);
  readMotion(tpr.dump, protocol);
  const std::vector<Vec3d> box = vectorsOf(tpr.dump.box, kLength);
  tpr.setup.start = {.box = {box[0].x, box[1].x, box[1].y, box[2].x, box[2].y, box[2].z},
                     .positions = vectorsOf(tpr.dump.positions, kLength),
                     .velocities = vectorsOf(tpr.dump.velocities, kVelocity)};
  tpr.couplings = readCouplings(tpr.dump, tpr.setup);
  return tpr;
}

}  // namespace pmecheck::formats
