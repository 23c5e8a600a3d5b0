// Runs cases of the default suite under legal changes, and prints a row for each run. Every run is
// right, so it exits 1 unless each is a PASS or a DRIFT.
//
// usage: legal_runs WORKER RUNS FIRST_SEED
// WORKER is a build's name or path, or "in-process" for this program's own CPU engine, which takes another
// vector unit and another division into threads' parts each time.

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "authoring/calibrate.h"
#include "backends/cpu/simulation.h"
#include "cases/reference_file.h"
#include "devices/devices.h"
#include "devices/worker.h"
#include "legal/legal_change.h"

namespace pmecheck::test {
namespace {

struct Original {
  cases::Case entry;
  cases::Inputs inputs;
  verdict::Reference reference;
};

std::unique_ptr<devices::Worker> startWorker(const std::string& name) {
  if (name == "in-process") {
    return nullptr;
  }
  const bool isCuda = Path(name).filename().string().starts_with("cuda");
  const devices::ChosenDevice target =
      devices::chooseDevices(
          {.devices = {isCuda ? "gpu" : "cpu"}, .builds = {name}, .timeout = devices::kUsualTimeout})
          .devices.at(0);
  return std::make_unique<devices::Worker>(target.builds.front(), target.device, devices::kUsualTimeout);
}

/// The trajectory, envelope and tolerances stay the shipped ones. Only the saved stages, which name
/// atoms and axes, are made anew for the moved start.
verdict::Verdict runOnce(const Original& original, devices::Worker* worker, std::mt19937_64& random) {
  cases::Inputs inputs = original.inputs;
  verdict::Reference reference = original.reference;
  std::string change = changeLegally(inputs.subject, random);
  authoring::setStages(reference, inputs.subject);
  const cases::PreparedCase prepared(original.entry, std::move(inputs), std::move(reference));

  const Precision precision = kPrecisions.at(random() % 5 % 3);
  const cpu::Options options{static_cast<int>(random() % 8 + 1),
                             std::min(static_cast<cpu::VectorUnit>(random() % 3), cpu::widestVectorUnit())};
  if (worker == nullptr) {
    change += fmt::format(",{},{} parts", nameOf(options.vectorUnit), options.parts);
  }
  const engines::Trial trial =
      engines::runTrial(prepared, precision, {}, [&](worker::Job job, const worker::ReplySink& sink) {
        worker != nullptr
            ? worker->run(std::move(job), sink)
            : worker::runJob(job, *cpu::makeSimulation(job.model, precision, job.fill, options), sink);
      });
  const verdict::Judgement judgement = engines::judgeTrial(prepared, trial);
  const bool straddles = std::ranges::any_of(judgement.checks, [](const verdict::Check& check) {
    return check.quantity.find("borderline") != std::string::npos;
  });
  const verdict::Check& tightest = *std::ranges::max_element(judgement.checks, {}, &verdict::Check::used);
  std::cout << fmt::format("{}\t{}\t{}\t{}\t{}\t{:.3g}\t{:d}\t{:.3f}\t{}: {}\t{}\n",
                           nameOf(judgement.verdict), prepared.name(), nameOf(precision),
                           worker != nullptr ? worker->build().name : "cpu", change,
                           trial.trajectory.largestRelativeDifference, straddles, tightest.used(),
                           tightest.stage, tightest.quantity,
                           judgement.verdict > verdict::Verdict::drift ? judgement.reason : "")
            << std::flush;
  return judgement.verdict;
}

int runAll(const std::string& workerName, int runs, int firstSeed) {
  std::vector<Original> originals;
  std::vector<double> weights;
  for (const cases::Case& entry : cases::selectCases({})) {
    if (entry.procedure.hasReference) {
      originals.push_back({entry, entry.readInputs(), cases::readReference(entry.reference)});
    }
    // The four dearest cases come up a quarter as often.
    const md::Parameters& params = originals.back().inputs.subject.model.params;
    weights.push_back(params.atomCount * params.lastStep > 200'000 ? 1 : 4);
  }
  const std::unique_ptr<devices::Worker> worker = startWorker(workerName);
  int status = 0;
  for (int seed = firstSeed; seed < firstSeed + runs; ++seed) {
    std::mt19937_64 random(seed);
    const int choice = std::discrete_distribution<>(weights.begin(), weights.end())(random);
    std::cout << seed << '\t';
    status = verdict::hasPassed(runOnce(originals[choice], worker.get(), random)) ? status : 1;
  }
  return status;
}

}  // namespace
}  // namespace pmecheck::test

int main(int argc, char** argv) {
  try {
    const std::vector<std::string> words(argv, argv + argc);
    return pmecheck::test::runAll(words.at(1), std::stoi(words.at(2)), std::stoi(words.at(3)));
  } catch (const std::exception& error) {
    std::cerr << "usage: legal_runs WORKER RUNS FIRST_SEED\n" << error.what() << '\n';
    return 2;
  }
}
