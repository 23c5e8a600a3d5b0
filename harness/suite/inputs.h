#pragma once

#include <map>
#include <string>

#include "audit/audit.h"
#include "formats/mdout.h"
#include "md/device.h"

namespace pmecheck {

struct InputPaths {
  Path mdin;
  Path prmtop;
  Path coordinates;
};

/// The three files of a run, read and prepared.
struct Inputs {
  Mdin mdin;
  Restart restart;
  Subject subject;
  std::map<std::string, std::string> hashes;  ///< by role

  /// Throws InputError.
  static Inputs read(const InputPaths& paths);

  /// The same run on so many copies of the cell along a, b and c, with a grid that is as fine.
  [[nodiscard]] Inputs tiled(const Vec3<int>& copies) const;

  [[nodiscard]] std::string mdoutHeading(const DeviceInfo& device, const std::string& build,
                                         Precision precision) const;
};

}  // namespace pmecheck
