
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include "diff/judge/allowance.h"
#include "diff/judge/judge.h"
#include "diff/judge/settings.h"
#include "diff/judge/single_run.h"
#include "diff/readers/kind.h"
#include "diff/readers/series_reader.h"
#include "triage/amber/settings_echo.h"
#include "triage/amber/test_log.h"

namespace pmecheck::triage {
namespace {

/// Lines further apart than this are not in one energy block.
constexpr std::size_t kBlockGap = 4;
/// Steps in a row that must show one offset.
constexpr std::size_t kSteadySteps = 4;

/// One side's energy blocks.
class Excerpt : public diff::StepSource {
 public:
  Excerpt(const std::vector<DifLine>& side, diff::Terms& terms) {
    std::string text = "|\n";
    std::size_t last = 0;
    for (const DifLine& line : side) {
      text.append(line.number > last + kBlockGap ? "\n" : "").append(line.text).append("\n");
      last = line.number;
    }
    LineReader lines("the dif", text);
    const std::unique_ptr<diff::SeriesReader> reader = diff::readMdoutExcerpt(lines, terms);
    for (diff::PrintedStep frame; reader->next(frame);) {
      frames.push_back(frame);
    }
    run_ = reader->info();
    placeInTime(terms);
  }

  bool next(diff::PrintedStep& frame) override {
    const bool hasMore = served_ < frames.size();
    frame = hasMore ? frames[served_++] : diff::PrintedStep{};
    return hasMore;
  }
  [[nodiscard]] const diff::RunInfo& info() const override { return run_; }

  std::vector<diff::PrintedStep> frames;

 private:
  /// A block without its NSTEP line is no later than the next that has one.
  void placeInTime(const diff::Terms& terms) {
    double elapsed = std::numeric_limits<double>::max();
    for (std::size_t i = frames.size(); i-- > 0;) {
      diff::PrintedStep& frame = frames[i];
      // Without their heading, fluctuations are known by having no sign.
      const bool isFluctuation =
          !frame.isMinimising && std::ranges::none_of(frame.values, [&](const diff::Value& value) {
            return terms.role(value.term) < diff::Role::errorEstimate && !(value.number.value >= 0);
          });
      if (frame.step != diff::PrintedStep::kUnknownStep) {
        elapsed = static_cast<double>(frame.step) * (frame.isMinimising ? 1 : diff::kLongestTimeStep);
      }
      frame.elapsed = elapsed;
      frame.block = isFluctuation && frame.step != diff::PrintedStep::kUnknownStep && frame.values.size() > 3
                        ? diff::Block::summary
                        : frame.block;
      frame.isStart = frame.step <= 1;
    }
  }

  diff::RunInfo run_;
  std::size_t served_ = 0;
};

/// Keeps the blocks that both sides have, in order, and gives partners one key. Returns the first
/// named step that only the saved side has.
std::optional<std::int64_t> align(std::vector<diff::PrintedStep>& saved,
                                  std::vector<diff::PrintedStep>& fresh) {
  std::optional<std::int64_t> lost;
  std::size_t kept = 0;
  std::size_t j = 0;
  for (std::size_t i = 0; i < saved.size(); ++i) {
    // Two minimisations may end at different steps.
    const bool areEnds = saved[i].isMinimising && i + 1 == saved.size() && j + 1 == fresh.size();
    while (!areEnds && j < fresh.size() && saved[i].step != diff::PrintedStep::kUnknownStep &&
           fresh[j].step < saved[i].step) {
      ++j;
    }
    if (j == fresh.size() || (!areEnds && fresh[j].step != saved[i].step)) {
      const bool counts = !lost && saved[i].step != diff::PrintedStep::kUnknownStep && !saved[i].isMinimising;
      lost = counts ? saved[i].step : lost;
      continue;
    }
    fresh[j].block = saved[i].block =
        fresh[j].step != saved[i].step ? diff::Block::outcome : std::max(saved[i].block, fresh[j].block);
    fresh[j].part = saved[i].part =
        kept > 0 && saved[i].step == saved[kept - 1].step ? saved[kept - 1].part + 1 : 0;
    std::swap(saved[kept], saved[i]);
    std::swap(fresh[kept++], fresh[j++]);
  }
  saved.resize(kept);
  fresh.resize(kept);
  return lost;
}

/// Chaos moves the kinetic energy as much as any term, and keeps no sign. A term that stays off by one
/// amount from the first step shown is wrong, however late that step may be.
std::optional<Finding> findSteadyOffset(const Excerpt& saved, const Excerpt& fresh,
                                        const diff::Terms& terms) {
  if (saved.frames.size() < kSteadySteps) {
    return std::nullopt;
  }
  const auto pairAt = [&](std::size_t frame, const auto& matches) -> std::optional<diff::Pair> {
    const auto a = std::ranges::find_if(saved.frames[frame].values, matches);
    const auto b = std::ranges::find_if(fresh.frames[frame].values, matches);
    if (a == saved.frames[frame].values.end() || b == fresh.frames[frame].values.end()) {
      return std::nullopt;
    }
    return diff::Pair{&*a, &*b, terms.role(a->term)};
  };
  std::vector<diff::Pair> first;
  for (const diff::Value& value : saved.frames[0].values) {
    if (const auto pair = pairAt(0, [&](const diff::Value& v) { return v.term == value.term; })) {
      first.push_back(*pair);
    }
  }
  std::ranges::stable_sort(first, {}, &diff::Pair::role);
  const diff::Roundoff roundoff = diff::roundoffOf(diff::StatedPrecision::mixed);
  const diff::TermSizes sizes = diff::TermSizes::of(first, saved.info());
  for (const diff::Pair& pair : first) {
    const double offset = pair.difference();
    const double allowed =
        diff::allowanceOf(pair.role, std::abs(pair.saved->number.value), sizes, roundoff, saved.info())
            .at(roundoff.initialSeparation) +
        diff::printingGap(pair.saved->number, pair.fresh->number);
    bool isSteady =
        diff::dependsOnPositionsAlone(pair.role) && std::abs(offset) > diff::kFailFactor * allowed;
    for (std::size_t frame = 0; isSteady && frame < kSteadySteps; ++frame) {
      const auto term = pairAt(frame, [&](const diff::Value& v) { return v.term == pair.saved->term; });
      const auto kinetic =
          pairAt(frame, [&](const diff::Value& v) { return terms.role(v.term) == diff::Role::kinetic; });
      isSteady = term && kinetic && std::abs(term->difference() - offset) < std::abs(offset) / 4 &&
                 std::abs(kinetic->difference()) < std::abs(offset) / 5;
    }
    if (isSteady) {
      return Finding{Verdict::fail, terms.name(pair.saved->term) + " differs from the start",
                     "it stays off by that much while the kinetic energy agrees", "",
                     diff::placeOf(fresh.frames[0], fresh.info(), terms, pair, allowed)};
    }
  }
  return std::nullopt;
}

Comparison judgeEnergies(const Dif& dif, const diff::DiffOptions& options) {
  diff::Terms terms;
  Excerpt saved(dif.saved, terms);
  Excerpt fresh(dif.fresh, terms);
  // Before the blocks that have no partner are dropped.
  diff::SingleRunChecks checks(terms, "new");
  for (const diff::PrintedStep& frame : fresh.frames) {
    checks.add(frame, fresh.info());
  }
  const std::optional<std::int64_t> lost = align(saved.frames, fresh.frames);
  Comparison comparison = diff::judgeSeries(saved, fresh, terms, options);
  for (const Finding& finding : checks.judge(fresh.info())) {
    comparison.add(finding);
  }
  if (const std::string complaint = firstComplaint(fresh.info(), saved.info()); !complaint.empty()) {
    comparison.add({Verdict::unsure, "the new run complains", complaint});
  }
  const std::vector<diff::SettingChange> settings = diff::changedSettings(saved.info(), fresh.info());
  if (lost && std::ranges::find(settings, "ntpr", &diff::SettingChange::name) != settings.end()) {
    comparison.add({Verdict::unsure, "the runs print different steps",
                    fmt::format("the new side lacks step {}", *lost)});
  } else if (lost && dif.isComplete) {
    comparison.add(
        {Verdict::error, std::string(diff::kCutShort), fmt::format("the new file lacks step {}", *lost)});
  } else if (lost && (saved.frames.empty() || *lost < saved.frames.back().step)) {
    comparison.add({Verdict::unsure, "a step is missing", fmt::format("the new side lacks step {}", *lost)});
  }
  if (const std::optional<Finding> offset = findSteadyOffset(saved, fresh, terms)) {
    comparison.add(*offset);
  }
  return comparison;
}

/// A line that has only moved shows on both sides.
std::string linesOnlyIn(const std::vector<DifLine>& side, const std::vector<DifLine>& other) {
  std::multiset<std::string_view> others;
  for (const DifLine& line : other) {
    others.insert(line.text);
  }
  std::string text = "|\n";
  for (const DifLine& line : side) {
    if (const auto twin = others.find(line.text); twin != others.end()) {
      others.erase(twin);
    } else {
      text += line.text + "\n";
    }
  }
  return text;
}

Comparison judgeOtherLines(Dif dif, const diff::DiffOptions& options) {
  const std::size_t lines = dif.saved.size() + dif.fresh.size();
  const std::vector<diff::SettingChange> settings = takeEchoedSettings(dif);
  LineReader saved("the dif", linesOnlyIn(dif.saved, dif.fresh));
  LineReader fresh("the dif", linesOnlyIn(dif.fresh, dif.saved));
  Comparison comparison = diff::judgeText(saved, fresh, options, diff::TextExtent::excerpt);
  comparison.settings = settings;
  if (comparison.findings.empty() && dif.saved.size() + dif.fresh.size() < lines) {
    comparison.add({Verdict::drift, "only the echo of settings differs",
                    "the dif shows no result, only the echo of settings"});
  }
  // The length of a run and its seed show in its results, unless those are missing.
  if (const auto change = std::ranges::find_if(
          settings,
          [](const diff::SettingChange& setting) { return setting.kind != diff::SettingKind::output; });
      change != settings.end()) {
    comparison.add({Verdict::unsure, "a setting changed", diff::describe(*change)});
  }
  return comparison;
}

bool showsEnergies(const DifLine& line) {
  return diff::isEnergyLine(line.text) || diff::isMinimiserRow(line.text) ||
         (trimmed(line.text).starts_with("NSTEP") && contains(line.text, "TIME"));
}

}  // namespace

Comparison judgeDif(const Dif& dif, const diff::DiffOptions& options) {
  Comparison comparison;
  if (dif.verdict) {
    comparison.add(*dif.verdict);
    return comparison;
  }
  if (dif.saved.empty() && dif.fresh.empty()) {
    comparison.add(
        {Verdict::unsure, "the dif is empty", "dacdif leaves one when a file is two or more lines short"});
    return comparison;
  }
  const bool isMdout =
      std::ranges::any_of(dif.saved, showsEnergies) || std::ranges::any_of(dif.fresh, showsEnergies);
  comparison = isMdout ? judgeEnergies(dif, options) : judgeOtherLines(dif, options);
  comparison.kind = isMdout ? "a dif of an Amber mdout" : "a dif of other text";
  if (comparison.findings.empty()) {
    comparison.add({Verdict::unsure, "the dif shows no numbers that can be compared"});
  }
  return comparison;
}

}  // namespace pmecheck::triage
