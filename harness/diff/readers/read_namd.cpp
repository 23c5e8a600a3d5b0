#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/fortran.h"
#include "base/text_file.h"
#include "diff/readers/series_reader.h"

namespace pmecheck::diff {
namespace {

struct NamdSetting {
  std::string_view label;
  SettingKind kind;
};

/// The rest of what NAMD says before a run is about the machine, the files and the load balance.
constexpr auto kNamdSettings = std::to_array<NamdSetting>({
    {"TIMESTEP", SettingKind::physics},
    {"NUMBER OF STEPS", SettingKind::length},
    {"RANDOM NUMBER SEED", SettingKind::seed},
    {"ENERGY OUTPUT STEPS", SettingKind::output},
    {"INITIAL TEMPERATURE", SettingKind::physics},
    {"CUTOFF", SettingKind::physics},
    {"SWITCHING ON", SettingKind::physics},
    {"SWITCHING OFF", SettingKind::physics},
    {"DIELECTRIC", SettingKind::physics},
    {"EXCLUDE", SettingKind::physics},
    {"1-4 ELECTROSTATICS SCALED BY", SettingKind::physics},
    {"PME TOLERANCE", SettingKind::physics},
    {"PME INTERPOLATION ORDER", SettingKind::physics},
    {"PME GRID DIMENSIONS", SettingKind::physics},
    {"FULL ELECTROSTATIC EVALUATION FREQUENCY", SettingKind::physics},
    {"RIGID BONDS TO HYDROGEN :", SettingKind::physics},
    {"LANGEVIN TEMPERATURE", SettingKind::physics},
    {"LANGEVIN DAMPING COEFFICIENT IS", SettingKind::physics},
    {"TARGET PRESSURE IS", SettingKind::physics},
});

class NamdReader : public SeriesReader {
 public:
  NamdReader(LineReader& lineSource, Terms& termList) : SeriesReader(lineSource, termList) {
    // What grep took from a log has neither the banner nor the end.
    run.ending = contains(lines.head(), "Info: ") ? RunInfo::Ending::open : RunInfo::Ending::unknown;
    run.statesVelocitySeed = run.ending == RunInfo::Ending::open;
    // Atoms reach a patch in the order of their messages, and draw their random forces in that order.
    run.isRepeatable = false;
    run.tableError = 3e-5;
  }

 private:
  void take(std::string_view line) override {
    line = trimmed(line);
    if (line.starts_with("ENERGY:")) {
      takeRow(line.substr(7));
    } else if (line.starts_with("ETITLE:") && !lines.isUnended()) {
      takeHeadings(line.substr(7));
    } else if (line.starts_with("Info:")) {
      takeInfo(trimmed(line.substr(5)));
    } else if (line.starts_with("TCL: Minimizing") || line.starts_with("TCL: Running for")) {
      endRun();
      isMinimising = contains(line, "Minimizing");
      set(fmt::format("steps of run {}", ++runs_), line.substr(5), SettingKind::length);
    } else if (line.starts_with("TCL: Setting parameter")) {
      isRetuned_ = isRetuned_ || contains(lowerCase(line), "langevin");
      conditions.reset();
    } else if (line.starts_with("REINITIALIZING VELOCITIES") || line.starts_with("REASSIGNING VELOCITIES")) {
      run.randomness = RunInfo::Randomness::drawn;
    } else if (line.starts_with("WallClock:")) {
      endRun();
      run.ending = hasFailed_ ? run.ending : RunInfo::Ending::closed;
    } else if (line.starts_with("FATAL ERROR") || line.starts_with("ERROR:")) {
      hasFailed_ = hasFailed_ || line.starts_with("FATAL") || contains(line, "Exiting prematurely");
      complain(line);
    } else if (hasBegun() && line.starts_with("Warning:") && !contains(line, "airlist") &&
               !contains(line, "performance")) {
      complain(line);
    }
  }

  void takeInfo(std::string_view text) {
    const std::vector<std::string_view> words = wordsOf(text);
    if (words.size() < 2 || hasBegun()) {
      return;
    }
    if (words[0] == "NAMD") {
      run.program = text;
    } else if (text.starts_with("Running on") && words.size() > 2) {
      run.ranks = parseInteger(words[2]).value_or(0);
      run.decomposition = words[2];
    } else if (text.starts_with("Configuration file is")) {
      run.files["configuration"] = words.back();
    } else if (words.size() == 2 && words[1] == "ATOMS") {
      set("atoms", words[0], SettingKind::system);
    } else if (text.ends_with("MINIMIZATION ACTIVE")) {
      isMinimising = true;
    } else if (text.ends_with("ACTIVE") && (contains(text, "LANGEVIN") || contains(text, "STOCHASTIC") ||
                                            contains(text, "ANDERSEN") || contains(text, "MONTE CARLO"))) {
      noise_ = noise_.empty() ? lowerCase(text.substr(0, text.size() - 7)) : noise_;
    }
    for (const auto& [label, kind] : kNamdSettings) {
      if (text.starts_with(label) && text.substr(label.size()).starts_with(' ')) {
        set(lowerCase(label), text.substr(label.size()), kind);
      }
    }
  }

  void takeHeadings(std::string_view line) {
    headings_.clear();
    for (const std::string_view word : wordsOf(line)) {
      // These are taken over the steps since the last row, or smoothed over them.
      const bool isLeftOut = word == "TS" || word.ends_with("AVG") || word == "TOTAL2" || word == "TOTAL3";
      headings_.push_back(isLeftOut ? std::nullopt : std::optional(terms.named(word)));
    }
  }

  void takeRow(std::string_view line) {
    fields_.split(line);
    // A continued run prints its first headings only after some rows.
    if (headings_.empty()) {
      takeHeadings(fmt::format(
          "TS BOND ANGLE DIHED IMPRP ELECT VDW BOUNDARY MISC KINETIC TOTAL TEMP POTENTIAL TOTAL3 TEMPAVG{}",
          fields_.numbers.size() > 15 ? " PRESSURE GPRESSURE VOLUME PRESSAVG GPRESSAVG" : ""));
    }
    if ((lines.isUnended() && run.ending == RunInfo::Ending::open) ||
        !isWholeRow(fields_.numbers.size(), headings_.size()) || headings_.empty()) {
      return;
    }
    if (!conditions) {
      interpretSettings();
    }
    begin(stepOf(fields_.numbers[0].value), Block::step);
    for (std::size_t i = 0; i < headings_.size(); ++i) {
      Number number = fields_.numbers[i];
      // NAMD's asterisks.
      number.form = std::abs(number.value) == 99999999.9999 || std::abs(number.value) == 9999999999.9999
                        ? Number::Form::overflow
                        : number.form;
      if (const std::optional<Term>& term = headings_[i]) {
        add(*term, number);
        minimum_ = isMinimising && terms.role(*term) == Role::total ? std::optional(number) : minimum_;
      }
    }
  }

  void interpretSettings() {
    if (const double femtoseconds = settingValue("timestep", 0); femtoseconds > 0) {
      timeStep = femtoseconds / 1000;
    }
    if (run.randomness != RunInfo::Randomness::drawn && run.ending != RunInfo::Ending::unknown) {
      const bool draws = !noise_.empty() || settingValue("initial temperature", 0) > 0;
      run.randomness = draws ? RunInfo::Randomness::drawn : RunInfo::Randomness::none;
    }
    RunConditions stated{.noise = noise_, .events = noise_};
    const std::string damping = settingText("langevin damping coefficient is");
    Number friction;
    if (scanNumber(damping, friction) > 0 && friction.value > 0 && !isRetuned_) {
      stated.bath = Bath{settingValue("langevin temperature", 0), 1 / friction.value};
    }
    conditions = std::make_shared<RunConditions>(std::move(stated));
  }

  void endRun() {
    if (const std::optional<Number> minimum = std::exchange(minimum_, std::nullopt)) {
      begin(lastStep(), Block::outcome);
      add(terms.named("POTENTIAL"), *minimum);
    }
    endSegment();
  }

  Fields fields_;
  std::vector<std::optional<Term>> headings_;
  std::optional<Number> minimum_;  ///< a minimiser's latest energy
  std::string noise_;
  int runs_ = 0;
  bool isRetuned_ = false;  ///< a script has changed the thermostat
  bool hasFailed_ = false;
};

}  // namespace

std::unique_ptr<SeriesReader> readNamdLog(LineReader& lines, Terms& terms) {
  return std::make_unique<NamdReader>(lines, terms);
}

}  // namespace pmecheck::diff
