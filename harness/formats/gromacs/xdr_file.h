#pragma once

#include <cstdint>
#include <fstream>
#include <string>
#include <vector>

#include "base/text_file.h"

namespace pmecheck::formats::gromacs {

/// Reads the big-endian items of a trr or edr in order. Each call throws InputError past the file's end.
class XdrFile {
 public:
  explicit XdrFile(const Path& path);

  [[nodiscard]] bool isAtEnd() const { return left_ == 0; }
  std::int32_t integer();
  std::int64_t longInteger();
  std::string text();
  /// Floats or doubles, of so many bytes each.
  std::vector<double> reals(std::int64_t count, int size);
  void skip(std::int64_t count) { bytes(count); }

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  std::vector<unsigned char> bytes(std::int64_t count);

  std::string name_;
  std::ifstream stream_;
  std::int64_t left_ = 0;
};

}  // namespace pmecheck::formats::gromacs
