#include "worker/messages.h"

#include <cereal/types/optional.hpp>
#include <cereal/types/variant.hpp>

#include "worker/job_bytes.h"

// cereal finds these by argument-dependent lookup, which does not see into an unnamed namespace.
namespace cereal {

using namespace pmecheck;
using namespace pmecheck::worker;

// NOLINTBEGIN(misc-use-internal-linkage)

void serialize(auto& /*archive*/, ListDevices& /*m*/) {}
void serialize(auto& archive, ReadSensors& m) { archive(m.withRecord); }
void serialize(auto& archive, MakeCopies& m) { archive(m.job, m.count); }
void serialize(auto& archive, Rerun& m) {
  archive(m.copy, m.open, m.firstStep, m.lastStep, m.seconds, m.isByStage);
}
void serialize(auto& archive, OpenCard& m) { archive(m.uuid); }
void serialize(auto& archive, HoldMemory& m) { archive(m.bytesToLeave); }
void serialize(auto& archive, TestMemory& m) { archive(m.test, m.open); }
void serialize(auto& archive, SetLoad& m) { archive(m.load); }
void serialize(auto& archive, Repeat& m) { archive(m.copy, m.captureSteps); }
void serialize(auto& archive, DeviceInfo& m) {
  archive(m.label, m.name, m.uuid, m.pciAddress, m.capability, m.driver, m.memoryBytes, m.freeBytes,
          m.cudaIndex, m.smiIndex, m.multiprocessors, m.computeMode, m.hasEcc, m.hasWatchdog, m.driverVersion,
          m.serial, m.vbios);
}
void serialize(auto& archive, Inventory& m) {
  archive(m.build.compiler, m.build.flags, m.build.fft, m.build.toolkit, m.build.flagSet, m.devices);
}
void serialize(auto& archive, Reading& m) {
  archive(m.usedBytes, m.celsius, m.coreMhz, m.memoryMhz, m.milliwatts, m.percentBusy, m.throttleReasons,
          m.correctedErrors, m.uncorrectedErrors, m.limitMilliwatts, m.remappedRows, m.isRemapPending,
          m.hasRemapFailed, m.pcieReplays, m.linkLanes, m.linkGeneration, m.mostLinkLanes,
          m.mostLinkGeneration, m.xids);
}
void serialize(auto& archive, CardStatus& m) {
  archive(m.device, m.reading, m.access, m.migInstances, m.processIds);
}
void serialize(auto& archive, Sensors& m) { archive(m.cards); }
void serialize(auto& /*archive*/, CopiesMade& /*m*/) {}
void serialize(auto& archive, StageHash& m) { archive(m.stage, m.hash); }
void serialize(auto& archive, Reran& m) { archive(m.hashes, m.stages, m.kernels); }
void serialize(auto& archive, CardLayout& m) { archive(m.multiprocessors, m.whyNotConfined); }
void serialize(auto& archive, HeldMemory& m) { archive(bytesOf(m)); }
void serialize(auto& archive, MemoryFindings& m) {
  archive(m.bytes, m.wrongReads, m.lowest, m.highest, m.bits, m.words);
}
void serialize(auto& archive, LoadFindings& m) { archive(m.units, m.memory, m.pulses); }
void serialize(auto& archive, Repeated& m) { archive(bytesOf(m)); }
void serialize(auto& archive, Progress& m) { archive(m.step, m.records); }
void serialize(auto& archive, Checkpoint& m) { archive(m.state); }
void serialize(auto& archive, Finished& m) { archive(m.state, m.seconds); }
void serialize(auto& archive, Failure& m) { archive(m.isBlowUp, m.cause, bytesOf(m.facts)); }

// NOLINTEND(misc-use-internal-linkage)

}  // namespace cereal

namespace pmecheck::worker {
namespace {

template <class Message>
void sendMessage(const process::Channel& channel, const Message& message) {
  channel.send([&](std::ostream& stream) { cereal::BinaryOutputArchive{stream}(message); });
}

template <class Message>
Message receiveMessage(const process::Channel& channel) {
  Message message;
  channel.receive([&](std::istream& stream) { cereal::BinaryInputArchive{stream}(message); });
  return message;
}

}  // namespace

void send(const process::Channel& channel, const Request& request) { sendMessage(channel, request); }
void send(const process::Channel& channel, const Answer& answer) { sendMessage(channel, answer); }
Request receiveRequest(const process::Channel& channel) { return receiveMessage<Request>(channel); }
Answer receiveAnswer(const process::Channel& channel) { return receiveMessage<Answer>(channel); }

}  // namespace pmecheck::worker
