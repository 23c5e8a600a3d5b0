#include <fmt/format.h>

#include <boost/tokenizer.hpp>

#include "diff/readers/kind.h"
#include "diff/readers/series_reader.h"

namespace pmecheck::diff {
namespace {

/// What StateDataReporter writes, also after a spreadsheet has saved it again.
class OpenmmReader : public SeriesReader {
 public:
  OpenmmReader(LineReader& lineSource, Terms& termList) : SeriesReader(lineSource, termList) {
    run.energyUnit = kKilojoule;
    startStep = 0;
  }

 private:
  void take(std::string_view line) override {
    if (headings_.empty()) {
      if (isOpenmmHeading(line)) {
        takeHeadings(trimmed(line));
      }
    } else if (line.find_first_not_of(" \t,;\"") != std::string_view::npos &&
               !trimmed(line).starts_with('#')) {
      takeRow(line);
    }
  }

  [[nodiscard]] std::vector<std::string> cellsOf(std::string_view line) const {
    const boost::escaped_list_separator<char> rules("", std::string(1, separator_), "\"");
    const boost::tokenizer<boost::escaped_list_separator<char>, std::string_view::const_iterator> cells(
        line, rules);
    std::vector<std::string> kept(cells.begin(), cells.end());
    while (!kept.empty() && trimmed(kept.back()).empty()) {
      kept.pop_back();
    }
    return kept;
  }

  void takeHeadings(std::string_view line) {
    const std::size_t mark = line.find_first_of(",;\t");
    separator_ = contains(line, "\" \"") ? ' ' : ',';
    separator_ = mark == std::string_view::npos ? separator_ : line[mark];
    for (const std::string& cell : cellsOf(line)) {
      std::string_view name = trimmed(cell);
      name = trimmed(name.substr(0, name.find('(')).substr(name.starts_with('#') ? 1 : 0));
      const std::string key = keyOf(name);
      stepColumn_ = key == "step" ? headings_.size() : stepColumn_;
      timeColumn_ = key == "time" ? headings_.size() : timeColumn_;
      run.energyUnit = contains(lowerCase(cell), "kcal") ? 1 : run.energyUnit;
      headings_.push_back(terms.named(name));
      isUsed_.push_back(!key.empty() && roleOf(key) != Role::performance);
    }
    run.countsTime = !stepColumn_ && timeColumn_;
    if (!stepColumn_ && !timeColumn_) {
      lines.fail("has neither a Step nor a Time column, so its rows cannot be aligned; report one of them");
    }
  }

  void takeRow(std::string_view line) {
    const std::vector<std::string> cells = cellsOf(line);
    if (!isWholeRow(cells.size(), headings_.size())) {
      return;
    }
    row_.assign(cells.size(), {});
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::optional<Number> number = wholeNumber(cells[i]);
      if (isUsed_[i] && !number) {
        lines.fail(
            fmt::format("'{}' under {} is not a number{}", cells[i].substr(0, 40), terms.name(headings_[i]),
                        contains(cells[i], ",") ? "; save it with a decimal point and no grouping" : ""));
      }
      row_[i] = isUsed_[i] ? number.value_or(Number{}) : Number{};
    }
    restoreDigits(row_);
    const std::optional<double> time = timeColumn_ ? std::optional(row_[*timeColumn_].value) : std::nullopt;
    const double step = stepColumn_ ? row_[*stepColumn_].value : time.value_or(0) * kTicksPerPs;
    // Up to the first row, the time tells how long the steps were.
    timeStep = !hasBegun() && time && step > 0 ? std::optional(*time / step) : std::nullopt;
    begin(stepOf(step), Block::step, time);
    for (std::size_t i = 0; i < row_.size(); ++i) {
      if (isUsed_[i] && i != stepColumn_) {
        add(headings_[i], row_[i]);
      }
    }
  }

  std::vector<Term> headings_;
  std::vector<bool> isUsed_;
  std::vector<Number> row_;
  std::optional<std::size_t> stepColumn_;
  std::optional<std::size_t> timeColumn_;
  char separator_ = ',';
};

}  // namespace

std::unique_ptr<SeriesReader> readOpenmmCsv(LineReader& lines, Terms& terms) {
  return std::make_unique<OpenmmReader>(lines, terms);
}

}  // namespace pmecheck::diff
