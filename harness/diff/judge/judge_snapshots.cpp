#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "diff/judge/allowance.h"
#include "diff/judge/judge.h"
#include "system/cell.h"

namespace pmecheck::diff {
namespace {

/// Å of mean displacement for each spread of separation.
constexpr double kDisplacement = 1.0 / 15;
/// Chaos is uneven, but the worst atom stays within this many times the mean,
constexpr double kWorstOverMean = 100;
/// and within this many times the median.
constexpr double kOutlier = 1e4;
/// Å: beyond this, any further growth is allowed.
constexpr double kParted = 0.1;

struct Quantity {
  Vectors Snapshot::* member;
  std::string_view name;
  /// What a displacement of 1 Å along a stiff bond makes of it.
  double scale;
};

constexpr auto kQuantities = std::to_array<Quantity>({{&Snapshot::positions, "position", 1},
                                                      {&Snapshot::velocities, "velocity", 30},
                                                      {&Snapshot::forces, "force", 1000},
                                                      {&Snapshot::box, "box", 10}});

/// Rounding decides on which side of the box an atom at its face is printed. Returns whether any was moved.
bool undoWrapping(const Snapshot& saved, Snapshot& fresh) {
  const std::vector<double>& box = saved.box.values;
  std::vector<double>& positions = fresh.positions.values;
  if (box.size() < 3 || positions.size() != saved.positions.values.size()) {
    return false;
  }
  bool hasMoved = false;
  const Cell cell = Cell::from({box[0], box[1], box[2]}, box.size() == 6 ? std::array{box[3], box[4], box[5]}
                                                                         : std::array{90.0, 90.0, 90.0});
  for (std::size_t i = 0; cell.volume > 0 && i + 2 < positions.size(); i += 3) {
    const double* const from = &saved.positions.values[i];
    const Vec3d turns =
        cell.toFraction({positions[i] - from[0], positions[i + 1] - from[1], positions[i + 2] - from[2]});
    const Vec3d shift =
        cell.edges.toCartesian({std::round(turns.x), std::round(turns.y), std::round(turns.z)});
    if (dot(shift, shift) > 0) {
      positions[i] -= shift.x;
      positions[i + 1] -= shift.y;
      positions[i + 2] -= shift.z;
      hasMoved = true;
    }
  }
  return hasMoved;
}

class SnapshotJudge {
 public:
  explicit SnapshotJudge(const DiffOptions& options) : options_(options) {
    comparison_.precision = options.precision.value_or(StatedPrecision::mixed);
  }

  /// Returns false if there is no sense in going on.
  bool add(const Snapshot& saved, Snapshot& fresh) {
    ++frame_;
    if (!isSound(fresh, "new") || !isSound(saved, "saved") || !isAlike(saved, fresh)) {
      return false;
    }
    if (saved.time && fresh.time) {
      const double allowed = printingGap(*saved.time, *fresh.time) + 1e-6 * std::abs(saved.time->value);
      if (!(std::abs(saved.time->value - fresh.time->value) <= allowed)) {
        comparison_.add(
            {Verdict::fail, "the times differ", "", "",
             Place{when(), std::nullopt, "the time", saved.time->value, fresh.time->value, allowed}});
      }
    }
    const double span = saved.time && time_ ? saved.time->value - *time_ : 0;
    time_ = saved.time ? std::optional(saved.time->value) : std::nullopt;
    hasWrapped_ = undoWrapping(saved, fresh) || hasWrapped_;
    const double before = displacement_;
    growAllowedSeparation(span);
    for (const Quantity& quantity : kQuantities) {
      if (!(saved.*quantity.member).values.empty()) {
        compare(quantity, saved.*quantity.member, fresh.*quantity.member, before, span);
      }
    }
    return true;
  }

  void endEarly(std::string_view side) {
    comparison_.add({Verdict::error, std::string(kCutShort),
                     fmt::format("the {} file ends after {}", side, when()), "the engine's own output"});
  }

  Comparison conclude() {
    if (hasWrapped_ && displacement_ < kParted) {
      comparison_.notes.emplace_back("Some atoms are in another image of the box, and were compared there.");
    }
    if (comparison_.findings.empty() && different_) {
      comparison_.add({Verdict::drift, std::string(kRounding),
                       fmt::format("they begin with {} in {}, off by {:.2g}", different_->term,
                                   different_->when, std::abs(different_->fresh - different_->saved))});
    }
    if (comparison_.findings.empty()) {
      comparison_.add(comparison_.numbers > 0
                          ? Finding{Verdict::pass, std::string(kEqual)}
                          : Finding{Verdict::error, std::string(kCutShort), "neither file has a frame"});
    }
    return std::move(comparison_);
  }

 private:
  [[nodiscard]] std::string when() const { return fmt::format("frame {}", frame_); }

  void growAllowedSeparation(double span) {
    const double initial = roundoffOf(comparison_.precision).initialSeparation * kDisplacement;
    const double bound = boundOnSeparation(displacement_, 0, initial);
    if (frame_ == 1) {
      allowedSeparation_ = initial;
    } else if (span > 0) {
      // A first frame that was already beyond is in doubt, and the rest are judged from there.
      const bool wasBeyond = frame_ == 2 && displacement_ > allowedSeparation_;
      allowedSeparation_ =
          (wasBeyond ? bound : std::min(allowedSeparation_, bound)) * std::exp(kChaosRate * span);
    } else {
      allowedSeparation_ = kUnseenGrowth * std::max(displacement_, initial);
    }
  }

  static std::string nameOf(const Quantity& quantity, std::size_t index) {
    return quantity.member == &Snapshot::box
               ? fmt::format("value {} of the box", index + 1)
               : fmt::format("{} of atom {}'s {}", "xyz"[index % 3], index / 3 + 1, quantity.name);
  }

  bool isSound(const Snapshot& snapshot, std::string_view side) {
    for (const Quantity& quantity : kQuantities) {
      const std::vector<double>& values = (snapshot.*quantity.member).values;
      const auto bad = std::ranges::find_if(values, [](double value) { return !std::isfinite(value); });
      if (bad != values.end()) {
        comparison_.add(
            {Verdict::fail, std::string(kNotFinite),
             fmt::format("{} in {} of the {} file is not a number, or overflows its column",
                         nameOf(quantity, static_cast<std::size_t>(bad - values.begin())), when(), side)});
        return false;
      }
    }
    if (snapshot.isCutShort) {
      comparison_.add({Verdict::error, std::string(kCutShort),
                       fmt::format("the {} file stops inside a frame", side), "the engine's own output"});
    }
    return !snapshot.isCutShort;
  }

  bool isAlike(const Snapshot& saved, const Snapshot& fresh) {
    return std::ranges::all_of(kQuantities, [&](const Quantity& quantity) {
      const std::size_t had = (saved.*quantity.member).values.size();
      const std::size_t has = (fresh.*quantity.member).values.size();
      // An ASCII trajectory has no angles.
      const bool isSame = had == has || (quantity.member == &Snapshot::box && had > 0 && has > 0);
      if (!isSame) {
        comparison_.add({Verdict::fail, "the systems differ",
                         fmt::format("{} has {} {} values, saved {}", when(), has, quantity.name, had)});
      }
      return isSame;
    });
  }

  /// `before` is the largest mean displacement in earlier frames, the last of which was `span` ps ago.
  void compare(const Quantity& quantity, const Vectors& saved, const Vectors& fresh, double before,
               double span) {
    const std::size_t count = std::min(saved.values.size(), fresh.values.size());
    const double gap = std::max(saved.unit, fresh.unit) * 1.001;
    differences_.resize(count);
    double sum = 0;
    std::size_t worst = 0;
    for (std::size_t i = 0; i < count; ++i) {
      comparison_.count(saved.values[i], fresh.values[i], gap, options_);
      differences_[i] = std::abs(fresh.values[i] - saved.values[i]);
      sum += differences_[i];
      worst = differences_[i] > differences_[worst] ? i : worst;
    }
    const double largest = differences_[worst];
    // How often a last digit is tipped measures differences far smaller than that digit.
    const double printing = std::abs(saved.unit - fresh.unit) / 2 + 3 * gap / static_cast<double>(count);
    const double mean = std::max(sum / static_cast<double>(count) - printing, 0.0);
    displacement_ = std::max(displacement_, mean / quantity.scale);

    const double allowed = quantity.scale * allowedSeparation_;
    Place place{when(),
                std::nullopt,
                nameOf(quantity, worst),
                saved.values[worst],
                fresh.values[worst],
                gap + kWorstOverMean * allowed};
    if (largest <= gap && mean <= allowed) {
      return;
    }
    different_ = different_.value_or(place);
    comparison_.budgetUsed = std::max({comparison_.budgetUsed, mean / allowed, largest / place.allowed});
    const auto middle = differences_.begin() + static_cast<std::ptrdiff_t>(count / 2);
    std::ranges::nth_element(differences_, middle);
    const double outlier = std::max(kOutlier * *middle, gap + quantity.scale * kParted / 10);
    if (largest > std::max(outlier, kWorstOverMean * gap) && mean * kWorstOverMean < largest) {
      place.allowed = outlier;
      comparison_.add({Verdict::fail, "a few values are far off while the rest agree", "", "", place});
    } else if (before < kParted && (mean > allowed || largest > place.allowed)) {
      const bool isTooFast = span > 0 && mean > kFailFactor * kFailFactor * allowed;
      comparison_.add(
          {isTooFast ? Verdict::fail : Verdict::unsure,
           isTooFast ? "the runs part faster than chaos explains"
                     : "coordinates alone cannot tell chaos from a fault",
           fmt::format("in {} the mean difference in {} is {:.2g}, where rounding explains {:.2g}", when(),
                       quantity.name, mean, allowed),
           "the mdout files of both runs", largest > place.allowed ? std::optional(place) : std::nullopt});
    }
  }

  const DiffOptions& options_;
  Comparison comparison_;
  std::vector<double> differences_;
  std::optional<Place> different_;
  std::optional<double> time_;
  std::size_t frame_ = 0;
  double displacement_ = 0;
  double allowedSeparation_ = 0;  ///< the mean displacement allowed now
  bool hasWrapped_ = false;
};

}  // namespace

Comparison judgeSnapshots(const SnapshotSource& saved, const SnapshotSource& fresh,
                          const DiffOptions& options) {
  SnapshotJudge judge(options);
  Snapshot savedFrame;
  Snapshot freshFrame;
  for (bool goesOn = true; goesOn;) {
    const bool hasSaved = saved(savedFrame);
    const bool hasFresh = fresh(freshFrame);
    if (hasSaved != hasFresh) {
      judge.endEarly(hasSaved ? "new" : "saved");
    }
    goesOn = hasSaved && hasFresh && judge.add(savedFrame, freshFrame);
  }
  return judge.conclude();
}

}  // namespace pmecheck::diff
