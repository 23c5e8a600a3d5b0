#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <string>

namespace pmecheck::cli {

/// What the command that was given will do once all arguments are parsed. Returns the exit status.
using Action = std::function<int()>;

/// Adds a command whose options live as long as the parser, and returns both.
template <class Options>
std::pair<CLI::App&, Options&> addCommand(CLI::App& app, Action& chosen, const std::string& name,
                                          const std::string& help, const std::string& example,
                                          int (*run)(const Options&)) {
  const auto options = std::make_shared<Options>();
  CLI::App& command = *app.add_subcommand(name, help);
  command.footer("Example: " + example);
  command.callback([&chosen, options, run] { chosen = [options, run] { return run(*options); }; });
  return {command, *options};
}

template <class Target>
CLI::Option* addPath(CLI::App& command, const std::string& flag, Target& path, const std::string& help) {
  return command
      .add_option_function<std::string>(
          flag, [&path](const std::string& text) { path = text; }, help)
      ->type_name("PATH");
}

/// CLI11's own ranges let NaN through.
CLI::Option* addNumber(CLI::App& command, const std::string& flag, auto& number, double least,
                       const std::string& help) {
  const auto take = [&number, flag, least](double value) {
    if (!(value >= least && value <= 1e9)) {
      throw CLI::ValidationError(flag, "is out of range");
    }
    number = value;
  };
  return command.add_option_function<double>(flag, take, help);
}

void addRunCommands(CLI::App& app, Action& chosen);
void addCaseCommands(CLI::App& app, Action& chosen);
void addOutputCommands(CLI::App& app, Action& chosen);

/// Under the name dacdif, the program takes the arguments of Amber's script.
bool isCalledAsDacdif(int argc, char** argv);
int runAsDacdif(int argc, char** argv);

}  // namespace pmecheck::cli
