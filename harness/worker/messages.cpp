#include "worker/messages.h"

#include <cereal/types/optional.hpp>
#include <cereal/types/variant.hpp>
#include <sstream>

#include "worker/job_bytes.h"

// cereal finds these by argument-dependent lookup, which does not see into an unnamed namespace.
namespace cereal {

using namespace pmecheck;
using namespace pmecheck::worker;

// NOLINTBEGIN(misc-use-internal-linkage)

void serialize(auto& /*archive*/, ListDevices& /*m*/) {}
void serialize(auto& /*archive*/, ReadSensors& /*m*/) {}
void serialize(auto& archive, MakeCopies& m) { archive(m.job, m.share); }
void serialize(auto& archive, Repeat& m) { archive(m.copy, m.captureSteps); }
void serialize(auto& archive, DeviceInfo& m) {
  archive(m.label, m.name, m.uuid, m.pciAddress, m.capability, m.driver, m.memoryBytes, m.freeBytes,
          m.cudaIndex, m.smiIndex, m.multiprocessors, m.computeMode, m.hasEcc, m.hasWatchdog,
          m.driverVersion);
}
void serialize(auto& archive, Inventory& m) {
  archive(m.build.compiler, m.build.flags, m.build.fft, m.build.toolkit, m.build.flagSet, m.devices);
}
void serialize(auto& archive, CardStatus& m) {
  archive(m.device, bytesOf(m.reading), m.access, m.migInstances, m.processIds);
}
void serialize(auto& archive, Sensors& m) { archive(m.cards); }
void serialize(auto& archive, CopiesMade& m) { archive(bytesOf(m)); }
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
std::string toBytes(const Message& message) {
  std::ostringstream stream;
  cereal::BinaryOutputArchive{stream}(message);
  return std::move(stream).str();
}

template <class Message>
Message fromBytes(std::string bytes) {
  std::istringstream stream(std::move(bytes));
  Message message;
  cereal::BinaryInputArchive{stream}(message);
  return message;
}

}  // namespace

std::string encode(const Request& request) { return toBytes(request); }
std::string encode(const Answer& answer) { return toBytes(answer); }
Request decodeRequest(std::string bytes) { return fromBytes<Request>(std::move(bytes)); }
Answer decodeAnswer(std::string bytes) { return fromBytes<Answer>(std::move(bytes)); }

}  // namespace pmecheck::worker
