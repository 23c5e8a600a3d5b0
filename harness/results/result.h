#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/text_file.h"
#include "system/device.h"
#include "verdict/bits.h"
#include "verdict/blame.h"
#include "verdict/verdict.h"

namespace pmecheck::results {

struct Point {
  double step = 0;
  double value = 0;
};

/// The bulky part of a result. It has a file of its own, so that a thousand runs are read quickly.
struct Detail {
  /// For each kind of evidence and stage, its first failure, or else the check that used most budget.
  verdict::Checks checks;
  std::vector<verdict::StageBits> stages;
  std::vector<Point> difference;  ///< of the potential energy from the reference, in kcal/mol
  std::vector<Point> envelope;    ///< how large rounding may make that
  std::vector<Point> audits;      ///< the largest share of a budget that each audited step used
  std::string differingLines;     ///< of the output against the reference, as diff shows them
  std::vector<Reading> readings;  ///< during a soak
};

/// How much of a card was tested.
struct Coverage {
  int multiprocessors = 0;           ///< that it has
  int swept = 0;                     ///< each of which ran the kernels alone
  std::vector<std::string> kernels;  ///< their kinds
  int heated = 0;                    ///< on which every unit was checked under load
  std::uint64_t freeBytes = 0;
  std::uint64_t testedBytes = 0;
  std::uint64_t retestedBytes = 0;  ///< after the heat
  int loadSteps = 0;                ///< from idle to full
  std::optional<double> watts;      ///< the median under full load
};

/// One case on one device in one precision with one build.
struct Result {
  std::string caseName;
  std::string device;
  std::string precision;
  std::string build;
  verdict::Judgement judgement;  ///< with the first checks that failed; the others are in the detail
  std::optional<verdict::Blame> blame;
  std::string command;  ///< that runs it again
  std::optional<Coverage> coverage;

  double seconds = 0;
  double steps = 0;
  double stepSeconds = 0;  ///< of those steps alone
  std::int64_t stepsRun =
      0;  ///< whose forces were computed, a step 0 included; a second, equal run adds none
  std::int64_t stepsAudited = 0;  ///< of those, recomputed on the host; takeJudgement() counts them
  double largestRelativeDifference = 0;
  double startError = 0;  ///< of the first printed potential energy, relative to the reference's
  double budgetUsed = 0;  ///< the largest share of any
  std::string inputs;     ///< a hash of what was run
  std::string bits;       ///< a hash of all that came out

  Path folder;                           ///< of the run
  std::string file;                      ///< where its files are in that folder, without the ending
  std::string output;                    ///< its mdout, until that is written
  std::shared_ptr<const Detail> detail;  ///< empty if the result was read from a folder
};

/// An external engine's run has no bits, but a time.
inline bool hasRun(const Result* result) { return !result->bits.empty() || result->steps > 0; }

/// An ERROR that belongs to no case.
struct RunProblem {
  enum class Kind : std::uint8_t {
    devices,  ///< a device or card that should be there is not, or a build cannot use it
    nothing,  ///< no case was checked on a device
    node,     ///< a node left no results
    run,      ///< the run did not finish
  };
  static constexpr auto kKindNames = std::to_array<std::string_view>({"devices", "nothing", "node", "run"});

  Kind kind = Kind::run;
  std::string reason;
  std::string device = "all";
  std::string build;    ///< empty if it concerns all
  std::string command;  ///< that shows it again

  [[nodiscard]] std::string kindName() const {
    return std::string(kKindNames[static_cast<std::size_t>(kind)]);
  }
  /// Where its dif is in the run folder, without the ending.
  [[nodiscard]] std::string file() const {
    return kindName() + "/" + device + "." + (build.empty() ? "any" : build) + ".any";
  }
};

struct RunRecord {
  std::string version;
  std::string started;
  std::string system;                              ///< the operating system and processor type
  std::map<std::string, std::string> environment;  ///< the CUDA variables alone
  std::vector<DeviceInfo> devices;
  std::map<std::string, BuildInfo> builds;
  /// The runs that were merged into this one. Their devices are labelled PART:DEVICE.
  std::vector<std::string> parts;
  /// Said first and last, such as that the CPU stood in for a GPU.
  std::string notice;
  std::vector<Result> results;
  std::vector<RunProblem> problems;  ///< whatever reports the results must report these too
  bool isComplete = false;
};

/// A finding about a whole run, which each printer lays out in its own way.
struct Section {
  std::string title;
  std::vector<std::vector<std::string>> table;  ///< the first row is its head
  std::vector<std::string> lines;
};

/// Of the results, and an ERROR for each problem.
std::vector<verdict::Verdict> verdictsOf(const RunRecord& run);

/// What the build of another program has in place of its FFT library.
inline constexpr const char* kExternalEngine = "an external engine";

inline bool isOfExternalEngine(const RunRecord& run, const Result& result) {
  const auto build = run.builds.find(result.build);
  return build != run.builds.end() && build->second.fft == kExternalEngine;
}

inline int exitStatus(const RunRecord& run) { return verdict::exitStatus(verdictsOf(run)); }

/// Finds devices by label.
class DeviceIndex {
 public:
  explicit DeviceIndex(const RunRecord& run);

  /// Null if the record does not list the device.
  [[nodiscard]] const DeviceInfo* of(const Result& result) const;

 private:
  std::map<std::string, const DeviceInfo*> devices_;
};

/// Sets the verdict, the budget used and the steps audited, and shares out the checks between the result and
/// its detail.
void takeJudgement(verdict::Judgement judgement, Result& result, Detail& detail);

/// The results that someone has to look at: each FAIL, then each ERROR, then each UNSURE.
std::vector<const Result*> troublesOf(const RunRecord& run);

}  // namespace pmecheck::results
