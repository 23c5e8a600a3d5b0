#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <memory>

#include "base/errors.h"
#include "base/text_file.h"
#include "cli/options.h"
#include "verdict/verdict.h"

namespace pmecheck::cli {
namespace {

int dispatch(int argc, char** argv) {
  if (isCalledAsDacdif(argc, argv)) {
    return runAsDacdif(argc, argv);
  }
  CLI::App app("Regression tests for molecular dynamics on GPUs, which tell rounding from failure.",
               "pmecheck");
  app.set_version_flag("--version", "pmecheck " PMECHECK_VERSION);
  app.require_subcommand(1);
  Action chosen;
  addRunCommands(app, chosen);
  addCaseCommands(app, chosen);
  addOutputCommands(app, chosen);
  try {
    // CLI11 takes its words last first, and wants two dashes before sander's longer flags.
    std::vector<std::string> words;
    for (int k = argc - 1; k > 0; --k) {
      const std::string word = argv[k];
      words.push_back(word == "-ref" || word == "-inf" || word == "-frc" ? "-" + word : word);
    }
    app.parse(words);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : verdict::kUsageStatus;
  }
  return chosen();
}

/// The first files to be opened would take the place of closed standard streams, and get what is printed.
void holdClosedStreams() {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-vararg)
  const auto openNext = [] { return open("/dev/null", O_RDONLY); };
  int next = openNext();
  while (next >= 0 && next <= STDERR_FILENO) {
    next = openNext();
  }
  close(next);
}

/// A reader that has gone, as `head` does, has all that it wanted.
bool hasLostOutput() {
  pollfd output{STDOUT_FILENO, 0, 0};
  return (!std::cout.flush() || std::fflush(stdout) != 0 || std::ferror(stdout) != 0) &&
         (poll(&output, 1, 0) < 0 || (output.revents & POLLERR) == 0);
}

int runCommand(int argc, char** argv) {
  holdClosedStreams();
  const int status = dispatch(argc, argv);
  if (!hasLostOutput()) {
    return status;
  }
  std::cerr << "pmecheck: ERROR: standard output could not be written; is its disk full?\n";
  return status == 1 ? status : verdict::kErrorStatus;  // a FAIL outranks an ERROR
}

/// Page faults are a third of a large system's audit, unless the kernel is asked for huge pages.
[[maybe_unused]] void* preferHugePages(void* block, std::size_t bytes) {
  constexpr std::size_t hugePage = std::size_t{2} << 20U;
  if (block == nullptr) {
    throw std::bad_alloc();
  }
  if (void* start = block; bytes >= 2 * hugePage && std::align(hugePage, hugePage, start, bytes) != nullptr) {
    madvise(start, bytes / hugePage * hugePage, MADV_HUGEPAGE);
  }
  return block;
}

}  // namespace
}  // namespace pmecheck::cli

// The standard operator delete frees these. AddressSanitizer has its own of both.
#ifndef __SANITIZE_ADDRESS__
// NOLINTBEGIN(*-new-delete-overloads, cert-dcl54-cpp, cppcoreguidelines-no-malloc,
// cppcoreguidelines-owning-memory)
void* operator new(std::size_t bytes) { return pmecheck::cli::preferHugePages(std::malloc(bytes), bytes); }

void* operator new(std::size_t bytes, std::align_val_t alignment) {
  return pmecheck::cli::preferHugePages(memalign(static_cast<std::size_t>(alignment), bytes), bytes);
}
// NOLINTEND(*-new-delete-overloads, cert-dcl54-cpp, cppcoreguidelines-no-malloc,
// cppcoreguidelines-owning-memory)
#endif

int main(int argc, char** argv) {
  // Each arena keeps what its audits have freed, and glibc makes up to eight for each core.
  mallopt(M_ARENA_MAX, 4);  // NOLINT(concurrency-mt-unsafe): before any thread
  try {
    return pmecheck::cli::runCommand(argc, argv);
  } catch (const pmecheck::InputError& error) {
    std::cerr << "pmecheck: " << pmecheck::printable(error.what()) << '\n';
    return pmecheck::verdict::kUsageStatus;
  } catch (const std::exception& error) {
    std::cerr << "pmecheck: ERROR: " << pmecheck::printable(error.what()) << '\n';
    return pmecheck::verdict::kErrorStatus;
  }
}
