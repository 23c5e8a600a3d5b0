#include "cases/engine_spec.h"

#include <algorithm>
#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <boost/filesystem/operations.hpp>

#include "base/errors.h"
#include "process/command_line.h"

namespace pmecheck::cases {

constexpr auto kSanderFlags =
    std::to_array<std::string_view>({"-O", "-i", "mdin", "-p", "prmtop", "-c", "inpcrd", "-o", "mdout"});

EngineSpec EngineSpec::sanderStyle(const std::string& command, const InputPaths& paths) {
  EngineSpec spec{{{"mdin", paths.mdin}, {"prmtop", paths.prmtop}, {"inpcrd", paths.coordinates}},
                  {engineCommand(command, boost::filesystem::current_path())},
                  {"mdout"}};
  std::vector<std::string>& words = spec.commands.front();
  words.insert(words.end(), kSanderFlags.begin(), kSanderFlags.end());
  spec.kind = "amber";
  if (!paths.restraints.empty()) {
    spec.inputs["refc"] = paths.restraints;
    words.insert(words.end(), {"-ref", "refc"});
  }
  spec.precisions = spec.usualPrecisions();
  return spec;
}

std::vector<std::string> EngineSpec::usualPrecisions() const {
  const bool hasMark = std::ranges::any_of(commands, [](const std::vector<std::string>& words) {
    return std::ranges::any_of(
        words, [](const std::string& word) { return word.find(kPrecisionMark) != std::string::npos; });
  });
  return hasMark ? std::vector<std::string>{"SPFP", "DPFP"} : std::vector<std::string>{"default"};
}

std::vector<std::string> EngineSpec::program() const {
  return {commands.back().begin(), std::ranges::search(commands.back(), kSanderFlags).begin()};
}

std::string EngineSpec::name() const {
  std::string word =
      boost::algorithm::erase_all_copy(Path(commands.back().front()).filename().string(), kPrecisionMark);
  boost::algorithm::trim_if(word, boost::algorithm::is_any_of("._-"));
  return word.empty() ? "engine" : word;
}

std::vector<std::string> engineCommand(const std::string& command, const Path& base) {
  std::vector<std::string> words = process::splitCommand(command);
  if (words.empty()) {
    throw InputError("an engine's command is empty");
  }
  if (words.front().find('/') != std::string::npos) {
    words.front() = boost::filesystem::absolute(words.front(), base).string();
  }
  return words;
}

}  // namespace pmecheck::cases
