#include "support/files.h"

#include <fstream>
#include <sstream>

namespace pmecheck::test {

namespace fs = boost::filesystem;

Path sourceDir() { return PMECHECK_SOURCE_DIR; }
Path buildDir() { return PMECHECK_BINARY_DIR; }
Path sharedDir() { return sourceDir().parent_path() / "shared"; }

std::string contentOf(const Path& path) {
  const std::ifstream in(path.string(), std::ios::binary);
  EXPECT_TRUE(in.is_open()) << path;
  std::ostringstream content;
  content << in.rdbuf();
  return std::move(content).str();
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  const std::size_t place = text.find(from);
  EXPECT_NE(place, std::string::npos) << from;
  return place == std::string::npos ? text : text.replace(place, from.size(), to);
}

Path Scratch::write(const Path& name, std::string_view content) const {
  fs::create_directories((path() / name).parent_path());
  writeFile(path() / name, content);
  return path() / name;
}

}  // namespace pmecheck::test
