#pragma once

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <type_traits>

#include "md/stages.h"
#include "worker/job.h"

// How cereal writes a job and the engine's values.

namespace pmecheck {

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
          m.pieces, m.molecules, m.meshFactors, m.patches, m.ramps);
  forEachListedKind([&](Total /*energy*/, auto& terms) { archive(terms); }, m.listed);
}
void serialize(auto& archive, Continuation& m) {
  archive(m.hash, m.lastListBuild, m.listScale, m.anchors, m.fixed);
}
void serialize(auto& archive, State& m) {
  archive(bytesOf(m.scalars), m.positions, m.velocities, bytesOf(m.descent), m.descentVectors,
          m.continuation);
}
void serialize(auto& archive, Capture& m) { archive(m.before, m.forces, bytesOf(m.frame), m.after); }
void serialize(auto& archive, Stages& m) { archive(m.whole, m.grids, m.terms); }
void serialize(auto& archive, Job& m) {
  archive(m.uuid, m.model, m.start, m.precision, m.fill, m.probe, m.captureSteps, m.pausesAfter,
          m.endsAtMinimum);
}

}  // namespace pmecheck
