#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "md/runtime/stages.h"
#include "process/channel.h"
#include "system/card_tests.h"
#include "system/device.h"
#include "system/device_fault.h"
#include "worker/job.h"

// What the runner and a worker say to each other. Both come from one build, so this has no version.

namespace pmecheck::worker {

struct ListDevices {};
struct ReadSensors {
  bool withRecord = false;  ///< Xids, remapped rows and the link too
};

/// Set up so many copies of a job, each in buffers of its own, in place of any earlier ones.
struct MakeCopies {
  Job job;
  int count = 0;
};

/// Run one of those copies from its start.
struct Repeat {
  int copy = 0;
  std::vector<int> captureSteps;
};

/// Run some steps of a copy, at least once and until so many seconds have passed.
struct Rerun {
  int copy = 0;
  Multiprocessors open;  ///< all, if empty
  int firstStep = 0;
  int lastStep = 0;
  double seconds = 0;
  bool isByStage = false;
};

// The calls of CardTests. OpenCard comes first.
struct OpenCard {
  std::string uuid;
};
struct HoldMemory {
  std::uint64_t bytesToLeave = 0;
};
struct TestMemory {
  MemoryTest test = MemoryTest::march;
  Multiprocessors open;
};
struct SetLoad {
  Load load = Load::none;
};

using Request = std::variant<ListDevices, ReadSensors, Job, MakeCopies, Repeat, Rerun, OpenCard, HoldMemory,
                             TestMemory, SetLoad>;

struct Inventory {
  BuildInfo build;
  std::vector<DeviceInfo> devices;
};

/// Sent several times a second, so silence means a hang.
struct Progress {
  int step = 0;
  std::vector<md::StepRecord> records;
};

struct Checkpoint {
  md::State state;
};

struct Finished {
  md::State state;
  double seconds = 0;  ///< of the steps alone
};

struct Failure {
  bool isBlowUp = false;
  std::string cause;
  FaultFacts facts;
};

/// Inventory, Finished and Failure end a request.
using Reply =
    std::variant<Inventory, md::Stages, Progress, md::Capture, md::Trace, Checkpoint, Finished, Failure>;

/// Empty where NVIDIA's management library is missing.
struct Sensors {
  std::vector<CardStatus> cards;
};

struct CopiesMade {};

/// Takes the place of Finished, so that the device need not wait while its last state is sent.
struct Repeated {
  std::uint64_t stateHash = 0;
  double seconds = 0;
};

struct StageHash {
  std::string stage;
  std::uint64_t hash = 0;
};

struct Reran {
  std::vector<std::uint64_t> hashes;  ///< of each run
  std::vector<StageHash> stages;      ///< of the last, in the order of the work
  std::vector<std::string> kernels;   ///< as CardTests::kernels()
};

/// All but a Reply end a request.
using Answer = std::variant<Reply, Sensors, CopiesMade, Repeated, Reran, CardLayout, HeldMemory,
                            MemoryFindings, LoadFindings>;

void send(const process::Channel& channel, const Request& request);
void send(const process::Channel& channel, const Answer& answer);
Request receiveRequest(const process::Channel& channel);
Answer receiveAnswer(const process::Channel& channel);

}  // namespace pmecheck::worker
