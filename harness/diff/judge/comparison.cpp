#include "diff/judge/comparison.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text_file.h"
#include "diff/readers/terms.h"

namespace pmecheck::diff {

std::string_view nameOf(Arithmetic arithmetic) {
  constexpr auto names = std::to_array<std::string_view>({"double", "mixed", "single"});
  return names[static_cast<std::size_t>(arithmetic)];
}

std::optional<Arithmetic> arithmeticNamed(std::string_view word) {
  const std::string lower = lowerCase(word);
  if (isAmong(lower, "double dpfp dpdp")) {
    return Arithmetic::doubles;
  }
  if (isAmong(lower, "mixed spfp spdp spxp")) {
    return Arithmetic::mixed;
  }
  return isAmong(lower, "single spsp") ? std::optional(Arithmetic::floats) : std::nullopt;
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

int rankOf(verdict::Verdict verdict) {
  constexpr std::array order{verdict::Verdict::fail, verdict::Verdict::error, verdict::Verdict::unsure,
                             verdict::Verdict::skip, verdict::Verdict::drift, verdict::Verdict::pass};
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

}  // namespace pmecheck::diff
