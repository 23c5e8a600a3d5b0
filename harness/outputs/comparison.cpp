#include "outputs/comparison.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/text_file.h"
#include "outputs/terms.h"

namespace pmecheck {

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

}  // namespace pmecheck
