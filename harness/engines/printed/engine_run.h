#pragma once

#include "cases/engine_spec.h"
#include "diff/judge/comparison.h"
#include "engines/launcher.h"
#include "results/result.h"
#include "system/device.h"

namespace pmecheck::engines {

/// Which program a command runs in one precision.
struct EngineIdentity {
  std::string path;
  std::string hash;
  std::string version;  ///< the first line that --version prints

  /// Throws RunError.
  static EngineIdentity of(const cases::EngineSpec& spec, const std::string& precision);
};

/// One run of another program, in a scratch folder of its own.
class EngineRun {
 public:
  /// Without a device, the program sees the cards that we do. Throws RunError, which quotes its last output,
  /// or says why the run is no verdict on the device.
  EngineRun(const cases::EngineSpec& spec, const std::string& precision, const DeviceInfo* device);

  [[nodiscard]] Path file(const std::string& name) const { return launcher_.file(name); }
  [[nodiscard]] double seconds() const { return launcher_.seconds(); }

 private:
  Launcher launcher_;
};

/// What `pmecheck diff` makes of each output against its saved twin, and of a second run against the first.
/// Fills in the result's judgement, budget, output and detail.
void judgeEngineRuns(const cases::EngineSpec& spec, const std::map<std::string, Path>& saved,
                     const EngineRun& first, const EngineRun& second, const diff::DiffOptions& options,
                     results::Result& result);

}  // namespace pmecheck::engines
