#pragma once

#include <string>
#include <vector>

#include "base/text_file.h"

// What lies beside the program: PREFIX/bin/pmecheck finds its workers in PREFIX/libexec/pmecheck and
// its suite in PREFIX/share/pmecheck.

namespace pmecheck::devices {

/// A worker program. Its name starts with "cuda" if it drives GPUs.
struct Build {
  std::string name;
  Path program;

  [[nodiscard]] bool isCuda() const { return name.starts_with("cuda"); }
};

Path ownProgram();
Path shippedSuite();

/// Tells builds of one name apart.
std::string checksumOf(const Build& build);

/// Sorted by name.
std::vector<Build> installedBuilds();

/// Each word is an installed build's name, or the path of a worker. Throws InputError.
std::vector<Build> findBuilds(const std::vector<std::string>& words);

}  // namespace pmecheck::devices
