#include "suite/bless_command.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <cmath>

#include "formats/errors.h"
#include "report/console.h"
#include "suite/calibrate.h"
#include "suite/devices.h"
#include "suite/engine_reference.h"
#include "suite/machine.h"
#include "suite/reference_file.h"
#include "suite/worker.h"

namespace pmecheck {
namespace {

std::string describeChange(const Path& path, const Reference& fresh) {
  if (!boost::filesystem::exists(path)) {
    return "new";
  }
  try {
    const Reference old = readReference(path);
    std::string text;
    for (const auto& [role, hash] : fresh.inputHashes) {
      text += old.inputHashes.contains(role) && old.inputHashes.at(role) == hash ? "" : role + " changed; ";
    }
    const auto change = [](const Energies& from, const Energies& to) {
      return fmt::format("{:+.3g} at step {}", to[Term::potential] - from[Term::potential], to.step);
    };
    return fmt::format("{}EPtot moved by {} and by {}", text,
                       change(old.trajectory.front(), fresh.trajectory.front()),
                       change(old.trajectory.back(), fresh.trajectory.back()));
  } catch (const InputError& error) {
    return fmt::format("replaces one that could not be read ({})", error.what());
  }
}

/// The checks that need no earlier reference must hold in every precision.
Judgement blessOne(const Case& entry, const Reference::Provenance& provenance, Worker& worker) {
  const JobRunner runner = [&](Job job, const ReplySink& sink) { worker.run(std::move(job), sink); };
  Inputs inputs = entry.readInputs();
  Reference reference = makeReference(inputs, runner);
  reference.provenance = provenance;
  const PreparedCase prepared(entry, std::move(inputs), reference);
  for (const Precision precision : kRoundings) {
    Judgement judgement = judgeTrial(prepared, runTrial(prepared, precision, {}, runner));
    if (judgement.verdict != Verdict::pass && judgement.verdict != Verdict::drift) {
      judgement.reason = fmt::format("in {}: {}", nameOf(precision), judgement.reason);
      return judgement;
    }
  }
  const std::string change = describeChange(entry.reference, reference);
  boost::filesystem::create_directories(entry.reference.parent_path());
  writeFile(entry.reference, formatReference(reference));
  return {Verdict::pass, change, {}};
}

}  // namespace

int bless(const BlessOptions& options) {
  if (trimmed(options.reason).empty()) {
    throw InputError("--reason must say why the references change");
  }
  const std::vector<Case> cases = selectCases(options.cases);
  const Lineup lineup = chooseDevices({.devices = {"cpu"}, .builds = {"cpu"}, .timeout = kUsualTimeout});
  if (lineup.stations.empty()) {
    throw RunError(lineup.problems.begin()->second);
  }
  Worker worker(lineup.stations.front().builds.front(), lineup.stations.front().device, kUsualTimeout);
  const BuildInfo& build = lineup.builds.at("cpu");
  const Reference::Provenance provenance{
      now().substr(0, 10),
      fmt::format("pmecheck " PMECHECK_VERSION ", CPU, DPDP, {}, {}", build.compiler, build.fft),
      options.reason};

  Console console;
  std::vector<Verdict> verdicts;
  for (const Case& entry : cases) {
    console.show("bless", entry.name);
    Judgement judgement;
    try {
      judgement =
          entry.engine ? blessEngine(entry, *entry.engine, provenance) : blessOne(entry, provenance, worker);
    } catch (const RunError& error) {
      judgement.reason = error.what();
    }
    verdicts.push_back(judgement.verdict);
    console.print(
        printable(fmt::format("{:<8} {:<22} {}\n", judgement.verdict == Verdict::pass ? "blessed" : "REFUSED",
                              entry.name, judgement.reason)));
  }
  return exitStatus(verdicts);
}

}  // namespace pmecheck
