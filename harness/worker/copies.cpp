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

Copies::Copies(const Platform& platform, Stock stock, const ReplySink& reply) : job_(std::move(stock.job)) {
  const auto freeBytes = [&] { return platform.freeBytes ? platform.freeBytes(job_) : 0; };
  stocked_.freeBefore = freeBytes();
  const double reserve = (1 - stock.share) * static_cast<double>(stocked_.freeBefore);
  for (bool hasRoom = true; hasRoom;) {
    simulations_.push_back(platform.open(job_));
    reply(Progress{});
    stocked_.copies = static_cast<int>(simulations_.size());
    stocked_.freeAfter = freeBytes();
    const auto free = static_cast<double>(stocked_.freeAfter);
    const double each = (static_cast<double>(stocked_.freeBefore) - free) / stocked_.copies;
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
