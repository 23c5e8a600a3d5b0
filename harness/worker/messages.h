#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "md/device.h"
#include "md/stages.h"
#include "worker/job.h"

// What the runner and a worker say to each other. Both come from one build, so this has no version.

namespace pmecheck {

struct ListDevices {};

using Request = std::variant<ListDevices, Job>;

struct Inventory {
  BuildInfo build;
  std::vector<DeviceInfo> devices;
};

/// Sent several times a second, so silence means a hang.
struct Progress {
  int step = 0;
  std::vector<Frame> frames;
};

struct Checkpoint {
  State state;
};

struct Finished {
  State state;
  double seconds = 0;  ///< of the steps alone
};

struct Failure {
  bool isBlowUp = false;
  std::string cause;
};

/// Inventory, Finished and Failure end a request.
using Reply = std::variant<Inventory, Stages, Progress, Capture, Checkpoint, Finished, Failure>;

std::string encode(const Request& request);
std::string encode(const Reply& reply);
Request decodeRequest(std::string bytes);
Reply decodeReply(std::string bytes);

}  // namespace pmecheck
