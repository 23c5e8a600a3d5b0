#pragma once

#include <optional>
#include <span>
#include <string>

#include "verdict/blame.h"
#include "verdict/localise.h"

// From what the tests of a card found, to a check and a blame.

namespace pmecheck::verdict {

/// A check that fails, and who is at fault.
struct CardFault {
  Check check;
  Blame blame;
};

/// "multiprocessor 7", "multiprocessors 7 and 9".
std::string nameMultiprocessors(const Multiprocessors& some);

/// The sums have one count for each multiprocessor and unit, in that order.
void addCounts(std::span<const UnitCount> counts, std::vector<UnitCount>& sums);

/// Wrong answers in the work that makes the heat. That work cannot race, so they are the card's.
std::optional<CardFault> judgeUnits(std::span<const UnitCount> counts);

/// How many multiprocessors had a check of every unit that any had.
int countHeated(std::span<const UnitCount> counts);

/// Of findings that have a wrong word. `when` is as in "after 12 s under load".
CardFault judgeMemory(const MemoryFindings& findings, const std::string& when);
CardFault judgeHostCopies(const MemoryFindings& findings);

/// Whether some address is wrong in both.
bool shareAddress(const MemoryFindings& a, const MemoryFindings& b);

/// What was rerun.
struct Reruns {
  std::string work;        ///< as in "steps 11 to 20 of dhfr"
  std::string arithmetic;  ///< where the guilty multiprocessor first parts from another; may be empty
  bool neededHeat = false;
};

/// Empty if the reruns decide nothing.
std::optional<Blame> blameFor(const Localisation& found, const Reruns& reruns);

/// What the stage computes with, as in "direct sum (single precision)".
std::string arithmeticOf(const std::string& stage, bool isDouble);

}  // namespace pmecheck::verdict
