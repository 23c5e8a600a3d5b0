#include "worker/copies.h"

#include <xxhash.h>

namespace pmecheck::worker {
namespace {

std::uint64_t hashOf(const md::State& state) {
  std::uint64_t hash = 0;
  for (const std::vector<Vec3d>* const values : {&state.positions, &state.velocities}) {
    hash = XXH3_64bits_withSeed(values->data(), values->size() * sizeof(Vec3d), hash);
  }
  return hash;
}

}  // namespace

Copies::Copies(const Platform& platform, MakeCopies wanted, const ReplySink& reply)
    : job_(std::move(wanted.job)) {
  const auto freeBytes = [&] { return platform.freeBytes ? platform.freeBytes(job_) : 0; };
  made_.freeBefore = freeBytes();
  const double reserve = (1 - wanted.share) * static_cast<double>(made_.freeBefore);
  for (bool hasRoom = true; hasRoom;) {
    simulations_.push_back(platform.open(job_));
    reply(Progress{});
    made_.copies = static_cast<int>(simulations_.size());
    made_.freeAfter = freeBytes();
    const auto free = static_cast<double>(made_.freeAfter);
    const double each = (static_cast<double>(made_.freeBefore) - free) / made_.copies;
    hasRoom = each > 0 && free - each >= reserve;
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

}  // namespace pmecheck::worker
