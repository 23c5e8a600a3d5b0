#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/text_file.h"

namespace pmecheck::process {

/// What ends a program early. One that has something to cancel, as srun has, gets SIGTERM and time to do it.
enum class StopSignal : std::uint8_t { kill, terminate };

struct Command {
  std::vector<std::string> words;                  ///< the first is a path, or a name on PATH
  Path folder;                                     ///< ours if empty
  std::map<std::string, std::string> environment;  ///< on top of ours
  StopSignal stopSignal = StopSignal::kill;
};

/// A running program; every process that pmecheck starts is one. It and all its descendants end with this
/// object, and with the thread that made it. Several threads may each have their own.
class Child {
 public:
  /// Standard input is the descriptor `input`, or empty. Throws RunError.
  explicit Child(const Command& command, int input = -1, const std::vector<int>& inherited = {});
  Child(const Child&) = delete;
  Child(Child&&) = delete;
  Child& operator=(const Child&) = delete;
  Child& operator=(Child&&) = delete;
  ~Child();

  /// The program and whatever it has started that is still there, in any process group or session.
  [[nodiscard]] std::vector<pid_t> processIds() const;

  /// What it has printed on either stream since the last call. It blocks when nobody reads.
  /// This alone may be called by a second thread.
  std::string read(std::chrono::milliseconds patience);
  /// The last 4 KiB that were read.
  [[nodiscard]] const std::string& lastOutput() const { return lastOutput_; }

  /// Sends the stop signal, and does not wait.
  void stop();
  bool endsWithin(std::chrono::milliseconds time);
  /// Once it has ended: the exit status, or 128 and the number of the signal.
  [[nodiscard]] int status() const;
  /// Once it has ended: "ended with status 1" or the like.
  [[nodiscard]] std::string ending() const;

 private:
  struct Handles;
  std::unique_ptr<Handles> handles_;
  std::string lastOutput_;
};

/// The program that a word names: a path, or a name on PATH. Throws RunError.
Path findProgram(const std::string& word);

}  // namespace pmecheck::process
