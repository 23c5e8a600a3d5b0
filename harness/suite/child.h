#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "formats/text_file.h"
#include "worker/channel.h"

namespace pmecheck {

/// A running worker program. It is killed with this object, and with the thread that made it.
class Child {
 public:
  /// With a UUID, the child sees that card alone. Throws RunError.
  Child(const Path& program, const std::string& uuid, std::chrono::milliseconds patience);
  Child(const Child&) = delete;
  Child(Child&&) = delete;
  Child& operator=(const Child&) = delete;
  Child& operator=(Child&&) = delete;
  ~Child();

  [[nodiscard]] const Channel& channel() const;

  /// Once the channel has closed: how the child ended, and the last that it printed.
  std::string postMortem();

 private:
  struct Process;
  std::unique_ptr<Process> process_;
};

/// Runs a program from PATH, hands over what it prints as that comes, and returns its exit status, which is
/// 128 and the number for a signal. It is sent SIGTERM on Ctrl-C and when the runner dies. Throws RunError.
int runProgram(const std::vector<std::string>& words, const std::function<void(const std::string&)>& print);

}  // namespace pmecheck
