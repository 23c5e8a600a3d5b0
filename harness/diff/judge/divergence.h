#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "diff/judge/allowance.h"
#include "diff/judge/chaos_rate.h"
#include "diff/judge/lone_difference.h"

namespace pmecheck::diff {

/// A difference beyond its allowance.
struct Excess {
  Place place;
  double ratio = 0;
  std::size_t frame = 0;  ///< counts the steps compared, from 0
};

/// The limits that a term's difference is held to, each named for what passing it means.
enum class Limit : std::uint8_t {
  different,        ///< beyond the printed digits
  doubtful,         ///< beyond what rounding and chaos allow
  wrong,            ///< far beyond that
  wrongAtStart,     ///< a potential term, while the positions are still those of the input
  beyondUnrelated,  ///< more than even unrelated runs differ by
  partedAtStart,    ///< at the first step compared, more than shows rounding to be the cause
  unexplained,      ///< a quantity of unknown meaning, by more than shows rounding to be the cause
  unseenGrowth,     ///< growth that chaos allows, but that no printed step shows
  otherMinimum,     ///< two minimisations ended at different energies
  otherCount,       ///< an integer, while the runs are together
  singleTerm,       ///< one term is far off at a step where all others agree
  alone,            ///< the potential energy, temperature or pressure differs without the others
  otherSummary,     ///< an average or fluctuation differs by more than the steps do
  count,
};

template <class T>
struct ByLimit {
  std::array<T, static_cast<std::size_t>(Limit::count)> values;

  T& operator[](Limit limit) { return values[static_cast<std::size_t>(limit)]; }
  const T& operator[](Limit limit) const { return values[static_cast<std::size_t>(limit)]; }
};

/// What differs between the two runs besides their rounding, and may give each other random numbers.
struct Contrast {
  bool ranks = false;
  bool program = false;

  [[nodiscard]] bool any() const { return ranks || program; }
};

/// What was seen as two runs moved apart.
struct DivergenceHistory {
  std::size_t steps = 0;
  double budgetUsed = 0;
  ByLimit<std::optional<Excess>> first;
  /// The first unseen growth is in the first interval of a run, so no step shows what set the two apart.
  bool partsAtOnce = false;
  /// From where on only statistics can be compared; empty if the runs stay together.
  std::string parting;
  double separation = 0;  ///< the largest, in spreads
  /// How differently the two exchanged heat just after the first excess, in spreads.
  double heat = 0;
  bool startsWithOtherVelocities = false;
  bool havePositionsParted = false;
  /// They parted where a Monte Carlo move was accepted in one and refused in the other.
  bool hasSplitDecision = false;
  /// A term that depends on the positions alone is printed, and is the same in both at every step.
  bool havePositionsStayed = false;
  /// The command whose draw may have set the runs apart, or nothing.
  std::string draw;
  /// Where that has set them further apart than is allowed.
  std::optional<Place> stream;
  /// The first quantity of unknown meaning that differed while it may have been zero but for rounding.
  std::optional<Term> nearlyZero;
  /// Why a difference far beyond its allowance was not held to be wrong.
  std::string excuse;
  /// No limit is sure after an insertion, a reaction or the like; this names the command.
  std::string events;

  /// Where the runs are first seen to have parted.
  [[nodiscard]] const std::optional<Excess>& onset() const {
    return first[first[Limit::doubtful] ? Limit::doubtful : Limit::partedAtStart];
  }
};

/// Follows two runs step by step, and holds each term to what rounding and chaos allow at that step.
class Divergence {
 public:
  Divergence(const Terms& terms, const Roundoff& roundoff, Contrast contrast);

  void add(const PrintedStep& frame, const RunInfo& run, std::span<const Pair> pairs);

  [[nodiscard]] const DivergenceHistory& history() const { return history_; }
  [[nodiscard]] const TermSizes& sizes() const { return sizes_; }
  /// Whether small differences are still all that is allowed.
  [[nodiscard]] bool areTogether() const;

 private:
  struct TermState {
    double size = 0;
    std::optional<double> offset;  ///< the difference at the first step
    std::optional<double> last;    ///< the saved value, once the runs have parted
    double swing = 0;              ///< how far that has lately moved from step to step
  };
  struct LargestExcess;
  struct StepExcesses;

  void beginSegment(const PrintedStep& frame);
  void excuseSingleTerm(const PrintedStep& frame, const RunInfo& run, StepExcesses& excesses);
  void noteState(const Pair& pair, const PrintedStep& frame, const RunInfo& run, double gap);
  void noteDraw(const PrintedStep& frame, const RunConditions& stated, const StepExcesses& excesses);
  void followStream(const PrintedStep& frame, const RunInfo& run, StepExcesses& excesses);
  [[nodiscard]] std::string excuseFor(const Pair& pair, const PrintedStep& frame, const RunInfo& run,
                                      double ratio) const;
  void growAllowedSeparation(const PrintedStep& frame, const RunInfo& run);
  double sizeOf(const Pair& pair, const PrintedStep& frame, const RunInfo& run);
  void examine(const Pair& pair, const PrintedStep& frame, const RunInfo& run, StepExcesses& excesses);
  void checkOrigin(const Pair& pair, const Allowance& allowance, const PrintedStep& frame, const RunInfo& run,
                   StepExcesses& excesses);
  void checkGrowth(const Pair& pair, const Allowance& allowance, const PrintedStep& frame, const RunInfo& run,
                   StepExcesses& excesses);
  void checkAlone(const PrintedStep& frame, const RunInfo& run, std::span<const Pair> pairs,
                  StepExcesses& excesses);
  void checkRandomness(const PrintedStep& frame, const RunInfo& run, std::span<const Pair> pairs,
                       bool isFirstExcess);

  const Terms& terms_;
  Roundoff roundoff_;
  Contrast contrast_;
  ChaosRate rate_;
  LoneDifferences lone_;
  DivergenceHistory history_;
  TermSizes sizes_;
  std::vector<TermState> states_;
  double allowedSeparation_;       ///< the separation allowed now
  double possibleSeparation_ = 0;  ///< what the fastest chaos that fits the steps so far would allow
  double minimumSeparation_ = 0;   ///< of the energies at which the latest minimisations ended
  int segment_ = 0;
  std::size_t stepsInSegment_ = 0;
  std::int64_t firstStep_ = 0;   ///< of the segment
  double separationBefore_ = 0;  ///< the segment
  bool havePositionsDiffered_ = false;
  bool hasPartedInDynamics_ = false;  ///< so that a minimiser is bound to find another minimum
  bool isExcused_ = false;
  double resolution_ = 0;
  double elapsed_ = 0;
  std::int64_t lastStep_ = 0;  ///< of those that are no summary
  std::optional<double> totalDifference_;
  std::optional<std::pair<double, double>> volumes_;
};

}  // namespace pmecheck::diff
