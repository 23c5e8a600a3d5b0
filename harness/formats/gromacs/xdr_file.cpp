#include "formats/gromacs/xdr_file.h"

#include <fmt/format.h>

#include <bit>
#include <boost/endian/conversion.hpp>
#include <boost/filesystem/operations.hpp>

#include "formats/cut_short.h"

namespace pmecheck::formats::gromacs {

XdrFile::XdrFile(const Path& path) : name_(path.string()), stream_(name_, std::ios::binary) {
  if (!is_regular_file(path) || !stream_) {
    fail("the file is missing or cannot be read");
  }
  left_ = static_cast<std::int64_t>(file_size(path));
  if (left_ == 0) {
    fail("the file is empty");
  }
}

std::int32_t XdrFile::integer() { return boost::endian::load_big_s32(bytes(4).data()); }

std::int64_t XdrFile::longInteger() { return boost::endian::load_big_s64(bytes(8).data()); }

std::string XdrFile::text() {
  const std::int64_t length = static_cast<std::uint32_t>(integer());
  const std::vector<unsigned char> padded = bytes((length + 3) / 4 * 4);
  return {padded.begin(), padded.begin() + length};
}

std::vector<double> XdrFile::reals(std::int64_t count, int size) {
  const std::vector<unsigned char> stored = bytes(count * size);
  std::vector<double> values(count);
  for (const unsigned char* at = stored.data(); double& value : values) {
    value = size == 8 ? std::bit_cast<double>(boost::endian::load_big_u64(at))
                      : std::bit_cast<float>(boost::endian::load_big_u32(at));
    at += size;
  }
  return values;
}

void XdrFile::fail(std::string_view cause) const { throw InputError(fmt::format("{}: {}", name_, cause)); }

std::vector<unsigned char> XdrFile::bytes(std::int64_t count) {
  if (count < 0 || count > left_) {
    throw CutShort(name_ + ": the file ends in the middle of a frame, so it is cut short or damaged");
  }
  std::vector<unsigned char> stored(count);
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): streams take bytes as char
  if (!stream_.read(reinterpret_cast<char*>(stored.data()), count)) {
    fail("the file cannot be read to its end");
  }
  left_ -= count;
  return stored;
}

}  // namespace pmecheck::formats::gromacs
