#include "diff/readers/series.h"

#include <fmt/format.h>

#include <array>

#include "base/text_file.h"

namespace pmecheck::diff {

std::string_view nameOf(StatedPrecision precision) {
  constexpr auto names = std::to_array<std::string_view>({"double", "mixed", "single"});
  return names[static_cast<std::size_t>(precision)];
}

std::optional<StatedPrecision> precisionNamed(std::string_view word) {
  const std::string lower = lowerCase(word);
  if (isAmong(lower, "double dpfp dpdp")) {
    return StatedPrecision::doubles;
  }
  if (isAmong(lower, "mixed spfp spdp spxp")) {
    return StatedPrecision::mixed;
  }
  return isAmong(lower, "single spsp") ? std::optional(StatedPrecision::floats) : std::nullopt;
}

void RunInfo::set(const std::string& name, std::string_view text, SettingKind kind) {
  constexpr std::size_t most = 20'000;
  if (settings.size() < most) {
    settings[name.substr(0, 200)] = {std::string(trimmed(text).substr(0, 200)), kind};
  }
}

std::string firstComplaint(const RunInfo& run, const RunInfo& other) {
  std::optional<std::pair<std::size_t, std::string>> first;
  for (const auto& [wording, line] : run.complaints) {
    first = other.complaints.contains(wording) ? first : std::min(first.value_or(line), line);
  }
  return first ? fmt::format("line {} says '{}'", first->first, first->second) : "";
}

std::string whenOf(const PrintedStep& frame, const RunInfo& run) {
  if (frame.block == Block::outcome) {
    return "the end of the minimisation";
  }
  if (frame.step == PrintedStep::kUnknownStep) {
    return "a step that the dif does not name";
  }
  if (run.countsTime) {
    return fmt::format("{} ps", static_cast<double>(frame.step) / kTicksPerPs);
  }
  return fmt::format("{}step {}{}", frame.block == Block::summary ? "the summary at " : "", frame.step,
                     frame.segment > 0 ? fmt::format(" of run {}", frame.segment + 1) : "");
}

}  // namespace pmecheck::diff
