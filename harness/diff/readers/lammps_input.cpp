#include "diff/readers/lammps_input.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/fortran.h"
#include "base/line_reader.h"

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

/// An input that loops may define any number of fixes and computes.
constexpr std::size_t kMostNames = 10'000;

// Styles, by the start of their names.
constexpr std::string_view kReportingFixes = "ave/ print vector store/ balance";
constexpr std::string_view kSmoothFixes =
    "nve/sphere nve/asphere nve/limit nve/noforce nvt/sphere nvt/asphere nvt/sllod npt/sphere npt/asphere "
    "tgnvt tgnpt rigid langevin temp/ press/berendsen enforce2d setforce addforce aveforce "
    "planeforce lineforce wall/lj wall/harmonic wall/morse wall/table wall/region deform momentum recenter "
    "spring restrain indent viscous efield box/relax property/atom cmap adapt move";
constexpr std::string_view kNoisyFixes =
    "langevin temp/csld brownian ttm gle gld gjf ffl qtb qbmsst srd shardlow pafi pimd/langevin nve/dotc "
    "electrode/thermo";
constexpr std::string_view kSolverFixes = "shake rattle ilves qeq acks2 qtpie electrode polarize drude";
/// These move the charges by damped dynamics, and stop wherever that is slow.
constexpr std::string_view kDampedSolvers = "qeq/comb qeq/dynamic qeq/fire";
constexpr std::string_view kNoisyPairs = "dpd edpd mdpd tdpd sdpd brownian";
constexpr std::string_view kRoughPairs = "gran peri bpm rheo sph smd body dsmc lubricate";

constexpr std::string_view kDefaults =
    "dist=uniform mom=yes rot=no sum=no loop=all units=lattice tchain=3 pchain=3 mtk=yes tloop=1 ploop=1 "
    "drag=0 "
    "drag=0.0 zero=no tally=no shift=no tail=no mix=geometric table=12 order=5";

bool has(LammpsInput::Words words, std::string_view word) { return std::ranges::count(words, word) > 0; }

/// The word `distance` after the keyword, or nothing.
std::string_view after(LammpsInput::Words words, std::string_view keyword, std::ptrdiff_t distance = 1) {
  const auto found = std::ranges::find(words, keyword);
  return words.end() - found > distance ? found[distance] : std::string_view();
}

bool drawsByRank(LammpsInput::Words words) {
  const std::string_view command = words[0];
  return (command == "create_atoms" &&
          (has(words, "mol") || has(words, "overlap") || has(words, "ratio") || has(words, "subset"))) ||
         (command == "delete_atoms" && isAmong(words[1], "overlap porosity random")) ||
         (command == "set" && (has(words, "type/ratio") || has(words, "type/subset"))) ||
         (command == "variable" && has(words, "atom") &&
          std::ranges::any_of(words, [](std::string_view word) {
            return contains(word, "random(") || contains(word, "normal(");
          }));
}

double valueOf(std::string_view word) { return wholeNumber(word).value_or(Number{}).value; }

}  // namespace

LammpsInput::LammpsInput(RunInfo& run) : run_(run) { run_.statesVelocitySeed = true; }

double LammpsInput::timeStep() const { return givenTimeStep_.value_or(kUnits[units_].timeStep); }

double LammpsInput::picosecondsPerStep() const { return timeStep() * kUnits[units_].time; }

void LammpsInput::take(std::string_view line, Words words) {
  // A command with a variable outside quotes is echoed again with its value.
  if (contains(line.substr(0, line.find_first_of("\"'")), "$")) {
    return;
  }
  if (words[0] == "clear") {
    styles_.clear();
    units_ = 0;
    atoms_ = 0;
    givenTimeStep_.reset();
    isNormalised_.reset();
    isNumberedByRank_ = false;
  } else if (words[0] == "fix" && words.size() > 3) {
    takeFix({words.begin(), words.end()});
  } else if (words.size() > 1) {
    takeReport(line, words);
    takeSetUp(words);
    takeDraw(words);
    takeSetting(words);
  }
}

void LammpsInput::takeReport(std::string_view line, Words words) {
  const std::optional<Number> count = wholeNumber(words[words.size() - 2]);
  if (words.back() == "atoms" && count && (words.size() == 2 || words[0] == "Created")) {
    atoms_ = count->value + (words[0] == "Created" ? atoms_ : 0);
    // Once the atoms have moved, how many more fit in may be up to chance.
    if (!hasMoved_) {
      run_.set("atoms", fmt::format("{}", atoms_),
               drawn_.positions.empty() ? SettingKind::system : SettingKind::physics);
    }
  } else if (words[0] == "LAMMPS" || words[0] == "KOKKOS" || contains(line, "Using acceleration for") ||
             contains(line, "OpenMP thread(s) per MPI")) {
    run_.program += run_.program.size() < 200 ? line : "";
  } else if (line.ends_with("processor grid") && words.size() > 5 && run_.decomposition.empty()) {
    run_.decomposition = fmt::format("{} by {} by {}", words[0], words[2], words[4]);
    const double ranks = valueOf(words[0]) * valueOf(words[2]) * valueOf(words[4]);
    run_.ranks = ranks > 0 && ranks < 1e9 ? static_cast<int>(ranks) : 0;
  } else if (line.starts_with("Setting up")) {
    // The screen has these three in place of the commands.
    isMinimising_ = contains(line, "minimization");
  } else if (words[0] == "Unit" && words[1] == "style") {
    takeSetUp(std::array{std::string_view("units"), words.back()});
  } else if (words.size() == 4 && words[0] == "Time" && words[1] == "step") {
    takeSetUp(std::array{std::string_view("timestep"), words.back()});
  }
}

void LammpsInput::takeSetUp(Words words) {
  const std::string_view command = words[0];
  if (command == "units") {
    const auto* const known = std::ranges::find(kUnits, words[1], &Units::name);
    units_ = known == kUnits.end() ? units_ : static_cast<std::size_t>(known - kUnits.begin());
  } else if (command == "timestep" && valueOf(words[1]) > 0) {
    givenTimeStep_ = valueOf(words[1]);
  } else if (command == "thermo") {
    interval_ = parseInteger(words[1]).value_or(0);
  } else if (command == "thermo_modify" && has(words, "norm")) {
    isNormalised_ = isAmong(after(words, "norm"), "yes on true 1");
  } else if (command == "thermo_style") {
    isNormalised_.reset();
  } else if (command == "run" || command == "minimize") {
    isMinimising_ = command == "minimize";
    movesAtoms_ = isMinimising_ || words[1] != "0";
    isEchoed_ = true;
  } else if (command == "dump") {
    dumpsForces_ = dumpsForces_ || has(words, "fx");
  } else if (command == "unfix") {
    styles_.erase(std::string(words[1]));
  } else if (command == "pair_style") {
    takePairStyle(words);
  } else if (isAmong(command, "compute variable") && columns_.size() < kMostNames) {
    const bool isCopy = words.size() == 4 && words[2] == "equal" && definitionOf(words[3]) == kIterations;
    columns_[fmt::format("{}_{}", command[0], words[1])] =
        isCopy ? std::string(kIterations) : fmt::format("{} {}", command, fmt::join(words.subspan(2), " "));
  }
}

/// Atoms that create_atoms makes are numbered rank by rank, so whatever goes by their ids picks others.
void LammpsInput::takeDraw(Words words) {
  const std::string command(words[0]);
  const bool isSeededByPositions =
      hasMoved_ && std::ranges::any_of(words, [](std::string_view word) {
        return word == "geom" || word.ends_with("random") || word == "type/fraction";
      });
  if (command == "velocity" && has(words, "create")) {
    const std::string_view loop = after(words, "loop");
    if (loop == "local" || (loop == "geom" ? hasMoved_ : isNumberedByRank_)) {
      drawn_.velocities = "velocity create";
      drawn_.isSeededByPositions = isSeededByPositions;
    }
    return;
  }
  const bool goesByIds =
      isNumberedByRank_ && ((command == "group" && has(words, "id")) || command == "create_bonds" ||
                            (command == "set" && words[1] == "atom"));
  const bool isRandom = drawsByRank(words) || (isAmong(command, "set displace_atoms") && isSeededByPositions);
  // This library tunes itself for the ranks at hand, to no more than the accuracy asked for.
  if (goesByIds || isRandom || (command == "kspace_style" && words[1] == "scafacos")) {
    drawn_.positions = command;
  }
  isNumberedByRank_ =
      isNumberedByRank_ || (command == "create_atoms" && !has(words, "single")) || command == "delete_atoms";
}

void LammpsInput::takePairStyle(Words words) {
  Style& style = styles_["pair style"] = {};
  for (const std::string_view word : words.subspan(1)) {
    const bool isNoisy = startsWithAny(word, kNoisyPairs);
    if (isNoisy || startsWithAny(word, kRoughPairs)) {
      style = {.name = fmt::format("pair_style {}", word), .isNoisy = isNoisy, .isSmooth = false};
    } else if (word.ends_with("/cs") || startsWithAny(word, "reax comb")) {
      // A shell that starts on its core feels a force that is all rounding. The others solve for their
      // charges.
      style = {.name = fmt::format("pair_style {}", word), .isSolver = true};
    }
  }
}

void LammpsInput::takeFix(std::vector<std::string_view> words) {
  std::string_view name = words[3];
  // The same fix on other hardware.
  if (const std::size_t slash = name.rfind('/');
      slash != std::string_view::npos && isAmong(name.substr(slash + 1), "omp gpu kk intel opt")) {
    name = words[3] = name.substr(0, slash);
  }
  const std::string command = fmt::format("fix {}", name);
  const bool isReport = startsWithAny(name, kReportingFixes);
  Style style{
      .name = command,
      .isNoisy = startsWithAny(name, kNoisyFixes) || (name.starts_with("rigid") && has(words, "langevin")),
      .isSolver = startsWithAny(name, kSolverFixes)};
  const bool isIntegrator = isAmong(name, "nve nvt npt nph");
  style.isSmooth = isReport || isIntegrator || name == "wall/reflect" || startsWithAny(name, kSmoothFixes) ||
                   (style.isSolver && !isAmong(name, kDampedSolvers));
  style.mayAddForces = !isReport && !isIntegrator;
  // Start, stop and damping time follow the keyword, or the style's name.
  const std::string_view keyword = isAmong(name, "nvt npt") ? "temp" : name;
  const Words arguments = Words(words).subspan(3);
  // At zero temperature there is only friction.
  if (name.starts_with("langevin") && arguments.size() > 2 && valueOf(arguments[1]) == 0 &&
      valueOf(arguments[2]) == 0 && wholeNumber(arguments[1])) {
    style.isNoisy = false;
  }
  style.isThermostat = style.isNoisy || name.starts_with("temp/") || (!isReport && has(arguments, "temp"));
  if (const double target = valueOf(after(arguments, keyword));
      isAmong(name, "nvt npt langevin temp/berendsen temp/csvr temp/csld") && words[2] == "all" &&
      target > 0 && target == valueOf(after(arguments, keyword, 2))) {
    style.bath = Bath{target, valueOf(after(arguments, keyword, 3))};
  }
  if (words.size() > 7 && isAmong(name, "langevin temp/csvr temp/csld")) {
    recordSeed(command, words[7]);
  }
  const std::string id(words[1]);
  words.erase(words.begin() + 3);
  record(command, Words(words).subspan(2), isReport ? SettingKind::output : SettingKind::physics);
  if (columns_.size() < kMostNames) {
    columns_["f_" + id] = startsWithAny(name, "qeq acks2 qtpie")
                              ? std::string(kIterations)
                              : fmt::format("{} {}", command, fmt::join(Words(words).subspan(2), " "));
    styles_[id] = std::move(style);
  }
}

void LammpsInput::takeSetting(Words words) {
  const std::string command(words[0]);
  std::vector<std::string_view> arguments(words.begin() + 1, words.end());
  if (command == "velocity" && arguments.size() > 3 && arguments[1] == "create") {
    recordSeed(command, arguments[3]);
  }
  if (isAmong(command, "run minimize")) {
    record(command, Words(arguments).first(command == "run" ? 1 : arguments.size()), SettingKind::length);
  } else if (isAmong(command, "thermo thermo_modify neighbor neigh_modify")) {
    // How the lists are kept changes no force, unless they leave pairs out.
    record(command, arguments,
           has(words, "exclude") || has(words, "include") ? SettingKind::physics : SettingKind::output);
  } else if (isAmong(
                 command,
                 "units velocity mass pair_style pair_coeff pair_modify bond_style bond_coeff angle_style "
                 "angle_coeff dihedral_style dihedral_coeff kspace_style kspace_modify special_bonds")) {
    record(command, arguments, SettingKind::physics);
  }
}

void LammpsInput::record(const std::string& command, Words arguments, SettingKind kind) {
  const int use = uses_.size() < kMostNames ? ++uses_[command] : 0;
  const std::string name = use == 1 ? command : fmt::format("{} ({})", command, use);
  std::vector<std::string_view> kept;
  for (const std::string_view word : arguments) {
    if (!kept.empty() && isAmong(fmt::format("{}={}", kept.back(), word), kDefaults)) {
      kept.pop_back();
    } else {
      // A potential is the same file in any folder.
      kept.push_back(command == "pair_coeff" && contains(word, ".") ? word.substr(word.rfind('/') + 1)
                                                                    : word);
    }
  }
  run_.set(name, fmt::format("{}", fmt::join(kept, " ")), kind);
}

void LammpsInput::recordSeed(const std::string& command, std::string_view& seed) {
  record("seed of " + command, std::array{seed}, SettingKind::seed);
  seed = "SEED";
  run_.randomness = RunInfo::Randomness::drawn;
}

std::string LammpsInput::definitionOf(std::string_view heading) const {
  const std::size_t index = std::min(heading.find('['), heading.size());
  const auto known = columns_.find(std::string(heading.substr(0, index)));
  return known == columns_.end() ? "" : known->second + std::string(heading.substr(index));
}

std::shared_ptr<const RunConditions> LammpsInput::startRun() {
  const Units& units = kUnits[units_];
  run_.energyUnit = units.energy * (isNormalised_.value_or(units.name == "lj") ? std::max(atoms_, 1.0) : 1);
  run_.pressureUnit = units.pressure;
  run_.nearlyZero = isAmong(units.name, "si cgs micro") ? 0 : RunInfo{}.nearlyZero;
  run_.isRepeatable = !run_.decomposition.empty();
  if (isEchoed_ && run_.randomness == RunInfo::Randomness::unknown) {
    run_.randomness = RunInfo::Randomness::none;
  }
  if (!isMinimising_) {
    record("timestep", std::array<std::string_view, 1>{fmt::format("{}", timeStep())}, SettingKind::physics);
  }
  RunConditions conditions = drawn_;
  int thermostats = 0;
  for (const auto& [id, style] : styles_) {
    conditions.noise = style.isNoisy ? style.name : conditions.noise;
    conditions.solver = style.isSolver ? style.name : conditions.solver;
    conditions.events = style.isSmooth ? conditions.events : style.name;
    if (style.mayAddForces && dumpsForces_) {
      run_.otherForces =
          style.name + " may add to fx, fy and fz; dump a fix store/force that comes before it";
    }
    thermostats += style.isThermostat ? 1 : 0;
    if (style.bath) {
      conditions.bath = Bath{style.bath->temperature, style.bath->relaxationTime * units.time};
    }
  }
  if (thermostats != 1) {
    conditions.bath.reset();
  }
  if (!isEchoed_) {
    conditions.events = "commands that the log does not echo";
  }
  hasMoved_ = hasMoved_ || movesAtoms_;
  if (movesAtoms_ && !isMinimising_) {
    drawn_ = {};
  }
  return std::make_shared<RunConditions>(std::move(conditions));
}

}  // namespace pmecheck::diff
