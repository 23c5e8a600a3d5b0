#pragma once

#include "worker/run_job.h"
#include "worker/serve.h"

namespace pmecheck::worker {

/// One job, set up many times over, so that running the copies in turn works all through a card's memory.
class Copies {
 public:
  /// Sends Progress while it works.
  Copies(const Platform& platform, MakeCopies wanted, const ReplySink& reply);

  [[nodiscard]] const CopiesMade& made() const { return made_; }
  void repeat(const Repeat& request, const std::function<void(const Answer&)>& send);

 private:
  Job job_;
  std::vector<std::unique_ptr<md::Simulation>> simulations_;
  CopiesMade made_;
};

}  // namespace pmecheck::worker
