#pragma once

#include <functional>
#include <limits>
#include <string_view>

#include "process/child.h"

namespace pmecheck::process {

/// Both functions are optional, and are called on the caller's thread.
struct Monitoring {
  double seconds = std::numeric_limits<double>::infinity();  ///< the time limit
  std::function<void(std::string_view)> onOutput;            ///< all that it prints, as that comes
  std::function<void(const Child&)> whileRunning;            ///< some twenty times a second
};

struct ProgramEnd {
  int status = 0;      ///< the exit status, or 128 and the number of the signal
  std::string fault;   ///< how it went wrong, such as "ended with status 1"; empty if it did not
  std::string output;  ///< the last of what it printed
};

/// Runs a program to its end or its time limit, and leaves none of its processes behind. Throws RunError if
/// it cannot start. Ctrl-C stops it: one that is killed then throws Interrupted, and one that is sent SIGTERM
/// is waited for.
ProgramEnd runProgram(const Command& command, const Monitoring& monitoring = {});

}  // namespace pmecheck::process
