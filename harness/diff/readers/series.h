#pragma once

#include <boost/core/noncopyable.hpp>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <memory>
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

/// A thermostat that holds the whole system at one temperature.
struct Bath {
  double temperature = 0;
  double relaxationTime = 0;  ///< ps
};

/// What the input says of one run in a file. Each text names a command that has that effect, or is empty.
struct RunConditions {
  std::optional<Bath> bath;
  // These draw other random numbers on other ranks: the first two once, before the run.
  std::string positions;
  std::string velocities;
  std::string noise;
  /// The draw is seeded by the last bits of the positions, so that rounding alone gives another.
  bool isSeededByPositions = false;
  /// Iterates to a tolerance, and so magnifies a change in the order of a sum.
  std::string solver;
  /// Is not known to turn a small difference into a small one: insertions, reactions, friction.
  std::string events;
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
  bool isMean = false;                              ///< a summary that holds the means of the steps' terms
  std::shared_ptr<const RunConditions> conditions;  ///< null if the file states none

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
  std::string decomposition;  ///< how the atoms were divided among the ranks
  int ranks = 0;              ///< 0 if not stated
  /// The names of the run's other files, by the engine's word for each.
  std::map<std::string, std::string> files;
  /// What may give a sound run's frames other forces than its force field does; or nothing.
  std::string otherForces;
  std::optional<StatedPrecision> precision;
  std::map<std::string, PrintedSetting> settings;
  double energyUnit = 1;    ///< kcal/mol
  double pressureUnit = 1;  ///< bar
  /// kcal/mol that one pair carries across a cutoff with no Ewald sum behind it.
  double cutoffJump = 0;
  /// ps; 0 without constraints. Their virial comes from displacements over the square of this.
  double constrainedTimeStep = 0;
  /// Share of a nonbonded energy by which two builds of the engine differ, since their tables do.
  double tableError = 0;
  /// A quantity of unknown meaning below this may be zero but for rounding. 0 where the units are huge.
  double nearlyZero = 1e-6;
  Randomness randomness = Randomness::unknown;
  Ending ending = Ending::unknown;
  bool statesVelocitySeed = false;
  bool isIsolated = false;   ///< says that it conserves energy
  bool isRepeatable = true;  ///< the same program and decomposition draw the same random numbers
  bool countsTime = false;   ///< has no steps; see kTicksPerPs
  bool isExcerpt = false;    ///< only the lines of a dif
  /// The engine's warnings and errors, by their words without numbers: each one's first line and its text.
  std::map<std::string, std::pair<std::size_t, std::string>> complaints;

  void set(const std::string& name, std::string_view text, SettingKind kind);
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
