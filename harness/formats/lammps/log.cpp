#include "formats/lammps/log.h"

#include <algorithm>
#include <charconv>
#include <vector>

#include "base/line_reader.h"

namespace pmecheck::formats::lammps {
namespace {

/// Empty for a line that is no row of the table: warnings come between them.
Log::Row rowOf(const std::vector<std::string_view>& headings, const std::vector<std::string_view>& words) {
  Log::Row row;
  for (std::size_t k = 0; words.size() == headings.size() && k < words.size(); ++k) {
    if (std::from_chars(words[k].begin(), words[k].end(), row[std::string(headings[k])]).ptr !=
        words[k].end()) {
      return {};
    }
  }
  return row;
}

void readPrecision(std::string_view line, Log& log) {
  const std::string text = lowerCase(line);
  // In the words of PPPM and Kokkos, of the GPU package, and of the Intel package.
  const auto names = [&](const std::string& precision) {
    return text.starts_with("using " + precision + " precision") ||
           text.ends_with("(" + precision + " precision)") || text == "precision: " + precision;
  };
  log.hasFloatPairs = log.hasFloatPairs || names("single") || names("mixed");
}

/// What stands between two marks on the first line that has the first, from some place on.
std::string between(std::string_view text, std::size_t from, std::string_view start,
                    std::initializer_list<std::string_view> ends) {
  const std::size_t place = text.find(start, from);
  std::string_view rest = place == std::string_view::npos ? "" : text.substr(place + start.size());
  rest = rest.substr(0, rest.find('\n'));
  for (const std::string_view end : ends) {
    rest = rest.substr(0, rest.find(end));
  }
  return printable(trimmed(rest));
}

std::string cardOf(std::string_view text) {
  // Kokkos calls the host its device in a build without GPUs, but then lists no card.
  if (contains(text, "pair lj/cut/coul/long/kk") && contains(text, "kokkos_device")) {
    return between(text, 0, "Kokkos::Cuda[ 0 ]", {" capability", " : "});
  }
  return between(text, text.find("Using acceleration for lj/cut/coul/long"), "\nDevice 0:", {","});
}

}  // namespace

Log readLog(const TextFile& file) {
  Log log{.card = cardOf(file.text())};
  std::vector<std::string_view> headings;
  for (std::size_t index = 0; index < file.lineCount(); ++index) {
    const std::string_view line = trimmed(file.line(index));
    if (line.starts_with("Loop time")) {
      return log;
    }
    if (line.starts_with("Step ")) {
      headings = wordsOf(line);
    } else if (headings.empty()) {
      readPrecision(line, log);
    } else if (Log::Row row = rowOf(headings, wordsOf(line)); !row.empty()) {
      const double step = row.at("Step");
      if (!(step >= 0 && step <= std::numeric_limits<int>::max())) {
        file.fail(index, "this is no number of a step");
      }
      log.rows[static_cast<int>(step)] = std::move(row);
    }
  }
  file.fail("stops before the end of the run");
}

}  // namespace pmecheck::formats::lammps
