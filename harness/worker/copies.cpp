#include "worker/copies.h"

#include <xxhash.h>

#include <array>
#include <chrono>

namespace pmecheck::worker {
namespace {

/// Of values without padding.
std::uint64_t hashOfAll(const auto& values, std::uint64_t seed = 0) {
  return XXH3_64bits_withSeed(values.data(), values.size() * sizeof(values[0]), seed);
}

std::uint64_t hashOf(const md::State& state) {
  return hashOfAll(state.velocities, hashOfAll(state.positions));
}

std::uint64_t hashOf(const md::PairChecksum& pairs) {
  return hashOfAll(std::array{pairs.count, pairs.checksum});
}

/// Of a run that blows up, only the step is sure to repeat.
std::uint64_t hashSteps(md::Simulation& simulation, const md::State& start, int lastStep) {
  try {
    simulation.load(start);
    simulation.advanceTo(lastStep);
  } catch (const BlowUp&) {
    return simulation.state().scalars.step;
  }
  // A record's hash covers every step up to its own, and is quicker to fetch than the state.
  const std::vector<md::StepRecord> records = simulation.takeRecords();
  std::uint64_t hash = !records.empty() && records.back().step == lastStep ? 0 : hashOf(simulation.state());
  for (const md::StepRecord& record : records) {
    hash = hashOfAll(record.totals, hash ^ record.hash ^ hashOf(record.pairs));
  }
  return hash;
}

/// The mesh's own stages can be seen only where the steps start.
std::vector<StageHash> hashStages(md::Simulation& simulation, const md::State& start, int lastStep) {
  std::vector<StageHash> stages;
  const auto addForces = [&](const md::Capture& capture, const char* mesh) {
    stages.push_back({"pair list", hashOf(capture.record.pairs)});
    stages.push_back({"direct sum", hashOfAll(capture.forces[md::kDirectForces])});
    stages.push_back({"listed terms", hashOfAll(capture.forces[md::kListedForces])});
    stages.push_back({mesh, hashOfAll(capture.forces[md::kMeshForces])});
  };
  try {
    md::MeshGrids grids;
    simulation.load(start);
    const md::Capture probed = simulation.probe(&grids);
    for (std::size_t i = 0; const char* const stage : {"charge grid", "FFT", "convolution", "inverse FFT"}) {
      stages.push_back({stage, hashOfAll(grids[i++])});
    }
    addForces(probed, "gather");
    simulation.load(start);
    for (int next = start.scalars.step; next <= lastStep;) {
      const md::Trace trace = simulation.trace(lastStep);
      for (std::size_t phase = 0; phase < trace.phases.size(); ++phase) {
        const md::Capture capture = trace.capture(phase);
        addForces(capture, "reciprocal sum");
        stages.push_back({"integrator", hashOf(capture.after)});
        stages.push_back({"energies", hashOfAll(capture.record.totals)});
      }
      next = trace.stepOf(trace.phases.size());
    }
  } catch (const BlowUp&) {
    stages.push_back({"whole run", 0});
  }
  return stages;
}

}  // namespace

Copies::Copies(const Platform& platform, const MakeCopies& wanted) : job_(wanted.job) {
  for (int copy = 0; copy < wanted.count; ++copy) {
    simulations_.push_back(platform.open(job_));
  }
}

void Copies::repeat(const Repeat& request, const std::function<void(const Answer&)>& send) {
  job_.captureSteps = request.captureSteps;
  runJob(job_, *simulations_.at(request.copy), [&](Reply reply) {
    if (const auto* const finished = std::get_if<Finished>(&reply)) {
      send(Repeated{hashOf(finished->state), finished->seconds});
    } else {
      send(std::move(reply));
    }
  });
}

void Copies::prepare(const Rerun& request) {
  md::Simulation& simulation = *simulations_.at(request.copy);
  if (const std::pair steps(request.firstStep, request.lastStep); steps != std::exchange(steps_, steps)) {
    prepared_.clear();
    start_ = job_.start;
    // Reruns are compared with each other alone, so it does no harm if the card errs on the way.
    try {
      if (request.firstStep > start_.scalars.step) {
        simulation.load(start_);
        simulation.advanceTo(request.firstStep - 1);
        start_ = simulation.state();
        // To restore the old pair list would take several times as long as the steps.
        start_.continuation = {};
      }
    } catch (const BlowUp&) {
      start_ = job_.start;
    }
  }
  if (prepared_.emplace(request.copy, request.isByStage).second) {
    const int last = start_.scalars.step + request.lastStep - request.firstStep;
    if (request.isByStage) {
      hashStages(simulation, start_, last);
    } else {
      hashSteps(simulation, start_, last);
    }
  }
}

Reran Copies::rerun(const Rerun& request, CardTests& card) {
  using Clock = std::chrono::steady_clock;
  prepare(request);
  md::Simulation& simulation = *simulations_.at(request.copy);
  const int last = start_.scalars.step + request.lastStep - request.firstStep;
  Reran reran;
  const auto work = [&] {
    if (request.isByStage) {
      reran.stages = hashStages(simulation, start_, last);
      return;
    }
    const auto end = Clock::now() + std::chrono::duration<double>(request.seconds);
    while (reran.hashes.empty() || Clock::now() < end) {
      reran.hashes.push_back(hashSteps(simulation, start_, last));
    }
  };
  request.open.empty() ? work() : card.confine(request.open, work);
  reran.kernels = card.kernels();
  return reran;
}

}  // namespace pmecheck::worker
