#pragma once

#include <type_traits>

#include "md/runtime/view.h"

namespace pmecheck::md {

/// The threads that share one group of atoms. On the CPU one thread has all its sites. On a GPU each
/// site has a lane, and what concerns the whole group is computed by all of them alike.
template <class Target>
class GroupThreads {
 public:
  static constexpr bool kIsAlone = !Target::kHasWarps;
  static constexpr int kShare = kIsAlone ? kLargestGroup : 1;

  /// A value for each of this thread's sites.
  template <class T>
  using Share = std::array<T, kShare>;
  using Vectors = Share<Vec3d>;

  struct Member {
    int own = 0;  ///< its index in a Share
    int place = 0;
    int atom = 0;
    double mass = 0;
    double inverseMass = 0;
  };

  static int items(const View<Target>& view) { return view.groups.count << view.laneBits; }

  PMECHECK_SHARED GroupThreads(const View<Target>& view, int item)
      : group(view.groups.items[item >> view.laneBits]),
        type(view.groupTypes[group.type]),
        lanes_(1 << view.laneBits),
        lane_(kIsAlone ? 0 : item & (lanes_ - 1)) {
    PMECHECK_UNROLL
    for (int own = 0; own < kShare; ++own) {
      const int place = lane_ + own < kLargestGroup ? lane_ + own : 0;
      members_[own] = {own, lane_ + own, view.groups.items[item >> view.laneBits].atoms[place],
                       view.groupTypes[group.type].masses[place],
                       view.groupTypes[group.type].inverseMasses[place]};
    }
  }

  /// The first includes extra points.
  template <class Use>
  PMECHECK_SHARED void forEachSite(const Use& use) const {
    forEachBelow(group.sites(), use);
  }
  template <class Use>
  PMECHECK_SHARED void forEachAtom(const Use& use) const {
    forEachBelow(group.count, use);
  }

  template <class T>
  [[nodiscard]] PMECHECK_SHARED Share<T> load(const T* byAtom) const {
    Share<T> loaded{};
    PMECHECK_UNROLL
    for (int own = 0; own < kShare; ++own) {
      loaded[own] = byAtom[members_[own].atom];
    }
    return loaded;
  }

  /// All the group's threads must call this together.
  [[nodiscard]] PMECHECK_SHARED GroupVectors whole(const Vectors& share) const {
    GroupVectors all;
    PMECHECK_UNROLL
    for (int place = 0; place < kLargestGroup; ++place) {
      if constexpr (kIsAlone) {
        all[place] = share[place];
      } else {
        const Vec3d value = Target::fromLane(share[0], place, lanes_);
        all[place] = place < 4 || lanes_ > 4 ? value : Vec3d{};
      }
    }
    return all;
  }

  [[nodiscard]] PMECHECK_SHARED Vectors shareOf(const GroupVectors& all) const {
    if constexpr (kIsAlone) {
      return all;
    } else {
      Vec3d share;
      PMECHECK_UNROLL
      for (int place = 0; place < kLargestGroup; ++place) {
        const Vec3d value = all[place];
        share = {place == lane_ ? value.x : share.x, place == lane_ ? value.y : share.y,
                 place == lane_ ? value.z : share.z};
      }
      return {share};
    }
  }

  const Group group;
  /// A GPU fetches it early, and all at once.
  std::conditional_t<kIsAlone, const GroupType&, const GroupType> type;

 private:
  template <class Use>
  PMECHECK_SHARED void forEachBelow(int count, const Use& use) const {
    PMECHECK_UNROLL
    for (int own = 0; own < kShare; ++own) {
      if (lane_ + own < count) {
        use(members_[own]);
      }
    }
  }

  int lanes_;
  int lane_;
  Share<Member> members_{};
};

}  // namespace pmecheck::md
