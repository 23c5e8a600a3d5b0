#include "suite/md_outputs.h"

#include <fmt/format.h>

#include <boost/filesystem/operations.hpp>
#include <cmath>

#include "md/peak.h"
#include "md/printed.h"
#include "md/wrap.h"
#include "worker/checkpoint.h"

namespace pmecheck {
namespace {

namespace fs = boost::filesystem;

constexpr const char* kForceDump = "forcedump.dat";

bool isSameFile(const Path& a, const Path& b) {
  boost::system::error_code missing;
  return !fs::is_other(a) && (fs::equivalent(a, b, missing) ||
                              fs::weakly_canonical(fs::absolute(a)) == fs::weakly_canonical(fs::absolute(b)));
}

std::string_view remarkOn(Ending ending) {
  if (ending == Ending::outOfSteps) {
    return "\n\n  Maximum number of minimization cycles reached.\n";
  }
  return ending == Ending::stuck ? "\n     ***** REPEATED LINMIN FAILURE *****\n" : "";
}

}  // namespace

void checkOutputs(const MdOptions& options, const Mdin& mdin) {
  std::vector<Path> taken{options.inputs.mdin, options.inputs.prmtop, options.inputs.coordinates,
                          options.resume.value_or(options.inputs.mdin),
                          mdin.ntr == 1 ? options.inputs.restraints : options.inputs.mdin};
  // A file that is replaced in one step may continue its predecessor in place.
  const auto claim = [&](const Path& output, const std::optional<Path>& predecessor, bool mayExist) {
    const auto clashes =
        std::ranges::count_if(taken, [&](const Path& other) { return isSameFile(output, other); });
    if (clashes > (predecessor && isSameFile(output, *predecessor) ? 1 : 0)) {
      throw InputError(
          fmt::format("{} is named for two purposes; give each output its own file", output.string()));
    }
    if (fs::is_directory(output) || !fs::is_directory(fs::absolute(output).parent_path())) {
      throw InputError(fmt::format("{} is a folder, or lies in one that does not exist", output.string()));
    }
    if (!mayExist && fs::is_regular_file(output)) {
      throw InputError(fmt::format("{} exists; use -O to overwrite it", output.string()));
    }
    taken.push_back(output);
  };
  claim(options.mdout, {}, options.overwrites);
  claim(mdin.doDebugf == 1 ? kForceDump : options.restart, options.inputs.coordinates, options.overwrites);
  // sander leaves this one behind after every run, and always writes over it.
  claim(options.mdinfo, {}, options.overwrites || options.mdinfo == MdOptions{}.mdinfo);
  if (mdin.ntwe > 0) {
    claim(options.mden, {}, options.overwrites);
  }
  if (mdin.ntwx > 0) {
    claim(options.mdcrd, {}, options.overwrites);
  }
  if (options.checkpoint) {
    claim(*options.checkpoint, options.resume, options.overwrites);
  }
  if ((mdin.ntxo == 2 && mdin.doDebugf == 0) || (mdin.ioutfm == 1 && mdin.ntwx > 0)) {
    NetcdfFile::load();
  }
}

std::string systemOf(const Inputs& inputs, Precision precision) {
  return fmt::format("{} {} {} {}", inputs.hashes.at("prmtop"), inputs.hashes.at("coordinates"),
                     inputs.mdin.imin, nameOf(precision));
}

MdOutputs::MdOutputs(const MdOptions& options, const Inputs& inputs, const std::string& heading)
    : options_(&options), inputs_(&inputs), rules_(&inputs.subject.model.rules), mdout_(options.mdout) {
  mdout_.write(heading);
  if (rules_->energyFileInterval > 0) {
    mden_.emplace(options.mden).write(mdenHeading());
  }
  if (const Mdin& mdin = inputs.mdin; mdin.ntwx > 0) {
    mdcrd_.emplace(options.mdcrd, inputs.restart.title,
                   mdin.ntwprt > 0 ? std::min(mdin.ntwprt, rules_->atomCount) : rules_->atomCount,
                   mdin.ioutfm == 1 ? Encoding::netcdf : Encoding::ascii);
  }
}

void MdOutputs::operator()(const Progress& progress) {
  std::string blocks;
  std::string rows;
  std::string latest;
  for (const Frame& frame : progress.frames) {
    Energies energies = energiesOf(*rules_, frame);
    if (energies.isOfMinimisation()) {
      energies.mostPulledAtom = atomOfPeak(frame.peak);
      inputs_->subject.topology.atoms.at(energies.mostPulledAtom)
          .name.copy(energies.mostPulledName.data(), 4);
    }
    // The last step of a minimisation has a block of its own at the end.
    const bool isDue =
        Rules::isDue(frame.step, rules_->printInterval) || (energies.isOfMinimisation() && frame.step == 1);
    if (isDue || frame.ending != Ending::goesOn) {
      latest = blocks_.add(energies);
      blocks += fmt::format("{}{}", isDue ? latest : "", remarkOn(frame.ending));
    }
    rows +=
        frame.step > 0 && Rules::isDue(frame.step, rules_->energyFileInterval) ? formatMden(energies) : "";
  }
  mdout_.write(blocks);
  if (mden_) {
    mden_->write(rows);
  }
  if (!latest.empty()) {
    writeFile(options_->mdinfo, latest);
  }
}

void MdOutputs::operator()(const Capture& capture) {
  Energies energies = energiesOf(*rules_, capture.frame);
  energies.step = 0;
  energies.time = rules_->startTime;
  if (!std::isfinite(energies[Term::potential])) {
    (*this)(Failure{true, "the energy is not finite"});
  }
  mdout_.write(blocks_.add(energies));
  writeFile(kForceDump, formatForceDump(toTriples(capture.before.positions), energies,
                                        toTriples(capture.forces[kAppliedForces])));
}

void MdOutputs::operator()(const Finished& finished) {
  const int steps = finished.state.scalars.step - std::max(inputs_->subject.start.scalars.step, 1);
  if (steps > 0) {
    save(finished.state, true);
  }
  mdout_.write(blocks_.finish(steps, finished.seconds, rules_->dt));
}

void MdOutputs::operator()(const Failure& failure) {
  mdout_.write(fmt::format("\n ERROR: {}\n", failure.cause));
  throw BlowUp(failure.cause + "; check the structure for clashes, and the time step");
}

void MdOutputs::save(const State& state, bool isLast) {
  const Mdin& mdin = inputs_->mdin;
  const int step = state.scalars.step - 1;
  State shown = state;
  if (mdin.iwrap == 1) {
    wrapMolecules(inputs_->subject.topology, *rules_, shown);
  }
  const Restart restart = restartOf(*rules_, shown, inputs_->restart);
  if (isLast || Rules::isDue(step, rules_->restartInterval)) {
    if (options_->checkpoint) {
      writeFile(*options_->checkpoint,
                encodePause({systemOf(*inputs_, options_->precision), mdin.ig, state}));
    }
    writeRestart(options_->restart, restart, mdin.ntxo == 2 ? Encoding::netcdf : Encoding::ascii);
  }
  if (mdcrd_ && Rules::isDue(step, rules_->trajectoryInterval)) {
    mdcrd_->add(restart);
  }
}

}  // namespace pmecheck
