#include "worker/messages.h"

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>
#include <type_traits>

namespace pmecheck {

// cereal finds these by argument-dependent lookup, which does not see into an unnamed namespace.
// NOLINTBEGIN(misc-use-internal-linkage)

template <class T>
concept PlainBytes = std::is_class_v<T> && std::is_trivially_copyable_v<T>;

template <PlainBytes T>
auto bytesOf(T& value) {
  return cereal::binary_data(&value, sizeof(T));
}

template <PlainBytes T>
void save(cereal::BinaryOutputArchive& archive, const std::vector<T>& values) {
  archive(values.size(), cereal::binary_data(values.data(), values.size() * sizeof(T)));
}

template <PlainBytes T>
void load(cereal::BinaryInputArchive& archive, std::vector<T>& values) {
  std::size_t size = 0;
  archive(size);
  values.resize(size);
  archive(cereal::binary_data(values.data(), size * sizeof(T)));
}

void serialize(auto& archive, Model& m) {
  archive(bytesOf(m.rules), m.charges, m.masses, m.types, m.typeCount, m.lennardJones, m.groups, m.shapes,
          m.pieces, m.molecules, m.meshFactors);
  forEachListedKind([&](Total /*energy*/, auto& terms) { archive(terms); }, m.listed);
}
void serialize(auto& archive, State& m) { archive(bytesOf(m.scalars), m.positions, m.velocities); }
void serialize(auto& archive, Capture& m) { archive(m.before, m.forces, bytesOf(m.frame), m.after); }
void serialize(auto& archive, Stages& m) { archive(m.whole, m.grids, m.terms); }
void serialize(auto& /*archive*/, ListDevices& /*m*/) {}
void serialize(auto& archive, Job& m) {
  archive(m.uuid, m.model, m.start, m.precision, m.fill, m.probe, m.captureSteps);
}
void serialize(auto& archive, DeviceInfo& m) {
  archive(m.label, m.name, m.uuid, m.pciAddress, m.capability, m.driver, m.memoryBytes);
}
void serialize(auto& archive, Inventory& m) {
  archive(m.build.compiler, m.build.flags, m.build.fft, m.devices);
}
void serialize(auto& archive, Progress& m) { archive(m.step, m.frames); }
void serialize(auto& archive, Checkpoint& m) { archive(m.state); }
void serialize(auto& archive, Finished& m) { archive(m.state, m.seconds); }
void serialize(auto& archive, Failure& m) { archive(m.isBlowUp, m.cause); }

// NOLINTEND(misc-use-internal-linkage)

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
std::string encode(const Reply& reply) { return toBytes(reply); }
Request decodeRequest(std::string bytes) { return fromBytes<Request>(std::move(bytes)); }
Reply decodeReply(std::string bytes) { return fromBytes<Reply>(std::move(bytes)); }

}  // namespace pmecheck
