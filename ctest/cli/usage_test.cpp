#include <sstream>

#include "support/shell.h"

namespace pmecheck::test {
namespace {

using testing::HasSubstr;

TEST(Usage, EveryCommandsHelpHasAnExample) {
  const Scratch folder;
  std::istringstream commands(
      shell(folder, "pmecheck --help | sed '0,/^subcommands/Id' | grep -oE '^  [a-z][a-z-]+'").output);
  EXPECT_THAT(commands.str(), testing::AllOf(HasSubstr("run"), HasSubstr("soak"), HasSubstr("bless")));
  for (std::string command; commands >> command;) {
    const Outcome outcome = shell(folder, "pmecheck " + command + " --help");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, HasSubstr("Example: pmecheck " + command));
  }
}

TEST(Usage, BadArgumentsExitWithTwoAndWriteNothing) {
  const Scratch folder;
  for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
           {"", "subcommand is required"},
           {"run --precision single", "not 'single'"},
           {"run --case nothing", "no case matches 'nothing'"},
           {"run --device tpu", "not 'tpu'"},
           {"run --build nothing", "neither a build"},
           {"run --suite .", "not a suite"},
           {"run --rtol nan", "--rtol"},
           {"soak --for soon", "not 'soon'"},
           {"soak --for nan", "not 'nan'"},
           {"soak --case '*'", "repeats one case"},
           {"compare", "runs is required"},
           {"report .", "results.json: cannot be read"},
           {"report . --to list@example.org", "requires --mail"},
           {"bless", "--reason is required"},
           {"md", "mdin: cannot be read"},
       }) {
    const Outcome outcome = shell(folder, "pmecheck " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_THAT(outcome.output, HasSubstr(message));
  }
  EXPECT_TRUE(boost::filesystem::is_empty(folder.path()));
}

}  // namespace
}  // namespace pmecheck::test
