#pragma once

#include <atomic>
#include <cstdint>

#include "md/nonbonded/site.h"
#include "md/runtime/model.h"

namespace pmecheck::md {

/// Why the device stopped moving atoms. The steps already queued then change no state.
enum StopReason : int {  // NOLINT(performance-enum-size): threads write it as one word
  kRunning,
  kListIsFull,
  kSumOverflowed,
  kNotFinite,
  kConstraintsFailed,
  kBoxTooSmall,
};

/// The device's own bookkeeping, so that a step needs nothing from the host.
struct Control {
  Scalars scalars;
  MinimiserState minimiser;
  StopReason stopReason = kRunning;  ///< threads write it through stop() alone
  int hasHugeParts = 0;              ///< some sum of this step has needed its words for huge values
  int isCapturing = 0;
  int listIsStale = 1;
  int lastListBuild = 0;
  int recordCount = 0;
  Scaling listReach;    ///< takes the unit sphere to the list's sphere, as it lies in the input's cell
  Scaling listScaling;  ///< when the list was built
  Scaling stepScaling;  ///< what the barostat did in this step
  Vec3d comVelocity;    ///< the velocity of the centre of mass
  std::uint64_t hash = 0;
  std::uint64_t largestForce = 0;
  PairChecksum pairs;
  StepRecord lastRecord;

  /// The first reason stands. Later ones are its consequences, and after a full list the host would go on.
  PMECHECK_SHARED void stop(StopReason reason) {
#ifdef __CUDA_ARCH__
    atomicCAS(reinterpret_cast<int*>(&stopReason), kRunning, reason);
#else
    StopReason running = kRunning;
    std::atomic_ref(stopReason).compare_exchange_strong(running, reason);
#endif
  }
};

/// How many records the device holds before the host must fetch them.
inline constexpr int kRecordCapacity = 512;

template <class T>
struct Span {
  const T* items = nullptr;
  int count = 0;
};

template <class Real>
struct alignas(2 * sizeof(Real)) Complex {
  Real re{};
  Real im{};
};

/// A mass-weighted sum over atoms.
struct Moments {
  Vec3d position;
  Vec3d velocity;
  double mass = 0;
};

/// Three arrays of sums, for x, y and z.
template <class Sum>
struct VectorSum {
  Sum sums;
  int stride = 0;

  PMECHECK_SHARED void add(int i, const Vec3d& v) const {
    const Vec3d rest = sums.limited(i, stride, v);
    sums.addLimited(i, rest.x);
    sums.addLimited(stride + i, rest.y);
    sums.addLimited(2 * stride + i, rest.z);
  }
  [[nodiscard]] PMECHECK_SHARED Vec3d read(int i) const {
    return {sums.read(i), sums.read(stride + i), sums.read(2 * stride + i)};
  }
  PMECHECK_SHARED void clear(int i) const {
    sums.clear(i);
    sums.clear(stride + i);
    sums.clear(2 * stride + i);
  }
  /// The huge parts, which read() and clear() leave alone; needed only once Control::hasHugeParts is set.
  [[nodiscard]] PMECHECK_SHARED Vec3d takeHugePart(int i) const {
    return {sums.takeHugePart(i), sums.takeHugePart(stride + i), sums.takeHugePart(2 * stride + i)};
  }
};

/// Where a run's arrays are. Target names a back end's precision and the way it forms sums.
template <class Target>
struct View {
  using P = typename Target::Policy;
  using Real = typename P::Real;

  Parameters params;
  Control* control = nullptr;
  StepRecord* records = nullptr;

  const Real* charges = nullptr;
  const double* masses = nullptr;
  ListedTerms<Span> listed;
  const Patch* patches = nullptr;
  const GroupMember* groupMembers = nullptr;
  Span<Ramp> ramps;
  Span<Group> groups;
  int laneBits = 0;  ///< a group has 2^laneBits threads
  const GroupType* groupTypes = nullptr;
  Span<LonePair> lonePairs;
  const int* firstBearings = nullptr;
  const int* bearings = nullptr;
  Span<Range> pieces;
  Span<Range> molecules;

  Vec3d* positions = nullptr;
  Vec3d* velocities = nullptr;
  Vec3d* noise = nullptr;
  Vec3d* minimiserVectors = nullptr;
  Site<P>* sites = nullptr;
  Moments* pieceMoments = nullptr;
  Vec3d* centres = nullptr;  ///< of the molecules

  // The pair list keeps the atoms in another order, by slot.
  int* slotOf = nullptr;
  Site<P>* sortedSites = nullptr;
  Position32* positionsAtBuild = nullptr;  ///< where each atom was when the list was built

  const double* meshFactors = nullptr;
  Real* grid = nullptr;  ///< x runs fastest
  Complex<Real>* spectrum = nullptr;
  Real* influence = nullptr;

  VectorSum<typename Target::ForceSum> directForces;  ///< by slot
  VectorSum<typename Target::ForceSum> listedForces;
  Vec3d* meshForces = nullptr;
  Vec3d* lonePairShares = nullptr;
  Vec3d* capturedForces = nullptr;  ///< by ForceSource, then by atom
  typename Target::TotalSum totals;

  [[nodiscard]] PMECHECK_SHARED Box box() const { return params.box(control->scalars.scaling); }
  [[nodiscard]] PMECHECK_SHARED Vec3d& minimiserVector(MinimiserVector which, int atom) const {
    return minimiserVectors[which * params.atomCount + atom];
  }
};

// A task is work that a back end runs once per item, in any order: task(view, item, partial).
// Its Sums is the PartialSums it fills. It sets kScatters if several items add to the same place.
// With kLooksAhead it may start while the forces are still being computed, and calls Target::awaitInput()
// before it touches anything that this step has written, apart from the slots and positions of a new list.

struct Task {
  using Sums = PartialSums<>;
  static constexpr bool kScatters = false;
  static constexpr bool kHashes = false;
  static constexpr bool kLooksAhead = false;
};

}  // namespace pmecheck::md
