#include "support/shell.h"

namespace pmecheck::test {
namespace {

using testing::HasSubstr;

TEST(Usage, EveryCommandsHelpHasAnExample) {
  const Scratch folder;
  for (const std::string command : {"run", "devices", "md", "bless"}) {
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
