#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "base/text_file.h"

namespace pmecheck::test {

/// A reader of users' files, with what first uses its result.
struct FileReader {
  std::vector<std::string> samples;
  /// May throw InputError, and must do nothing else amiss, whatever the bytes.
  std::function<void(const std::string&)> read;
};

const std::map<std::string, FileReader>& fileReaders();

/// Adds one for each kind of log that triage reads besides Amber's.
std::map<std::string, FileReader> withTriageReaders(std::map<std::string, FileReader> readers);

}  // namespace pmecheck::test
