#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text_file.h"
#include "diff/readers/series_reader.h"

namespace pmecheck::diff {
namespace {

struct Units {
  std::string_view name;
  double energy;    ///< kcal/mol
  double pressure;  ///< bar
  double time;      ///< ps
  double timeStep;  ///< the default
};

// Reduced units are taken as those of a liquid near room temperature. A metal's pressure is scaled
// down by the ratio of its stiffness to water's.
constexpr auto kUnits = std::to_array<Units>({
    {"lj", 0.6, 1000, 1, 0.005},
    {"real", 1, 1.01325, 1e-3, 1},
    {"metal", 23.0605, 0.02, 1, 0.001},
    {"si", 1.43933e20, 1e-5, 1e12, 1e-8},
    {"cgs", 1.43933e13, 1e-6, 1e12, 1e-8},
    {"electron", 627.509, 1e-5, 1e-3, 0.001},
    {"micro", 1.43933e5, 1e-2, 1e6, 2},
    {"nano", 0.143933, 10, 1e3, 0.00045},
});

class LammpsReader : public SeriesReader {
 public:
  LammpsReader(LineReader& lineSource, Terms& termList) : SeriesReader(lineSource, termList) {
    run.ending = RunInfo::Ending::open;
    run.statesVelocitySeed = true;
  }

 private:
  void take(std::string_view line) override {
    const std::vector<std::string_view> words = wordsOf(line.substr(0, line.find('#')));
    if (words.empty() || (lines.isUnended() && isRunning_ && !line.starts_with("Loop time"))) {
      return;
    }
    if (line.starts_with("Loop time")) {
      isRunning_ = false;
      headings_.clear();
      run.ending = RunInfo::Ending::closed;
      endSegment();
    } else if (line.starts_with("ERROR")) {
      complain(line);
      run.ending = RunInfo::Ending::open;
    } else if (words.size() > 2 && line.starts_with("---") && words[1] == "Step") {
      startRun();
      begin(stepOf(wholeNumber(words[2]).value_or(Number{}).value), Block::step);
    } else if (isRunning_ && line.starts_with("WARNING")) {
      complain(line);
    } else if (std::exchange(expectsOutcome_, contains(line, "next-to-last, final"))) {
      begin(lastStep(), Block::outcome);
      add(terms.named("PotEng"), wholeNumber(words.back()).value_or(Number{}));
    } else if (isRunning_) {
      headings_.empty() ? takeTerms(words) : takeRow(words);
    } else if (std::ranges::count(words, "Step") > 0 && (isAfterMemory_ || words[0] == "Step")) {
      startRun();
      stepColumn_ = static_cast<std::size_t>(std::ranges::find(words, "Step") - words.begin());
      for (const std::string_view word : words) {
        headings_.push_back(terms.named(word));
      }
    } else if (isAfterMemory_ && line.find('=') == std::string_view::npos && !line.starts_with("WARNING")) {
      lines.fail(
          "the thermo output has no Step column, so its rows cannot be aligned; add step to thermo_style");
    } else {
      takeStatement(line, words);
    }
    isAfterMemory_ = contains(line, "Mbytes");
  }

  void startRun() {
    isRunning_ = true;
    run.ending = RunInfo::Ending::open;
    const bool isPerAtom = isNormalised_.value_or(units_.name == "lj");
    run.energyUnit = units_.energy * (isPerAtom ? atoms_ : 1);
    run.pressureUnit = units_.pressure;
    timeStep = givenTimeStep_.value_or(units_.timeStep) * units_.time;
  }

  /// "TotEng = 1.0 KinEng = 2.0"
  void takeTerms(const std::vector<std::string_view>& words) {
    for (std::size_t i = 0; i + 2 < words.size() && words[i + 1] == "="; i += 3) {
      if (const std::optional<Number> number = wholeNumber(words[i + 2])) {
        add(terms.named(words[i]), *number);
      }
    }
  }

  /// Warnings and the reports of fixes come between the rows.
  void takeRow(const std::vector<std::string_view>& words) {
    row_.clear();
    for (const std::string_view word : words) {
      if (const std::optional<Number> number = wholeNumber(word)) {
        row_.push_back(*number);
      }
    }
    if (words.size() != headings_.size() || row_.size() != headings_.size() ||
        row_[stepColumn_].form != Number::Form::integer) {
      return;
    }
    begin(stepOf(row_[stepColumn_].value), Block::step);
    restoreDigits(row_);
    for (std::size_t i = 0; i < row_.size(); ++i) {
      if (i != stepColumn_) {
        add(headings_[i], row_[i]);
      }
    }
  }

  void takeStatement(std::string_view line, std::vector<std::string_view> words) {
    // A command with a variable is echoed again with its value.
    if (words.size() < 2 || contains(line, "$")) {
      return;
    }
    const std::string_view command = words[0];
    const std::optional<Number> count = wholeNumber(words[words.size() - 2]);
    if (words.back() == "atoms" && count && (words.size() == 2 || command == "Created")) {
      atoms_ = std::max(1.0, count->value + (command == "Created" && atoms_ > 1 ? atoms_ : 0));
      set("atoms", fmt::format("{}", atoms_), SettingKind::system);
    } else if (command == "LAMMPS" || line.ends_with("processor grid")) {
      run.program += run.program.size() < 200 ? line : "";
    } else if (isAmong(
                   command,
                   "units timestep run minimize thermo thermo_modify velocity fix mass pair_style pair_coeff "
                   "pair_modify bond_style bond_coeff angle_style angle_coeff dihedral_style dihedral_coeff "
                   "kspace_style kspace_modify special_bonds neighbor neigh_modify")) {
      takeCommand(std::move(words));
    }
  }

  void takeCommand(std::vector<std::string_view> words) {
    const std::string command(words[0]);
    const int use = ++uses_[command];
    const std::string name = use == 1 ? command : fmt::format("{} ({})", command, use);
    SettingKind kind = command.starts_with("thermo") ? SettingKind::output : SettingKind::physics;
    if (command == "units") {
      const auto* const known = std::ranges::find(kUnits, words[1], &Units::name);
      units_ = known == kUnits.end() ? units_ : *known;
      run.randomness = RunInfo::Randomness::none;
    } else if (const std::optional<Number> value = wholeNumber(words[1]); command == "timestep" && value) {
      givenTimeStep_ = value->value;
    } else if (command == "run" || command == "minimize") {
      isMinimising = command == "minimize";
      kind = SettingKind::length;
    } else if (const auto norm = std::ranges::find(words, "norm"); words.end() - norm > 1) {
      isNormalised_ = *std::next(norm) == "yes";
    }
    std::size_t seed = command == "velocity" && words.size() > 4 && words[2] == "create" ? 4 : 0;
    if (command == "fix" && words.size() > 7 && isAmong(words[3], "langevin temp/csvr temp/csld")) {
      seed = 7;
    }
    if (seed > 0) {
      set("seed of " + name, words[seed], SettingKind::seed);
      words[seed] = "SEED";
      run.randomness = RunInfo::Randomness::drawn;
    }
    set(name, fmt::format("{}", fmt::join(words.begin() + 1, words.end(), " ")), kind);
  }

  std::vector<Term> headings_;
  std::vector<Number> row_;
  std::map<std::string, int> uses_;
  Units units_ = kUnits.front();
  std::optional<double> givenTimeStep_;
  std::optional<bool> isNormalised_;
  double atoms_ = 1;
  std::size_t stepColumn_ = 0;
  bool isRunning_ = false;
  bool expectsOutcome_ = false;  ///< a minimiser's first and last energies come next
  bool isAfterMemory_ = false;
};

}  // namespace

std::unique_ptr<SeriesReader> readLammpsLog(LineReader& lines, Terms& terms) {
  return std::make_unique<LammpsReader>(lines, terms);
}

}  // namespace pmecheck::diff
