#include "diff/readers/series_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace pmecheck::diff {
namespace {

constexpr std::size_t kMostComplaints = 1000;

constexpr auto kComplaintWords = std::to_array<std::string_view>(
    {"error",        "warning",      "fatal",          "bomb",        "abort",     "abnormal",  "fail",
     "exceed",       "cannot",       "can not",        "could not",   "unable",    "illegal",   "invalid",
     "segmentation", "not converge", "no convergence", "unconverged", "too large", "too small", "too much"});
/// Healthy runs print these, and how a minimiser ends depends on rounding.
constexpr auto kRoutineWords =
    std::to_array<std::string_view>({"error estimate", "relative error", "error limit", "linmin",
                                     "f evaluation", "minimization has stopped"});

}  // namespace

bool SeriesReader::next(PrintedStep& frame) {
  for (std::string_view line; !isReady_ && !isFinished_;) {
    if (lines.next(line)) {
      take(line);
    } else {
      isFinished_ = true;
      finish();
    }
  }
  if (!isReady_) {
    close();
  }
  std::swap(frame, closed_);
  return std::exchange(isReady_, false);
}

void SeriesReader::close() {
  if (open_.values.empty()) {
    return;
  }
  ++serial_;
  uses_.resize(terms.size());
  for (Value& value : open_.values) {
    auto& [serial, last] = uses_[value.term];
    last = serial == serial_ ? terms.repeatOf(last) : value.term;
    serial = serial_;
    value.term = last;
  }
  std::vector<Value> spare = std::move(closed_.values);
  closed_ = std::move(open_);
  open_ = {closed_.segment, closed_.step,         closed_.block,   closed_.part,
           closed_.elapsed, closed_.isMinimising, closed_.isStart, std::move(spare)};
  open_.values.clear();
  isReady_ = true;
}

double SeriesReader::advance(std::int64_t step, std::optional<double> time) const {
  const auto steps = static_cast<double>(std::max<std::int64_t>(step - open_.step, 0));
  if (isMinimising) {
    return steps;
  }
  if (!timeStep && time && time_ && *time > *time_) {
    return *time - *time_;
  }
  return steps * timeStep.value_or(kLongestTimeStep);
}

void SeriesReader::begin(std::int64_t step, Block block, std::optional<double> time) {
  close();
  const bool isStep = block == Block::step;
  const bool startsAgain = hasBegun_ && isStep && !run.isExcerpt &&
                           (isSegmentOver_ || step < open_.step || open_.block == Block::outcome);
  if (isMinimising != open_.isMinimising) {
    open_.elapsed = 0;
  }
  if (isStep && (hasBegun_ || startStep)) {
    open_.elapsed += advance(step, time);
    time_ = time;
  } else if (!hasBegun_) {
    time_ = time;
  }
  open_.isStart = !hasBegun_ && isStep && step <= startStep.value_or(step);
  open_.part = hasBegun_ && !startsAgain && step == open_.step && block == open_.block ? open_.part + 1 : 0;
  open_.segment += startsAgain ? 1 : 0;
  open_.step = step;
  open_.block = block;
  open_.isMinimising = isMinimising;
  open_.conditions = conditions;
  open_.values.swap(later_);
  isSegmentOver_ = isSegmentOver_ && !isStep;
  hasBegun_ = true;
}

void SeriesReader::append(std::vector<Value>& values, Term term, const Number& number) {
  if (values.size() >= Terms::kMost || terms.size() >= Terms::kMost) {
    lines.fail(fmt::format("has more than the limit of {} different terms", Terms::kMost));
  }
  values.push_back({term, number, lines.number()});
}

void SeriesReader::defer(Term term, const Number& number) {
  append(later_, terms.betweenSteps(term), number);
  later_.back().isBetweenSteps = true;
}

bool SeriesReader::isWholeRow(std::size_t found, std::size_t expected) {
  if (found < expected && lines.isUnended()) {
    run.ending = RunInfo::Ending::open;
    return false;
  }
  if (found != expected) {
    lines.fail(fmt::format("has {} values under {} headings", found, expected));
  }
  return true;
}

std::int64_t SeriesReader::stepOf(double value) const {
  if (!(2 * std::abs(value) < static_cast<double>(PrintedStep::kUnknownStep))) {
    lines.fail("the step or time is not a usable number");
  }
  return std::llround(value);
}

void SeriesReader::complain(std::string_view line) {
  Fields fields;
  // What follows in brackets is a place in the engine's source.
  fields.split(line.substr(0, line.find(" (")));
  if (run.complaints.size() < kMostComplaints) {
    run.complaints.try_emplace(fields.shape.substr(0, 120), lines.number(), trimmed(line).substr(0, 120));
  }
}

void SeriesReader::checkWording(std::string_view line) {
  const std::string lower = lowerCase(line);
  const auto has = [&](std::string_view words) { return contains(lower, words); };
  if (std::ranges::any_of(kComplaintWords, has) && std::ranges::none_of(kRoutineWords, has)) {
    complain(line);
  }
}

std::string SeriesReader::settingText(const std::string& name) const {
  const auto found = run.settings.find(name);
  return found == run.settings.end() ? "" : lowerCase(found->second.text);
}

double SeriesReader::settingValue(const std::string& name, double otherwise) const {
  const std::optional<Number> number = wholeNumber(settingText(name));
  return number && number->isFinite() ? number->value : otherwise;
}

}  // namespace pmecheck::diff
