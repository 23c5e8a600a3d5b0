#pragma once

#include <boost/filesystem/operations.hpp>

#include "base/text_file.h"

namespace pmecheck::inline base {

/// A new folder that goes away with this object.
class ScratchFolder {
 public:
  explicit ScratchFolder(const Path& parent = boost::filesystem::temp_directory_path())
      : path_(parent / boost::filesystem::unique_path(".pmecheck-%%%%%%%%%%%%")) {
    boost::filesystem::create_directories(path_);
    boost::filesystem::permissions(path_, boost::filesystem::owner_all);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder(ScratchFolder&&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ScratchFolder& operator=(ScratchFolder&&) = delete;
  ~ScratchFolder() {
    boost::system::error_code ignored;
    boost::filesystem::remove_all(path_, ignored);
  }

  [[nodiscard]] const Path& path() const { return path_; }

 private:
  Path path_;
};

}  // namespace pmecheck::inline base
