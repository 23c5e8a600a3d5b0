#pragma once

#include <map>
#include <string>
#include <vector>

#include "results/result.h"

namespace pmecheck::results {

/// More cards of a model than one node holds are shown by what they did, and not one by one.
inline constexpr std::size_t kCardsShownApart = 8;

/// Cards of one model that gave the same verdicts and bits with one build.
struct CardSet {
  std::string build;
  std::vector<const DeviceInfo*> cards;
  std::vector<const Result*> results;  ///< of the first card

  [[nodiscard]] bool hasTrouble() const;
  [[nodiscard]] std::string cardNames() const;
  [[nodiscard]] std::map<std::string, std::vector<const Result*>, std::greater<>> byPrecision() const;
};

struct ModelGroup {
  std::string model;
  std::size_t cardCount = 0;
  /// By build, then the largest first.
  std::vector<CardSet> sets;
  /// Each card that took much longer than the others, with how much.
  std::vector<std::string> slow;
};

/// In a group of no more than `mostApart` cards, each is a set of its own. Points into the record.
std::vector<ModelGroup> groupCards(const RunRecord& run, std::size_t mostApart);

/// Which cards of each model agree, and which stand out. Empty if no model has two.
Section describeEqualCards(const RunRecord& run);

/// A line for each of the problems that belong to no case.
Section describeProblems(const RunRecord& run);

/// The blame for the failures, once for each card and conclusion.
Section describeBlame(const RunRecord& run);

}  // namespace pmecheck::results
