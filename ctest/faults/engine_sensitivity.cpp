// The smallest common factor in each term that the audit of a real engine catches, and how often it names a
// lost pair. The faults are added to the forces that the engine wrote, so they meet its own rounding.
//
// usage: engine_sensitivity KIND:COMMAND PRECISION cpu|gpu CASE...

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <random>

#include "audit/frames/expected_frame.h"
#include "audit/frames/frame_audit.h"
#include "devices/devices.h"
#include "devices/worker.h"
#include "engines/external_case.h"
#include "engines/launcher.h"
#include "formats/amber/sander_settings.h"

namespace pmecheck::test {
namespace {

constexpr int kPairsTried = 50;

class RecordedRun {
 public:
  RecordedRun(const std::vector<std::string>& arguments, const std::string& caseName) {
    const cases::Inputs inputs = cases::selectCases({{}, {caseName}}).front().readInputs();
    setup_ = {inputs.subject.topology, inputs.protocol, formats::frameOf(inputs.restart)};
    setup_.protocol.frameInterval = 1;
    const cases::EngineSpec spec = engines::specOfCommand(arguments[0], {});
    const DeviceInfo device =
        devices::chooseDevices({.devices = {arguments[2]}, .timeout = devices::kUsualTimeout})
            .devices.at(0)
            .device;
    engines::Launcher launcher(arguments[1], &device, spec.seconds);
    const engines::Launch launch = launcher.launchOf(spec.program());
    const engines::Engine& engine = engines::engineNamed(spec.kind);
    engine.adapt(setup_, launch);
    const engines::Output output = engine.run(setup_, launch);
    traits_ = {output.conventions, output.arithmetic};
    field_ = std::make_unique<audit::ForceField>(setup_, Cell::from(setup_.start.box),
                                                 traits_.conventions.front(), traits_.arithmetic);
    while (std::optional<Frame> frame = output.frames()) {
      expected_.push_back(field_->expect(frame->box, frame->positions));
      frames_.push_back(std::move(*frame));
    }
  }

  /// By stage: the budget, and as much again as the engine is off when healthy. Each is confirmed with both
  /// signs.
  [[nodiscard]] std::map<std::string, double> smallestFactors() const {
    std::map<std::string, double> smallest;
    for (const verdict::Check& check : judge(setup_, frames_).checks) {
      const double factor = 1.01 * (check.budget + check.error);
      if (check.quantity == "force, common factor over the run" && catches(check.stage, factor) &&
          catches(check.stage, -factor)) {
        smallest[check.stage] = factor;
      }
    }
    return smallest;
  }

  /// Of pairs drawn at random from those within the cutoff, in the first frame.
  [[nodiscard]] int countNamedPairs() const {
    Setup unstarted = setup_;
    unstarted.start = {};
    const audit::ExpectedFrame& expected = expected_.front();
    std::mt19937 random;  // NOLINT(bugprone-random-generator-seed): a measurement must be repeatable
    std::uniform_int_distribution<int> anyAtom(0, static_cast<int>(expected.positions.size()) - 1);
    int named = 0;
    for (int tried = 0; tried < kPairsTried;) {
      const auto [i, j] = std::minmax({anyAtom(random), anyAtom(random)});
      const Vec3d d = audit::nearestImage(expected.cell, expected.positions[i] - expected.positions[j]);
      if (i == j || norm(d) >= setup_.protocol.cutoff ||
          std::ranges::binary_search(setup_.system.exclusions, std::array{i, j})) {
        continue;
      }
      ++tried;
      Frame frame = frames_.front();
      frame.forces[i] -= field_->pairForce(i, j, d);
      frame.forces[j] += field_->pairForce(i, j, d);
      const std::string names =
          fmt::format("{} with {}", describeAtom(setup_.system, i), describeAtom(setup_.system, j));
      named += judge(unstarted, {frame}).reason.find(names) != std::string::npos ? 1 : 0;
    }
    return named;
  }

 private:
  [[nodiscard]] verdict::Judgement judge(const Setup& setup, const std::vector<Frame>& frames) const {
    std::size_t next = 0;
    return audit::auditFrames(
               setup, traits_,
               [&] { return next < frames.size() ? std::optional(frames[next++]) : std::nullopt; })
        .judgement;
  }

  [[nodiscard]] bool catches(const std::string& stage, double factor) const {
    std::vector<Frame> frames = frames_;
    for (std::size_t k = 0; k < frames.size(); ++k) {
      const auto term = std::ranges::find(expected_[k].terms, stage, &audit::ExpectedFrame::ForceTerm::stage);
      for (std::size_t atom = 0; atom < frames[k].forces.size(); ++atom) {
        frames[k].forces[atom] += term->forces[atom] * factor;
      }
    }
    return judge(setup_, frames).verdict == verdict::Verdict::fail;
  }

  Setup setup_;
  audit::EngineTraits traits_;
  std::unique_ptr<audit::ForceField> field_;
  std::vector<Frame> frames_;
  std::vector<audit::ExpectedFrame> expected_;
};

void measure(const std::vector<std::string>& arguments) {
  std::map<std::string, std::pair<double, std::string>> best;
  for (const std::string& name : std::span(arguments).subspan(3)) {
    const RecordedRun run(arguments, name);
    for (const auto& [stage, factor] : run.smallestFactors()) {
      auto& entry = best.try_emplace(stage, factor, name).first->second;
      entry = std::min(entry, std::pair(factor, name));
    }
    if (name == arguments[3]) {
      fmt::print("{} of {} lost pairs are named in {}\n", run.countNamedPairs(), kPairsTried, name);
    }
  }
  for (const auto& [stage, entry] : best) {
    fmt::print("{:18} {:.1e}  {}\n", stage, entry.first, entry.second);
  }
}

}  // namespace
}  // namespace pmecheck::test

int main(int count, char** words) try {
  if (count < 5) {
    throw std::runtime_error("usage: engine_sensitivity KIND:COMMAND PRECISION cpu|gpu CASE...");
  }
  const std::span all(words, count);
  pmecheck::test::measure({all.begin() + 1, all.end()});
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
