#pragma once

#include "run/outputs/diff_command.h"

namespace pmecheck::run {

/// If the new output's folder has frames with forces, a prmtop and an mdin, audits them as `pmecheck audit`
/// would, and adds what that shows. Frames that are there but cannot be audited get a note.
void auditFramesBeside(const DiffCommandOptions& options, diff::Comparison& comparison);

}  // namespace pmecheck::run
