#include "formats/xyz/xyz.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/split.hpp>
#include <memory>

#include "base/fortran.h"
#include "base/line_reader.h"
#include "formats/digits.h"
#include "system/setup.h"

namespace pmecheck::formats {
namespace {

/// The value of a key in a comment line in lower case, which may be quoted or in brackets.
std::string valueOf(const std::string& comment, std::string_view key) {
  for (std::size_t at = comment.find(key); at != std::string::npos; at = comment.find(key, at + 1)) {
    std::string_view rest = trimmed(std::string_view(comment).substr(at + key.size()));
    if ((at > 0 && std::isspace(static_cast<unsigned char>(comment[at - 1])) == 0) ||
        !rest.starts_with('=')) {
      continue;
    }
    rest = trimmed(rest.substr(1));
    const std::size_t opening =
        rest.empty() ? std::string_view::npos : std::string_view("\"'[{").find(rest.front());
    if (opening == std::string_view::npos) {
      return std::string(rest.substr(0, rest.find_first_of(" \t")));
    }
    std::string value(
        rest.substr(1, rest.find(rest.starts_with("[[") ? "]]" : std::string(1, "\"']}"[opening]), 1) - 1));
    std::ranges::replace_if(value, [](char c) { return c == ',' || c == '[' || c == ']'; }, ' ');
    return value;
  }
  return {};
}

class XyzReader {
 public:
  explicit XyzReader(const Path& path) : lines_(path) {}

  std::optional<Frame> next() {
    std::string_view line;
    while (trimmed(line).empty()) {
      if (!lines_.next(line)) {
        return {};
      }
    }
    const int atoms = parseInteger(line).value_or(0);
    if (atoms < 1 || atoms > kMostAtoms) {
      lines_.fail(
          fmt::format("a frame of extended XYZ starts with its number of atoms, from 1 to {}", kMostAtoms));
    }
    const std::string comment = lowerCase(nextLine());
    const std::string lattice = valueOf(comment, "lattice");
    const std::vector<std::string_view> box = wordsOf(lattice);
    if (box.size() != 9) {
      lines_.fail("the comment line needs the box as Lattice=\"ax ay az bx by bz cx cy cz\"");
    }
    const std::array vectors{vectorAt(box, 0, nullptr), vectorAt(box, 3, nullptr), vectorAt(box, 6, nullptr)};
    const auto [positionColumn, forceColumn, width] = columnsIn(valueOf(comment, "properties"));
    step_ = std::max(step_ + 1, parseInteger(valueOf(comment, "step")).value_or(0));
    Frame frame{.step = step_};
    for (int atom = 0; atom < atoms; ++atom) {
      const std::vector<std::string_view> words = wordsOf(nextLine());
      if (words.size() != width) {
        lines_.fail(fmt::format("{} columns, where Properties has {}", words.size(), width));
      }
      frame.positions.push_back(vectorAt(words, positionColumn, &positionDigits));
      frame.forces.push_back(vectorAt(words, forceColumn, &forceDigits));
    }
    turnIntoBox(vectors, frame);
    return frame;
  }

  Digits positionDigits;
  Digits forceDigits;

 private:
  std::string_view nextLine() {
    std::string_view line;
    if (!lines_.next(line)) {
      lines_.fail("the file ends inside a frame");
    }
    return line;
  }

  /// NaN is read, since it is the engine's fault and not the file's.
  Vec3d vectorAt(const std::vector<std::string_view>& words, std::size_t first, Digits* digits) const {
    const auto number = [&](std::size_t k) {
      const std::optional<double> value = parseReal(words[k]);
      if (!value && !contains(lowerCase(words[k]), "nan") && !contains(lowerCase(words[k]), "inf")) {
        lines_.fail(fmt::format("'{}' is no number", words[k]));
      }
      if (digits != nullptr && value) {
        digits->add(digitsOf(words[k]));
      }
      return value.value_or(std::nan(""));
    };
    return {number(first), number(first + 1), number(first + 2)};
  }

  /// The first column of the positions, that of the forces, and the number of columns.
  [[nodiscard]] std::array<std::size_t, 3> columnsIn(const std::string& properties) const {
    std::vector<std::string> parts;
    boost::split(parts, properties, [](char c) { return c == ':'; });
    std::optional<std::size_t> positions;
    std::optional<std::size_t> forces;
    std::size_t width = 0;
    for (std::size_t k = 0; k + 2 < parts.size(); k += 3) {
      const int count = std::max(parseInteger(parts[k + 2]).value_or(0), 0);
      positions = count == 3 && (parts[k] == "pos" || parts[k] == "positions") ? width : positions;
      forces = count == 3 && (parts[k] == "forces" || parts[k] == "force") ? width : forces;
      width += count;
    }
    if (!positions || !forces) {
      lines_.fail(
          "the comment line needs positions and forces, as in Properties=species:S:1:pos:R:3:forces:R:3");
    }
    return {*positions, *forces, width};
  }

  LineReader lines_;
  int step_ = -1;
};

}  // namespace

FrameSource readXyz(const Path& path) {
  return [reader = std::make_shared<XyzReader>(path)] { return reader->next(); };
}

Arithmetic withXyzRounding(Arithmetic arithmetic, const Path& path) {
  // %g drops trailing zeros, and the first frame may be a lattice of round numbers.
  XyzReader reader(path);
  reader.next();
  reader.next();
  arithmetic.lastPlaceOfPositions = reader.positionDigits.lastPlace();
  arithmetic.writtenPositions = reader.positionDigits.share();
  arithmetic.lastPlaceOfForces = reader.forceDigits.lastPlace();
  arithmetic.writtenForces = reader.forceDigits.share();
  return arithmetic;
}

}  // namespace pmecheck::formats
