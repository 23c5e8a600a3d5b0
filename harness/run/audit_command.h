#pragma once

#include <string>

#include "base/text_file.h"

namespace pmecheck::run {

struct AuditOptions {
  Path mdin = "mdin";
  Path prmtop = "prmtop";
  Path restraints = "refc";
  Path frames;
  std::string like;       ///< a kind of engine; if empty, that of the file's format
  std::string precision;  ///< if empty, that of a trr, and otherwise mixed
  bool printsJson = false;
};

/// `pmecheck audit`. Returns the exit status.
int auditFile(const AuditOptions& options);

}  // namespace pmecheck::run
