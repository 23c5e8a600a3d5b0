#pragma once

#include <functional>
#include <memory>

#include "worker/messages.h"

namespace pmecheck::worker {

/// What differs between the workers.
struct Platform {
  std::function<Inventory()> inventory;
  std::function<std::unique_ptr<md::Simulation>(const Job&)> open;
  /// Takes the card's UUID. Empty for the CPU.
  std::function<std::unique_ptr<CardTests>(const std::string&)> openCard;
};

/// A worker's main(): answers requests on standard input and on each further channel until the runner hangs
/// up, or until a fault that may have left the device unusable.
int serve(const Platform& platform) noexcept;

}  // namespace pmecheck::worker
