#include "formats/gromacs/edr.h"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <utility>

#include "formats/gromacs/xdr_file.h"

namespace pmecheck::formats {
namespace {

using gromacs::XdrFile;

constexpr int kNamesMagic = -55555;
constexpr int kFrameMagic = -7777777;
constexpr int kVersion = 5;  ///< since GROMACS 4.5

std::vector<std::string> readNames(XdrFile& file) {
  if (file.integer() != kNamesMagic || file.integer() != kVersion) {
    file.fail("this is no GROMACS energy file of version 5");
  }
  std::vector<std::string> names;
  for (int left = file.integer(); left > 0; --left) {
    names.push_back(file.text());
    file.text();  // its unit
  }
  return names;
}

/// A frame begins with -2e10 in the program's precision, which gives the bytes in a real.
int readRealSize(XdrFile& file) {
  const bool isFloat = file.integer() == std::bit_cast<std::int32_t>(-2e10F);
  file.skip(isFloat ? 0 : 4);
  if (file.integer() != kFrameMagic || file.integer() != kVersion) {
    file.fail("a frame of energies is damaged");
  }
  return isFloat ? 4 : 8;
}

/// The bytes of the blocks after a frame's energies, which hold such things as free-energy differences.
std::int64_t readBlockBytes(XdrFile& file) {
  constexpr std::array kItemBytes{4, 4, 8, 8, 4};  // int, float, double, int64, char
  std::int64_t bytes = 0;
  for (int blocks = file.integer(); blocks > 0; --blocks) {
    file.skip(4);
    for (int parts = file.integer(); parts > 0; --parts) {
      const auto type = static_cast<std::size_t>(file.integer());
      if (type >= kItemBytes.size()) {
        file.fail("a frame of energies has a block of an unknown kind");
      }
      bytes += std::int64_t{kItemBytes[type]} * file.integer();
    }
  }
  return bytes;
}

}  // namespace

Edr readEdr(const Path& path) {
  XdrFile file(path);
  const std::vector<std::string> names = readNames(file);
  Edr edr;
  while (!file.isAtEnd()) {
    const int realSize = readRealSize(file);
    file.skip(8);  // the time
    const std::int64_t step = file.longInteger();
    const int stride = file.integer() > 0 ? 3 : 1;  // a variance and a sum follow where steps were averaged
    file.skip(16);
    const int count = file.integer();
    if (count != 0 && std::cmp_not_equal(count, names.size())) {
      file.fail(fmt::format("step {} has {} energies for {} names", step, count, names.size()));
    }
    file.skip(4);
    const std::int64_t blockBytes = readBlockBytes(file);
    file.skip(12);
    const std::vector<double> values = file.reals(std::int64_t{count} * stride, realSize);
    for (int k = 0; k < count; ++k) {
      edr[step][names[k]] = values[k * stride];
    }
    file.skip(blockBytes);
  }
  return edr;
}

}  // namespace pmecheck::formats
