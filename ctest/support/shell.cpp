#include "support/shell.h"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>

namespace pmecheck::test {

Outcome shell(const Scratch& folder, const std::string& command) {
  const Scratch transcript;
  const std::string line =
      fmt::format("cd '{}' && PATH='{}':$PATH && ({}\n) >'{}' 2>&1", folder.path().string(),
                  (buildDir() / "bin").string(), command, (transcript.path() / "output").string());
  const int status = std::system(line.c_str());  // NOLINT(bugprone-command-processor, concurrency-mt-unsafe)
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, transcript.read("output")};
}

}  // namespace pmecheck::test
