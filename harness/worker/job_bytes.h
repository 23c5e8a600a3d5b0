#pragma once

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <type_traits>

#include "md/runtime/stages.h"
#include "worker/job.h"

// How cereal writes a job and the simulation's values.

namespace pmecheck::worker {

template <class T>
concept PlainBytes = std::is_class_v<T> && std::is_trivially_copyable_v<T>;

template <PlainBytes T>
auto bytesOf(T& value) {
  return cereal::binary_data(&value, sizeof(T));
}

}  // namespace pmecheck::worker

// cereal finds these by argument-dependent lookup, through its archives.
namespace cereal {

namespace md = pmecheck::md;
using pmecheck::worker::bytesOf;
using pmecheck::worker::PlainBytes;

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

void serialize(auto& archive, md::Model& m) {
  archive(bytesOf(m.params), m.charges, m.masses, m.types, m.typeCount, m.lennardJones, m.groups,
          m.groupTypes, m.pieces, m.molecules, m.meshFactors, m.patches, m.ramps, m.quartics, m.lonePairs,
          m.firstBearings, m.bearings, m.groupMembers);
  md::forEachListedKind([&](md::Total /*energy*/, auto& terms) { archive(terms); }, m.listed);
}
void serialize(auto& archive, md::Continuation& m) {
  archive(m.hash, m.lastListBuild, bytesOf(m.listScaling), m.positionsAtBuild, m.fixed);
}
void serialize(auto& archive, md::State& m) {
  archive(bytesOf(m.scalars), m.positions, m.velocities, bytesOf(m.minimiser), m.minimiserVectors,
          m.continuation);
}
void serialize(auto& archive, md::Capture& m) { archive(m.before, m.forces, bytesOf(m.record), m.after); }
void serialize(auto& archive, md::Trace& m) { archive(m.start, m.phases, m.vectors); }
void serialize(auto& archive, md::Stages& m) { archive(m.whole, m.grids, m.terms); }
void serialize(auto& archive, pmecheck::worker::Job& m) {
  archive(m.uuid, m.model, m.start, m.precision, m.fill, m.probe, m.captureSteps, m.tracesSteps,
          m.pausesAfter, m.endsAtMinimum);
}

}  // namespace cereal
