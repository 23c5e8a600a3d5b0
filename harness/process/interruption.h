#pragma once

#include <chrono>
#include <cstdint>
#include <exception>

namespace pmecheck::process {

/// Not a RunError, since it is no result of the case in hand.
struct Interrupted : std::exception {
  [[nodiscard]] const char* what() const noexcept override { return "interrupted"; }
};

/// From now on the first Ctrl-C, SIGTERM or SIGHUP is only noted, and a second Ctrl-C ends the program.
void catchInterruptions();

bool isInterrupted();

enum class Wait : std::uint8_t { ready, timedOut, interrupted };

/// Until the descriptor can be read; a negative one never can.
Wait awaitInput(int descriptor, std::chrono::milliseconds patience);

}  // namespace pmecheck::process
