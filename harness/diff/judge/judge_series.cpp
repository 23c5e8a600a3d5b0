#include "diff/judge/judge_series.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "diff/judge/explain.h"
#include "diff/judge/health.h"
#include "diff/judge/settings.h"

namespace pmecheck::diff {
namespace {

/// One file as it is being read.
struct Side {
  Side(FrameSource& frames, const Terms& terms, const std::string& side)
      : source(frames), name(side), health(terms, side) {
    advance();
  }

  void advance() {
    hasFrame = source.next(frame);
    if (hasFrame) {
      health.add(frame, source.info());
    }
  }

  FrameSource& source;
  std::string name;
  Health health;
  PrintedStep frame;
  bool hasFrame = false;
  /// Steps that only this file has: the first since the last common one, and the first before one.
  std::optional<PrintedStep> trailing;
  std::optional<PrintedStep> alone;
  bool isAloneAtStart = false;
};

Arithmetic arithmeticOf(const RunInfo& saved, const RunInfo& fresh, const DiffOptions& options) {
  const Arithmetic stated =
      std::max(saved.arithmetic.value_or(Arithmetic::mixed), fresh.arithmetic.value_or(Arithmetic::mixed));
  // An engine that sums in float calls that mixed.
  if (options.arithmetic == Arithmetic::mixed && stated == Arithmetic::floats) {
    return stated;
  }
  return options.arithmetic.value_or(stated);
}

class SeriesJudge {
 public:
  SeriesJudge(FrameSource& saved, FrameSource& fresh, const Terms& terms, const DiffOptions& options)
      : terms_(terms),
        saved_(saved, terms, "saved"),
        fresh_(fresh, terms, "new"),
        run_(fresh.info()),
        comparison_{.arithmetic = arithmeticOf(saved.info(), fresh.info(), options)},
        roundoff_(roundoffOf(comparison_.arithmetic, options)),
        divergence_(terms, options, roundoff_) {}

  Comparison judge() {
    if (!saved_.hasFrame && !fresh_.hasFrame) {
      return {};
    }
    while (saved_.hasFrame || fresh_.hasFrame) {
      if (saved_.hasFrame && fresh_.hasFrame && saved_.frame.key() == fresh_.frame.key()) {
        compareFrames();
        saved_.advance();
        fresh_.advance();
      } else {
        const bool isSavedBehind =
            !fresh_.hasFrame || (saved_.hasFrame && saved_.frame.key() < fresh_.frame.key());
        skip(isSavedBehind ? saved_ : fresh_);
      }
    }
    closeSegment();
    return conclude();
  }

 private:
  void skip(Side& side) {
    if (side.frame.block == Block::step && !side.trailing) {
      side.trailing = side.frame;
      side.isAloneAtStart = side.alone ? side.isAloneAtStart : divergence_.course().steps == 0;
    }
    hasSkipped_ = hasSkipped_ || side.frame.block == Block::step;
    side.advance();
  }

  void compareFrames() {
    PrintedStep& frame = fresh_.frame;
    if (frame.block == Block::step) {
      for (Side* side : {&saved_, &fresh_}) {
        // Two minimisations may take different numbers of steps.
        if (!side->alone && side->trailing && !side->trailing->isMinimising) {
          side->alone = side->trailing;
        }
        side->trailing.reset();
      }
    }
    frame.elapsed = std::max(frame.elapsed, saved_.frame.elapsed);
    if (frame.samples != saved_.frame.samples) {
      hasOtherSamples_ = true;
      return;
    }
    pairTerms();
    if (pairs_.empty()) {
      return;
    }
    comparison_.numbers += pairs_.size();
    comparison_.hasSameNumbers =
        comparison_.hasSameNumbers &&
        std::ranges::all_of(pairs_, [](const Pair& pair) { return pair.difference() == 0; });
    if (frame.segment != segment_) {
      closeSegment();
      segment_ = frame.segment;
    }
    divergence_.add(frame, run_, pairs_);
    hasEnergies_ =
        hasEnergies_ || std::ranges::any_of(pairs_, [](const Pair& pair) { return pair.role < Role::time; });
    if (frame.block == Block::step && frame.part == 0 && !frame.isMinimising) {
      ensemble_.add(frame, terms_, pairs_);
      statistics_.hasDynamics = true;
    }
  }

  void pairTerms() {
    pairs_.clear();
    partners_.resize(terms_.size());
    for (const Value& value : fresh_.frame.values) {
      partners_[value.term] = &value;
    }
    for (const Value& value : saved_.frame.values) {
      const Value* const partner = std::exchange(partners_[value.term], nullptr);
      const Role role = terms_.role(value.term);
      // What stands between steps belongs to another step in a file that prints more of them.
      if (role >= Role::noise || (hasSkipped_ && (role == Role::other || role == Role::remainder))) {
        continue;
      }
      if (partner == nullptr) {
        noteLoneTerm(value, saved_);
      } else if (value.number.isFinite() && partner->number.isFinite()) {
        pairs_.push_back({&value, partner, role});
      } else if (value.number.isFinite() != partner->number.isFinite()) {
        noteLoneOverflow(value, *partner);
      }
    }
    for (const Value& value : fresh_.frame.values) {
      if (std::exchange(partners_[value.term], nullptr) != nullptr && terms_.role(value.term) < Role::noise) {
        noteLoneTerm(value, fresh_);
      }
    }
  }

  void noteLoneTerm(const Value& value, const Side& side) {
    const Role role = terms_.role(value.term);
    if (value.number.value == 0 || role == Role::derived || run_.isExcerpt) {
      return;
    }
    const bool matters = isMainEnergy(role) || (&side == &saved_ && side.frame.block == Block::step &&
                                                (role != Role::other || divergence_.areTogether()));
    std::optional<std::string>& first = matters ? loneTerm_ : loneExtra_;
    if (!first) {
      first = fmt::format("only the {} file has {} at {}, line {}", side.name, terms_.name(value.term),
                          whenOf(side.frame, run_), value.line);
    }
  }

  void noteLoneOverflow(const Value& saved, const Value& fresh) {
    const bool isSaved = !saved.number.isFinite();
    if ((isSaved ? saved : fresh).number.form == Number::Form::overflow && divergence_.areTogether() &&
        !overflow_) {
      overflow_ = {verdict::Verdict::fail, "a value overflows its column",
                   fmt::format("{} at {}, in the {} file alone", terms_.name(saved.term),
                               whenOf(fresh_.frame, run_), isSaved ? "saved" : "new")};
    }
  }

  void closeSegment() {
    if (divergence_.course().firstDifference) {
      for (Finding& finding : ensemble_.judge(run_, divergence_.sizes(), roundoff_)) {
        if (statistics_.findings.size() < 10) {
          statistics_.findings.push_back(std::move(finding));
        }
      }
    }
    statistics_.hasEnoughSteps = statistics_.hasEnoughSteps || ensemble_.hasEnoughSteps();
    statistics_.conservesEnergy = statistics_.conservesEnergy || ensemble_.conservesEnergy();
    ensemble_ = {};
  }

  /// Of the steps that only `side` has.
  void judgeCoverage(const Side& side, const Side& other) {
    const RunInfo& lacking = other.source.info();
    const std::int64_t interval = other.health.interval();
    const bool printsOtherSteps =
        interval > 0 && side.health.interval() > 0 && interval != side.health.interval();
    if (side.alone && printsOtherSteps) {
      comparison_.notes.push_back(
          fmt::format("The {} file prints steps that the other does not.", side.name));
    } else if (side.alone) {
      comparison_.add(
          {side.isAloneAtStart || run_.isExcerpt ? verdict::Verdict::unsure : verdict::Verdict::fail,
           "a step is missing", fmt::format("the {} file lacks {}", other.name, whenOf(*side.alone, run_)),
           "outputs that print the same steps"});
    }
    if (run_.isExcerpt) {
      return;
    }
    if (lacking.ending != RunInfo::Ending::unknown && lacking.ending < side.source.info().ending) {
      comparison_.add(other.health.cutShort(lacking));
    }
    const PrintedStep& end = side.health.last();
    const PrintedStep& otherEnd = other.health.last();
    const bool endsAlike = end.segment == otherEnd.segment &&
                           ((end.isMinimising && (otherEnd.block == Block::outcome ||
                                                  lacking.ending == RunInfo::Ending::closed)) ||
                            (printsOtherSteps && end.step < otherEnd.step + interval));
    if (!side.trailing || endsAlike ||
        std::pair(end.segment, end.step) < std::pair(otherEnd.segment, otherEnd.step)) {
      return;
    }
    const bool isMeant =
        firstOfKind(comparison_.settings, SettingKind::length) != nullptr || &other == &saved_;
    comparison_.add(isMeant
                        ? Finding{verdict::Verdict::unsure, "the runs differ in length",
                                  fmt::format("only the {} file goes on to {}", side.name, whenOf(end, run_)),
                                  "two runs of one length"}
                        : other.health.cutShort(lacking));
  }

  Comparison conclude() {
    const RunInfo& saved = saved_.source.info();
    comparison_.settings = changedSettings(saved, run_);
    comparison_.budgetUsed = divergence_.course().budgetUsed;
    for (const Side* side : {&fresh_, &saved_}) {
      for (const Finding& finding : side->health.judge(side->source.info())) {
        comparison_.add(finding);
      }
    }
    judgeCoverage(saved_, fresh_);
    judgeCoverage(fresh_, saved_);
    if (overflow_) {
      comparison_.add(*overflow_);
    }
    if (loneTerm_) {
      comparison_.add(
          {verdict::Verdict::unsure, "a term is missing", *loneTerm_, "outputs that print the same terms"});
    }
    if (hasOtherSamples_) {
      comparison_.notes.emplace_back("Not compared: the averages, which the two take over different steps.");
    }
    if (loneExtra_) {
      comparison_.notes.push_back("Not compared: " + *loneExtra_ + ".");
    }
    if (saved.complaint.empty() && !run_.complaint.empty()) {
      comparison_.add({verdict::Verdict::unsure, "the new run complains", run_.complaint,
                       "the lines around that message"});
    }
    if (comparison_.numbers == 0) {
      comparison_.add({verdict::Verdict::unsure, "the files have no step and term in common", "",
                       "outputs that print the same steps"});
    } else if (!hasEnergies_ && divergence_.course().firstDifference) {
      comparison_.add({verdict::Verdict::unsure, "only quantities of unknown meaning differ", "",
                       "the energies of both runs", divergence_.course().firstDifference});
    }
    explain(divergence_.course(), statistics_, saved, run_, comparison_);
    return std::move(comparison_);
  }

  const Terms& terms_;
  Side saved_;
  Side fresh_;
  const RunInfo& run_;
  Comparison comparison_;
  Roundoff roundoff_;
  Divergence divergence_;
  Ensemble ensemble_;
  Statistics statistics_;
  std::vector<Pair> pairs_;
  std::vector<const Value*> partners_;
  std::optional<std::string> loneTerm_;
  std::optional<std::string> loneExtra_;
  std::optional<Finding> overflow_;
  int segment_ = 0;
  bool hasSkipped_ = false;
  bool hasOtherSamples_ = false;
  bool hasEnergies_ = false;
};

}  // namespace

Comparison judgeSeries(FrameSource& saved, FrameSource& fresh, const Terms& terms,
                       const DiffOptions& options) {
  return SeriesJudge(saved, fresh, terms, options).judge();
}

}  // namespace pmecheck::diff
