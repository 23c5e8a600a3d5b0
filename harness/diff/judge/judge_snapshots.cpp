#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "diff/judge/allowance.h"
#include "diff/judge/atom_order.h"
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

/// Of a column that may be zero but for rounding.
constexpr double kZeroScale = 1e-8;

struct Quantity {
  Vectors Snapshot::* member;  ///< null for a column of a dump
  std::string_view name;
  /// What a displacement of 1 Å along a stiff bond makes of it.
  double scale;
};

constexpr auto kQuantities = std::to_array<Quantity>({{&Snapshot::positions, "position", 1},
                                                      {&Snapshot::velocities, "velocity", 30},
                                                      {&Snapshot::forces, "force", 1000},
                                                      {&Snapshot::box, "box", 10}});

/// A dump may be in any units. Its other columns are taken to vary with position as Amber's forces do.
double scaleOf(const Vectors& vectors) {
  const double squares =
      std::inner_product(vectors.values.begin(), vectors.values.end(), vectors.values.begin(), 0.0);
  return 60 * std::sqrt(squares / static_cast<double>(vectors.values.size()));
}

/// Whether the differences go with the values, as they do under a wrong factor and not under random forces.
bool isScaled(const Vectors& saved, const Vectors& fresh) {
  double product = 0;
  double values = 0;
  double differences = 0;
  for (std::size_t i = 0; i < saved.values.size(); ++i) {
    const double difference = fresh.values[i] - saved.values[i];
    const double value = saved.values[i] + difference / 2;
    product += difference * value;
    values += value * value;
    differences += difference * difference;
  }
  const double explained = product * product / (values * differences);
  return explained > 0.1 && explained * static_cast<double>(saved.values.size()) > 50;
}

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
    if (saved.step != fresh.step) {
      comparison_.add(
          {Verdict::unsure,
           "the frames are of different steps",
           fmt::format("{} is of step {}, saved {}", when(), fresh.step.value_or(0), saved.step.value_or(0)),
           "dumps of the same steps",
           {},
           Settling::look});
      return false;
    }
    isDump_ = saved.step.has_value();
    if (isDump_) {
      order_.apply(saved, fresh);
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
    ids_ = saved.ids;
    isInLargeUnits_ = isDump_ && saved.box.values.front() > 1;
    for (Quantity quantity : kQuantities) {
      const Vectors& values = saved.*quantity.member;
      if (isDump_ && (quantity.member == &Snapshot::velocities || quantity.member == &Snapshot::forces)) {
        quantity.scale = scaleOf(values);
      }
      compare(quantity, values, fresh.*quantity.member, before, span);
    }
    for (std::size_t i = 0; i < saved.columns.size(); ++i) {
      const AtomColumn& column = saved.columns[i];
      if (!column.isLabel) {
        compare({nullptr, column.name, scaleOf(column.numbers)}, column.numbers, fresh.columns[i].numbers,
                before, span);
      } else if (column.numbers.values != fresh.columns[i].numbers.values) {
        comparison_.add(
            {Verdict::unsure, "the atoms differ in type", "in " + when(), "the logs of both runs"});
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
    if (order_.isByPosition()) {
      comparison_.notes.emplace_back(
          "The atoms are numbered differently, and were matched by their positions.");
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
      allowedSeparation_ = std::max(kUnseenGrowth * displacement_, (isDump_ ? 1 : kUnseenGrowth) * initial);
    }
  }

  static std::string nameOf(const Quantity& quantity, std::size_t index, std::span<const double> ids) {
    if (quantity.member == &Snapshot::box) {
      return fmt::format("value {} of the box", index + 1);
    }
    const std::size_t atom = quantity.member == nullptr ? index : index / 3;
    return fmt::format("{}atom {:.0f}'s {}",
                       quantity.member == nullptr ? "" : fmt::format("{} of ", "xyz"[index % 3]),
                       atom < ids.size() ? ids[atom] : static_cast<double>(atom + 1), quantity.name);
  }

  bool isSound(const Snapshot& snapshot, std::string_view side) {
    for (std::size_t i = 0; i < kQuantities.size() + snapshot.columns.size(); ++i) {
      const AtomColumn* column = i < kQuantities.size() ? nullptr : &snapshot.columns[i - kQuantities.size()];
      const Quantity quantity = column == nullptr ? kQuantities[i] : Quantity{nullptr, column->name, 0};
      const std::vector<double>& values =
          (column == nullptr ? snapshot.*quantity.member : column->numbers).values;
      const auto bad = std::ranges::find_if(values, [](double value) { return !std::isfinite(value); });
      if (bad != values.end()) {
        comparison_.add(
            {Verdict::fail, std::string(kNotFinite),
             fmt::format("{} in {} of the {} file is not a number, or overflows its column",
                         nameOf(quantity, static_cast<std::size_t>(bad - values.begin()), snapshot.ids),
                         when(), side)});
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
    const auto columnsOf = [](const Snapshot& snapshot) {
      std::vector<std::string_view> names;
      names.reserve(kQuantities.size() + snapshot.columns.size());
      for (const Quantity& quantity : kQuantities) {
        names.push_back((snapshot.*quantity.member).values.empty() ? "" : quantity.name);
      }
      std::ranges::transform(snapshot.columns, std::back_inserter(names),
                             [](const AtomColumn& column) { return std::string_view(column.name); });
      return names;
    };
    if (saved.step && columnsOf(saved) != columnsOf(fresh)) {
      comparison_.add(
          {Verdict::unsure, "the dumps have different columns", "in " + when(), "dumps of the same columns"});
      return false;
    }
    // Insertions and losses are up to chance, but not the atoms that a run starts with.
    if (saved.step && saved.atoms != fresh.atoms) {
      comparison_.add({frame_ == 1 ? Verdict::fail : Verdict::unsure, "the systems differ",
                       fmt::format("{} has {} atoms, saved {}", when(), fresh.atoms, saved.atoms),
                       "the logs of both runs"});
      return false;
    }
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

  [[nodiscard]] double gapOf(const Quantity& quantity, const Vectors& saved, const Vectors& fresh) const {
    const bool isCoordinate = quantity.member == &Snapshot::positions || quantity.member == &Snapshot::box;
    // The forces in a perfect crystal are zero but for rounding.
    const bool mayBeZero = isDump_ && !isCoordinate && quantity.scale < kZeroScale &&
                           scaleOf(fresh) < kZeroScale && saved.values != fresh.values && isInLargeUnits_;
    return mayBeZero ? kZeroScale : std::max(saved.unit, fresh.unit) * 1.001;
  }

  /// `before` is the largest mean displacement in earlier frames, the last of which was `span` ps ago.
  void compare(const Quantity& quantity, const Vectors& saved, const Vectors& fresh, double before,
               double span) {
    const std::size_t count = std::min(saved.values.size(), fresh.values.size());
    if (count == 0) {
      return;
    }
    const double gap = gapOf(quantity, saved, fresh);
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
    const bool wasTogether = displacement_ <= allowedSeparation_;
    displacement_ = std::max(displacement_, mean > 0 ? std::min(mean / quantity.scale, 1e3) : 0);

    const double allowed = quantity.scale * allowedSeparation_;
    Place place{when(),
                std::nullopt,
                nameOf(quantity, worst, ids_),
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
      // In a gas or a pile of grains, chaos stays with the few atoms that have collided.
      const bool isSure = !isDump_ || (frame_ == 1 && quantity.member != nullptr);
      comparison_.add({isSure ? Verdict::fail : Verdict::unsure,
                       "a few values are far off while the rest agree", "", "the logs of both runs", place});
    } else if (isDump_ && frame_ == 1 && wasTogether &&
               (quantity.member == &Snapshot::forces || quantity.member == nullptr) &&
               mean > kFailFactor * allowed / 10 && isScaled(saved, fresh)) {
      place.allowed = gap + allowed / 10;
      comparison_.add({Verdict::fail,
                       fmt::format("the {} differs by a factor at the same positions", quantity.name), "", "",
                       place});
    } else if (before < kParted && (mean > allowed || largest > place.allowed)) {
      const bool isTooFast = span > 0 && mean > kFailFactor * kFailFactor * allowed;
      comparison_.add(
          {isTooFast ? Verdict::fail : Verdict::unsure,
           isTooFast ? "the runs part faster than chaos explains"
                     : "coordinates alone cannot tell chaos from a fault",
           fmt::format("in {} the mean difference in {} is {:.2g}, where rounding explains {:.2g}", when(),
                       quantity.name, mean, allowed),
           isDump_ ? "the logs of both runs" : "the mdout files of both runs",
           largest > place.allowed ? std::optional(place) : std::nullopt});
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
  AtomOrder order_;
  std::vector<double> ids_;
  bool isDump_ = false;
  bool isInLargeUnits_ = false;  ///< such as Å, in which a box is larger than 1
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
