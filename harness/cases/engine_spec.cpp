#include "cases/engine_spec.h"

#include <algorithm>
#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <boost/filesystem/operations.hpp>
#include <boost/tokenizer.hpp>

#include "base/errors.h"

namespace pmecheck::cases {

EngineSpec EngineSpec::sanderStyle(const std::string& command, const InputPaths& paths) {
  EngineSpec spec{{{"mdin", paths.mdin}, {"prmtop", paths.prmtop}, {"inpcrd", paths.coordinates}},
                  {splitCommand(command, boost::filesystem::current_path())},
                  {"mdout"}};
  std::vector<std::string>& words = spec.commands.front();
  words.insert(words.end(), {"-O", "-i", "mdin", "-p", "prmtop", "-c", "inpcrd", "-o", "mdout"});
  if (!paths.restraints.empty()) {
    spec.inputs["refc"] = paths.restraints;
    words.insert(words.end(), {"-ref", "refc"});
  }
  spec.precisions = spec.usualPrecisions();
  return spec;
}

std::vector<std::string> EngineSpec::usualPrecisions() const {
  const bool hasMark = std::ranges::any_of(commands, [](const auto& words) {
    return joinCommand(words).find(kPrecisionMark) != std::string::npos;
  });
  return hasMark ? std::vector<std::string>{"SPFP", "DPFP"} : std::vector<std::string>{"default"};
}

std::string EngineSpec::name() const {
  std::string word =
      boost::algorithm::erase_all_copy(Path(commands.back().front()).filename().string(), kPrecisionMark);
  boost::algorithm::trim_if(word, boost::algorithm::is_any_of("._-"));
  return word.empty() ? "engine" : word;
}

std::vector<std::string> splitCommand(const std::string& command, const Path& base) {
  std::vector<std::string> words;
  try {
    const boost::tokenizer<boost::escaped_list_separator<char>> tokens(
        command, boost::escaped_list_separator<char>("\\", " \t\n", "\"'"));
    std::copy_if(tokens.begin(), tokens.end(), std::back_inserter(words),
                 [](const std::string& word) { return !word.empty(); });
  } catch (const boost::escaped_list_error&) {
    throw InputError("the command '" + command + "' has a backslash that escapes nothing");
  }
  if (words.empty()) {
    throw InputError("an engine's command is empty");
  }
  if (words.front().find('/') != std::string::npos) {
    words.front() = boost::filesystem::absolute(words.front(), base).string();
  }
  return words;
}

std::string joinCommand(const std::vector<std::string>& words) {
  std::string command;
  for (const std::string& word : words) {
    for (const char c : word) {
      command.append(std::string_view(" \t\n\\\"'").find(c) == std::string_view::npos ? "" : "\\")
          .push_back(c);
    }
    command += &word == &words.back() ? "" : " ";
  }
  return command;
}

}  // namespace pmecheck::cases
