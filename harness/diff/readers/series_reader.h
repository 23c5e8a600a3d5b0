#pragma once

#include <memory>
#include <span>

#include "base/line_reader.h"
#include "diff/readers/series.h"

namespace pmecheck::diff {

/// Builds frames from the lines that a format's reader takes in.
class SeriesReader : public StepSource {
 public:
  SeriesReader(LineReader& lineSource, Terms& termList) : lines(lineSource), terms(termList) {}

  bool next(PrintedStep& frame) final;
  [[nodiscard]] const RunInfo& info() const final { return run; }

 protected:
  /// Closes the open frame, and opens another with the values that were deferred.
  void begin(std::int64_t step, Block block, std::optional<double> time = std::nullopt);
  void setSamples(std::int64_t samples, bool isMean) {
    open_.samples = samples;
    open_.isMean = isMean;
  }
  /// The next frame belongs to another run.
  void endSegment() { isSegmentOver_ = hasBegun_; }
  void add(Term term, const Number& number) { append(open_.values, term, number); }
  /// For the next frame: what stands between two steps is no later than the second.
  void defer(Term term, const Number& number);
  /// False for a row of a table inside which the file stops. Throws for any other of the wrong length.
  bool isWholeRow(std::size_t found, std::size_t expected);
  void set(const std::string& name, std::string_view text, SettingKind kind) { run.set(name, text, kind); }
  void complain(std::string_view line);
  /// Takes a line among the results for a complaint if it has the words of one.
  void checkWording(std::string_view line);

  [[nodiscard]] std::string settingText(const std::string& name) const;
  [[nodiscard]] double settingValue(const std::string& name, double otherwise) const;
  [[nodiscard]] bool hasBegun() const { return hasBegun_; }
  [[nodiscard]] bool hasDeferred() const { return !later_.empty(); }
  [[nodiscard]] std::int64_t lastStep() const { return open_.step; }
  /// A step's number, which must fit.
  [[nodiscard]] std::int64_t stepOf(double value) const;

  LineReader& lines;
  Terms& terms;
  RunInfo run;
  std::optional<double> timeStep;  ///< ps
  bool isMinimising = false;
  std::shared_ptr<const RunConditions> conditions;  ///< of the frames that begin from now on
  /// The last step whose energies are those of the input. Without one, it is the first that is printed.
  std::optional<std::int64_t> startStep;

 private:
  /// May begin one frame.
  virtual void take(std::string_view line) = 0;
  /// After the last line. May begin one frame.
  virtual void finish() {}

  void append(std::vector<Value>& values, Term term, const Number& number);
  void close();
  [[nodiscard]] double advance(std::int64_t step, std::optional<double> time) const;

  PrintedStep open_;
  PrintedStep closed_;
  std::vector<Value> later_;
  /// For each term, the last frame it was in and the term that its last use there got.
  std::vector<std::pair<std::size_t, Term>> uses_;
  std::size_t serial_ = 0;
  std::optional<double> time_;
  bool hasBegun_ = false;
  bool isReady_ = false;
  bool isSegmentOver_ = false;
  bool isFinished_ = false;
};

/// Also reads mdinfo, and any other run of energy blocks.
std::unique_ptr<SeriesReader> readMdout(LineReader& lines, Terms& terms);
/// One side of a dif. A blank line stands for lines that were left out.
std::unique_ptr<SeriesReader> readMdoutExcerpt(LineReader& lines, Terms& terms);
std::unique_ptr<SeriesReader> readMden(LineReader& lines, Terms& terms);
std::unique_ptr<SeriesReader> readGromacsLog(LineReader& lines, Terms& terms);
std::unique_ptr<SeriesReader> readXvg(LineReader& lines, Terms& terms);
std::unique_ptr<SeriesReader> readLammpsLog(LineReader& lines, Terms& terms);
std::unique_ptr<SeriesReader> readNamdLog(LineReader& lines, Terms& terms);
std::unique_ptr<StepSource> readEdrSteps(const Path& path, Terms& terms);
std::unique_ptr<SeriesReader> readOpenmmCsv(LineReader& lines, Terms& terms);

/// RunInfo::otherForces, unless GROMACS is seen to have been told otherwise.
inline constexpr std::string_view kLossyList =
    "the usual pair list loses pairs near the cutoff; set verlet-buffer-tolerance = -1 and a longer rlist";

inline constexpr double kKilojoule = 1 / 4.184;  ///< kcal

}  // namespace pmecheck::diff
