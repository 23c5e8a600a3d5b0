#include "triage/judge_dif.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include "outputs/allowance.h"
#include "outputs/judge_series.h"
#include "outputs/judge_text.h"
#include "outputs/kind.h"
#include "outputs/series_reader.h"

namespace pmecheck {
namespace {

/// Lines further apart than this are not in one energy block.
constexpr std::size_t kBlockGap = 4;
/// Steps in a row that must show one offset.
constexpr std::size_t kSteadySteps = 4;

/// One side's energy blocks.
class Excerpt : public FrameSource {
 public:
  Excerpt(const std::vector<DifLine>& side, Terms& terms) {
    std::string text = "|\n";
    std::size_t last = 0;
    for (const DifLine& line : side) {
      text.append(line.number > last + kBlockGap ? "\n" : "").append(line.text).append("\n");
      last = line.number;
    }
    LineReader lines("the dif", text);
    const std::unique_ptr<SeriesReader> reader = readMdoutExcerpt(lines, terms);
    for (PrintedStep frame; reader->next(frame);) {
      frames.push_back(frame);
    }
    run_ = reader->info();
    placeInTime(terms);
  }

  bool next(PrintedStep& frame) override {
    const bool hasMore = served_ < frames.size();
    frame = hasMore ? frames[served_++] : PrintedStep{};
    return hasMore;
  }
  [[nodiscard]] const RunInfo& info() const override { return run_; }

  std::vector<PrintedStep> frames;

 private:
  /// A block without its NSTEP line is no later than the next that has one.
  void placeInTime(const Terms& terms) {
    double elapsed = std::numeric_limits<double>::max();
    for (std::size_t i = frames.size(); i-- > 0;) {
      PrintedStep& frame = frames[i];
      // Without their heading, fluctuations are known by having no sign.
      const bool isFluctuation =
          !frame.isMinimising && std::ranges::none_of(frame.values, [&](const Value& value) {
            return terms.role(value.term) < Role::noise && !(value.number.value >= 0);
          });
      if (frame.step != PrintedStep::kUnknownStep) {
        elapsed = static_cast<double>(frame.step) * (frame.isMinimising ? 1 : kLongestTimeStep);
      }
      frame.elapsed = elapsed;
      frame.block = isFluctuation && frame.step != PrintedStep::kUnknownStep && frame.values.size() > 3
                        ? Block::summary
                        : frame.block;
      frame.isStart = frame.step <= 1;
    }
  }

  RunInfo run_;
  std::size_t served_ = 0;
};

/// Keeps the blocks that both sides have, in order, and gives partners one key. Returns the first
/// named step that only the saved side has.
std::optional<std::int64_t> align(std::vector<PrintedStep>& saved, std::vector<PrintedStep>& fresh) {
  std::optional<std::int64_t> lost;
  std::size_t kept = 0;
  std::size_t j = 0;
  for (std::size_t i = 0; i < saved.size(); ++i) {
    // Two minimisations may end at different steps.
    const bool areEnds = saved[i].isMinimising && i + 1 == saved.size() && j + 1 == fresh.size();
    while (!areEnds && j < fresh.size() && saved[i].step != PrintedStep::kUnknownStep &&
           fresh[j].step < saved[i].step) {
      ++j;
    }
    if (j == fresh.size() || (!areEnds && fresh[j].step != saved[i].step)) {
      const bool counts = !lost && saved[i].step != PrintedStep::kUnknownStep && !saved[i].isMinimising;
      lost = counts ? saved[i].step : lost;
      continue;
    }
    fresh[j].block = saved[i].block =
        fresh[j].step != saved[i].step ? Block::outcome : std::max(saved[i].block, fresh[j].block);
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
std::optional<Finding> findSteadyOffset(const Excerpt& saved, const Excerpt& fresh, const Terms& terms) {
  if (saved.frames.size() < kSteadySteps) {
    return std::nullopt;
  }
  const auto pairAt = [&](std::size_t frame, const auto& matches) -> std::optional<Pair> {
    const auto a = std::ranges::find_if(saved.frames[frame].values, matches);
    const auto b = std::ranges::find_if(fresh.frames[frame].values, matches);
    if (a == saved.frames[frame].values.end() || b == fresh.frames[frame].values.end()) {
      return std::nullopt;
    }
    return Pair{&*a, &*b, terms.role(a->term)};
  };
  std::vector<Pair> first;
  for (const Value& value : saved.frames[0].values) {
    if (const auto pair = pairAt(0, [&](const Value& v) { return v.term == value.term; })) {
      first.push_back(*pair);
    }
  }
  std::ranges::stable_sort(first, {}, &Pair::role);
  const Roundoff roundoff = roundoffOf(Arithmetic::mixed);
  const TermSizes sizes = TermSizes::of(first, saved.info());
  for (const Pair& pair : first) {
    const double offset = pair.difference();
    const double allowed =
        allowanceOf(pair.role, std::abs(pair.saved->number.value), sizes, roundoff, saved.info())
            .at(roundoff.seed) +
        printingGap(pair.saved->number, pair.fresh->number);
    bool isSteady = dependsOnPositionsAlone(pair.role) && std::abs(offset) > kDoubt * allowed;
    for (std::size_t frame = 0; isSteady && frame < kSteadySteps; ++frame) {
      const auto term = pairAt(frame, [&](const Value& v) { return v.term == pair.saved->term; });
      const auto kinetic = pairAt(frame, [&](const Value& v) { return terms.role(v.term) == Role::kinetic; });
      isSteady = term && kinetic && std::abs(term->difference() - offset) < std::abs(offset) / 4 &&
                 std::abs(kinetic->difference()) < std::abs(offset) / 5;
    }
    if (isSteady) {
      return Finding{Verdict::fail, terms.name(pair.saved->term) + " differs from the start",
                     "it stays off by that much while the kinetic energy agrees", "",
                     placeOf(fresh.frames[0], fresh.info(), terms, pair, allowed)};
    }
  }
  return std::nullopt;
}

Comparison judgeEnergies(const Dif& dif) {
  Terms terms;
  Excerpt saved(dif.saved, terms);
  Excerpt fresh(dif.fresh, terms);
  const std::optional<std::int64_t> lost = align(saved.frames, fresh.frames);
  Comparison comparison = judgeSeries(saved, fresh, terms, {});
  if (lost && dif.isComplete) {
    comparison.add(
        {Verdict::error, std::string(kCutShort), fmt::format("the new file lacks step {}", *lost)});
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

Comparison judgeOtherLines(const Dif& dif) {
  LineReader saved("the dif", linesOnlyIn(dif.saved, dif.fresh));
  LineReader fresh("the dif", linesOnlyIn(dif.fresh, dif.saved));
  return judgeText(saved, fresh, {}, TextExtent::excerpt);
}

bool showsEnergies(const DifLine& line) {
  return isEnergyLine(line.text) || isMinimiserRow(line.text) ||
         (trimmed(line.text).starts_with("NSTEP") && contains(line.text, "TIME"));
}

}  // namespace

Comparison judgeDif(const Dif& dif) {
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
  comparison = isMdout ? judgeEnergies(dif) : judgeOtherLines(dif);
  comparison.kind = isMdout ? "a dif of an Amber mdout" : "a dif of other text";
  if (comparison.findings.empty()) {
    comparison.add({Verdict::unsure, "the dif shows no numbers that can be compared"});
  }
  return comparison;
}

}  // namespace pmecheck
