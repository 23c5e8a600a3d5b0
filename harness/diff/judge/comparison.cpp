#include "diff/judge/comparison.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace pmecheck::diff {

Place placeOf(const PrintedStep& frame, const RunInfo& run, const Terms& terms, const Pair& pair,
              double allowed) {
  const bool hasStep = !run.countsTime && frame.step != PrintedStep::kUnknownStep;
  return {.when = whenOf(frame, run),
          .step = hasStep ? std::optional(frame.step) : std::nullopt,
          .term = terms.name(pair.saved->term),
          .saved = pair.saved->number.value,
          .fresh = pair.fresh->number.value,
          .allowed = allowed,
          .line = run.isExcerpt ? 0 : pair.fresh->line};
}

Finding Finding::settledBy(Settling kind) && {
  settling = kind;
  return std::move(*this);
}

std::string Finding::reason() const {
  std::string text = cause;
  if (place) {
    text += fmt::format(": at {}, {} is {:.10g}, saved {:.10g} (off by {:.3g}, allowed {:.3g})", place->when,
                        place->term, place->fresh, place->saved, std::abs(place->fresh - place->saved),
                        place->allowed);
  }
  return detail.empty() ? text : fmt::format("{}{} {}", text, place ? ";" : ":", detail);
}

int rankOf(Verdict verdict) {
  constexpr std::array order{Verdict::fail, Verdict::error, Verdict::unsure,
                             Verdict::skip, Verdict::drift, Verdict::pass};
  return static_cast<int>(std::ranges::find(order, verdict) - order.begin());
}

void Comparison::add(Finding finding) {
  if (std::ranges::any_of(findings, [&](const Finding& known) {
        return known.verdict == finding.verdict && known.cause == finding.cause;
      })) {
    return;
  }
  const auto milder = std::ranges::find_if(
      findings, [&](const Finding& known) { return rankOf(known.verdict) > rankOf(finding.verdict); });
  findings.insert(milder, std::move(finding));
}

void Comparison::omit(std::string_view what) {
  notes.push_back(fmt::format("Not compared: {}.", what));
  hasOmissions = true;
}

void Comparison::count(double saved, double fresh, double gap, const DiffOptions& options) {
  const double tolerance = options.absolute.value_or(0) +
                           options.relative.value_or(0) * std::min(std::abs(saved), std::abs(fresh));
  ++numbers;
  hasSameNumbers = hasSameNumbers && saved == fresh;
  isWithinTolerance = isWithinTolerance && std::abs(fresh - saved) <= gap + tolerance;
}

}  // namespace pmecheck::diff
