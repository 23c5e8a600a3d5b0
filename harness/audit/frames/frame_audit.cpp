#include "audit/frames/frame_audit.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <memory>
#include <numeric>
#include <utility>

#include "audit/budgets.h"
#include "audit/frames/force_checks.h"
#include "audit/frames/replay.h"
#include "audit/frames/step_checks.h"
#include "base/errors.h"
#include "verdict/judge.h"

namespace pmecheck::audit {
namespace {

/// Input files hold positions to seven decimals at least.
constexpr double kInputRounding = 1e-6;
/// Two readings of PME differ by less than this, relative to the forces.
constexpr double kWidestConventions = 1e-3;
/// With so many attempts, a working barostat has accepted one.
constexpr std::size_t kEnoughAttempts = 40;

/// A frame with its neighbours, and all that was found there.
struct Visit {
  std::shared_ptr<const Frame> earlier;
  std::shared_ptr<const Frame> frame;
  std::shared_ptr<const Frame> next;
  verdict::Checks checks;
  std::optional<ForceFindings> forces;
  StepFindings step;
  int stepsShown = 0;
};

/// Reads the frames, and refuses those that cannot be of this run.
class FrameReader {
 public:
  FrameReader(const Setup& setup, const FrameSource& source) : setup_(&setup), source_(&source) {}

  std::shared_ptr<const Frame> next() {
    std::optional<Frame> frame = (*source_)();
    const Protocol& protocol = setup_->protocol;
    const bool isWholeRun = !setup_->start.positions.empty();
    const int due = count_++ * protocol.frameInterval;
    if (isWholeRun && (frame ? frame->step != due : due <= protocol.steps)) {
      throw InputError(
          fmt::format("the frame of step {} is missing, in a run of {} steps", due, protocol.steps));
    }
    if (!frame) {
      return nullptr;
    }
    const std::size_t atoms = setup_->system.atoms.size();
    for (const Vectors* const vectors : {&frame->positions, &frame->velocities, &frame->forces}) {
      if (vectors->size() != atoms && (!vectors->empty() || vectors == &frame->positions)) {
        throw InputError(fmt::format("the frame of step {} has {} atoms, but {} has {}", frame->step,
                                     vectors->size(), setup_->system.fileName, atoms));
      }
    }
    if (isWholeRun && frame->velocities.empty()) {
      throw InputError(fmt::format("the frame of step {} has no velocities", frame->step));
    }
    return std::make_shared<const Frame>(std::move(*frame));
  }

 private:
  const Setup* setup_;
  const FrameSource* source_;
  int count_ = 0;
};

void checkStart(const verdict::Comparer& comparer, const Setup& setup, Arithmetic arithmetic,
                const Frame& frame) {
  const Frame& start = setup.start;
  arithmetic.lastPlaceOfPositions += kInputRounding;
  checkBox(comparer, "input", arithmetic, start.box, {}, frame.box);
  const Cell cell = Cell::from(start.box);
  Vectors errors(frame.positions.size());
  const auto check = [&](const char* quantity, const Vectors& given, const Vectors& found) {
    for (std::size_t atom = 0; atom < errors.size(); ++atom) {
      errors[atom] =
          setup.system.atoms[atom].mass > 0 ? nearestImage(cell, found[atom] - given[atom]) : Vec3d{};
    }
    const double extent = longest(given) + sum(cell.lengths);
    const double allowed = positionRounding(arithmetic, extent) + shiftRounding(arithmetic, extent);
    checkAtoms(comparer, "input", quantity, given, errors, std::vector<double>(errors.size(), allowed));
  };
  check("position", start.positions, frame.positions);
  check("velocity", start.velocities, frame.velocities);
}

/// Those of the traits, if they describe all of the protocol's `other` couplings.
const Couplings* knownCouplings(const EngineTraits& traits) {
  return traits.couplings && traits.couplings->lacking.empty() ? &*traits.couplings : nullptr;
}

/// Empty if the auditor has all of the run's couplings.
std::string lackingCouplings(const Protocol& protocol, const EngineTraits& traits) {
  if (!protocol.hasOtherCoupling() || knownCouplings(traits) != nullptr) {
    return "";
  }
  return traits.couplings ? fmt::format("the auditor lacks {}", fmt::join(traits.couplings->lacking, ", "))
                          : "the auditor lacks its thermostat or barostat";
}

/// Why the steps between frames cannot be checked; empty if they can.
std::string obstacleToMotion(const ForceField& field, const EngineTraits& traits) {
  if (std::string lack = lackingCouplings(field.protocol(), traits);
      !lack.empty() && field.protocol().couplingInterval <= 2) {
    return lack;
  }
  if (field.protocol().minimisation.isOn) {
    return "it is a minimisation";
  }
  return field.molecules().hasGroups() ? "" : "its constraints join heavy atoms";
}

void auditFrame(const ForceField& field, const EngineTraits& traits, Visit& visit) {
  const Frame& frame = *visit.frame;
  const Protocol& protocol = field.protocol();
  const verdict::Comparer comparer(field.system(), visit.checks, verdict::Evidence::audit, frame.step);
  const Frame* const next = visit.next.get();
  const bool isCoupled =
      !lackingCouplings(protocol, traits).empty() && frame.step % protocol.couplingInterval < 2;
  const bool canFollow = next != nullptr && !frame.velocities.empty() && !next->velocities.empty() &&
                         obstacleToMotion(field, traits).empty() && !isCoupled;
  const int gap = canFollow ? next->step - frame.step : 0;
  const bool canReplay = gap > 1 && gap <= kLongestReplay && protocol.thermostat == Thermostat::none &&
                         protocol.barostat == Barostat::none;
  if (!(2 * protocol.cutoff < Cell::from(frame.box).narrowest)) {
    throw BlowUp("the box is not wider than twice the cutoff");
  }
  if (frame.forces.empty() && frame.energies.empty() && gap != 1 && !canReplay) {
    return;
  }
  ExpectedFrame expected = field.expect(frame.box, frame.positions);
  if (!frame.forces.empty()) {
    visit.forces = checkForces(comparer, field, expected, frame.forces, !visit.earlier);
    visit.stepsShown = 1;
  }
  checkPotentialEnergies(comparer, expected, frame.energies);
  const verdict::Comparer atNext(field.system(), visit.checks, verdict::Evidence::audit, frame.step + gap);
  if (gap == 1) {
    const bool follows = visit.earlier && visit.earlier->step + 1 == frame.step;
    visit.step = checkStep(atNext, field, knownCouplings(traits), expected,
                           follows ? visit.earlier.get() : nullptr, frame, *next);
    visit.stepsShown = visit.forces || visit.step.showsForces ? 1 : 0;
  } else if (canReplay) {
    checkReplay(atNext, field, std::move(expected), frame, *next);
    visit.stepsShown = gap;
  }
}

void auditOrReport(const ForceField& field, const EngineTraits& traits, Visit& visit) {
  try {
    // An audit waits for its own loops, and must not take up another frame meanwhile.
    tbb::this_task_arena::isolate([&] { auditFrame(field, traits, visit); });
  } catch (const BlowUp& error) {
    const std::string_view text = error.what();
    const std::size_t colon = text.find(": ");
    visit.checks.push_back({verdict::Evidence::invariant,
                            "whole run",
                            "finite values",
                            visit.frame->step,
                            1,
                            0,
                            {std::string(text.substr(colon == std::string_view::npos ? 0 : colon + 2))}});
  }
}

/// Gathers the frames' findings, in order.
class RunFindings {
 public:
  RunFindings(const ForceField& field, const Couplings* couplings) {
    if (couplings != nullptr) {
      turns_.emplace(field, *couplings);
    }
  }

  void add(Visit& visit) {
    checks.insert(checks.end(), visit.checks.begin(), visit.checks.end());
    stepsShown += visit.stepsShown;
    lastStep = visit.frame->step;
    if (visit.forces) {
      for (const FactorSample& sample : visit.forces->factors) {
        factors_.add(sample);
      }
      forgiven_.insert(forgiven_.end(), visit.forces->forgiven.begin(), visit.forces->forgiven.end());
    }
    if (visit.step.langevin) {
      langevin_.add(std::move(*visit.step.langevin));
    }
    if (visit.step.rescaling) {
      rescalings_.push_back(*visit.step.rescaling);
    }
    if (visit.step.volumeAttempt) {
      attempts_.push_back(*visit.step.volumeAttempt);
    }
    if (turns_ && visit.step.coupled) {
      turns_->add(std::move(*visit.step.coupled), checks);
    }
    stepsWithComMotion_ =
        visit.step.showsForces && !visit.step.removesComMotion ? stepsWithComMotion_ + 1 : 0;
    longestComMotion_ = std::max(longestComMotion_, stepsWithComMotion_);
  }

  /// `areIndependent`: whether the atoms move far enough between frames to round anew.
  void checkWholeRun(const ForceField& field, int firstStep, bool areIndependent) {
    const verdict::Comparer comparer(field.system(), checks, verdict::Evidence::audit, firstStep);
    if (areIndependent) {
      checkFactors(comparer, "force, common factor over the run", factors_.means());
    }
    langevin_.check(comparer);
    checkRescalings(comparer, rescalings_);
    if (turns_) {
      turns_->checkWholeRun(checks);
    }
    // A kinetic energy is printed with the friction's share, so a wrong thermostat is its cause.
    if (const auto first = std::ranges::find_if_not(checks, &verdict::Check::holds);
        first != checks.end() && first->stage == "printed energies") {
      std::stable_partition(first, checks.end(),
                            [](const verdict::Check& check) { return check.stage == "thermostat"; });
    }
    checkVolumeMoves(comparer, attempts_);
    if (const int interval = field.protocol().comRemovalInterval;
        interval > 0 && longestComMotion_ > interval) {
      comparer.add("integrator", "removal of centre-of-mass motion").error = 1;
      checks.back().findings = {fmt::format("the whole kept moving for {} steps, and was to stop every {}",
                                            longestComMotion_, interval)};
    }
  }

  [[nodiscard]] bool hasIdleBarostat() const {
    return attempts_.size() >= kEnoughAttempts && std::ranges::none_of(attempts_, &VolumeAttempt::isAccepted);
  }

  [[nodiscard]] std::string describeCouplings() const {
    if (!attempts_.empty() && attempts_.size() < kEnoughAttempts) {
      return fmt::format("; its {} volume moves are too few to test the pressure", attempts_.size());
    }
    return turns_ ? turns_->describe() : "";
  }

  [[nodiscard]] std::string describeLostPairs() const {
    return forgiven_.empty() ? ""
                             : fmt::format(
                                   "; its list lost {} pairs near the cutoff, of up to {:.1g} kcal/mol/A, as "
                                   "the engine documents",
                                   forgiven_.size(), std::ranges::max(forgiven_, {}, &LostPair::force).force);
  }

  verdict::Checks checks;
  int stepsShown = 0;
  int lastStep = 0;

 private:
  RunFactors factors_;
  std::vector<LostPair> forgiven_;
  LangevinStatistics langevin_;
  std::vector<double> rescalings_;
  std::vector<VolumeAttempt> attempts_;
  std::optional<CouplingTurns> turns_;
  int stepsWithComMotion_ = 0;
  int longestComMotion_ = 0;
};

struct Choice {
  Conventions conventions;
  std::string doubt;
};

Choice chooseConventions(const Setup& setup, const EngineTraits& traits,
                         const std::shared_ptr<const Frame>& first) {
  Choice choice{traits.conventions.front(), {}};
  double least = std::numeric_limits<double>::infinity();
  for (const Conventions& conventions :
       traits.conventions.size() > 1 ? traits.conventions : std::vector<Conventions>{}) {
    Visit visit{.frame = first};
    auditOrReport(ForceField(setup, Cell::from(first->box), conventions, traits.arithmetic), traits, visit);
    if (visit.forces && visit.forces->relativeError < least) {
      least = visit.forces->relativeError;
      const auto failure = std::ranges::find_if_not(visit.checks, &verdict::Check::holds);
      const bool couldBeTheMesh = failure != visit.checks.end() && least < kWidestConventions &&
                                  (failure->stage == "forces" || failure->stage == "reciprocal sum");
      choice = {conventions,
                !couldBeTheMesh
                    ? ""
                    : fmt::format(
                          "none of the {} known readings of PME fits this program's first frame, and the "
                          "nearest is {:.1g} "
                          "of the forces away; that is a fault, or a convention that pmecheck does not know",
                          traits.conventions.size(), least)};
    }
  }
  return choice;
}

}  // namespace

FrameAudit auditFrames(const Setup& setup, const EngineTraits& traits, const FrameSource& frames) {
  FrameReader reader(setup, frames);
  Visit window{.next = reader.next()};
  if (!window.next) {
    throw InputError("there is no frame");
  }
  const std::shared_ptr<const Frame> first = window.next;
  const Choice choice = chooseConventions(setup, traits, first);
  const ForceField field(setup, Cell::from(first->box), choice.conventions, traits.arithmetic);
  RunFindings run(field, knownCouplings(traits));
  const bool isWholeRun = !setup.start.positions.empty();
  // An engine that starts afresh first moves the atoms onto their constraints.
  if (isWholeRun && setup.protocol.isContinuation) {
    checkStart({setup.system, run.checks, verdict::Evidence::audit, 0}, setup, traits.arithmetic, *first);
  }

  std::string cutShort;
  bool areIndependent = true;
  const auto read = [&](tbb::flow_control& control) {
    window = {window.frame, window.next};
    try {
      window.next = window.frame ? reader.next() : nullptr;
    } catch (const InputError& error) {
      cutShort = error.what();
    }
    if (!window.frame) {
      control.stop();
    } else if (window.next) {
      const auto isStill = [](const Vec3d& a, const Vec3d& b) { return norm(a - b) < 1e-4; };
      const Vectors& x = window.frame->positions;
      const int still =
          std::transform_reduce(x.begin(), x.end(), window.next->positions.begin(), 0, std::plus{}, isStill);
      areIndependent = areIndependent && std::cmp_less(2 * still, x.size());
    }
    return window;
  };
  // Each audit of a protein takes tens of megabytes, so their number must not grow with the cores.
  const int atOnce =
      std::min(setup.system.atoms.size() > 10'000 ? 6 : 32, 2 * tbb::this_task_arena::max_concurrency());
  tbb::parallel_pipeline(atOnce, tbb::make_filter<void, Visit>(tbb::filter_mode::serial_in_order, read) &
                                     tbb::make_filter<Visit, Visit>(tbb::filter_mode::parallel,
                                                                    [&](Visit visit) {
                                                                      auditOrReport(field, traits, visit);
                                                                      return visit;
                                                                    }) &
                                     tbb::make_filter<Visit, void>(tbb::filter_mode::serial_in_order,
                                                                   [&](Visit visit) { run.add(visit); }));
  run.checkWholeRun(field, first->step, areIndependent);

  const int steps = isWholeRun ? setup.protocol.steps : run.lastStep - first->step + 1;
  FrameAudit audit{verdict::judge(std::move(run.checks), {}, std::min(steps, run.stepsShown)), steps,
                   std::min(steps, run.stepsShown)};
  verdict::Judgement& judgement = audit.judgement;
  if (!choice.doubt.empty()) {
    judgement = {verdict::Verdict::unsure, choice.doubt, {}};
  } else if (judgement.verdict == verdict::Verdict::fail) {
    return audit;
  }
  if (!cutShort.empty()) {
    throw InputError(cutShort);
  }
  if (judgement.verdict == verdict::Verdict::pass && run.hasIdleBarostat()) {
    judgement.verdict = verdict::Verdict::unsure;
    judgement.reason =
        "the barostat accepted none of its moves, so nothing shows that it works; " + judgement.reason;
  }
  judgement.reason += run.describeLostPairs() + run.describeCouplings();
  if (const std::string obstacle =
          first->velocities.empty() ? "only forces were given" : obstacleToMotion(field, traits);
      !obstacle.empty()) {
    judgement.reason += fmt::format("; the motion{} was not checked, since {}",
                                    traits.couplings ? ", with any thermostat and barostat," : "", obstacle);
  } else if (const std::string lack = lackingCouplings(setup.protocol, traits); !lack.empty()) {
    judgement.reason +=
        "; its thermostat and barostat were not checked, only the steps between their turns, since " + lack;
  }
  return audit;
}

}  // namespace pmecheck::audit
