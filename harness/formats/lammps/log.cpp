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

std::string cardOf(const TextFile& file) {
  const std::string_view text = file.text();
  // "Device 0: NVIDIA H100, 132 CUs, ..." follows this.
  const std::size_t device = text.find("\nDevice ", text.find("Using acceleration for lj/cut/coul/long"));
  if (device != std::string_view::npos) {
    const std::string_view line = text.substr(device + 1, text.find_first_of(",\n", device + 1) - device - 1);
    return printable(trimmed(line.substr(line.find(':') + 1)));
  }
  // Kokkos calls the host its device in a build without GPUs.
  const bool hasKokkosGpu = contains(text, " GPU(s) per node") && !contains(text, "up to 0 GPU(s)");
  return hasKokkosGpu && contains(text, "pair lj/cut/coul/long/kk") && contains(text, "kokkos_device")
             ? "a GPU that Kokkos does not name"
             : "";
}

}  // namespace

Log readLog(const TextFile& file) {
  Log log{.card = cardOf(file)};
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
