#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>

#include "diff/readers/series.h"

namespace pmecheck::diff {

/// Follows the commands that a LAMMPS log echoes, and what LAMMPS says to them.
class LammpsInput {
 public:
  using Words = std::span<const std::string_view>;

  /// The definition of a column that counts a solver's iterations, which is no result.
  static constexpr std::string_view kIterations = "iterations";

  explicit LammpsInput(RunInfo& run);

  /// A line without its comment, and its words.
  void take(std::string_view line, Words words);
  /// Brings the RunInfo up to date for the run whose thermo output begins now.
  std::shared_ptr<const RunConditions> startRun();

  /// What f_NAME, c_NAME or v_NAME holds, without the name; empty for any other heading.
  [[nodiscard]] std::string definitionOf(std::string_view heading) const;
  [[nodiscard]] bool isMinimising() const { return isMinimising_; }
  /// In the input's units.
  [[nodiscard]] double timeStep() const;
  [[nodiscard]] double picosecondsPerStep() const;
  /// Steps from one row to the next, or 0.
  [[nodiscard]] std::int64_t interval() const { return interval_; }

 private:
  /// A fix, or the pair style.
  struct Style {
    std::string name;
    bool isNoisy = false;
    bool isSolver = false;
    bool isSmooth = true;
    bool isThermostat = false;
    bool mayAddForces = false;
    std::optional<Bath> bath;  ///< with its time in the input's units
  };

  void takeReport(std::string_view line, Words words);
  void takeSetUp(Words words);
  void takeDraw(Words words);
  void takeFix(std::vector<std::string_view> words);
  void takePairStyle(Words words);
  void takeSetting(Words words);
  /// Under a name that counts the uses of `command`, without the keywords that repeat a default.
  void record(const std::string& command, Words arguments, SettingKind kind);
  void recordSeed(const std::string& command, std::string_view& seed);

  RunInfo& run_;
  std::map<std::string, int> uses_;
  std::map<std::string, Style> styles_;         ///< by the fix's name
  std::map<std::string, std::string> columns_;  ///< the definitions, by "f_NAME" and the like
  RunConditions drawn_;                         ///< since the last run that moved the atoms
  std::size_t units_ = 0;
  std::optional<double> givenTimeStep_;
  std::optional<bool> isNormalised_;
  double atoms_ = 0;
  std::int64_t interval_ = 0;
  bool isMinimising_ = false;
  bool isEchoed_ = false;
  bool movesAtoms_ = true;  ///< the run at hand
  bool hasMoved_ = false;
  bool dumpsForces_ = false;  ///< with what the fixes have added
  bool isNumberedByRank_ = false;
};

}  // namespace pmecheck::diff
