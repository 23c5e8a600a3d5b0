#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/text_file.h"
#include "process/channel.h"

namespace pmecheck::process {

/// A running worker program. It is killed with this object, and with the thread that made it.
class Child {
 public:
  /// With a UUID, the child sees that card alone. Throws RunError.
  Child(const Path& program, const std::string& uuid, std::chrono::milliseconds patience, int lanes);
  Child(const Child&) = delete;
  Child(Child&&) = delete;
  Child& operator=(const Child&) = delete;
  Child& operator=(Child&&) = delete;
  ~Child();

  [[nodiscard]] const Channel& channel(int lane) const;
  /// Any thread may call it.
  void hangUp() const;

  /// Once the channel has closed: how the child ended, and the last that it printed.
  std::string postMortem();

 private:
  struct Process;
  std::unique_ptr<Process> process_;
};

/// The program that a word names: a path, or a name on PATH. Throws RunError.
Path findProgram(const std::string& word);

struct Confinement {
  Path folder;
  std::optional<std::string> visibleDevices;  ///< for CUDA_VISIBLE_DEVICES; inherited if empty
  double seconds = 0;
};

struct ProgramEnd {
  std::string fault;   ///< how it went wrong, such as "ended with status 1"; empty if it did not
  std::string output;  ///< the last of what it printed
};

/// Runs a program to its end or its time limit, and leaves none of its processes behind.
/// Throws RunError, and Interrupted on Ctrl-C.
ProgramEnd runConfined(const std::vector<std::string>& words, const Confinement& confinement);

/// Runs a program from PATH, hands over what it prints as that comes, and returns its exit status, which is
/// 128 and the number for a signal. It is sent SIGTERM on Ctrl-C and when the runner dies. Throws RunError.
int runProgram(const std::vector<std::string>& words, const std::function<void(const std::string&)>& print);

}  // namespace pmecheck::process
