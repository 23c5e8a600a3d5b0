#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/text_file.h"

namespace pmecheck::formats::gromacs {

/// What `gmx dump -s` prints of a tpr, in GROMACS's units and to as few as six digits.
struct TprDump {
  struct Parameters {
    std::string function;  ///< such as BONDS
    std::vector<double> values;
  };
  struct Atom {
    std::string name;
    int type = 0;
    int residue = 0;
    std::array<double, 4> values{};  ///< mass and charge, and those of a perturbed state
  };
  struct Interaction {
    int parameters = 0;
    std::vector<int> atoms;
  };
  struct MoleculeType {
    std::vector<Atom> atoms;
    std::vector<std::string> residues;
    std::vector<std::array<int, 2>> exclusions;  ///< lower atom first
    std::vector<Interaction> interactions;
  };
  struct Block {
    int type = 0;
    int count = 0;
    std::vector<double> targets;  ///< of position restraints: x, y, z for each atom of the block
  };
  /// The groups of one kind.
  struct Groups {
    std::vector<std::string> names;
    std::vector<int> ofAtom;
  };

  std::string fileName;
  /// The words of each option, whose key is "MODULE.KEY" inside a module. Those of several lines are joined.
  std::map<std::string, std::vector<std::string>> options;
  std::vector<Parameters> parameters;
  std::vector<std::vector<double>> maps;  ///< a value and three slopes for each point
  std::vector<MoleculeType> moleculeTypes;
  std::vector<Block> blocks;
  Groups baths;
  Groups comGroups;
  std::vector<double> box;
  std::vector<double> boxVelocity;
  std::vector<double> positions;
  std::vector<double> velocities;

  /// An option's first word in lower case, or nothing if this version of GROMACS has no such option.
  [[nodiscard]] std::string word(const std::string& key) const;
  /// Throws InputError if the option is missing or no number.
  [[nodiscard]] double number(const std::string& key) const;
  /// The same for all its words, of which there must be so many.
  [[nodiscard]] std::vector<double> numbers(const std::string& key, std::size_t count) const;
  [[nodiscard]] int integer(const std::string& key) const;
  /// The same for a whole number of any size.
  [[nodiscard]] std::int64_t longInteger(const std::string& key) const;
  /// Whether any of its words is a number other than 0.
  [[nodiscard]] bool isNonzero(const std::string& key) const;
  [[noreturn]] void fail(std::string_view cause) const;
};

/// Throws InputError for text that is no such dump, or is cut short.
TprDump readTprDump(const TextFile& file);

}  // namespace pmecheck::formats::gromacs
