#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/text_file.h"
#include "formats/gromacs/xdr_file.h"

namespace pmecheck::formats {

struct EdrFrame {
  std::int64_t step = 0;
  double time = 0;      ///< ps
  double timeStep = 0;  ///< ps
  bool isDouble = false;
  std::vector<double> values;  ///< one for each name, or none
};

/// GROMACS's energy file, a frame at a time. Throws InputError for one that is missing, damaged or cut short.
class EdrFile {
 public:
  static bool recognises(const Path& path);
  explicit EdrFile(const Path& path);

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  bool next(EdrFrame& frame);

 private:
  gromacs::XdrFile file_;
  std::vector<std::string> names_;
};

/// The numbers of GROMACS's energy file, by step and by name, in its own units.
using Edr = std::map<std::int64_t, std::map<std::string, double>>;

/// Throws InputError for a file that is missing, damaged or cut short.
Edr readEdr(const Path& path);

}  // namespace pmecheck::formats
