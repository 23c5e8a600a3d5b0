#pragma once

#include <stdexcept>

namespace pmecheck::inline base {

/// The user's files or arguments cannot be used. Ends the program with status 2.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Work did not run or did not finish. The text names the cause and the next step.
class RunError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The simulation itself broke down: infinite forces, or constraints that cannot be met.
class BlowUp : public RunError {
 public:
  using RunError::RunError;
};

}  // namespace pmecheck::inline base
