#pragma once

#include <set>
#include <span>

#include "cases/prepared_case.h"
#include "devices/worker.h"
#include "results/result.h"

namespace pmecheck::run {

struct SweepResult {
  results::Result result;
  std::set<std::string> caseNames;  ///< of those that it took
};

/// Runs a few steps of the cases, which between them launch every kind of kernel that any does,
/// on each multiprocessor of the worker's card alone.
SweepResult sweepCard(devices::Worker& worker, std::span<const cases::PreparedCase* const> cases,
                      Precision precision);

}  // namespace pmecheck::run
