#pragma once

#include "formats/coordinate_files.h"
#include "suite/md_command.h"
#include "worker/messages.h"

namespace pmecheck {

/// Before any work: no output may destroy an input, another output or, without -O, an earlier file.
/// Throws InputError.
void checkOutputs(const MdOptions& options, const Mdin& mdin);

/// What a checkpoint must have been made from.
std::string systemOf(const Inputs& inputs, Precision precision);

/// Turns a worker's replies into sander's files.
class MdOutputs {
 public:
  MdOutputs(const MdOptions& options, const Inputs& inputs, const std::string& heading);

  void operator()(const Progress& progress);
  void operator()(const Capture& capture);
  void operator()(const Checkpoint& checkpoint) { save(checkpoint.state, false); }
  void operator()(const Finished& finished);
  [[noreturn]] void operator()(const Failure& failure);
  void operator()(const auto& /*unasked*/) const {}

 private:
  void save(const State& state, bool isLast);

  const MdOptions* options_;
  const Inputs* inputs_;
  const Rules* rules_;
  GrowingFile mdout_;
  std::optional<GrowingFile> mden_;
  std::optional<TrajectoryFile> mdcrd_;
  MdoutBlocks blocks_;
};

}  // namespace pmecheck
