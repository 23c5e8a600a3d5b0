#include <fmt/format.h>

#include <csignal>
#include <future>
#include <thread>

#include "base/errors.h"
#include "process/command_line.h"
#include "process/run_program.h"
#include "support/files.h"

namespace pmecheck::process {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

Command script(const std::string& text, const Path& folder = {}) { return {{"sh", "-c", text}, folder}; }

/// Starts a process that shares nothing with its parent: no parent, group, session or environment.
constexpr std::string_view kDaemon =
    "(env -i setsid sh -c 'echo $$ >new; mv new pid; exec sleep 100' >/dev/null 2>&1 &); "
    "until test -f pid; do sleep 0.01; done; ";

bool isAlive(const std::string& id) { return kill(std::stoi(id), 0) == 0; }

TEST(CommandLine, SplitsAsAShellDoesAndExpandsNothing) {
  EXPECT_THAT(splitCommand(" a\t'b c'\n\"it's\" d\\ e '' 'x'\\''y' $HOME * `id` a|b"),
              ElementsAre("a", "b c", "it's", "d e", "", "x'y", "$HOME", "*", "`id`", "a|b"));
  EXPECT_THAT(splitCommand(R"(sh -c "echo 'a b' \" \n" '\')"),
              ElementsAre("sh", "-c", R"(echo 'a b' " \n)", "\\"));
  EXPECT_THAT(splitCommand(" "), ElementsAre());
  for (const char* line : {"a 'b", "a \"b'", "a\\"}) {
    EXPECT_THROW(splitCommand(line), InputError) << line;
  }
}

TEST(RunProgram, EachThreadsProgramHasItsOwnFolderEnvironmentAndOutput) {
  std::vector<std::future<void>> threads(8);
  for (int k = 0; std::future<void>& thread : threads) {
    thread = std::async(std::launch::async, [number = k++] {
      const test::Scratch folder;
      folder.write("file", fmt::format("in {}", number));
      const ProgramEnd end =
          runProgram({{"sh", "-c", R"(cat - file; echo " $N [$1]" >&2; exit $N)", "sh", ""},
                      folder.path(),
                      {{"N", std::to_string(number)}}});
      EXPECT_EQ(end.output, fmt::format("in {0} {0} []\n", number));
      EXPECT_EQ(end.status, number);
    });
  }
  std::ranges::for_each(threads, &std::future<void>::get);
}

TEST(RunProgram, TellsAStatusFromASignal) {
  EXPECT_EQ(runProgram(script("exit 0")).fault, "");
  EXPECT_EQ(runProgram(script("exit 15")).fault, "ended with status 15");
  EXPECT_THAT(runProgram(script("kill $$")).fault, HasSubstr("crashed with signal 15"));
  EXPECT_THAT(runProgram(script("kill -9 0")).fault, HasSubstr("was killed (signal 9)"));
  EXPECT_EQ(runProgram(script("kill -SEGV $$")).status, 139);
}

TEST(RunProgram, SaysWhyAProgramCannotStart) {
  const test::Scratch folder;
  const Path text = folder.write("text", "#!/no/such/interpreter\n");
  EXPECT_THAT([&] { runProgram({{text.string()}}); }, ThrowsMessage<RunError>(HasSubstr("not a program")));
  boost::filesystem::permissions(text, boost::filesystem::owner_all);
  EXPECT_THAT([&] { runProgram({{text.string()}}); },
              ThrowsMessage<RunError>(HasSubstr("cannot be started")));
  EXPECT_THROW(runProgram(script("true", folder.path() / "missing")), RunError);
}

TEST(RunProgram, NoDescendantOutlivesTheProgramOrItsLimit) {
  for (const auto& [last, fault] :
       {std::pair{"exit", ""}, {"trap '' TERM; sleep 100", "was killed at its time limit of 2 s"}}) {
    const test::Scratch folder;
    EXPECT_EQ(runProgram(script(std::string(kDaemon) + last, folder.path()), {2}).fault, fault);
    EXPECT_FALSE(isAlive(folder.read("pid"))) << last;
  }
}

TEST(RunProgram, TheCallerSeesEveryDescendantAndNoOtherProcess) {
  const test::Scratch folder;
  const Child other(script("sleep 100"));
  std::vector<pid_t> seen;
  const auto look = [&](const Child& child) {
    if (seen.empty() && boost::filesystem::exists(folder.path() / "ready")) {
      seen = child.processIds();
      folder.write("done", "");
    }
  };
  const ProgramEnd end =
      runProgram(script(std::string(kDaemon) + "echo $$; : >ready; until test -f done; do sleep 0.01; done",
                        folder.path()),
                 {.seconds = 30, .whileRunning = look});
  EXPECT_THAT(seen, testing::IsSupersetOf({std::stoi(end.output), std::stoi(folder.read("pid"))}));
  EXPECT_THAT(seen, testing::Not(testing::Contains(other.processIds().at(0))));
}

TEST(RunProgram, KeepsOnlyTheEndOfAFlood) {
  std::size_t bytes = 0;
  const ProgramEnd end = runProgram(script("head -c 20000000 /dev/zero; test -p /dev/stdout && echo piped"),
                                    {.onOutput = [&](std::string_view text) { bytes += text.size(); }});
  EXPECT_EQ(bytes, 20'000'006);
  EXPECT_EQ(end.output.size(), 4096);
  EXPECT_THAT(end.output, testing::EndsWith("piped\n"));
  EXPECT_THAT(runProgram({{"yes"}}, {0.2}).fault, HasSubstr("time limit"));
}

TEST(Child, EndsWithTheThreadThatMadeItAsItWouldWithAKilledRunner) {
  const test::Scratch folder;
  std::unique_ptr<Child> child;
  std::jthread([&] {
    child = std::make_unique<Child>(script(std::string(kDaemon) + "echo ready; sleep 100", folder.path()));
    EXPECT_EQ(child->read(30s), "ready\n");
  }).join();
  ASSERT_TRUE(child->endsWithin(30s));
  EXPECT_FALSE(isAlive(folder.read("pid")));
}

TEST(Child, OneThatIsSentSigtermMayClearUp) {
  Command command = script("trap 'sleep 0.1; exit 7' TERM; echo ready; while :; do sleep 0.01; done");
  command.stopSignal = StopSignal::terminate;
  Child child(command);
  ASSERT_EQ(child.read(30s), "ready\n");
  child.stop();
  ASSERT_TRUE(child.endsWithin(30s));
  EXPECT_EQ(child.status(), 7);
}

}  // namespace
}  // namespace pmecheck::process
