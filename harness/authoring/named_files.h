#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/text_file.h"

namespace pmecheck::authoring {

struct NamedFiles {
  std::string mdin;                    ///< its text, with a plain name for each file
  std::map<std::string, Path> inputs;  ///< where to find the file of each such name
  std::vector<std::string> changes;    ///< one sentence each
};

/// Finds the files that an mdin names, in lines such as DISANG=FILE and in its namelists, from the working
/// folder or else from the mdin's. With plain names a run reads and writes in its own folder alone.
NamedFiles gatherNamedFiles(const TextFile& mdin);

}  // namespace pmecheck::authoring
