#pragma once

#include <optional>
#include <string>
#include <vector>

#include "triage/amber/test_log.h"

namespace pmecheck::triage {

/// All that is not a folder, sorted. Links to folders are not followed.
std::vector<Path> filesBelow(const Path& folder);

/// The bytes of a file or pipe, unpacked if they are gzip. Throws InputError, also beyond 256 MiB.
std::string readUnpacked(const Path& path);

/// The text without this ending, if it has it.
std::string without(std::string_view ending, const std::string& text);

/// NAME.save, NAME.GPU_SPFP, and so on.
bool isSavedFile(const Path& file);
/// The files beside an output that are named as its saved forms.
std::vector<Path> savedFormsOf(const Path& fresh, const std::vector<Path>& sortedFiles);
/// The saved files that this dif of the output may have been made from.
std::vector<Path> savedFilesFor(const Path& fresh, const Dif& dif, const std::vector<Path>& sortedFiles);
/// Whether the first lines of one side of a dif come from this file.
bool holdsLines(const Path& file, const std::vector<DifLine>& side);

}  // namespace pmecheck::triage
