#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "system/card_tests.h"

// The search for the part of a card that a mismatch follows. It knows the card only through trials.

namespace pmecheck::verdict {

/// Work that must give the same bits wherever it runs.
struct Experiment {
  Multiprocessors multiprocessors;
  int copies = 1;  ///< of its buffers
  /// Runs it on these alone, for about the same time however many they are. Returns each run's hash.
  std::function<std::vector<std::uint64_t>(const Multiprocessors&, int copy)> trial;
  std::function<bool()> hasTime;
  int patience = 0;          ///< how many trials the whole card gets to go wrong again
  Multiprocessors suspects;  ///< if any are known
};

struct RunCount {
  std::int64_t runs = 0;
  std::int64_t wrong = 0;
};

struct Localisation {
  enum class Follows : std::uint8_t {
    notSeen,  ///< it did not happen again
    multiprocessors,
    buffers,
    nothing,  ///< it happens on parts that have nothing in common
    undecided,
  };

  Follows follows = Follows::notSeen;
  Multiprocessors guilty;
  bool isEachGuilty = true;  ///< otherwise they go wrong together, and no part of them does alone
  int copy = 0;              ///< the buffers that it follows
  RunCount inside;           ///< on the guilty part; if there is none, all runs
  RunCount outside;          ///< that had no share in it
};

/// Of these hashes, one for each multiprocessor, the one that more than half have.
std::optional<std::uint64_t> majorityOf(std::span<const std::uint64_t> hashes);

/// A part is named only once it has gone wrong so often, while equal parts did not, that a fault which
/// strikes anywhere would do that less than once in a thousand searches.
Localisation localise(const Experiment& experiment);

}  // namespace pmecheck::verdict
