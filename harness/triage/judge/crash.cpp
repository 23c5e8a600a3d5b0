#include "triage/judge/crash.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "process/signals.h"
#include "verdict/cuda_errors.h"

namespace pmecheck::triage {
namespace {

using diff::Clue;
using diff::CrashSign;

std::string adviceOnSignal(int signal) { return "It " + process::describeSignal(signal) + "."; }

Finding findingOf(const CrashSign& sign, std::string_view message) {
  static const Pattern kNotANumber(R"((?i)\b(?:is|are|became) (?:nan|not finite)\b|Non-numeric)");
  std::string advice(sign.advice);
  if (sign.code != 0) {
    advice = sign.clue == Clue::cuda ? verdict::diagnose(sign.code) : adviceOnSignal(sign.code);
  }
  const std::string detail = fmt::format("the log says '{}'{}{}", trimmed(message).substr(0, 200),
                                         advice.empty() ? "" : ". ", advice);
  if (sign.clue == Clue::ownWords && kNotANumber.find(message)) {
    return {Verdict::fail, std::string(diff::kNotFinite), detail};
  }
  return {Verdict::error, std::string(sign.cause), detail};
}

}  // namespace

std::optional<Finding> findCrash(Lines lines, Voice voice) {
  const CrashSign* best = nullptr;
  std::size_t place = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (const CrashSign* const sign = crashSignIn(lines[i], voice, best); sign != best) {
      best = sign;
      place = i;
    }
  }
  if (best == nullptr) {
    return std::nullopt;
  }
  // GROMACS puts its message under a heading.
  std::size_t count = 1;
  while (lines[place].ends_with(':') && count < 4 && place + count < lines.size() &&
         !lines[place + count].empty()) {
    ++count;
  }
  const std::string message = unwrapped(lines, place, count);
  return findingOf(*crashSignIn(message, Voice::program, best), message);
}

Finding explainError(std::string_view message) {
  const CrashSign* const sign = crashSignIn(message, Voice::program);
  return findingOf(sign != nullptr ? *sign : CrashSign{Clue::ownWords, "", diff::kStopped}, message);
}

std::optional<Finding> explainCtestStatus(std::string_view status) {
  const std::string words = lowerCase(status);
  const auto has = [&](std::string_view word) { return contains(words, word); };
  if (has("failed") && !has("failed to start")) {
    return std::nullopt;
  }
  if (has("skipped") || has("disabled")) {
    return Finding{Verdict::skip, std::string(kSkipped)};
  }
  if (has("timeout")) {
    return Finding{
        Verdict::error, "a test ran out of time",
        "It hangs, or shares its cores or card with other work; run it alone, with OMP_NUM_THREADS no "
        "higher than the cores that it has."};
  }
  if (has("not run") || has("bad_command") || has("failed to start")) {
    return Finding{Verdict::error, "a test was not run",
                   "Its program was not built, or a test that it needs has failed; build the tests first."};
  }
  constexpr auto signals = std::to_array<std::pair<std::string_view, int>>({{"segfault", SIGSEGV},
                                                                            {"illegal", SIGILL},
                                                                            {"numerical", SIGFPE},
                                                                            {"abort", SIGABRT},
                                                                            {"killed", SIGKILL},
                                                                            {"bus", SIGBUS}});
  const auto* const signal =
      std::ranges::find_if(signals, [&](const auto& known) { return has(known.first); });
  return Finding{Verdict::error, std::string(kCrashed),
                 signal == signals.end() ? fmt::format("CTest says '{}'", status.substr(0, 80))
                                         : adviceOnSignal(signal->second)};
}

}  // namespace pmecheck::triage
