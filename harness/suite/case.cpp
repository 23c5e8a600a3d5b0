#include "suite/case.h"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>

#include "formats/errors.h"
#include "suite/installation.h"
#include "suite/xml.h"

namespace pmecheck {
namespace {

namespace fs = boost::filesystem;

constexpr int kFormat = 1;

Case readCase(const Path& suite, const std::string& name) {
  const Path folder = suite / "cases";
  const XmlFile file(folder / (name + ".xml"), "case", kFormat);
  constexpr auto known = std::to_array<std::string_view>({"description", "mdin", "prmtop", "coordinates"});
  for (const pugi::xml_node node : file.root().children()) {
    if (std::ranges::find(known, node.name()) == known.end() || !node.next_sibling(node.name()).empty()) {
      file.fail(node,
                fmt::format("a case holds one each of <{}>, and nothing else", fmt::join(known, ">, <")));
    }
  }
  const auto text = [&](const char* element) {
    return std::string(trimmed(file.child(file.root(), element).child_value()));
  };
  const auto path = [&](const char* element) {
    return Path(text(element)).is_absolute() ? Path(text(element)) : folder / text(element);
  };
  return {name,
          text("description"),
          {path("mdin"), path("prmtop"), path("coordinates")},
          suite / "reference" / (name + ".xml")};
}

}  // namespace

std::vector<Case> selectCases(const CaseSelection& selection) {
  const Path suite = selection.suite.value_or(shippedSuite());
  std::vector<std::string> names;
  if (fs::is_directory(suite / "cases")) {
    for (const fs::directory_entry& entry : fs::directory_iterator(suite / "cases")) {
      if (entry.path().extension() == ".xml" && !entry.path().filename().string().starts_with('.')) {
        names.push_back(entry.path().stem().string());
      }
    }
  }
  if (names.empty()) {
    throw InputError(fmt::format("{} is not a suite: it has no cases/*.xml", suite.string()));
  }
  std::ranges::sort(names);

  const auto matches = [](const std::string& glob, const std::string& name) {
    return glob == name || fnmatch(glob.c_str(), name.c_str(), 0) == 0;
  };
  for (const std::string& glob : selection.globs) {
    if (std::ranges::none_of(names, [&](const std::string& name) { return matches(glob, name); })) {
      throw InputError(fmt::format("no case matches '{}'; pmecheck run --list shows them", glob));
    }
  }
  std::vector<Case> cases;
  for (const std::string& name : names) {
    if (selection.globs.empty() ||
        std::ranges::any_of(selection.globs, [&](const std::string& glob) { return matches(glob, name); })) {
      cases.push_back(readCase(suite, name));
    }
  }
  return cases;
}

}  // namespace pmecheck
