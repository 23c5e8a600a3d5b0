#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "base/text_file.h"
#include "diff/readers/series_reader.h"

namespace pmecheck::diff {
namespace {

SettingKind kindOfMdpSetting(std::string_view name) {
  if (name == "ld-seed" || name == "lmc-seed") {
    return SettingKind::seed;
  }
  if (name == "nsteps") {
    return SettingKind::length;
  }
  // The buffer follows from the hardware, and is meant to change no result.
  const bool isHarmless =
      isAmong(name,
              "nstxout nstvout nstfout nstlog nstenergy nstcalcenergy nstxout-compressed "
              "compressed-x-precision nstlist rlist rlistlong simulation-part nstxtcout xtcprec");
  return isHarmless ? SettingKind::output : SettingKind::physics;
}

/// As today's versions spell it.
std::string nameOfMdpSetting(std::string_view label) {
  constexpr auto renamed = std::to_array<std::array<std::string_view, 2>>(
      {{"etc", "tcoupl"}, {"epc", "pcoupl"}, {"delta-t", "dt"}, {"anneal", "annealing"}});
  std::string name = keyOf(label);
  std::ranges::replace(name, '_', '-');
  const auto* const known = std::ranges::find(renamed, name, [](const auto& names) { return names[0]; });
  return known == renamed.end() ? name : std::string((*known)[1]);
}

class GromacsLogReader : public SeriesReader {
 public:
  GromacsLogReader(LineReader& lineSource, Terms& termList) : SeriesReader(lineSource, termList) {
    run.energyUnit = kKilojoule;
    run.precision = StatedPrecision::floats;
    run.ending = RunInfo::Ending::open;
  }

 private:
  enum class Expects : std::uint8_t { anything, settings, step, headings, values };

  static constexpr std::size_t kWidth = 15;

  void take(std::string_view line) override {
    if (lines.isUnended() && !line.starts_with("Finished mdrun")) {
      return;
    }
    if (line.empty()) {
      expects_ = Expects::anything;
    } else if (expects_ == Expects::settings) {
      takeSetting(line);
    } else if (expects_ == Expects::step) {
      takeStep(line);
    } else if (expects_ == Expects::headings) {
      takeHeadings(line);
    } else if (expects_ == Expects::values) {
      takeValues(line);
    } else {
      takeOther(trimmed(line));
    }
  }

  void takeOther(std::string_view line) {
    if (line.starts_with("Step ") && contains(line, "  Time")) {
      expects_ = Expects::step;
    } else if (line.starts_with("Energies (") && hasBegun()) {
      expects_ = Expects::headings;
    } else if (line.starts_with("Input Parameters:")) {
      expects_ = Expects::settings;
    } else if (line.starts_with("Precision:") || line.ends_with("(double precision)  (-:")) {
      run.precision = contains(line, "double") ? StatedPrecision::doubles : StatedPrecision::floats;
    } else if (line.starts_with("GROMACS version:") || line.starts_with("Gromacs version:")) {
      run.program = trimmed(line.substr(line.find(':') + 1));
    } else if (line.starts_with("Domain decomposition grid")) {
      run.decomposition = line;
    } else if (!hasBegun() && contains(line, "mdrun") && contains(line, " -")) {
      takeCommandLine(wordsOf(line));
    } else if (line.starts_with("There are:") && line.ends_with("Atoms")) {
      set("atoms", line.substr(10, line.size() - 15), SettingKind::system);
    } else if (contains(line, "A V E R A G E S") || contains(line, "F L U C T U A T I O N S")) {
      begin(lastStep(), Block::summary);
    } else if (line.starts_with("Statistics over")) {
      fields_.split(line);
      setSamples(fields_.numbers.empty() ? 0 : stepOf(fields_.numbers.back().value), false);
    } else if (contains(line, "timed with pme grid")) {
      run.otherForces = "mdrun tuned the cutoff and the mesh; give it -notunepme";
    } else if (line.starts_with("Finished mdrun")) {
      run.ending = RunInfo::Ending::closed;
    } else if (line.starts_with("Started mdrun")) {
      run.ending = RunInfo::Ending::open;
    } else if (line.starts_with("Fatal error") || contains(line, "LINCS WARNING")) {
      complain(line);
    } else if (isMinimising) {
      takeOutcome(line);
    } else if (hasBegun() && run.ending == RunInfo::Ending::open) {
      checkWording(line);
    }
  }

  void takeCommandLine(const std::vector<std::string_view>& words) {
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
      if (words[i] == "-s" || (words[i] == "-deffnm" && !run.files.contains("tpr"))) {
        run.files["tpr"] = fmt::format("{}{}", words[i + 1], words[i + 1].ends_with(".tpr") ? "" : ".tpr");
      }
    }
  }

  void takeSetting(std::string_view line) {
    if (const std::size_t mark = line.find(contains(line, " = ") ? '=' : ':');
        mark != std::string_view::npos) {
      const std::string name = nameOfMdpSetting(line.substr(0, mark));
      if (!run.settings.contains(name)) {
        set(name, line.substr(mark + 1), kindOfMdpSetting(name));
      }
    }
  }

  void takeStep(std::string_view line) {
    expects_ = Expects::anything;
    fields_.split(line);
    if (fields_.numbers.size() < 2) {
      lines.fail("should give a step and a time");
    }
    if (!hasBegun()) {
      interpretSettings();
    }
    begin(stepOf(fields_.numbers[0].value), Block::step, fields_.numbers[1].value);
    time_ = fields_.numbers[1];
  }

  /// One for each group of atoms.
  [[nodiscard]] std::vector<double> settingValues(const std::string& name) const {
    const std::string text = settingText(name);
    std::vector<double> values;
    for (const std::string_view word : wordsOf(text)) {
      values.push_back(wholeNumber(word).value_or(Number{}).value);
    }
    return values;
  }

  void interpretSettings() {
    const std::string integrator = settingText("integrator");
    const std::string thermostat = settingText("tcoupl");
    const std::string barostat = settingText("pcoupl");
    isMinimising = isAmong(integrator, "steep cg l-bfgs");
    const bool isLangevin = isAmong(integrator, "sd sd1 sd2 bd");
    const bool isRandom =
        isLangevin || isAmong(thermostat, "v-rescale andersen andersen-massive") || barostat == "c-rescale";
    run.randomness = isRandom ? RunInfo::Randomness::drawn : RunInfo::Randomness::none;
    run.isIsolated = !isRandom && thermostat == "no" && barostat == "no";
    // Removing the motion of the whole takes at most six degrees of freedom.
    const std::vector<double> freedoms = settingValues("nrdf");
    if (std::accumulate(freedoms.begin(), freedoms.end(), 6.5) < 3 * settingValue("atoms", 1e9)) {
      run.constrainedTimeStep = settingValue("dt", 0);
    }
    if (settingValue("verlet-buffer-tolerance", 1) > 0 && run.otherForces.empty()) {
      run.otherForces = kLossyList;
    }
    RunConditions stated;
    const std::vector<double> targets = settingValues("ref-t");
    const std::vector<double> times = settingValues("tau-t");
    if ((isLangevin || thermostat != "no") && !targets.empty() && !times.empty() &&
        std::ranges::min(times) > 0 && std::ranges::min(targets) == std::ranges::max(targets) &&
        settingText("annealing").find_first_not_of("no ") == std::string::npos) {
      stated.bath = Bath{targets.front(), std::ranges::max(times)};
    }
    // Since version 5 the stream follows from the seed, the step and the atom, whatever the ranks.
    if (isRandom && contains(run.program, "VERSION 4")) {
      stated.noise = isLangevin ? "integrator " + integrator : "tcoupl " + thermostat;
    }
    conditions = std::make_shared<RunConditions>(std::move(stated));
  }

  /// Each is set to the right of its column, and one that is too wide pushes the rest along.
  void takeHeadings(std::string_view line) {
    headings_.clear();
    while (!line.empty()) {
      std::size_t width = std::min(kWidth, line.size());
      for (std::size_t end = width + 1;
           line.front() != ' ' && end <= kWidth + line.size() % kWidth && end <= line.size(); ++end) {
        width = line[end - 1] != ' ' && (end == line.size() || line[end] == ' ') ? end : width;
      }
      headings_.push_back(terms.named(line.substr(0, width)));
      line.remove_prefix(width);
    }
    expects_ = Expects::values;
  }

  void takeValues(std::string_view line) {
    fields_.split(line);
    if (isWholeRow(fields_.numbers.size(), headings_.size())) {
      for (std::size_t i = 0; i < headings_.size(); ++i) {
        add(headings_[i], fields_.numbers[i]);
      }
    }
    if (time_ && !isMinimising) {
      add(terms.named("Time"), *time_);
    }
    time_.reset();
    expects_ = Expects::headings;
  }

  /// "Potential Energy  = -1.0e+04", and the forces after it.
  void takeOutcome(std::string_view line) {
    const std::size_t equals = line.find('=');
    const std::string key = keyOf(line.substr(0, equals));
    if (equals == std::string_view::npos || !isAmong(key, "potentialenergy maximumforce normofforce")) {
      return;
    }
    if (key == "potentialenergy") {
      begin(lastStep(), Block::outcome);
    }
    fields_.split(line.substr(equals + 1));
    if (!fields_.numbers.empty()) {
      add(terms.named(line.substr(0, equals)), fields_.numbers.front());
    }
  }

  Fields fields_;
  std::vector<Term> headings_;
  std::optional<Number> time_;
  Expects expects_ = Expects::anything;
};

/// Columns over time, as `gmx energy` writes them.
class XvgReader : public SeriesReader {
 public:
  XvgReader(LineReader& lineSource, Terms& termList) : SeriesReader(lineSource, termList) {
    run.energyUnit = kKilojoule;
    // The header tells the precision of the tool that wrote the file, not that of the run.
    run.precision = StatedPrecision::floats;
    run.countsTime = true;
    run.otherForces = kLossyList;
  }

 private:
  void take(std::string_view line) override {
    line = trimmed(line);
    if (line.starts_with('@')) {
      takeDirective(line);
    } else if (line == "&") {
      endSegment();
    } else if (!line.empty() && !line.starts_with('#')) {
      takeRow(line);
    }
  }

  void takeDirective(std::string_view line) {
    const std::vector<std::string_view> words = wordsOf(line.substr(1));
    const std::size_t quote = line.find('"');
    if (words.size() < 3 || quote == std::string_view::npos) {
      return;
    }
    const std::string_view text = line.substr(quote + 1, line.rfind('"') - quote - 1);
    if (words[0] == "xaxis") {
      psPerUnit_ = contains(text, "(ns)") ? 1e3 : 1;
    } else if (words[0].starts_with('s') && words[1] == "legend" && !hasBegun()) {
      headings_.push_back(terms.named(text));
    }
  }

  void takeRow(std::string_view line) {
    fields_.split(line);
    if (fields_.shape.find_first_not_of('#') != std::string::npos && !lines.isUnended()) {
      lines.fail("holds something other than numbers");
    }
    while (!hasBegun() && headings_.size() + 1 < fields_.numbers.size()) {
      headings_.push_back(terms.named(fmt::format("column {}", headings_.size() + 2)));
    }
    if (isWholeRow(fields_.numbers.size(), headings_.size() + 1)) {
      const double time = fields_.numbers[0].value * psPerUnit_;
      begin(stepOf(time * kTicksPerPs), Block::step, time);
      for (std::size_t i = 0; i < headings_.size(); ++i) {
        add(headings_[i], fields_.numbers[i + 1]);
      }
    }
  }

  Fields fields_;
  std::vector<Term> headings_;
  double psPerUnit_ = 1;
};

}  // namespace

std::unique_ptr<SeriesReader> readGromacsLog(LineReader& lines, Terms& terms) {
  return std::make_unique<GromacsLogReader>(lines, terms);
}

std::unique_ptr<SeriesReader> readXvg(LineReader& lines, Terms& terms) {
  return std::make_unique<XvgReader>(lines, terms);
}

}  // namespace pmecheck::diff
