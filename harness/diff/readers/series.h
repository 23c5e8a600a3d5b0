#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "diff/judge/comparison.h"
#include "diff/readers/number.h"
#include "diff/readers/terms.h"

// What an engine printed about a run, whichever engine it was.

namespace pmecheck::diff {

/// ps. Stands in where a file does not give its own: the longest in common use.
inline constexpr double kLongestTimeStep = 0.004;
/// The "steps" of a file that counts only time.
inline constexpr double kTicksPerPs = 1e4;

struct Value {
  Term term = 0;
  Number number;
  std::size_t line = 0;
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

  [[nodiscard]] auto key() const {
    return std::tuple(segment, block == Block::outcome ? kUnknownStep : step, block, part);
  }
};

struct PrintedSetting {
  std::string text;
  SettingKind kind = SettingKind::physics;
};

struct RunInfo {
  /// Whether the run draws random numbers.
  enum class Chance : std::uint8_t { unknown, none, drawn };
  enum class Ending : std::uint8_t { unknown, open, summarised, closed };

  std::string file;
  /// Whatever, besides the seed, decides the random stream.
  std::string program;
  std::optional<Arithmetic> arithmetic;
  std::map<std::string, PrintedSetting> settings;
  double energyUnit = 1;    ///< kcal/mol
  double pressureUnit = 1;  ///< bar
  /// kcal/mol that one pair carries across a cutoff with no Ewald sum behind it.
  double cutoffJump = 0;
  Chance chance = Chance::unknown;
  Ending ending = Ending::unknown;
  bool statesVelocitySeed = false;
  bool isIsolated = false;  ///< says that it conserves energy
  bool countsTime = false;  ///< has no steps; see kTicksPerPs
  bool isExcerpt = false;   ///< only the lines of a dif
  std::string complaint;    ///< the engine's first error message
};

class FrameSource {
 public:
  FrameSource() = default;
  FrameSource(const FrameSource&) = delete;
  FrameSource(FrameSource&&) = delete;
  FrameSource& operator=(const FrameSource&) = delete;
  FrameSource& operator=(FrameSource&&) = delete;
  virtual ~FrameSource() = default;

  /// In the order of their keys.
  virtual bool next(PrintedStep& frame) = 0;
  /// As much as has been read.
  [[nodiscard]] virtual const RunInfo& info() const = 0;
};

/// One term at one step in both files. Both numbers are finite.
struct Pair {
  const Value* saved = nullptr;
  const Value* fresh = nullptr;
  Role role = Role::other;

  [[nodiscard]] double difference() const { return fresh->number.value - saved->number.value; }
};

/// "step 20", "0.04 ps", "the summary at step 20".
std::string whenOf(const PrintedStep& frame, const RunInfo& run);
Place placeOf(const PrintedStep& frame, const RunInfo& run, const Terms& terms, const Pair& pair,
              double allowed);

}  // namespace pmecheck::diff
