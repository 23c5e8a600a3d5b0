#include "formats/amber/mask.h"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <functional>
#include <set>

#include "base/errors.h"
#include "base/fortran.h"

namespace pmecheck::formats {
namespace {

using Selection = std::vector<bool>;

// NOLINTBEGIN(misc-no-recursion): a mask nests, to a limited depth
class Parser {
 public:
  Parser(const System& topology, std::string_view mask, std::string_view source)
      : topology_(&topology), mask_(mask), rest_(mask), source_(source) {}

  Selection parse() {
    Selection selection = either(0);
    if (!rest_.empty()) {
      fail(fmt::format("is not understood from '{}' on; distances, types and elements are not implemented",
                       rest_));
    }
    return selection;
  }

 private:
  static constexpr int kDeepest = 64;

  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError(fmt::format("{}: the mask '{}' {}", source_, mask_, cause));
  }

  bool take(char symbol) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\n"), rest_.size()));
    const bool isThere = rest_.starts_with(symbol);
    rest_.remove_prefix(isThere ? 1 : 0);
    return isThere;
  }

  static Selection joined(Selection a, const Selection& b, const auto& operation) {
    std::transform(a.begin(), a.end(), b.begin(), a.begin(), operation);
    return a;
  }

  Selection either(int depth) {
    Selection selection = both(depth);
    while (take('|')) {
      selection = joined(std::move(selection), both(depth), std::logical_or{});
    }
    return selection;
  }

  Selection both(int depth) {
    Selection selection = operand(depth);
    while (take('&')) {
      selection = joined(std::move(selection), operand(depth), std::logical_and{});
    }
    return selection;
  }

  Selection operand(int depth) {
    if (depth > kDeepest) {
      fail("nests too deeply");
    }
    Selection selection(topology_->atoms.size(), true);
    if (take('!')) {
      selection = operand(depth + 1);
      selection.flip();
    } else if (take('(')) {
      selection = either(depth + 1);
      if (!take(')')) {
        fail("lacks a ')'");
      }
    } else if (!take('*')) {
      const bool hasResidues = take(':');
      if (hasResidues) {
        selection = list(Level::residues);
      }
      if (take('@')) {
        selection = joined(std::move(selection), list(Level::atoms), std::logical_and{});
      } else if (!hasResidues) {
        fail("needs ':' before residues and '@' before atoms");
      }
    }
    return selection;
  }

  enum class Level : std::uint8_t { residues, atoms };
  enum class Kind : std::uint8_t { numbers, name };

  Selection list(Level level) {
    Selection selection(topology_->atoms.size());
    std::set<Kind> kinds;
    for (bool more = true; more; more = take(',')) {
      take(' ');
      const std::string item(rest_.substr(0, rest_.find_first_of(" \t\n,@:&|!()<>%/")));
      rest_.remove_prefix(item.size());
      if (item.empty()) {
        fail("lacks a number or a name in a list; types and elements are not implemented");
      }
      kinds.insert(add(level, item, selection));
    }
    if (kinds.size() > 1) {
      fail("has numbers and names in one list, where sander would drop the numbers; join two lists with '|'");
    }
    return selection;
  }

  Kind add(Level level, std::string item, Selection& selection) const {
    const std::size_t dash = item.find('-');
    const std::optional<int> first = parseInteger(item.substr(0, dash));
    const std::optional<int> last = dash == std::string::npos ? first : parseInteger(item.substr(dash + 1));
    if (first && (!last || *last < *first)) {
      fail(fmt::format("has the bad range '{}'", item));
    }
    if (item.find('=') < item.size() - 1 || (item.starts_with('*') && item.size() > 1)) {
      fail(fmt::format("has '{}', in which sander would ignore what follows the wildcard", item));
    }
    if (item.find('[') != std::string::npos) {
      fail("has a '[', which is not implemented");
    }
    std::ranges::replace(item, '=', '*');
    for (int index = 0; const System::Atom& atom : topology_->atoms) {
      const int number = 1 + (level == Level::atoms ? index : atom.residue);
      const std::string& name = level == Level::atoms ? atom.name : topology_->residueNames[atom.residue];
      if (first && last ? number >= *first && number <= *last
                        : fnmatch(item.c_str(), name.c_str(), FNM_NOESCAPE | FNM_CASEFOLD) == 0) {
        selection[index] = true;
      }
      ++index;
    }
    return first ? Kind::numbers : Kind::name;
  }

  const System* topology_;
  std::string_view mask_;
  std::string_view rest_;
  std::string_view source_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::vector<bool> selectAtoms(const System& topology, std::string_view mask, std::string_view source) {
  return Parser(topology, mask, source).parse();
}

}  // namespace pmecheck::formats
