#include "verdict/blame.h"

#include <fmt/format.h>

#include <algorithm>

namespace pmecheck::verdict {
namespace {

bool passed(const CaseRun& run) { return hasPassed(run.verdict); }

Blame conclude(const CaseRun& failed, std::span<const CaseRun> others) {
  const auto any = [&](const auto& test) {
    return std::ranges::any_of(others,
                               [&](const CaseRun& w) { return w.precision == failed.precision && test(w); });
  };
  const auto isOtherCard = [&](const CaseRun& w) {
    return w.build == failed.build && w.device != failed.device;
  };
  if (!failed.matchesReference) {
    return {Culprit::reference,
            "the formulas that every device shares, or the reference: the host's own recomputation differs "
            "from it",
            {}};
  }
  if (!failed.repeats) {
    const bool elsewhereToo = any([&](const CaseRun& w) { return isOtherCard(w) && !w.repeats; });
    return {Culprit::unstable,
            elsewhereToo ? "a race in this build: the same job gives other bits on several cards"
                         : "a race or an unstable device: the same job gave other bits the second time",
            {}};
  }
  // Another model runs other machine code, so only an equal card clears the build.
  const auto isEqualCard = [&](const CaseRun& w) { return isOtherCard(w) && w.model == failed.model; };
  if (any([&](const CaseRun& w) { return isEqualCard(w) && passed(w); })) {
    return {Culprit::card, "this card: the same build passes on another of its model", {}};
  }
  const auto own = std::ranges::find_if(
      others, [&](const CaseRun& w) { return !w.isExternal && w.device == failed.device; });
  if (failed.isExternal && own != others.end() && passed(*own)) {
    return {Culprit::build, "this engine or its build: pmecheck's own engine passes on the same device", {}};
  }
  if (failed.isExternal && own != others.end() && own->verdict == Verdict::fail && own->matchesReference) {
    return {Culprit::card, "this device or its driver: pmecheck's own engine fails on it too", {}};
  }
  if (any([&](const CaseRun& w) { return w.device == failed.device && passed(w); })) {
    return {Culprit::build, "this toolkit or build: another passes on the same device", {}};
  }
  if (!any([](const CaseRun& w) { return passed(w); })) {
    const bool elsewhereToo =
        any([&](const CaseRun& w) { return w.device != failed.device && w.verdict == Verdict::fail; });
    return elsewhereToo
               ? Blame{Culprit::code, "the code: it fails on every device", {}}
               : Blame{Culprit::cardOrBuild, "this device or this build: no other was there to compare", {}};
  }
  if (any([&](const CaseRun& w) { return isEqualCard(w) && w.verdict == Verdict::fail; })) {
    return {Culprit::build,
            "this toolkit or build: it fails on every card of this model, and another kind of device passes",
            {}};
  }
  return {
      Culprit::cardOrBuild,
      "this device or this build: another kind of device passes; a second card of this model, or a second "
      "toolkit, would tell which",
      {}};
}

}  // namespace

std::string_view nameOf(Culprit culprit) {
  constexpr auto names = std::to_array<std::string_view>(
      {"card", "unstable", "build", "card or build", "code", "code or reference"});
  return names[static_cast<std::size_t>(culprit)];
}

Blame assignBlame(const CaseRun& failed, std::span<const CaseRun> others) {
  Blame blame = conclude(failed, others);
  blame.evidence.push_back(
      fmt::format("the same job again: {}", failed.repeats ? "the same bits" : "other bits"));
  for (const CaseRun& other : others) {
    blame.evidence.push_back(fmt::format(
        "{} with {} in {}: {}{}", other.device, other.build, other.precision, nameOf(other.verdict),
        other.otherCase.empty()
            ? ""
            : fmt::format(" of {}, which fails here in the same stage", other.otherCase)));
  }
  return blame;
}

}  // namespace pmecheck::verdict
