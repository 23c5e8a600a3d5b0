#pragma once

#include <string>
#include <utility>

#include "base/text_file.h"
#include "results/dif.h"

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

/// Throws InputError.
std::pair<results::Result, results::Detail> auditedResult(const AuditOptions& options);

/// `pmecheck audit`. Returns the exit status.
int auditFile(const AuditOptions& options);

}  // namespace pmecheck::run
