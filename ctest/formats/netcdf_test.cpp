#include "formats/netcdf.h"

#include "base/errors.h"
#include "support/files.h"

namespace pmecheck::test {
namespace {

using formats::NetcdfFile;
using testing::ElementsAre;
using testing::HasSubstr;

Path fromCpptraj() { return sourceDir() / "ctest/oracle/atoms_31.ncrst"; }

/// By the specification: the shorts 1, -2, 3 and 4, 5, 6 as two frames of the only variable, and so unpadded.
std::string twoFrames(char version) {
  const auto number = [](int bytes, int value) {
    return std::string(bytes - 1, '\0') + static_cast<char>(value);
  };
  const auto count = [&](int value) { return number(version == 5 ? 8 : 4, value); };
  const auto name = [&](char letter) { return count(1) + letter + number(3, 0); };
  const std::string absent = number(4, 0) + count(0);
  const std::string header = std::string("CDF") + version + count(2) + number(4, 10) + count(2) + name('t') +
                             count(0) + name('n') + count(3) + absent + number(4, 11) + count(1) + name('v') +
                             count(2) + count(0) + count(1) + absent + number(4, 3) + count(8);
  const int offsetBytes = version == 1 ? 4 : 8;
  return header + number(offsetBytes, static_cast<int>(header.size()) + offsetBytes) +
         std::string("\0\1\xFF\xFE\0\3\0\4\0\5\0\6", 12);
}

TEST(NetcdfFile, ReadsEachClassicFormat) {
  const Scratch folder;
  for (const char version : {'\1', '\2', '\5'}) {
    const NetcdfFile file(folder.write("a.nc", twoFrames(version)), NetcdfFile::Mode::read);
    EXPECT_EQ(file.dimension("t"), 2);
    EXPECT_FALSE(file.isCutShort());
    EXPECT_THAT(file.read("v", 0), ElementsAre(1, -2, 3));
    EXPECT_THAT(file.read("v", 1), ElementsAre(4, 5, 6));
    EXPECT_THROW(std::ignore = file.read("v", 2), InputError);
  }
}

TEST(NetcdfFile, NoPartOfAFileIsTakenForTheWhole) {
  const Scratch folder;
  const std::string whole = contentOf(fromCpptraj());
  EXPECT_FALSE(NetcdfFile(fromCpptraj(), NetcdfFile::Mode::read).isCutShort());
  for (std::size_t size = 0; size + 3 < whole.size(); size += 3) {
    try {
      const NetcdfFile file(folder.write("a.nc", whole.substr(0, size)), NetcdfFile::Mode::read);
      EXPECT_TRUE(file.isCutShort()) << size;
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), HasSubstr("cut short"));
    }
  }
}

TEST(NetcdfFile, ADamagedHeaderIsAnInputErrorAtWorst) {
  const Scratch folder;
  int refused = 0;
  for (const std::string& whole : {contentOf(fromCpptraj()), twoFrames(5)}) {
    for (std::size_t place = 0; place < std::min<std::size_t>(whole.size(), 900); ++place) {
      std::string bytes = whole;
      bytes[place] = '\xFF';
      try {
        const NetcdfFile file(folder.write("a.nc", bytes), NetcdfFile::Mode::read);
        std::ignore = file.read(file.has("v") ? "v" : "coordinates");
      } catch (const InputError&) {
        ++refused;
      }
    }
  }
  EXPECT_GT(refused, 100);
}

TEST(NetcdfFile, SaysHowToConvertNetcdf4AndWhenTheDiskIsFull) {
  const Scratch folder;
  EXPECT_THAT([&] { NetcdfFile(folder.write("a.nc", "\x89HDF\r\n"), NetcdfFile::Mode::read); },
              testing::ThrowsMessage<InputError>(HasSubstr("nccopy")));
  const NetcdfFile full("/dev/full", NetcdfFile::Mode::create);
  full.endDefinitions();
  EXPECT_THROW(full.flush(), RunError);
}

}  // namespace
}  // namespace pmecheck::test
