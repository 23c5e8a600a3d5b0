#include "report/report_files.h"

#include <fmt/format.h>

#include <boost/filesystem/operations.hpp>
#include <fstream>
#include <set>

#include "base/errors.h"
#include "report/mail/pattern.h"

namespace pmecheck::report {

namespace fs = boost::filesystem;

void checkWritable(const ReportFiles& files) {
  std::set<Path> taken;
  const auto check = [&](const std::optional<Path>& path, std::string_view kind, const char* opening) {
    if (!path) {
      return;
    }
    const auto refuse = [&](std::string_view cause) {
      throw InputError(fmt::format("{}: {}", path->string(), cause));
    };
    if (!fs::is_directory(fs::absolute(*path).parent_path()) || fs::is_directory(*path)) {
      refuse("is not a file in a folder that exists");
    }
    if (!fs::is_other(*path) && !taken.insert(fs::weakly_canonical(fs::absolute(*path))).second) {
      refuse("is named for two reports; give each its own file");
    }
    if (fs::is_regular_file(*path) && fs::file_size(*path) > 0) {
      std::string start(4096, '\0');
      std::ifstream(path->string(), std::ios::binary).read(start.data(), std::ssize(start));
      if (!Pattern(opening).isIn(start)) {
        refuse(
            fmt::format("is not {} that pmecheck wrote, and is not overwritten; choose another name", kind));
      }
    }
  };
  check(files.html, "a page", R"(\A<!doctype html>\n(?:.+\n)*<title>pmecheck</title>)");
  check(files.junit, "JUnit XML", R"(\A<\?xml .*\n<testsuites name="pmecheck")");
  // A mail that was sent or received is no longer a draft.
  check(
      files.mail, "a draft",
      R"(\A(?=(?:[^\r\n]+\r\n)*X-Unsent: 1\r)(?:[^\r\n]+\r\n)*Subject: (?:=\?UTF-8\?q\?)?(?:pmecheck|Amber[ _]tests))");
}

}  // namespace pmecheck::report
