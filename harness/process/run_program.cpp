#include "process/run_program.h"

#include <fmt/format.h>

#include "process/interruption.h"

namespace pmecheck::process {

ProgramEnd runProgram(const Command& command, const Monitoring& monitoring) {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;
  constexpr auto interval = 50ms;

  const bool isKilled = command.stopSignal == StopSignal::kill;
  // One that is left to end by itself and starts after Ctrl-C is part of the clearing up.
  bool isStopped = !isKilled && isInterrupted();
  bool isLate = false;
  Child child(command);
  const Clock::time_point start = Clock::now();
  Clock::time_point nextLook = start;
  for (bool hasEnded = false; !hasEnded;) {
    hasEnded = child.endsWithin(0ms);
    if (const std::string text = child.read(hasEnded ? 0ms : interval);
        !text.empty() && monitoring.onOutput) {
      monitoring.onOutput(text);
    }
    if (hasEnded || isStopped) {
      continue;
    }
    isLate = !(std::chrono::duration<double>(Clock::now() - start).count() <= monitoring.seconds);
    isStopped = isLate || isInterrupted();
    if (isStopped) {
      child.stop();
    } else if (monitoring.whileRunning && Clock::now() >= nextLook) {
      monitoring.whileRunning(child);
      nextLook = Clock::now() + interval;
    }
  }
  if (isKilled && isInterrupted()) {
    throw Interrupted();
  }
  ProgramEnd end{child.status(), child.status() == 0 ? "" : child.ending(), child.lastOutput()};
  if (isLate) {
    end.fault = fmt::format("was killed at its time limit of {:g} s", monitoring.seconds);
  }
  return end;
}

}  // namespace pmecheck::process
