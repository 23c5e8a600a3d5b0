#pragma once

#include <set>

#include "worker/run_job.h"
#include "worker/serve.h"

namespace pmecheck::worker {

/// One job, set up several times over, so that a fault can be seen to follow one set of buffers.
class Copies {
 public:
  Copies(const Platform& platform, const MakeCopies& wanted);

  void repeat(const Repeat& request, const std::function<void(const Answer&)>& send);
  Reran rerun(const Rerun& request, CardTests& card);

 private:
  /// Finds the state that the steps start from, and has their kernels loaded.
  void prepare(const Rerun& request);

  Job job_;
  std::vector<std::unique_ptr<md::Simulation>> simulations_;
  std::pair<int, int> steps_{0, -1};  ///< that the next two are for
  md::State start_;
  std::set<std::pair<int, bool>> prepared_;  ///< by copy, and whether by stage
};

}  // namespace pmecheck::worker
