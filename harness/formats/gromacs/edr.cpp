#include "formats/gromacs/edr.h"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <boost/endian/conversion.hpp>
#include <utility>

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

bool EdrFile::recognises(const Path& path) {
  std::array<char, 4> head{};
  std::ifstream(path.string(), std::ios::binary).read(head.data(), head.size());
  return boost::endian::big_to_native(std::bit_cast<std::int32_t>(head)) == kNamesMagic;
}

EdrFile::EdrFile(const Path& path) : file_(path), names_(readNames(file_)) {}

bool EdrFile::next(EdrFrame& frame) {
  if (file_.isAtEnd()) {
    return false;
  }
  const int realSize = readRealSize(file_);
  frame.isDouble = realSize == 8;
  frame.time = file_.reals(1, 8).front();
  frame.step = file_.longInteger();
  const int stride = file_.integer() > 0 ? 3 : 1;  // a variance and a sum follow where steps were averaged
  file_.skip(8);
  frame.timeStep = file_.reals(1, 8).front();
  const int count = file_.integer();
  if (count != 0 && std::cmp_not_equal(count, names_.size())) {
    file_.fail(fmt::format("step {} has {} energies for {} names", frame.step, count, names_.size()));
  }
  file_.skip(4);
  const std::int64_t blockBytes = readBlockBytes(file_);
  file_.skip(12);
  frame.values = file_.reals(std::int64_t{count} * stride, realSize);
  for (std::size_t k = 0; std::cmp_less(k, count); ++k) {
    frame.values[k] = frame.values[k * stride];
  }
  frame.values.resize(count);
  file_.skip(blockBytes);
  return true;
}

Edr readEdr(const Path& path) {
  EdrFile file(path);
  Edr edr;
  for (EdrFrame frame; file.next(frame);) {
    for (std::size_t k = 0; k < frame.values.size(); ++k) {
      edr[frame.step][file.names()[k]] = frame.values[k];
    }
  }
  return edr;
}

}  // namespace pmecheck::formats
