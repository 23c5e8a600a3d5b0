#pragma once

#include <string>
#include <vector>

#include "formats/gromacs/tpr_dump.h"
#include "system/couplings.h"
#include "system/setup.h"

namespace pmecheck::formats {

/// What a user's run input file asks for.
struct Tpr {
  Setup setup;
  /// The options and terms that change the forces in a way that a setup cannot describe, by GROMACS's names.
  /// With any of these the setup is not to be audited.
  std::vector<std::string> lacking;
  gromacs::TprDump dump;
  Couplings couplings;
};

/// From the file's bytes and what `gmx dump -s` prints of it. Throws InputError.
Tpr readTpr(std::string_view bytes, const TextFile& dump);

}  // namespace pmecheck::formats
