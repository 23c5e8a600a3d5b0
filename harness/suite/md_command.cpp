#include "suite/md_command.h"

#include <fmt/format.h>

#include <boost/filesystem/operations.hpp>
#include <cerrno>
#include <cmath>
#include <fstream>
#include <system_error>

#include "formats/errors.h"
#include "md/printed.h"
#include "report/console.h"
#include "suite/worker.h"

namespace pmecheck {
namespace {

namespace fs = boost::filesystem;

constexpr const char* kForceDump = "forcedump.dat";

bool isSameFile(const Path& a, const Path& b) {
  boost::system::error_code missing;
  return !fs::is_other(a) && (fs::equivalent(a, b, missing) ||
                              fs::weakly_canonical(fs::absolute(a)) == fs::weakly_canonical(fs::absolute(b)));
}

/// Before any work: no output may destroy an input, another output or, without -O, an earlier file.
void checkOutputs(const MdOptions& options, const Mdin& mdin) {
  std::vector<Path> outputs{options.mdout, mdin.doDebugf == 1 ? kForceDump : options.restart};
  if (mdin.ntwe > 0) {
    outputs.push_back(options.mden);
  }
  std::vector<Path> taken{options.inputs.mdin, options.inputs.prmtop};
  for (const Path& output : outputs) {
    // A restart is replaced in one step, so it may continue the coordinates in place.
    const bool hitsCoordinates = &output != &outputs[1] && isSameFile(output, options.inputs.coordinates);
    if (hitsCoordinates ||
        std::ranges::any_of(taken, [&](const Path& other) { return isSameFile(output, other); })) {
      throw InputError(
          fmt::format("{} is named for two purposes; give each output its own file", output.string()));
    }
    if (fs::is_directory(output) || !fs::is_directory(fs::absolute(output).parent_path())) {
      throw InputError(fmt::format("{} is a folder, or lies in one that does not exist", output.string()));
    }
    if (!options.overwrites && fs::is_regular_file(output)) {
      throw InputError(fmt::format("{} exists; use -O to overwrite it", output.string()));
    }
    taken.push_back(output);
  }
}

/// A file that grows as the run goes on.
class Stream {
 public:
  explicit Stream(const Path& path) : name_(path.string()), out_(name_) { write(""); }

  void write(std::string_view text) {
    if (!(out_ << text << std::flush)) {
      throw RunError(fmt::format("{}: cannot be written: {}", name_, std::generic_category().message(errno)));
    }
  }

 private:
  std::string name_;
  std::ofstream out_;
};

/// Turns a worker's replies into sander's files.
class Outputs {
 public:
  Outputs(const MdOptions& options, const Inputs& inputs, const std::string& heading)
      : options_(&options), inputs_(&inputs), rules_(&inputs.subject.model.rules), mdout_(options.mdout) {
    mdout_.write(heading);
    if (rules_->energyFileInterval > 0) {
      mden_.emplace(options.mden).write(mdenHeading());
    }
  }

  void operator()(const Progress& progress) {
    std::string blocks;
    std::string rows;
    for (const Frame& frame : progress.frames) {
      const Energies energies = energiesOf(*rules_, frame);
      blocks += Rules::isDue(frame.step, rules_->printInterval) ? blocks_.add(energies) : "";
      rows +=
          frame.step > 0 && Rules::isDue(frame.step, rules_->energyFileInterval) ? formatMden(energies) : "";
    }
    mdout_.write(blocks);
    if (mden_) {
      mden_->write(rows);
    }
  }

  void operator()(const Capture& capture) {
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

  void operator()(const Checkpoint& checkpoint) const {
    writeFile(options_->restart, formatRestart(restartOf(*rules_, checkpoint.state, inputs_->restart)));
  }

  void operator()(const Finished& finished) {
    if (inputs_->mdin.doDebugf == 0 && rules_->lastStep > 0) {
      (*this)(Checkpoint{finished.state});
    }
    mdout_.write(blocks_.finish(rules_->lastStep, finished.seconds, rules_->dt));
  }

  [[noreturn]] void operator()(const Failure& failure) {
    mdout_.write(fmt::format("\n ERROR: {}\n", failure.cause));
    throw BlowUp(failure.cause + "; check the structure for clashes, and the time step");
  }

  void operator()(const Stages& /*unasked*/) const {}
  void operator()(const Inventory& /*unasked*/) const {}

 private:
  const MdOptions* options_;
  const Inputs* inputs_;
  const Rules* rules_;
  Stream mdout_;
  std::optional<Stream> mden_;
  MdoutBlocks blocks_;
};

}  // namespace

int runMd(const MdOptions& options) {
  const Inputs inputs = Inputs::read(options.inputs);
  checkOutputs(options, inputs.mdin);
  const Lineup lineup = chooseDevices(options.devices);
  if (lineup.stations.empty()) {
    throw RunError("no usable device: " + lineup.problems.begin()->second);
  }
  Console console;
  if (!lineup.notice.empty()) {
    console.print("No GPU here: running on the CPU.\n");
  }

  const Station& station = lineup.stations.front();
  Worker worker(station.builds.front(), station.device, options.devices.timeout);
  Outputs outputs(options, inputs,
                  inputs.mdoutHeading(station.device, worker.build().name, options.precision));
  worker.run({.model = inputs.subject.model,
              .start = inputs.subject.start,
              .precision = options.precision,
              .probe = inputs.mdin.doDebugf == 1 ? Job::Probe::forcesOnly : Job::Probe::none},
             [&](const Reply& reply) {
               if (const auto* const progress = std::get_if<Progress>(&reply)) {
                 console.show(station.device.label,
                              fmt::format("step {}/{}", progress->step, inputs.mdin.nstlim));
               }
               std::visit(outputs, reply);
             });
  return 0;
}

}  // namespace pmecheck
