#include "formats/gromacs/tpr_dump.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/lexical_cast/try_lexical_convert.hpp>
#include <cmath>
#include <limits>
#include <utility>

#include "base/errors.h"
#include "base/fortran.h"

namespace pmecheck::formats::gromacs {
namespace {

constexpr auto kNone = std::string_view::npos;

/// What follows the first mark, or nothing.
std::string_view after(std::string_view text, std::string_view mark) {
  const std::size_t at = text.find(mark);
  return at == kNone ? "" : text.substr(at + mark.size());
}

/// The values in "a= 1.0, b=( 2.0, 3.0)" or "{1, 2, 3}".
std::vector<std::string_view> valuesIn(std::string_view text) {
  std::vector<std::string_view> values;
  while (!text.empty()) {
    std::string_view item = text.substr(0, text.find(','));
    item.remove_prefix(item.find_last_of("={(") + 1);
    if (item = trimmed(item.substr(0, item.find_first_of("})"))); !item.empty()) {
      values.push_back(item);
    }
    text = after(text, ",");
  }
  return values;
}

class DumpReader {
 public:
  explicit DumpReader(const TextFile& file) : file_(file) {}

  TprDump read() {
    dump_.fileName = file_.name();
    for (; index_ < file_.lineCount(); ++index_) {
      const std::string_view line = file_.line(index_);
      if (line == "inputrec:" || line == "header:" || line == "topology:" || line.starts_with("box (") ||
          line == "Group statistics") {
        part_ = line;
      } else if (part_ == "inputrec:") {
        readOption(line);
      } else if (part_ == "topology:") {
        readTopology(trimmed(line));
      } else if (part_.starts_with("box")) {
        readState(trimmed(line));
      }
    }
    if (part_ != "Group statistics" || dump_.options.empty() || dump_.blocks.empty() ||
        dump_.box.size() != 9 || dump_.boxVelocity.size() != 9 || dump_.baths.names.empty()) {
      file_.fail("gmx dump did not print the whole of a .tpr");
    }
    return std::move(dump_);
  }

 private:
  [[nodiscard]] double real(std::string_view text) const {
    const std::optional<double> value = parseReal(text);
    if (!value) {
      file_.fail(index_, fmt::format("'{}' in its dump is no finite number", text));
    }
    return *value;
  }

  [[nodiscard]] int index(std::string_view text) const {
    const int value = parseInteger(text).value_or(-1);
    if (value < 0) {
      file_.fail(index_, fmt::format("'{}' in its dump is no count or index", text));
    }
    return value;
  }

  [[nodiscard]] int subscript(std::string_view line) const {
    const std::string_view rest = after(line, "[");
    return index(rest.substr(0, rest.find(']')));
  }

  void append(std::vector<double>& to, const std::vector<std::string_view>& words) const {
    std::ranges::transform(words, std::back_inserter(to), [&](std::string_view word) { return real(word); });
  }

  template <class Item>
  Item& last(std::vector<Item>& items) const {
    if (items.empty()) {
      file_.fail(index_, "this line of its dump is out of place");
    }
    return items.back();
  }

  void readOption(std::string_view line) {
    const std::size_t indent = line.find_first_not_of(' ');
    const std::string key(trimmed(line.substr(0, line.find_first_of("=:[("))));
    std::string values(line.substr(std::min(line.find_first_of("=:"), line.size())));
    std::ranges::replace_if(values, [](char c) { return std::string_view("=:{},").find(c) != kNone; }, ' ');
    // Modules' headings stand five blanks in, and their options further.
    module_ = indent == 5 ? key + "." : module_;
    std::vector<std::string>& words = dump_.options[indent > 6 ? module_ + key : key];
    for (const std::string_view word : wordsOf(values)) {
      words.emplace_back(word);
    }
  }

  /// Returns the rest of the line: no line break follows a function that has no parameters.
  std::string_view readParameters(std::string_view line) {
    const std::string_view function = after(line, "=");
    dump_.parameters.push_back({std::string(function.substr(0, function.find(',')))});
    const std::string_view rest = trimmed(after(function, ","));
    if (rest.starts_with("functype[") || rest.starts_with("reppow")) {
      return rest;
    }
    append(dump_.parameters.back().values, valuesIn(rest));
    return "";
  }

  void readGroups(std::string_view line) {
    if (line.starts_with("groupnr[")) {
      std::vector<std::string_view> columns = wordsOf(after(line, "="));
      columns.resize(7);
      dump_.baths.ofAtom.push_back(index(columns[0]));
      dump_.comGroups.ofAtom.push_back(index(columns[6]));
    } else if (line.starts_with("grp[T-Coupling") || line.starts_with("grp[VCM")) {
      const std::string_view rest = after(line, "name=[");
      const std::vector<std::string_view> names = wordsOf(rest.substr(0, rest.rfind(']')));
      (line.starts_with("grp[VCM") ? dump_.comGroups : dump_.baths).names.assign(names.begin(), names.end());
    }
  }

  void readTopology(std::string_view line) {
    while (line.starts_with("functype[")) {
      line = readParameters(line);
    }
    if (line.starts_with("moltype (")) {
      dump_.moleculeTypes.emplace_back();
    } else if (line.starts_with("molblock (")) {
      dump_.blocks.emplace_back();
    } else if (line.starts_with("grp[") || line.starts_with("groupnr[")) {
      readGroups(line);
    } else if (!dump_.moleculeTypes.empty()) {
      readMolecule(line, dump_.moleculeTypes.back());
    } else if (line.starts_with("moltype ")) {
      const std::string_view rest = after(line, "=");
      last(dump_.blocks).type = index(rest.substr(0, rest.find('"')));
    } else if (line.starts_with("#molecules")) {
      last(dump_.blocks).count = index(after(line, "="));
    } else if (line.starts_with("posres_xA[")) {
      append(last(dump_.blocks).targets, valuesIn(line));
    } else if (line.starts_with("grid[")) {
      dump_.maps.emplace_back();
    } else if (!dump_.maps.empty() && wordsOf(line).size() == 4) {
      append(dump_.maps.back(), wordsOf(line));
    } else if (line.starts_with("bInter") || line.starts_with("atnr") || line.starts_with("reppow") ||
               line.starts_with("fudgeQQ")) {
      readOption(line);
    }
  }

  void readMolecule(std::string_view line, TprDump::MoleculeType& molecule) {
    const auto name = [&] {
      const std::string_view rest = after(line, "\"");
      return std::string(rest.substr(0, rest.find('"')));
    };
    if (line.starts_with("atom[") && line.find("{name=") != kNone) {
      if (std::cmp_greater_equal(subscript(line), molecule.atoms.size())) {
        file_.fail(index_, "its dump names an atom that it does not have");
      }
      molecule.atoms[subscript(line)].name = name();
    } else if (line.starts_with("atom[")) {
      std::vector<std::string_view> values = valuesIn(line);
      values.resize(8);
      molecule.atoms.push_back(
          {.type = index(values[0]),
           .residue = index(values[7]),
           .values = {real(values[3]), real(values[4]), real(values[5]), real(values[6])}});
    } else if (line.starts_with("residue[")) {
      molecule.residues.push_back(name());
    } else if (line.starts_with("excls[")) {
      readExclusions(line, molecule);
    } else if (const std::vector<std::string_view> words = wordsOf(line);
               words.size() > 3 && words[1].starts_with("type=") && words[2].starts_with('(')) {
      TprDump::Interaction interaction{index(after(words[1], "="))};
      std::transform(words.begin() + 3, words.end(), std::back_inserter(interaction.atoms),
                     [&](std::string_view word) { return index(word); });
      molecule.interactions.push_back(std::move(interaction));
    }
  }

  /// An atom's list may go on over several lines.
  void readExclusions(std::string_view line, TprDump::MoleculeType& molecule) {
    const int atom = subscript(line);
    for (;; line = file_.line(++index_)) {
      for (const std::string_view word : valuesIn(line)) {
        if (index(word) > atom) {
          molecule.exclusions.push_back({atom, index(word)});
        }
      }
      if (line.ends_with('}') || index_ + 1 == file_.lineCount()) {
        return;
      }
    }
  }

  void readState(std::string_view line) {
    if (line.starts_with("box[")) {
      append(dump_.box, valuesIn(line));
    } else if (line.starts_with("boxv[")) {
      append(dump_.boxVelocity, valuesIn(line));
    } else if (line.starts_with("x[")) {
      append(dump_.positions, valuesIn(line));
    } else if (line.starts_with("v[")) {
      append(dump_.velocities, valuesIn(line));
    }
  }

  const TextFile& file_;
  std::size_t index_ = 0;
  std::string_view part_;
  std::string module_;
  TprDump dump_;
};

}  // namespace

std::string TprDump::word(const std::string& key) const {
  const auto found = options.find(key);
  return found == options.end() || found->second.empty() ? "" : lowerCase(found->second.front());
}

double TprDump::number(const std::string& key) const {
  const std::optional<double> value = parseReal(word(key));
  if (!value) {
    fail(fmt::format("its dump gives no number for {}", key));
  }
  return *value;
}

std::vector<double> TprDump::numbers(const std::string& key, std::size_t count) const {
  std::vector<double> values;
  for (const std::string& text : options.contains(key) ? options.at(key) : std::vector<std::string>{}) {
    if (const std::optional<double> value = parseReal(text)) {
      values.push_back(*value);
    }
  }
  if (values.size() != count) {
    fail(fmt::format("its dump gives {} numbers for {}, and not {}", values.size(), key, count));
  }
  return values;
}

std::int64_t TprDump::longInteger(const std::string& key) const {
  std::int64_t value = 0;
  if (!boost::conversion::try_lexical_convert(word(key), value)) {
    fail(fmt::format("its dump gives no whole number for {}", key));
  }
  return value;
}

int TprDump::integer(const std::string& key) const {
  return static_cast<int>(std::clamp<double>(number(key), -1, std::numeric_limits<int>::max()));
}

bool TprDump::isNonzero(const std::string& key) const {
  return options.contains(key) && std::ranges::any_of(options.at(key), [](const std::string& text) {
           return parseReal(text).value_or(0) != 0;
         });
}

void TprDump::fail(std::string_view cause) const { throw InputError(fmt::format("{}: {}", fileName, cause)); }

TprDump readTprDump(const TextFile& file) { return DumpReader(file).read(); }

}  // namespace pmecheck::formats::gromacs
