#pragma once

#include <functional>
#include <set>
#include <span>

#include "devices/devices.h"
#include "report/terminal/console.h"
#include "results/run_folder.h"

namespace pmecheck::run {

/// A run in progress, as the terminal and the folder show it. The folder is brought up to date after
/// every result, so a killed run loses none. If the disk fills, the run goes on, keeps its
/// verdicts in room that it held back, and tries the other files again at the end. Ctrl-C is caught from its
/// start on.
class Recorder {
 public:
  /// Claims the folder; see RunFolder.
  Recorder(const std::optional<Path>& out, report::Console& console);

  [[nodiscard]] const Path& folder() const { return folder_.path(); }
  [[nodiscard]] const results::RunRecord& record() const { return record_; }

  /// Says what will run, with an ERROR for each build that found no device and one for missing cards.
  void open(const devices::ChosenDevices& chosen);
  /// Takes the results of runs whose folders lie inside this one, and says those that need a look.
  void adopt(results::RunRecord merged);

  void say(const std::string& text);
  void add(results::Result result);
  void setBlame(std::size_t index, verdict::Blame blame);
  void addProblem(results::RunProblem problem);
  /// Adds an ERROR for each device on which everything was skipped, then compares equal cards.
  void compareCards();

  enum class Table : std::uint8_t { ifSeveralBuilds, always };
  /// Blames the failures, with the help of these extra runs, and writes the summary and the page.
  /// Returns the exit status.
  int close(std::span<const results::Result> extraRuns, Table table);

 private:
  void attempt(const std::function<void()>& write);
  void save();

  results::RunRecord record_;
  results::RunFolder folder_;
  report::Console* console_;
  std::set<std::size_t> unwritten_;
  std::size_t problemsWritten_ = 0;
  std::string writeFault_;
};

}  // namespace pmecheck::run
