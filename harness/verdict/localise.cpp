#include "verdict/localise.h"

#include <algorithm>
#include <map>
#include <set>

namespace pmecheck::verdict {
namespace {

using Follows = Localisation::Follows;

constexpr int kVoters = 9;
/// Beside two controls, chance gives one part nine failures in a row once in 3^9 = 19,683 times. Beside one
/// control it takes fourteen to do as well.
constexpr int kFailuresBesideTwo = 9;
constexpr int kFailuresBesideOne = 14;
/// A control that fails may be bad too, and is replaced. So many of them show that the fault is everywhere.
constexpr int kMostFailedControls = 5;

Multiprocessors without(const Multiprocessors& all, const Multiprocessors& some) {
  Multiprocessors rest;
  std::ranges::set_difference(all, some, std::back_inserter(rest));
  return rest;
}

/// So many stretches, of equal length to within one.
std::vector<Multiprocessors> cut(const Multiprocessors& all, std::ptrdiff_t count) {
  std::vector<Multiprocessors> parts;
  parts.reserve(count);
  for (std::ptrdiff_t k = 0; k < count; ++k) {
    parts.emplace_back(all.begin() + k * std::ssize(all) / count,
                       all.begin() + (k + 1) * std::ssize(all) / count);
  }
  return parts;
}

class Search {
 public:
  explicit Search(const Experiment& experiment)
      : experiment_(&experiment), pool_(experiment.multiprocessors) {}

  Localisation run() {
    if (pool_.size() < 3) {
      return conclude(Follows::undecided);
    }
    if (!vote()) {
      return conclude(Follows::nothing);
    }
    for (const int suspect : experiment_->suspects) {
      if (!isEverywhere_ && experiment_->hasTime()) {
        accuse({suspect});
      }
    }
    if (!found_.guilty.empty()) {
      findMore();
      return conclude(Follows::multiprocessors);
    }
    const std::set<int> failedCopies = reproduce();
    if (failedCopies.size() == 1 && experiment_->copies > 1) {
      onlyCopy_ = *failedCopies.begin();
      if (failures_ >= kFailuresBesideOne && failsOnEach(cut(pool_, 2))) {
        found_.copy = *failedCopies.begin();
        return conclude(Follows::buffers);
      }
    }
    const Multiprocessors part = failedCopies.empty() ? firstThatFailsAlone() : narrow(pool_);
    if (part.empty()) {
      return conclude(total().wrong == 0 ? Follows::notSeen : Follows::undecided);
    }
    if (part.size() < pool_.size() && accuse(part)) {
      findMore();
      return conclude(Follows::multiprocessors);
    }
    if (!isEverywhere_) {
      // A race may need much of the card. If any quarter can be spared, it needs no part in particular.
      std::vector<Multiprocessors> rests = cut(pool_, 4);
      std::ranges::transform(rests, rests.begin(),
                             [&](const auto& quarter) { return without(pool_, quarter); });
      isEverywhere_ = failsOnEach(rests);
    }
    return conclude(isEverywhere_ && !onlyCopy_ ? Follows::nothing : Follows::undecided);
  }

 private:
  struct Trial {
    Multiprocessors open;
    int copy = 0;
    std::vector<std::uint64_t> hashes;
  };

  const Trial& perform(const Multiprocessors& open, int copy) {
    return trials_.emplace_back(Trial{open, copy, experiment_->trial(open, copy)});
  }

  [[nodiscard]] std::int64_t wrongIn(const Trial& trial) const {
    return std::ssize(trial.hashes) - std::ranges::count(trial.hashes, right_);
  }

  bool fails(const Multiprocessors& open, int round) {
    return wrongIn(perform(open, onlyCopy_.value_or(round % experiment_->copies))) > 0;
  }

  /// Ten times what a failure has taken so far.
  [[nodiscard]] int patience() const { return 10 * trialsPerFailure_; }

  bool failsInTime(const Multiprocessors& open, int rounds) {
    for (int round = 0; round < rounds && experiment_->hasTime(); ++round) {
      if (fails(open, round)) {
        return true;
      }
    }
    return false;
  }

  bool failsOnEach(const std::vector<Multiprocessors>& parts) {
    return std::ranges::all_of(parts,
                               [&](const Multiprocessors& part) { return failsInTime(part, patience()); });
  }

  /// The right bits are those of most multiprocessors, each alone. A bad one, or bad buffers, are outvoted.
  bool vote() {
    std::vector<std::uint64_t> votes;
    for (const Multiprocessors& part : cut(pool_, std::min<std::ptrdiff_t>(kVoters, std::ssize(pool_)))) {
      const int copy = static_cast<int>(votes.size()) % experiment_->copies;
      votes.push_back(perform({part[votes.size() % part.size()]}, copy).hashes.at(0));
    }
    const std::optional<std::uint64_t> majority = majorityOf(votes);
    right_ = majority.value_or(votes.front());
    return majority.has_value();
  }

  /// On the whole card, until two copies have failed, or one so often that it stands out. Returns those.
  std::set<int> reproduce() {
    std::set<int> failed;
    int rounds = 0;
    const auto isSettled = [&] {
      return failures_ >= kFailuresBesideOne ||
             (failures_ >= 3 && std::ssize(failed) >= std::min(2, experiment_->copies));
    };
    for (; !isSettled() && rounds < experiment_->patience * (1 + failures_) && experiment_->hasTime();
         ++rounds) {
      if (fails(pool_, rounds)) {
        failed.insert(trials_.back().copy);
        ++failures_;
      }
    }
    trialsPerFailure_ = failures_ == 0 ? 1 : (rounds + failures_ - 1) / failures_;
    return failed;
  }

  /// Small work leaves most of a card idle, and may have missed the bad part.
  Multiprocessors firstThatFailsAlone() {
    for (int round = 0; const int multiprocessor : pool_) {
      if (experiment_->hasTime() && fails({multiprocessor}, round++)) {
        return {multiprocessor};
      }
    }
    return {};
  }

  /// Halves a part that fails, for as long as a half fails too.
  Multiprocessors narrow(Multiprocessors part) {
    for (int round = 0; part.size() > 1 && round < 2 * patience() && experiment_->hasTime(); ++round) {
      if (const Multiprocessors half = cut(part, 2)[round % 2]; fails(half, round / 2)) {
        part = half;
        round = -1;
      }
    }
    return part;
  }

  /// Other parts of the same size, the far ones first, since neighbours share more.
  [[nodiscard]] std::vector<Multiprocessors> controlsFor(const Multiprocessors& part) const {
    const Multiprocessors rest = without(pool_, part);
    const std::ptrdiff_t count = std::max<std::ptrdiff_t>(1, std::ssize(rest) / std::ssize(part));
    const std::vector<Multiprocessors> parts = cut(rest, count);
    std::vector<Multiprocessors> controls;
    constexpr std::size_t stride = 23;
    for (std::size_t first = 0; first < stride; ++first) {
      for (std::size_t k = first; k < parts.size(); k += stride) {
        controls.push_back(parts[k]);
      }
    }
    std::ranges::rotate(controls, controls.begin() + 1);
    return controls;
  }

  /// Sets the part against controls, in turn. True if it alone keeps failing.
  bool standsOut(const Multiprocessors& part) {
    std::vector<Multiprocessors> controls = controlsFor(part);
    int failedControls = 0;
    for (int round = 0, failures = 0, quiet = 0; quiet < 2 * patience() && experiment_->hasTime(); ++round) {
      const bool hasFailed = fails(part, round);
      failures += hasFailed ? 1 : 0;
      quiet = hasFailed ? 0 : quiet + 1;
      const auto end = controls.begin() + std::min<std::ptrdiff_t>(2, std::ssize(controls));
      const auto failed =
          std::find_if(controls.begin(), end, [&](const auto& other) { return fails(other, round); });
      if (failed != end) {
        controls.erase(failed);
        failures = quiet = 0;
        if (++failedControls == kMostFailedControls || controls.empty()) {
          isEverywhere_ = true;
          return false;
        }
      } else if (failures >= (controls.size() > 1 ? kFailuresBesideTwo : kFailuresBesideOne)) {
        trialsPerFailure_ = std::max(trialsPerFailure_, 1 + round / failures);
        return true;
      }
    }
    return false;
  }

  /// Enters the part as guilty if it stands out. That shows its rate better, so it is halved once more.
  bool accuse(Multiprocessors part) {
    if (!standsOut(part)) {
      return false;
    }
    for (Multiprocessors less = narrow(part); less != part && standsOut(less); less = narrow(part)) {
      part = less;
    }
    found_.guilty.insert(found_.guilty.end(), part.begin(), part.end());
    std::ranges::sort(found_.guilty);
    found_.isEachGuilty = found_.isEachGuilty && part.size() == 1;
    pool_ = without(pool_, part);
    return true;
  }

  void findMore() {
    while (pool_.size() > 2 && failsInTime(pool_, patience() / 3)) {
      if (const Multiprocessors part = narrow(pool_); part.size() == pool_.size() || !accuse(part)) {
        return;
      }
    }
  }

  [[nodiscard]] RunCount countOf(const std::function<bool(const Trial&)>& counts) const {
    RunCount count;
    for (const Trial& trial : trials_) {
      if (counts(trial)) {
        count.runs += std::ssize(trial.hashes);
        count.wrong += wrongIn(trial);
      }
    }
    return count;
  }

  [[nodiscard]] RunCount total() const {
    return countOf([](const Trial& /*trial*/) { return true; });
  }

  Localisation conclude(Follows follows) {
    found_.follows = follows;
    if (follows == Follows::multiprocessors) {
      found_.inside = countOf([&](const Trial& trial) { return without(trial.open, found_.guilty).empty(); });
      found_.outside =
          countOf([&](const Trial& trial) { return without(trial.open, found_.guilty) == trial.open; });
    } else if (follows == Follows::buffers) {
      found_.inside = countOf([&](const Trial& trial) { return trial.copy == found_.copy; });
      found_.outside = countOf([&](const Trial& trial) { return trial.copy != found_.copy; });
    } else {
      found_.inside = total();
    }
    return found_;
  }

  const Experiment* experiment_;
  Multiprocessors pool_;  ///< all that are not yet found guilty
  std::vector<Trial> trials_;
  std::uint64_t right_ = 0;
  std::optional<int> onlyCopy_;  ///< that has been seen to fail
  int failures_ = 0;             ///< of the whole card
  int trialsPerFailure_ = 1;
  bool isEverywhere_ = false;
  Localisation found_;
};

}  // namespace

std::optional<std::uint64_t> majorityOf(std::span<const std::uint64_t> hashes) {
  std::map<std::uint64_t, std::size_t> votes;
  for (const std::uint64_t hash : hashes) {
    if (2 * ++votes[hash] > hashes.size()) {
      return hash;
    }
  }
  return {};
}

Localisation localise(const Experiment& experiment) { return Search(experiment).run(); }

}  // namespace pmecheck::verdict
