#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pmecheck::verdict {

enum class Verdict : std::uint8_t { pass, drift, fail, error, unsure, skip };

constexpr std::string_view nameOf(Verdict verdict) {
  constexpr auto names =
      std::to_array<std::string_view>({"PASS", "DRIFT", "FAIL", "ERROR", "UNSURE", "SKIP"});
  return names[static_cast<std::size_t>(verdict)];
}

constexpr bool hasPassed(Verdict verdict) { return verdict == Verdict::pass || verdict == Verdict::drift; }
/// Someone has to look at it.
constexpr bool isTrouble(Verdict verdict) { return !hasPassed(verdict) && verdict != Verdict::skip; }

inline constexpr int kUsageStatus = 2;
inline constexpr int kErrorStatus = 3;

/// FAIL outranks ERROR, which outranks UNSURE. Nothing checked at all is an ERROR.
int exitStatus(std::span<const Verdict> verdicts);

enum class Evidence : std::uint8_t { reference, stage, audit, invariant, repeat, peers };

constexpr std::string_view nameOf(Evidence evidence) {
  constexpr auto names =
      std::to_array<std::string_view>({"reference", "stage", "audit", "invariant", "repeat", "peers"});
  return names[static_cast<std::size_t>(evidence)];
}

/// One comparison of an error with its budget.
struct Check {
  Evidence evidence = Evidence::stage;
  std::string stage;
  std::string quantity;
  int step = 0;
  double error = 0;
  double budget = 0;
  /// Where the error is and what it looks like. Filled only if the check fails.
  std::vector<std::string> findings;

  /// NaN does not hold.
  [[nodiscard]] bool holds() const { return error <= budget; }
  [[nodiscard]] double used() const { return error == 0 ? 0 : error / budget; }
};

using Checks = std::vector<Check>;

struct Judgement {
  Verdict verdict = Verdict::error;
  std::string reason;
  /// In the order of the work, so the first that fails is where things first went wrong.
  Checks checks;

  [[nodiscard]] const Check* firstFailure() const;
};

}  // namespace pmecheck::verdict
