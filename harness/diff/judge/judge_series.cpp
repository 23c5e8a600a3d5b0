#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "diff/judge/coverage.h"
#include "diff/judge/energy_sums.h"
#include "diff/judge/explain.h"
#include "diff/judge/judge.h"
#include "diff/judge/settings.h"

namespace pmecheck::diff {
namespace {

StatedPrecision precisionOf(const RunInfo& saved, const RunInfo& fresh, const DiffOptions& options) {
  // Only GPU builds state a precision, so a saved file that is silent beside one that is not is from a CPU,
  // in double.
  const StatedPrecision own = fresh.precision.value_or(StatedPrecision::mixed);
  const StatedPrecision stated = std::max(saved.precision.value_or(own), own);
  // An engine that sums in float calls that mixed.
  if (options.precision == StatedPrecision::mixed && stated == StatedPrecision::floats) {
    return stated;
  }
  return options.precision.value_or(stated);
}

Contrast contrastOf(const RunInfo& saved, const RunInfo& fresh) {
  return {.ranks = saved.decomposition != fresh.decomposition,
          .program = saved.program != fresh.program || !saved.isRepeatable || !fresh.isRepeatable};
}

Roundoff roundoffBetween(const RunInfo& saved, const RunInfo& fresh, StatedPrecision precision) {
  Roundoff roundoff = roundoffOf(precision);
  roundoff.tableError = saved.program == fresh.program ? 0 : fresh.tableError;
  return roundoff;
}

Provenance provenanceOf(const RunInfo& run) {
  const auto seed = std::ranges::find(run.settings, SettingKind::seed,
                                      [](const auto& setting) { return setting.second.kind; });
  return {run.ranks, run.precision, seed == run.settings.end() ? "" : seed->second.text, run.files,
          run.otherForces};
}

class SeriesJudge {
 public:
  SeriesJudge(StepSource& saved, StepSource& fresh, const Terms& terms, const DiffOptions& options)
      : terms_(terms),
        saved_(saved, terms, "saved"),
        fresh_(fresh, terms, "new"),
        run_(fresh.info()),
        options_(options),
        comparison_{.precision = precisionOf(saved.info(), fresh.info(), options)},
        roundoff_(roundoffBetween(saved.info(), fresh.info(), comparison_.precision)),
        divergence_(terms, roundoff_, contrastOf(saved.info(), fresh.info())) {}

  Comparison judge() {
    if (!saved_.hasFrame && !fresh_.hasFrame) {
      return {};
    }
    while (saved_.hasFrame || fresh_.hasFrame) {
      if (saved_.hasFrame && fresh_.hasFrame && saved_.key() == fresh_.key()) {
        compareFrames();
        saved_.advance();
        fresh_.advance();
      } else {
        const bool isSavedBehind = !fresh_.hasFrame || (saved_.hasFrame && saved_.key() < fresh_.key());
        skip(isSavedBehind ? saved_ : fresh_);
      }
    }
    closeSegment();
    return conclude();
  }

 private:
  void skip(Side& side) {
    if (isShifted_ && side.frame.segment == segment_ && side.frame.block == Block::step &&
        !side.frame.isMinimising) {
      takeShifted(side);
    } else if (side.frame.block == Block::step && !side.trailing) {
      side.trailing = side.frame;
      side.isAloneAtStart = side.alone ? side.isAloneAtStart : divergence_.history().steps == 0;
    }
    hasSkipped_ = hasSkipped_ || side.frame.block == Block::step;
    side.advance();
  }

  /// Steps that are a few apart still count for the statistics.
  void takeShifted(Side& side) {
    hasLooseEnd_ = true;
    ++shiftedSteps_;
    side.shifted = side.frame;
    if (!saved_.shifted || !fresh_.shifted) {
      return;
    }
    pairs_.clear();
    for (const Value& value : saved_.shifted->values) {
      const auto partner = std::ranges::find(fresh_.shifted->values, value.term, &Value::term);
      if (partner != fresh_.shifted->values.end() && value.number.isFinite() && partner->number.isFinite()) {
        pairs_.push_back({&value, &*partner, terms_.role(value.term)});
      }
    }
    addToStatistics(*saved_.shifted, *fresh_.shifted);
    saved_.shifted.reset();
    fresh_.shifted.reset();
  }

  void addToStatistics(const PrintedStep& saved, const PrintedStep& fresh) {
    ensemble_.add(saved, fresh, terms_, pairs_);
    statistics_.hasDynamics = true;
  }

  void compareFrames() {
    PrintedStep& frame = fresh_.frame;
    if (frame.segment != segment_) {
      closeSegment();
      segment_ = frame.segment;
    }
    isShifted_ = saved_.origin != fresh_.origin;
    hasLooseEnd_ = false;
    if (frame.block == Block::outcome) {
      saved_.trailing.reset();
      fresh_.trailing.reset();
    }
    if (frame.block == Block::step) {
      commonSteps_ += frame.part == 0 ? 1 : 0;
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
    for (const Pair& pair : pairs_) {
      const double gap = pair.difference() == 0 ? 0 : printingGap(pair.saved->number, pair.fresh->number);
      comparison_.count(pair.saved->number.value, pair.fresh->number.value, gap, options_);
    }
    divergence_.add(frame, run_, pairs_);
    if (frame.block != Block::summary && !run_.isExcerpt) {
      sums_.add(frame, run_, terms_, pairs_, roundoff_);
    }
    hasEnergies_ =
        hasEnergies_ || std::ranges::any_of(pairs_, [](const Pair& pair) { return pair.role < Role::time; });
    if (frame.block == Block::step && frame.part == 0 && !frame.isMinimising) {
      addToStatistics(saved_.frame, frame);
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
      if (role >= Role::errorEstimate || (hasSkipped_ && value.isBetweenSteps) ||
          (isShifted_ && role == Role::time)) {
        continue;
      }
      if (partner == nullptr) {
        noteUnpairedTerm(value, saved_);
      } else if (value.number.isFinite() && partner->number.isFinite()) {
        pairs_.push_back({&value, partner, role});
      } else if (value.number.isFinite() != partner->number.isFinite()) {
        noteUnpairedOverflow(value, *partner);
      }
    }
    for (const Value& value : fresh_.frame.values) {
      if (std::exchange(partners_[value.term], nullptr) != nullptr &&
          terms_.role(value.term) < Role::errorEstimate) {
        noteUnpairedTerm(value, fresh_);
      }
    }
  }

  void noteUnpairedTerm(const Value& value, const Side& side) {
    const Role role = terms_.role(value.term);
    if (value.number.value == 0 || role == Role::derived || run_.isExcerpt) {
      return;
    }
    const bool matters = isMainEnergy(role) || (&side == &saved_ && side.frame.block == Block::step &&
                                                (role != Role::other || divergence_.areTogether()));
    std::optional<std::string>& first = matters ? missingTerm_ : extraTerm_;
    if (!first) {
      first = fmt::format("{} at {}, which only the {} file has (line {})", terms_.name(value.term),
                          whenOf(side.frame, run_), side.name, value.line);
    }
  }

  void noteUnpairedOverflow(const Value& saved, const Value& fresh) {
    const bool isSaved = !saved.number.isFinite();
    if ((isSaved ? saved : fresh).number.form == Number::Form::overflow && divergence_.areTogether() &&
        !overflow_) {
      overflow_ = {Verdict::fail, "a value overflows its column",
                   fmt::format("{} at {}, in the {} file alone", terms_.name(saved.term),
                               whenOf(fresh_.frame, run_), isSaved ? "saved" : "new")};
    }
  }

  void closeSegment() {
    if (std::exchange(hasLooseEnd_, false)) {
      comparison_.add({Verdict::unsure,
                       "the runs differ in length",
                       fmt::format("run {} ends at different steps after its minimisation", segment_ + 1),
                       "two runs of one length",
                       {},
                       Settling::rerun});
    }
    if (const std::optional<std::string> breach = std::exchange(sums_, {}).breach()) {
      comparison_.add({Verdict::unsure,
                       "the energies do not add up",
                       *breach,
                       "knowing whether the new run has a term or atoms that the saved one lacks",
                       {},
                       Settling::look});
    }
    saved_.shifted.reset();
    fresh_.shifted.reset();
    if (const DivergenceHistory& history = divergence_.history(); history.first[Limit::different]) {
      Ensemble::Judgement judgement = ensemble_.judge(run_, divergence_.sizes(), roundoff_);
      for (Finding& finding : judgement.findings) {
        if (statistics_.findings.size() < 10 || finding.verdict == Verdict::fail) {
          statistics_.findings.resize(std::min<std::size_t>(statistics_.findings.size(), 10));
          statistics_.findings.push_back(std::move(finding));
        }
      }
      if ((history.havePositionsParted || history.separation > 1e-3) && !judgement.means.empty() &&
          (comparison_.means.empty() ||
           judgement.means.front().samples > comparison_.means.front().samples)) {
        comparison_.means = std::move(judgement.means);
      }
      missedTarget_ = missedTarget_.empty() ? judgement.note : missedTarget_;
    }
    statistics_.hasEnoughSteps = statistics_.hasEnoughSteps || ensemble_.hasEnoughSteps();
    statistics_.conservesEnergy = statistics_.conservesEnergy || ensemble_.conservesEnergy();
    ensemble_ = {};
  }

  void noteLimits() {
    if (shiftedSteps_ > 0) {
      comparison_.omit(
          fmt::format("{} steps, but for their statistics, since the minimisers before them took different "
                      "numbers of steps",
                      shiftedSteps_));
    }
    if (const std::optional<Term>& term = divergence_.history().nearlyZero) {
      comparison_.notes.push_back(fmt::format("{} is taken to be zero while it is below {:g} in both.",
                                              terms_.name(*term), run_.nearlyZero));
    }
    if (!missedTarget_.empty()) {
      comparison_.notes.push_back(missedTarget_);
    }
  }

  Comparison conclude() {
    const RunInfo& saved = saved_.source.info();
    comparison_.settings = changedSettings(saved, run_);
    comparison_.isOfSteps = true;
    comparison_.savedRun = provenanceOf(saved);
    comparison_.freshRun = provenanceOf(run_);
    comparison_.budgetUsed = divergence_.history().budgetUsed;
    for (const Side* side : {&fresh_, &saved_}) {
      for (const Finding& finding : side->checks.judge(side->source.info())) {
        comparison_.add(finding);
      }
    }
    judgeCoverage(saved_, fresh_, commonSteps_, comparison_);
    if (overflow_) {
      comparison_.add(*overflow_);
    }
    if (missingTerm_) {
      comparison_.add({Verdict::unsure,
                       "a term is missing",
                       *missingTerm_,
                       "outputs that print the same terms",
                       {},
                       Settling::rerun});
    }
    if (saved_.checks.hasMeans() && !fresh_.checks.hasMeans() && !run_.isExcerpt) {
      comparison_.add({Verdict::unsure,
                       "the new file has no averages",
                       "",
                       "a look at the end of the new file",
                       {},
                       Settling::look});
    }
    // Some engines average all steps and some only the printed ones, but where all are printed that is the
    // same.
    if (hasOtherSamples_ && saved_.checks.interval() == 1 && fresh_.checks.interval() == 1) {
      comparison_.add({Verdict::unsure,
                       "the averages are over different numbers of steps",
                       "",
                       kSameSteps,
                       {},
                       Settling::rerun});
    } else if (hasOtherSamples_) {
      comparison_.omit("the averages, which the two take over different steps");
    }
    if (extraTerm_) {
      comparison_.omit(*extraTerm_);
    }
    noteLimits();
    if (const std::string complaint = firstComplaint(run_, saved); !complaint.empty()) {
      comparison_.add({Verdict::unsure,
                       "the new run complains",
                       complaint,
                       "the lines around that message",
                       {},
                       Settling::look});
    } else if (!run_.complaints.empty()) {
      comparison_.notes.push_back("Both runs complain: " + firstComplaint(run_) + ".");
    }
    if (comparison_.numbers == 0) {
      comparison_.add({Verdict::unsure,
                       "the files have no step and term in common",
                       "",
                       kSameSteps,
                       {},
                       Settling::rerun});
    } else if (const auto& first = divergence_.history().first[Limit::unexplained]; first && !hasEnergies_) {
      comparison_.add({Verdict::unsure, "only quantities of unknown meaning differ", "",
                       "the energies of both runs", first->place});
    }
    explain(divergence_.history(), statistics_, saved, run_, comparison_);
    return std::move(comparison_);
  }

  const Terms& terms_;
  Side saved_;
  Side fresh_;
  const RunInfo& run_;
  const DiffOptions& options_;
  Comparison comparison_;
  Roundoff roundoff_;
  Divergence divergence_;
  Ensemble ensemble_;
  EnergySums sums_;
  Statistics statistics_;
  std::string missedTarget_;
  std::vector<Pair> pairs_;
  std::vector<const Value*> partners_;
  std::optional<std::string> missingTerm_;
  std::optional<std::string> extraTerm_;
  std::optional<Finding> overflow_;
  std::size_t commonSteps_ = 0;
  int segment_ = 0;
  std::size_t shiftedSteps_ = 0;
  bool isShifted_ = false;    ///< the runs of this segment began at different steps
  bool hasLooseEnd_ = false;  ///< and the latest of their steps have no partner
  bool hasSkipped_ = false;
  bool hasOtherSamples_ = false;
  bool hasEnergies_ = false;
};

}  // namespace

Comparison judgeSeries(StepSource& saved, StepSource& fresh, const Terms& terms, const DiffOptions& options) {
  return SeriesJudge(saved, fresh, terms, options).judge();
}

}  // namespace pmecheck::diff
