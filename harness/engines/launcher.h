#pragma once

#include "base/scratch_folder.h"
#include "engines/engine.h"
#include "system/device.h"

namespace pmecheck::engines {

/// Runs another program's commands in a scratch folder, on one device, and sees whether they use it.
class Launcher {
 public:
  /// Without a device, the program sees the cards that we do. The limit is for each command.
  Launcher(std::string precision, const DeviceInfo* device, double seconds)
      : precision_(std::move(precision)), device_(device), limit_(seconds) {}

  [[nodiscard]] Path file(const std::string& name) const { return folder_.path() / name; }
  /// The time that the commands took.
  [[nodiscard]] double seconds() const { return seconds_; }

  /// Returns the end of what it printed. Throws RunError, which quotes that and the end of the file `log`,
  /// if it fails or leaves one of the outputs unwritten.
  std::string execute(std::vector<std::string> words, const std::string& log,
                      Launch::Environment environment = {}, const std::vector<std::string>& outputs = {});

  /// For an engine's adapter. It lasts as long as this object.
  Launch launchOf(const std::vector<std::string>& command);

  /// Why the work is no verdict on the device, given the card that the program names, if it tells; empty if
  /// it is.
  [[nodiscard]] std::string doubtAboutDevice(const std::optional<std::string>& card) const;

 private:
  ScratchFolder folder_;
  std::string precision_;
  const DeviceInfo* device_;
  double limit_;
  double seconds_ = 0;
  bool wasSeenOnCard_ = false;
  std::optional<std::string> captured_;  ///< all that the running command has printed, if that is wanted
};

/// With the engine's name of a precision in place of its mark.
std::vector<std::string> inPrecision(std::vector<std::string> words, const std::string& precision);

}  // namespace pmecheck::engines
