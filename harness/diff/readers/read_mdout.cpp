#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "diff/readers/kind.h"
#include "diff/readers/series_reader.h"

namespace pmecheck::diff {
namespace {

using Ending = RunInfo::Ending;

SettingKind kindOfSetting(std::string_view name) {
  if (isAmong(name, "natom nres nbonh ntheth nphih")) {
    return SettingKind::system;
  }
  if (isAmong(name, "nstlim maxcyc")) {
    return SettingKind::length;
  }
  if (isAmong(
          name,
          "ntpr ntwr ntwx ntwv ntwe ntwf ntxo ntrx ntave ioutfm iwrap ntwprt nsnb skinnb verbose timlim")) {
    return SettingKind::output;
  }
  return name == "ig" ? SettingKind::seed : SettingKind::physics;
}

std::string_view withoutIndent(std::string_view text) {
  // Half of an mdout is blanks.
  while (text.size() >= 4 && std::memcmp(text.data(), "    ", 4) == 0) {
    text.remove_prefix(4);
  }
  while (!text.empty() && (text.front() == ' ' || text.front() == '\t')) {
    text.remove_prefix(1);
  }
  return text;
}

class MdoutReader : public SeriesReader {
 public:
  enum class Extent : std::uint8_t { whole, excerpt };

  MdoutReader(LineReader& lineSource, Terms& termList, Extent extent) : SeriesReader(lineSource, termList) {
    startStep = 1;
    run.isExcerpt = extent == Extent::excerpt;
    run.ending = !run.isExcerpt && hasMdoutHeader(lines.head()) ? Ending::open : Ending::unknown;
  }

 private:
  enum class Section : std::uint8_t { header, echo, block, between, timings };

  /// The label that came next the last time, which saves looking it up.
  struct Successor {
    std::string label;
    Term term = 0;
  };

  void take(std::string_view raw) override {
    const std::string_view line = withoutIndent(raw);
    if (line.empty()) {
      isAfterGap_ = true;
    } else if (line.front() == '|') {
      takeComment(line);
    } else if ((line.front() == '-' || line.front() == '=') &&
               (line.starts_with("---") || line.starts_with("==="))) {
      section_ = section_ == Section::block ? Section::between : section_;
    } else if (lines.isUnended() && run.ending == Ending::open) {
      checkMessage(line);
    } else {
      takeText(line);
      isAfterGap_ = false;
    }
  }

  void takeText(std::string_view line) {
    if (takeStep(line)) {
      return;
    }
    if (run.isExcerpt && needsUnnamedStep(line)) {
      beginBlock(PrintedStep::kUnknownStep);
    }
    hasOtherText_ = true;
    if (!hasBegun()) {
      takeHeader(line);
    } else if (section_ != Section::timings) {
      takeResult(line);
    }
    if (hasOtherText_) {
      checkMessage(line);
    }
  }

  /// Before the results stand the user's own words and file names, so there only the engine's capitals count.
  void checkMessage(std::string_view line) {
    if (run.isExcerpt || isInResults_ || hasBegun() ||
        (section_ != Section::echo &&
         (contains(line, "ERROR") || contains(line, "BOMB") || contains(line, "Error:")))) {
      checkWording(line);
    }
  }

  void takeComment(std::string_view line) {
    checkMessage(line);
    if (hasBegun()) {
      run.ending = contains(line, "wallclock") && run.ending != Ending::unknown ? Ending::closed : run.ending;
      return;
    }
    if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
      if (const std::string role = keyOf(line.substr(1, colon - 1));
          isAmong(role, "mdin parm inpcrd refc mdcrd mdfrc")) {
        run.files[role] = trimmed(line.substr(colon + 1));
      }
    }
    if (const std::size_t open = line.find('['); open != std::string_view::npos && !run.precision) {
      run.precision = precisionNamed(line.substr(open + 1, line.find(']', open) - open - 1));
    }
    if (contains(line, "GPU IN USE") || contains(line, "Running AMBER/MPI")) {
      run.program += line;
    }
  }

  /// "NSTEP = 10 TIME(PS) = ...", or the row under a minimiser's "NSTEP ENERGY RMS GMAX NAME NUMBER".
  bool takeStep(std::string_view line) {
    if (line.front() == 'N' && line.starts_with("NSTEP")) {
      expectsRow_ = contains(line.substr(0, 24), "ENERGY") && !contains(line, "=");
      return expectsRow_ || takeDynamicsStep(line);
    }
    if (!std::exchange(expectsRow_, false) && !(run.isExcerpt && isMinimiserRow(line))) {
      return false;
    }
    fields_.split(line);
    if (fields_.numbers.size() < 4) {
      return false;
    }
    isMinimising = true;
    beginBlock(stepAt(fields_.numbers[0]));
    add(terms.named("ENERGY"), fields_.numbers[1]);
    add(terms.named("RMS"), fields_.numbers[2]);
    add(terms.named("GMAX"), fields_.numbers[3]);
    return true;
  }

  bool takeDynamicsStep(std::string_view line) {
    std::string_view rest = withoutIndent(line.substr(5));
    Number step;
    if (!rest.starts_with('=')) {
      return false;
    }
    rest = withoutIndent(rest.substr(1));
    const std::size_t length = scanNumber(rest, step);
    if (length == 0) {
      lines.fail("NSTEP has no number");
    }
    isMinimising = false;
    beginBlock(stepAt(step));
    takeTerms(rest.substr(length), Section::block);
    return true;
  }

  /// Old versions print asterisks from step 1,000,000 on.
  std::int64_t stepAt(const Number& number) {
    if (number.form != Number::Form::overflow) {
      return stepOf(number.value);
    }
    return lastStep() + (nextBlock_ == Block::step ? stepOf(settingValue("ntpr", 1)) : 0);
  }

  void beginBlock(std::int64_t step) {
    if (!hasBegun()) {
      interpretSettings();
    }
    // Each TI region has its own block under one FINAL RESULTS.
    const bool isRegion = nextBlock_ == Block::step && isAtOutcome_ && step == lastStep() && step > 1;
    const Block block = isRegion ? Block::outcome : nextBlock_;
    begin(step, block);
    setSamples(block == Block::summary ? samples_ : 0, block == Block::summary && isMean_);
    if (block != Block::step && run.ending == Ending::open &&
        (block == Block::outcome || static_cast<double>(step) >= settingValue("nstlim", 0))) {
      run.ending = Ending::summarised;
    }
    isAtOutcome_ = block == Block::outcome;
    nextBlock_ = Block::step;
    section_ = Section::block;
    previous_ = 0;
    firstLabels_.clear();
  }

  /// A dif may hold a step's energies without its NSTEP line.
  bool needsUnnamedStep(std::string_view line) {
    if (!isEnergyLine(line)) {
      return false;
    }
    const std::string firstLabel = keyOf(line.substr(0, line.find('=')));
    return section_ != Section::block || isAfterGap_ || std::ranges::count(firstLabels_, firstLabel) > 0;
  }

  void takeResult(std::string_view line) {
    if (line.find('=') != std::string_view::npos) {
      if (run.isExcerpt) {
        firstLabels_.push_back(keyOf(line.substr(0, line.find('='))));
      }
      hasOtherText_ = false;
      const bool isSoftCore =
          line.front() == 'S' && (line.starts_with("SC_") || line.starts_with("Softcore"));
      takeTerms(line, isSoftCore ? Section::block : section_);
    } else if (constexpr std::string_view estimate = "Ewald error estimate:"; line.starts_with(estimate)) {
      if (Number number; scanNumber(withoutIndent(line.substr(estimate.size())), number) > 0) {
        add(termAfterPrevious(estimate), number);
        hasOtherText_ = false;
      }
    } else if (contains(line, "A V E R A G E S") || contains(line, "F L U C T U A T I O N S") ||
               contains(line, "AVERAGES OVER")) {
      nextBlock_ = Block::summary;
      isMean_ = contains(line, "A V E R A G E S");
      fields_.split(line);
      samples_ = fields_.numbers.empty() ? samples_ : stepAt(fields_.numbers.front());
    } else if (line.starts_with("FINAL RESULTS")) {
      nextBlock_ = Block::outcome;
    } else if (line.ends_with("TIMINGS")) {
      section_ = Section::timings;
      run.ending = run.ending == Ending::unknown ? run.ending : Ending::closed;
    } else {
      section_ = line.starts_with("SG") ? section_ : Section::between;
      takeUnlabelled(line, section_);
    }
  }

  Term termAfterPrevious(std::string_view label) {
    if (successors_.size() <= previous_) {
      successors_.resize(previous_ + 1);
    }
    Successor& successor = successors_[previous_];
    if (successor.label != label || label.empty()) {
      successor = {std::string(label), terms.named(label)};
    }
    previous_ = successor.term + 1;
    return successor.term;
  }

  /// "BOND = 1.0 ANGLE = 2.0"
  void takeTerms(std::string_view rest, Section section) {
    for (std::size_t equals = rest.find('='); equals != std::string_view::npos; equals = rest.find('=')) {
      const std::string_view label = rest.substr(0, equals);
      rest = withoutIndent(rest.substr(equals + 1));
      Number number;
      if (const std::size_t length = scanNumber(rest, number); length > 0) {
        const Term term = termAfterPrevious(label);
        record(term, number, section);
        rest.remove_prefix(length);
        hasOtherText_ = hasOtherText_ || terms.role(term) >= Role::other;
      }
    }
    if (!rest.empty()) {
      takeUnlabelled(rest, section);
    }
  }

  void takeUnlabelled(std::string_view line, Section section) {
    hasOtherText_ = true;
    fields_.split(line);
    if (fields_.numbers.empty()) {
      return;
    }
    const Term term = terms.keyed(fields_.shape, "'" + std::string(trimmed(line).substr(0, 24)) + "...'");
    // Asterisks among words alone are a frame around a message.
    if (std::ranges::any_of(fields_.numbers,
                            [](const Number& n) { return n.form != Number::Form::overflow; })) {
      for (const Number& number : fields_.numbers) {
        record(term, number, section);
      }
    }
  }

  void record(Term term, const Number& number, Section section) {
    section == Section::block ? add(term, number) : defer(term, number);
  }

  void takeHeader(std::string_view line) {
    if (line.starts_with("Here is the input file")) {
      section_ = Section::echo;
    } else if (contains(line, "RESOURCE") && contains(line, "USE")) {
      section_ = Section::header;
    } else if (line.ends_with("TIMINGS") && run.ending == Ending::open) {
      run.ending = Ending::closed;
    } else if (line.starts_with("Amber") && section_ == Section::header && run.program.empty()) {
      run.program = keyOf(line);
    } else if (constexpr std::string_view seeding = "Setting random seed to"; contains(line, seeding)) {
      fields_.split(line.substr(line.find(seeding)));
      set("ig", fields_.spellings.empty() ? "" : fields_.spellings.front(), SettingKind::seed);
    } else if (contains(line, "=")) {
      takeSettings(line.substr(0, line.find('!')));
    } else if (section_ == Section::header && line.ends_with(".  RESULTS")) {
      isInResults_ = true;
    } else if (section_ == Section::header) {
      takeStatement(line);
    }
  }

  /// "ntx = 5, irest = 1"
  void takeSettings(std::string_view rest) {
    for (std::size_t equals = rest.find('='); equals != std::string_view::npos; equals = rest.find('=')) {
      std::string_view label = trimmed(rest.substr(0, equals));
      label = trimmed(label.substr(label.find_last_of(section_ == Section::echo ? ", \t" : ",") + 1));
      rest = withoutIndent(rest.substr(equals + 1));
      const bool isQuoted = rest.starts_with('\'') || rest.starts_with('"');
      const std::string_view text =
          rest.substr(0, isQuoted ? rest.find(rest.front(), 1) : rest.find_first_of(", \t"));
      rest.remove_prefix(text.size());
      const std::string name = lowerCase(label);
      if (name.starts_with("sum of charges")) {
        // Rounding the charges moves its later decimals.
        set(unused(name), fmt::format("{:.3f}", wholeNumber(text).value_or(Number{}).value),
            SettingKind::statement);
      } else {
        set(unused(section_ == Section::echo ? name + std::string(kAsTyped) : name), text,
            kindOfSetting(name));
      }
    }
  }

  /// "Number of triangulated 3-point waters found: 694"
  void takeStatement(std::string_view line) {
    fields_.split(line);
    std::vector<std::string_view> words = wordsOf(line);
    std::erase_if(words, wholeNumber);
    if (!fields_.numbers.empty() && !words.empty()) {
      set(unused(fmt::format("'{}'", fmt::join(words, " "))),
          fmt::format("{}", fmt::join(fields_.spellings, " ")), SettingKind::statement);
    }
  }

  std::string unused(const std::string& name) {
    if (!run.settings.contains(name) || name == "ig") {
      return name;
    }
    return fmt::format("{} ({})", name, ++repeats_[name] + 1);
  }

  void interpretSettings() {
    if (run.ending == Ending::unknown) {
      return;
    }
    const auto value = [&](const std::string& name) {
      return settingValue(name, settingValue(name + std::string(kAsTyped), 0));
    };
    if (value("dt") > 0) {
      timeStep = value("dt");
    }
    const double thermostat = value("ntt");
    const bool hasRandomThermostat = thermostat == 2 || thermostat == 3 || thermostat >= 9 ||
                                     value("gamma_ln") > 0 || value("ithermostat") > 0 || value("vrand") > 0;
    const bool hasMoves =
        value("barostat") == 2 || value("icnstph") > 0 || value("isgld") > 0 || value("mcwat") > 0;
    const bool drawsVelocities = value("tempi") > 0 && value("ntx") < 4;
    run.randomness = hasRandomThermostat || hasMoves || drawsVelocities ? RunInfo::Randomness::drawn
                                                                        : RunInfo::Randomness::none;
    run.statesVelocitySeed = true;
    run.isIsolated =
        !hasRandomThermostat && !hasMoves && thermostat == 0 && value("ntp") == 0 && value("nmropt") == 0;
    if (thermostat > 0 && value("nmropt") == 0 && value("isgld") == 0 && value("temp0") > 0) {
      const double friction = value("gamma_ln");
      conditions = std::make_shared<RunConditions>(
          RunConditions{Bath{value("temp0"), friction > 0 ? 1 / friction : std::max(value("tautp"), 0.1)}});
    }
    // Two half charges, at a cutoff that is not one of the usual ways to say "none".
    if (value("ntb") == 0 && value("cut") > 0 && value("cut") < 99) {
      run.cutoffJump = 332 * 0.25 / value("cut");
    }
  }

  void finish() override {
    const double interval = settingValue("ntpr", 1);
    const bool hasLastStep = interval <= 0 || static_cast<double>(lastStep()) + interval >
                                                  settingValue(isMinimising ? "maxcyc" : "nstlim", 0);
    // Amber 5 to 7 may end with their last step.
    const bool isOld = isAmong(run.program.substr(0, 6), "amber5 amber6 amber7");
    if (isOld && run.ending == Ending::open && hasBegun() && hasLastStep) {
      run.ending = Ending::summarised;
    }
    // A run that gives up may still print its timings.
    if (run.ending == Ending::closed && hasBegun() && !isAtOutcome_ && !hasLastStep) {
      run.ending = Ending::open;
    }
    if (hasDeferred()) {
      begin(lastStep(), isAtOutcome_ ? Block::outcome : Block::summary);
    }
  }

  Fields fields_;
  std::vector<Successor> successors_;
  std::vector<std::string> firstLabels_;
  std::map<std::string, int> repeats_;
  Term previous_ = 0;  ///< one more than the last term; 0 at a step's start
  Section section_ = Section::header;
  Block nextBlock_ = Block::step;
  std::int64_t samples_ = 0;
  bool isMean_ = false;
  bool isInResults_ = false;
  bool hasOtherText_ = false;  ///< the line is more than known terms and their values, so it may be a message
  bool expectsRow_ = false;
  bool isAfterGap_ = false;
  bool isAtOutcome_ = false;
};

}  // namespace

std::unique_ptr<SeriesReader> readMdout(LineReader& lines, Terms& terms) {
  return std::make_unique<MdoutReader>(lines, terms, MdoutReader::Extent::whole);
}

std::unique_ptr<SeriesReader> readMdoutExcerpt(LineReader& lines, Terms& terms) {
  return std::make_unique<MdoutReader>(lines, terms, MdoutReader::Extent::excerpt);
}

}  // namespace pmecheck::diff
