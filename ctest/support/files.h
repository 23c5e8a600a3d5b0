#pragma once

#include <gmock/gmock.h>

#include <boost/filesystem/operations.hpp>
#include <string>
#include <string_view>

#include "base/scratch_folder.h"

namespace pmecheck::test {

Path sourceDir();
Path buildDir();
/// The folder beside the checkout that holds other people's files.
Path sharedDir();

/// The file's bytes.
std::string contentOf(const Path& path);

/// The text with its first `from` replaced. Fails the test if there is none.
std::string replaced(std::string text, std::string_view from, std::string_view to);

class Scratch : public ScratchFolder {
 public:
  /// Creates the folders on the way, and returns the file's path.
  Path write(const Path& name, std::string_view content) const;  // NOLINT(modernize-use-nodiscard)
  [[nodiscard]] std::string read(const Path& name) const { return contentOf(path() / name); }
};

}  // namespace pmecheck::test

// NOLINTNEXTLINE(cppcoreguidelines-macro-usage): only a macro can leave the test
#define SKIP_WITHOUT_SHARED()                                        \
  if (!boost::filesystem::is_directory(pmecheck::test::sharedDir())) \
  GTEST_SKIP() << "needs the folder ../shared, whose files are not ours to ship"
