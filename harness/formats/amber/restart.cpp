#include "formats/amber/restart.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "base/errors.h"
#include "base/fortran.h"
#include "system/system.h"

namespace pmecheck::formats {
namespace {

constexpr std::size_t kWidth = 12;
constexpr int kDigits = 7;

using Triple = std::array<double, 3>;

/// Appends a line's one or two triples. Columns may run together, so they are cut by width.
void readTriples(const TextFile& file, std::size_t index, std::vector<Triple>& triples) {
  const std::string_view line = file.line(index);
  if (line.size() != 3 * kWidth && line.size() != 6 * kWidth) {
    file.fail(index, "does not hold three or six numbers of 12 columns each; is the file cut short?");
  }
  for (std::size_t field = 0; field * kWidth < line.size(); ++field) {
    const std::string_view text = line.substr(field * kWidth, kWidth);
    const std::optional<double> value = parseReal(text);
    if (!value || text.find('.') == std::string_view::npos) {
      file.fail(index, fmt::format("'{}' is not a number with a decimal point", trimmed(text)));
    }
    if (field % 3 == 0) {
      triples.emplace_back();
    }
    triples.back()[field % 3] = *value;
  }
}

void appendTriples(std::string& text, const std::vector<Triple>& triples) {
  for (std::size_t i = 0; i < triples.size(); ++i) {
    for (const double value : triples[i]) {
      text += formatFixed(value, kWidth, kDigits);
      if (text.back() == '*') {
        throw RunError(fmt::format("the value {} does not fit an ASCII restart file", value));
      }
    }
    if (i % 2 == 1 || i + 1 == triples.size()) {
      text += '\n';
    }
  }
}

}  // namespace

Restart readRestart(const TextFile& file) {
  const std::string_view header = file.lineCount() > 1 ? trimmed(file.line(1)) : "";
  const std::size_t gap = std::min(header.find(' '), header.size());
  const std::optional<int> atoms = parseInteger(header.substr(0, gap));
  const std::string_view rest = trimmed(header.substr(gap));
  const std::optional<double> time = rest.empty() ? 0.0 : parseReal(rest.substr(0, rest.find(' ')));
  if (!atoms || !time) {
    file.fail(1, "should give the number of atoms and the time; is this an ASCII restart file?");
  }
  if (*atoms < 1 || *atoms > kMostAtoms) {
    file.fail(1, fmt::format("gives {} atoms; 1 to {} are supported", *atoms, kMostAtoms));
  }

  Restart restart;
  restart.fileName = file.name();
  restart.title = file.line(0);
  restart.time = *time;
  const auto count = static_cast<std::size_t>(*atoms);
  std::vector<std::size_t> lines;
  for (std::size_t i = 2; i < file.lineCount(); ++i) {
    if (!file.line(i).empty()) {
      lines.push_back(i);
    }
  }
  const std::size_t block = (count + 1) / 2;
  if (lines.size() != block + 1 && lines.size() != 2 * block + 1) {
    file.fail(fmt::format(
        "has {} lines of numbers, but {} atoms and a box need {}, or {} with velocities; the file is "
        "cut short or has no box",
        lines.size(), count, block + 1, 2 * block + 1));
  }
  for (std::size_t k = 0; k + 1 < lines.size(); ++k) {
    std::vector<Triple>& triples = k < block ? restart.positions : restart.velocities;
    readTriples(file, lines[k], triples);
    if (triples.size() != std::min(2 * (k % block + 1), count)) {
      file.fail(lines[k], fmt::format("does not fit a file of {} atoms", count));
    }
  }
  std::vector<Triple> box;
  readTriples(file, lines.back(), box);
  restart.lengths = box.front();
  if (box.size() == 1) {
    file.fail(lines.back(), "gives the box's lengths but not its three angles");
  }
  restart.angles = box.back();
  return restart;
}

std::string formatRestart(const Restart& restart) {
  std::string text = fmt::format("{:<80.80}\n{:5d}{}\n", restart.title, restart.positions.size(),
                                 formatExponent(restart.time, 15, kDigits));
  appendTriples(text, restart.positions);
  appendTriples(text, restart.velocities);
  appendTriples(text, {restart.lengths, restart.angles});
  return text;
}

}  // namespace pmecheck::formats
