#include <array>

#include "base/text_file.h"
#include "diff/readers/series_reader.h"

namespace pmecheck::diff {
namespace {

/// Rows L0 to L9, first with headings and then with each step's values.
class MdenReader : public SeriesReader {
 public:
  MdenReader(LineReader& lineSource, Terms& termList) : SeriesReader(lineSource, termList) { startStep = 1; }

 private:
  void take(std::string_view line) override {
    line = trimmed(line);
    if (line.empty()) {
      return;
    }
    if (line.size() < 2 || line[0] != 'L' || line[1] < '0' || line[1] > '9') {
      if (!lines.isUnended()) {
        lines.fail("does not start with L0 to L9, as the rows of an mden do");
      }
      run.ending = RunInfo::Ending::open;
      return;
    }
    row_ = static_cast<std::size_t>(line[1] - '0');
    std::vector<Term>& headings = headings_[row_];
    if (headings.empty() && !hasBegun()) {
      for (const std::string_view word : wordsOf(line.substr(2))) {
        headings.push_back(terms.named(word));
      }
      lastRow_ = row_;
      return;
    }
    fields_.split(line.substr(2));
    const std::vector<Number>& numbers = fields_.numbers;
    if (!isWholeRow(numbers.size(), headings.size())) {
      return;
    }
    if (row_ == 0 && numbers.size() >= 2) {
      begin(stepOf(numbers[0].value), Block::step, numbers[1].value);
    }
    for (std::size_t i = row_ == 0 ? 1 : 0; i < numbers.size(); ++i) {
      add(headings[i], numbers[i]);
    }
  }

  void finish() override {
    if (row_ != lastRow_) {
      run.ending = RunInfo::Ending::open;
    }
  }

  std::array<std::vector<Term>, 10> headings_;
  Fields fields_;
  std::size_t row_ = 0;
  std::size_t lastRow_ = 0;
};

}  // namespace

std::unique_ptr<SeriesReader> readMden(LineReader& lines, Terms& terms) {
  return std::make_unique<MdenReader>(lines, terms);
}

}  // namespace pmecheck::diff
