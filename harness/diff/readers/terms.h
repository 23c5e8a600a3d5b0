#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace pmecheck::diff {

/// What a printed quantity is, which decides how rounding and chaos act on it.
enum class Role : std::uint8_t {
  bond,       ///< a sum of stiff springs
  listed,     ///< angles, torsions, 1-4 pairs
  nonbonded,  ///< a sum over pairs of both signs
  potential,
  kinetic,
  total,
  conserved,
  derived,    ///< a sum of other terms, which not every version prints
  remainder,  ///< some other energy
  virial,
  temperature,
  pressure,
  volume,
  extent,  ///< a box edge or the density
  force,
  time,
  other,
  errorEstimate,  ///< a measure of error, which need only be finite
  performance,    ///< timings and the like
};

constexpr bool dependsOnPositionsAlone(Role role) { return role <= Role::potential; }
/// The terms that every engine must get right, and without which a run means nothing.
constexpr bool isMainEnergy(Role role) { return role <= Role::conserved; }

using Term = std::uint32_t;

/// Numbers the terms of two outputs alike, whatever their case, spacing or version's spelling.
class Terms {
 public:
  static constexpr std::size_t kMost = 200'000;

  Term named(std::string_view label);
  /// For a label that is not a name, such as the words of a line of a table.
  Term keyed(const std::string& key, std::string_view label);
  /// For a column that the user has named: one with the same name, or else with the same definition, is the
  /// same.
  Term defined(std::string_view label, const std::string& definition);
  /// The term that stands for the next use of the same label within a step.
  Term repeatOf(Term term) { return variant(term, &Entry::repeat); }
  /// The term that stands for the same label outside a step's block, as "Angle" does among NMR restraints.
  Term betweenSteps(Term term) { return variant(term, &Entry::between); }

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] const std::string& name(Term term) const { return entries_[term].name; }
  [[nodiscard]] Role role(Term term) const { return roles_[term]; }

 private:
  struct Entry {
    std::string name;
    Term repeat = 0;
    Term between = 0;
  };

  Term add(std::string name, Role role);
  Term variant(Term term, Term Entry::* link);

  std::unordered_map<std::string, Term> byKey_;
  std::vector<Entry> entries_;
  std::vector<Role> roles_;
};

/// In lower case and without blanks.
std::string keyOf(std::string_view label);
Role roleOf(std::string_view key);
/// Whether the word is in a list of words with blanks between them.
bool isAmong(std::string_view word, std::string_view list);
bool startsWithAny(std::string_view word, std::string_view prefixes);

}  // namespace pmecheck::diff
