#pragma once

#include <string>
#include <vector>

// What Linux knows of NVIDIA cards, which needs neither CUDA nor NVML and opens no card. Tests give another
// root for /sys, /proc and /dev in PMECHECK_TEST_ROOT.

namespace pmecheck::devices {

/// The PCI addresses of NVIDIA's graphics and compute functions, with or without a driver. Where the bus is
/// not shown, as in some sandboxes, the cards' device files.
std::vector<std::string> cardsInMachine();

/// The PCI addresses of the cards that NVIDIA's kernel module has taken and that this process may open. So
/// none that a cgroup, a container or the administrator keeps from it.
std::vector<std::string> cardsOpenToProcess();

}  // namespace pmecheck::devices
