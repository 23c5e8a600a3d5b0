#include "authoring/named_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <set>

#include "formats/amber/namelist.h"

namespace pmecheck::authoring {
namespace {

bool isOutput(const std::string& name) { return name == "listin" || name == "listout" || name == "dumpave"; }

/// Each redirection line, and each text in a namelist that may be a file's name.
std::vector<formats::Setting> mentionsIn(const TextFile& mdin) {
  std::vector<formats::Setting> mentions;
  for (const formats::Namelist& list : formats::readNamelists(mdin, formats::Strictness::lenient)) {
    std::ranges::copy_if(list.settings, std::back_inserter(mentions), [&](const formats::Setting& setting) {
      return list.name != "wt" && setting.isQuoted() && setting.name.find("mask") == std::string::npos;
    });
  }
  const std::set<std::string> inputs{"disang", "noesy", "shifts", "pcshift", "dipole", "csa"};
  for (std::size_t line = 1; line < mdin.lineCount(); ++line) {
    const std::string_view text = mdin.line(line);
    const std::size_t equals = text.find('=');
    const std::string name = lowerCase(trimmed(text.substr(0, equals)));
    const std::vector<std::string_view> words = wordsOf(text.substr(equals + 1));
    const bool isInNamelist = std::ranges::count(mentions, line, &formats::Setting::line) > 0;
    if (equals != std::string_view::npos && (inputs.contains(name) || isOutput(name)) && !words.empty() &&
        !isInNamelist) {
      mentions.push_back({name, std::string(words[0]), line,
                          static_cast<std::size_t>(words[0].data() - mdin.text().data()), words[0].size()});
    }
  }
  std::ranges::sort(mentions, std::greater{}, &formats::Setting::offset);
  return mentions;
}

/// Empty if there is no such file.
Path locate(const Path& named, const TextFile& mdin) {
  boost::system::error_code unreachable;
  for (const Path& path : {named, Path(mdin.name()).parent_path() / named}) {
    if (boost::filesystem::is_regular_file(path, unreachable)) {
      return path;
    }
  }
  return {};
}

}  // namespace

NamedFiles gatherNamedFiles(const TextFile& mdin) {
  NamedFiles files{std::string(mdin.text())};
  std::set<std::string> taken{"mdin",   "prmtop", "inpcrd", "refc", "mdout",
                              "restrt", "mdinfo", "mdcrd",  "mden"};
  std::map<std::string, std::string> plainNames;
  for (const formats::Setting& mention : mentionsIn(mdin)) {
    const std::string named(trimmed(mention.value));
    const Path source = isOutput(mention.name) ? Path() : locate(named, mdin);
    // A missing input keeps its name, for the engine to complain of.
    if (source.empty() && !isOutput(mention.name) && !mention.name.ends_with("file")) {
      continue;
    }
    const auto [entry, isNew] = plainNames.try_emplace(named, Path(named).filename().string());
    std::string& plain = entry->second;
    while (isNew && (plain.starts_with('.') || !taken.insert(plain).second)) {
      plain.insert(0, "_");
    }
    if (!source.empty()) {
      files.inputs[plain] = source;
    }
    if (plain != named) {
      const std::size_t quote = mention.isQuoted() ? 1 : 0;
      files.mdin.replace(mention.offset + quote, mention.length - 2 * quote, plain);
      files.changes.push_back(
          fmt::format("{} is now {}, not {}, so that the case stands alone", mention.name, plain, named));
    }
  }
  return files;
}

}  // namespace pmecheck::authoring
