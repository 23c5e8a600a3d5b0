#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text_file.h"
#include "diff/readers/lammps_input.h"
#include "diff/readers/series_reader.h"

namespace pmecheck::diff {
namespace {

using Words = LammpsInput::Words;

bool isNumber(std::string_view word) { return wholeNumber(word).has_value(); }

/// Of "[Step, 'Temp', c_a[1], ]". The log's warnings stand among such lines, so it is no YAML document.
std::vector<std::string_view> itemsOfList(std::string_view line) {
  const std::size_t open = line.find('[');
  std::vector<std::string_view> items;
  for (line = line.substr(open + 1, line.rfind(']') - open - 1); !line.empty();) {
    std::string_view item = line.substr(0, line.find(','));
    line.remove_prefix(std::min(item.size() + 1, line.size()));
    item = trimmed(item);
    if (!item.empty()) {
      items.push_back(item.size() > 2 && (item[0] == '\'' || item[0] == '"') ? item.substr(1, item.size() - 2)
                                                                             : item);
    }
  }
  return items;
}

/// Thermo output in the styles one, custom, multi and yaml.
class LammpsReader : public SeriesReader {
 public:
  LammpsReader(LineReader& lineSource, Terms& termList) : SeriesReader(lineSource, termList), input_(run) {
    run.ending = RunInfo::Ending::open;
  }

 private:
  /// What tells the step of a row.
  enum class Clock : std::uint8_t { step, time, rows };

  void take(std::string_view line) override {
    line = trimmed(line.substr(0, line.find('#')));
    if (line.empty()) {
      return;
    }
    // With `timer off` there is no loop time.
    if (line.starts_with("Loop time") || line.starts_with("Nlocal:") ||
        line.starts_with("Minimization stats") || line.starts_with("Total wall time") || line == "...") {
      endRun();
      run.ending = hasFailed_ ? run.ending : RunInfo::Ending::closed;
    } else if (lines.isUnended() && isRunning_) {
      return;
    } else if (line.starts_with("ERROR")) {
      complain(line);
      hasFailed_ = true;
      run.ending = RunInfo::Ending::open;
    } else if (line.starts_with("WARNING")) {
      if (isRunning_) {
        complain(line);
      }
    } else if (line.ends_with("Mbytes")) {
      endRun();
      run.ending = RunInfo::Ending::open;
      expectsHeadings_ = true;
    } else if (line.starts_with("keywords: [")) {
      takeHeadings(itemsOfList(line));
    } else if (isRunning_ && line.starts_with("- [")) {
      takeRow(itemsOfList(line));
    } else {
      takeWords(line, wordsOf(line));
    }
  }

  void takeWords(std::string_view line, Words words) {
    if (isRunning_ && takeRow(words)) {
      return;
    }
    if (words.size() > 2 && line.starts_with("---") && words[1] == "Step") {
      if (!isRunning_) {
        startRun();
      }
      begin(stepOf(wholeNumber(words[2]).value_or(Number{}).value), Block::step);
    } else if (std::exchange(expectsOutcome_, contains(line, "next-to-last, final"))) {
      begin(lastStep(), Block::outcome);
      add(terms.named("PotEng"), wholeNumber(words.back()).value_or(Number{}));
    } else if (isRunning_ && headings_.empty() && words.size() > 2 && words[1] == "=") {
      takeTerms(words);
    } else if (areHeadings(words)) {
      takeHeadings(words);
    } else if (expectsHeadings_ && words.size() == lastWords_.size() &&
               std::ranges::all_of(words, isNumber)) {
      // Headings that the user chose show only by the row under them.
      const std::vector<std::string> labels = std::exchange(lastWords_, {});
      takeHeadings(std::vector<std::string_view>(labels.begin(), labels.end()));
      takeRow(words);
    } else {
      if (expectsHeadings_ && line.find_first_of(":=") == std::string_view::npos &&
          std::ranges::none_of(words, isNumber)) {
        lastWords_.assign(words.begin(), words.end());
      }
      if (words.size() > 1 && (words[0] == "run" || words[0] == "minimize")) {
        endRun();
      }
      input_.take(line, words);
    }
  }

  /// They follow the memory use, but for what a fix says first. `run pre no` prints them alone.
  [[nodiscard]] bool areHeadings(Words words) const {
    // Old versions head a column with the bare name of its compute, which may be a number.
    const bool isProse = std::ranges::any_of(words, [&](std::string_view word) {
      return word.ends_with(':') || word == "=" || word.starts_with("--") ||
             (!expectsHeadings_ && wholeNumber(word));
    });
    const auto isKnown = [](std::string_view word) {
      return word[0] < 'a'
                 ? roleOf(keyOf(word)) != Role::other || isAmong(word, "Step Elapsed Elaplong Atoms")
                 : startsWithAny(word, "c_ f_ v_");
    };
    const auto known = static_cast<std::size_t>(expectsHeadings_ ? std::ranges::count_if(words, isKnown) : 0);
    return !isProse && (2 * known > words.size() || (known > 0 && std::ranges::count(words, "Step") > 0) ||
                        (!isRunning_ && words[0] == "Step") || std::ranges::equal(words, labels_));
  }

  void startRun() {
    endRun();
    isRunning_ = true;
    expectsHeadings_ = false;
    hasFailed_ = false;
    rows_ = 0;
    run.ending = RunInfo::Ending::open;
    conditions = input_.startRun();
    isMinimising = input_.isMinimising();
    timeStep = input_.picosecondsPerStep();
  }

  void endRun() {
    if (std::exchange(isRunning_, false)) {
      headings_.clear();
      endSegment();
    }
  }

  Term termOf(std::string_view heading) {
    const std::string definition = input_.definitionOf(heading);
    return definition == LammpsInput::kIterations ? terms.keyed(definition, heading)
                                                  : terms.defined(heading, definition);
  }

  void takeHeadings(Words words) {
    startRun();
    labels_.assign(words.begin(), words.end());
    for (const std::string_view word : words) {
      headings_.push_back(termOf(word));
    }
    clock_ = Clock::rows;
    for (const std::string_view name : {"Time", "Elapsed", "Elaplong", "Step"}) {
      if (const auto found = std::ranges::find(words, name); found != words.end()) {
        clock_ = name == "Time" ? Clock::time : Clock::step;
        clockColumn_ = static_cast<std::size_t>(found - words.begin());
      }
    }
  }

  /// "TotEng = 1.0 KinEng = 2.0"
  void takeTerms(Words words) {
    for (std::size_t i = 0; i + 2 < words.size() && words[i + 1] == "="; i += 3) {
      if (const std::optional<Number> number = wholeNumber(words[i + 2])) {
        add(termOf(words[i]), *number);
      }
    }
  }

  [[nodiscard]] std::int64_t stepOfRow() const {
    if (clock_ == Clock::step) {
      return stepOf(row_[clockColumn_].value);
    }
    // Neither a minimiser nor a time step that adapts keeps time and steps in proportion.
    const double steps =
        clock_ == Clock::time ? (row_[clockColumn_].value - firstTime_) / input_.timeStep() : 0;
    const bool isWhole = std::abs(steps - std::round(steps)) < 1e-3 + 1e-7 * std::abs(steps);
    if (rows_ > 0 && isWhole && stepOf(steps) > lastStep()) {
      return stepOf(steps);
    }
    return rows_ == 0
               ? 0
               : stepOf(static_cast<double>(lastStep() + std::max<std::int64_t>(input_.interval(), 1)));
  }

  /// False for what else comes between the rows, such as the reports of fixes.
  bool takeRow(Words words) {
    if (words.size() != headings_.size() || words.empty()) {
      return false;
    }
    row_.clear();
    for (const std::string_view word : words) {
      const std::optional<Number> number = wholeNumber(word);
      if (!number) {
        return false;
      }
      row_.push_back(*number);
    }
    if (clock_ == Clock::step && row_[clockColumn_].form != Number::Form::integer) {
      return false;
    }
    firstTime_ = rows_ == 0 && clock_ == Clock::time ? row_[clockColumn_].value : firstTime_;
    begin(stepOfRow(), Block::step);
    ++rows_;
    restoreDigits(row_);
    for (std::size_t i = 0; i < row_.size(); ++i) {
      if (clock_ != Clock::step || i != clockColumn_) {
        add(headings_[i], row_[i]);
      }
    }
    return true;
  }

  LammpsInput input_;
  std::vector<Term> headings_;
  std::vector<std::string> labels_;  ///< of the latest headings
  std::vector<std::string> lastWords_;
  std::vector<Number> row_;
  Clock clock_ = Clock::step;
  std::size_t clockColumn_ = 0;
  std::size_t rows_ = 0;  ///< in this run
  double firstTime_ = 0;
  bool isRunning_ = false;
  bool hasFailed_ = false;
  bool expectsHeadings_ = false;
  bool expectsOutcome_ = false;  ///< a minimiser's first and last energies come next
};

}  // namespace

std::unique_ptr<SeriesReader> readLammpsLog(LineReader& lines, Terms& terms) {
  return std::make_unique<LammpsReader>(lines, terms);
}

}  // namespace pmecheck::diff
