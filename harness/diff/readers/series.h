#pragma once

#include <boost/core/noncopyable.hpp>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "diff/readers/number.h"
#include "diff/readers/terms.h"

// What an engine printed about a run, whichever engine it was.

namespace pmecheck::diff {

/// ps. Stands in where a file does not give its own: the longest in common use.
inline constexpr double kLongestTimeStep = 0.004;
/// The "steps" of a file that counts only time.
inline constexpr double kTicksPerPs = 1e4;

/// From fine to coarse.
enum class StatedPrecision : std::uint8_t {
  doubles,
  mixed,   ///< terms in float, sums in double or fixed point
  floats,  ///< sums in float too, as in what GROMACS calls mixed
};

std::string_view nameOf(StatedPrecision precision);
/// Takes "double", "mixed", "single" and Amber's names, such as SPFP, in any case.
std::optional<StatedPrecision> precisionNamed(std::string_view word);

struct Value {
  Term term = 0;
  Number number;
  std::size_t line = 0;
  bool isBetweenSteps = false;  ///< printed after the step before, outside its block
};

enum class Block : std::uint8_t {
  step,
  summary,  ///< averages or fluctuations
  outcome,  ///< where a minimisation ended
};

struct PrintedStep {
  /// Steps that are read lie within half of this, so no difference of two steps overflows.
  static constexpr std::int64_t kUnknownStep = 2'000'000'000'000'000'000;

  int segment = 0;  ///< counts the runs in one file
  std::int64_t step = 0;
  Block block = Block::step;
  int part = 0;        ///< counts the blocks of one kind at one step, such as TI regions
  double elapsed = 0;  ///< ps of dynamics, or steps of minimisation, since the run began
  bool isMinimising = false;
  bool isStart = false;  ///< the positions are still those of the input
  std::vector<Value> values;
  /// How many steps a summary is taken over. Some engines take all, some only those they print.
  std::int64_t samples = 0;
  bool isMean = false;  ///< a summary that holds the means of the steps' terms

  [[nodiscard]] auto key() const {
    return std::tuple(segment, block == Block::outcome ? kUnknownStep : step, block, part);
  }
};

enum class SettingKind : std::uint8_t {
  physics,
  statement,  ///< what the engine reports of its set-up, in words and numbers
  system,
  seed,
  length,
  output
};

/// Follows the name of a setting as the user typed it, which the engine may state again.
inline constexpr std::string_view kAsTyped = " in the mdin";

struct PrintedSetting {
  std::string text;
  SettingKind kind = SettingKind::physics;
};

struct RunInfo {
  /// Whether the run draws random numbers.
  enum class Randomness : std::uint8_t { unknown, none, drawn };
  enum class Ending : std::uint8_t { unknown, open, summarised, closed };

  /// Whatever, besides the seed, decides the random stream.
  std::string program;
  std::optional<StatedPrecision> precision;
  std::map<std::string, PrintedSetting> settings;
  double energyUnit = 1;    ///< kcal/mol
  double pressureUnit = 1;  ///< bar
  /// kcal/mol that one pair carries across a cutoff with no Ewald sum behind it.
  double cutoffJump = 0;
  Randomness randomness = Randomness::unknown;
  Ending ending = Ending::unknown;
  bool statesVelocitySeed = false;
  bool isIsolated = false;  ///< says that it conserves energy
  bool countsTime = false;  ///< has no steps; see kTicksPerPs
  bool isExcerpt = false;   ///< only the lines of a dif
  /// The engine's warnings and errors, by their words without numbers: each one's first line and its text.
  std::map<std::string, std::pair<std::size_t, std::string>> complaints;
};

// NOLINTNEXTLINE(cppcoreguidelines-special-member-functions): the base deletes them
class StepSource : boost::noncopyable {
 public:
  virtual ~StepSource() = default;

  /// In the order of their keys.
  virtual bool next(PrintedStep& frame) = 0;
  /// As much as has been read.
  [[nodiscard]] virtual const RunInfo& info() const = 0;
};

/// "step 20", "0.04 ps", "the summary at step 20".
std::string whenOf(const PrintedStep& frame, const RunInfo& run);
/// "line 7 says '...'" for the first complaint of `run` that `other` does not make too; or nothing.
std::string firstComplaint(const RunInfo& run, const RunInfo& other = {});

}  // namespace pmecheck::diff
