#include "audit/pairs/pair_search.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace pmecheck::audit {
namespace {

/// A smaller part would not be worth a thread.
constexpr int kFewestAtomsPerPart = 2000;

/// An index along a periodic axis, as one within the cell and a number of whole cells.
struct Wrapped {
  int image = 0;
  int index;

  Wrapped(int unwrapped, int count) : index(unwrapped) {
    for (; index < 0; index += count) {
      --image;
    }
    for (; index >= count; index -= count) {
      ++image;
    }
  }
};

int countAlong(double width, double size) { return std::max(1, static_cast<int>(width / size)); }

/// The indices of the bin that holds these fractions of the cell.
Vec3<int> binOf(const Vec3d& fraction, const Vec3<int>& counts) {
  const Vec3<int> at = times(fraction, counts.as<double>()).as<int>();
  return {std::min(at.x, counts.x - 1), std::min(at.y, counts.y - 1), std::min(at.z, counts.z - 1)};
}

/// The side of a cube that holds a cluster's worth of atoms, where most atoms are: a cell may be largely
/// empty.
double sideOfCluster(const Box& box, std::span<const Vec3d> fractions) {
  const auto atoms = static_cast<double>(fractions.size());
  const double even = std::cbrt(kLanes * box.volume() / atoms);
  const Vec3d widths = box.widths();
  const Vec3<int> counts{countAlong(widths.x, even), countAlong(widths.y, even), countAlong(widths.z, even)};
  std::vector<int> filled(counts.x * counts.y * counts.z);
  double pairs = 0;
  for (const Vec3d& fraction : fractions) {
    const auto [x, y, z] = binOf(fraction, counts);
    pairs += filled[(x * counts.y + y) * counts.z + z]++;
  }
  const double crowding = 2 * pairs * static_cast<double>(filled.size()) / (atoms * atoms);
  // Beyond this, the empty bins would take more time than they save.
  return even / std::cbrt(std::clamp(crowding, 1.0, 125.0));
}

}  // namespace

PairSearch::PairSearch(const md::Parameters& params, const md::State& state, double radius)
    : radius_(radius) {
  const Box box = params.box(state.scalars.scaling);
  edges_ = box.edges();
  std::vector<Vec3d> fractions(state.positions.size());
  std::vector<Vec3d> wrapped(fractions.size());
  for (std::size_t atom = 0; atom < fractions.size(); ++atom) {
    const Vec3d fraction = box.toFraction(state.positions[atom]);
    const Vec3d whole{std::floor(fraction.x), std::floor(fraction.y), std::floor(fraction.z)};
    fractions[atom] = fraction - whole;
    wrapped[atom] = state.positions[atom] - edges_.toCartesian(whole);
  }

  // A whole number of columns spans the radius, and a layer holds about two atoms.
  const double side = sideOfCluster(box, fractions);
  const double column = side > radius ? side : radius / std::round(radius / side);
  const Vec3d widths = box.widths();
  counts_ = {countAlong(widths.x, column), countAlong(widths.y, column), countAlong(widths.z, side / 4)};
  const auto spanned = [&](double width, int count) {
    return static_cast<int>(std::ceil(radius * count / width + 1e-9));
  };
  reach_ = {spanned(widths.x, counts_.x), spanned(widths.y, counts_.y), spanned(widths.z, counts_.z)};
  partCount_ = std::max(1, std::min(counts_.x / reach_.x, params.atomCount / kFewestAtomsPerPart) / 2 * 2);

  std::vector<int> bins(fractions.size());
  std::ranges::transform(fractions, bins.begin(), [&](const Vec3d& fraction) {
    const auto [x, y, z] = binOf(fraction, counts_);
    return (x * counts_.y + y) * (counts_.z + 1) + z;
  });
  formClusters(bins, wrapped);
}

void PairSearch::formClusters(std::span<const int> bins, std::span<const Vec3d> wrapped) {
  const int layers = counts_.z + 1;
  starts_.resize(counts_.x * counts_.y * layers);
  for (const int bin : bins) {
    ++starts_[bin];
  }
  int slots = 0;
  for (int column = 0; column < counts_.x * counts_.y; ++column) {
    for (int& start : std::span(starts_).subspan(column * layers, layers)) {
      slots += std::exchange(start, slots);
    }
    slots = (slots + kLanes - 1) / kLanes * kLanes;
  }
  atoms_.assign(slots, -1);
  positions_.resize(slots);
  slots_.resize(bins.size());
  std::vector<int> next = starts_;
  for (int atom = 0; const int bin : bins) {
    slots_[atom] = next[bin]++;
    positions_[slots_[atom]] = wrapped[atom];
    atoms_[slots_[atom]] = atom;
    ++atom;
  }

  clusters_.resize(slots / kLanes);
  double widest = 0;
  for (int first = 0; Cluster& cluster : clusters_) {
    Vec3d low = positions_[first];
    Vec3d high = low;
    for (; cluster.size < kLanes && atoms_[first + cluster.size] >= 0; ++cluster.size) {
      const auto [x, y, z] = positions_[first + cluster.size];
      low = {std::min(low.x, x), std::min(low.y, y), std::min(low.z, z)};
      high = {std::max(high.x, x), std::max(high.y, y), std::max(high.z, z)};
    }
    // With so few digits, a centre is subtracted without rounding.
    cluster.centre = ((low + high) * 0.5).as<float>().as<double>();
    const Vec3d below = cluster.centre - low;
    const Vec3d above = high - cluster.centre;
    const Vec3d half{std::max(below.x, above.x), std::max(below.y, above.y), std::max(below.z, above.z)};
    cluster.half = half.as<float>();
    widest = std::max(widest, dot(half, half));
    cluster.column = bins[atoms_[first]] / layers;
    cluster.firstLayer = bins[atoms_[first]] - cluster.column * layers;
    cluster.lastLayer = bins[atoms_[first + cluster.size - 1]] - cluster.column * layers;
    for (Vec3d& position : std::span(positions_).subspan(first, cluster.size)) {
      position -= cluster.centre;
    }
    first += kLanes;
  }
  extent_ = std::sqrt(widest);
}

int PairSearch::firstClusterOf(int part) const {
  const int row = part * counts_.x / partCount_;
  return part == partCount_ ? clusterCount() : starts_[row * counts_.y * (counts_.z + 1)] / kLanes;
}

void PairSearch::forEachPart(const std::function<void(int)>& work) const {
  // A part reaches into the next one, and no further.
  for (const int first : {0, 1}) {
    tbb::parallel_for(first, std::max(first, partCount_), 2, work);
  }
}

void PairSearch::findNeighbours(int cluster, std::vector<Neighbour>& found) const {
  const Cluster& own = clusters_[cluster];
  const Wrapped bottom(own.firstLayer - reach_.z, counts_.z);
  const Wrapped top(own.lastLayer + reach_.z, counts_.z);
  const int row = own.column / counts_.y;
  found.clear();
  const auto addSlots = [&](int first, int end, const Vec3d& shift) {
    for (int other = first / kLanes; first < end && other * kLanes < end; ++other) {
      const Vec3d offset = own.centre - clusters_[other].centre - shift;
      found.push_back({other, offset.as<float>(), offset});
    }
  };
  for (int dx = 0, firstDy = 0; dx <= reach_.x; ++dx, firstDy = -reach_.y) {
    const Wrapped x(row + dx, counts_.x);
    for (int dy = firstDy; dy <= reach_.y; ++dy) {
      const Wrapped y(own.column - row * counts_.y + dy, counts_.y);
      const int* const starts = &starts_[(x.index * counts_.y + y.index) * (counts_.z + 1)];
      const bool isHome = dx == 0 && dy == 0;
      for (int image = isHome ? 0 : bottom.image; image <= top.image; ++image) {
        const int first =
            isHome && image == 0 ? cluster * kLanes : starts[image == bottom.image ? bottom.index : 0];
        const int end = starts[image == top.image ? top.index + 1 : counts_.z];
        addSlots(first, end, edges_.toCartesian(Vec3<int>{x.image, y.image, image}.as<double>()));
      }
    }
  }
}

PairSearch::Partners::Partners(const PairSearch& search, const md::ExcludedPartners& excluded)
    : search_(&search), excluded_(&excluded) {
  // The margin is far more than float rounds these lengths by.
  const double reach = search.radius_ + 1e-5 * (search.radius_ + search.extent_);
  squaredReach_ = static_cast<float>(reach * reach);
  pairedLanes_.reserve(search.clusters_.size());
  for (const Cluster& cluster : search.clusters_) {
    pairedLanes_.push_back((1U << cluster.size) - 1);
  }
}

void PairSearch::Partners::takeCluster(int cluster) {
  search_->findNeighbours(cluster, neighbours_);
  boxes_.resize((neighbours_.size() + kLanes - 1) / kLanes);
  near_.resize(boxes_.size() * kLanes);
  // No atom is near a box that is left over.
  boxes_.back().halves.x = -std::numeric_limits<float>::infinity();
  for (unsigned n = 0; n < neighbours_.size(); ++n) {
    Boxes& boxes = boxes_[n / kLanes];
    setLane(boxes.offsets, n % kLanes, neighbours_[n].roundedOffset);
    setLane(boxes.halves, n % kLanes, search_->clusters_[neighbours_[n].cluster].half);
  }
}

void PairSearch::Partners::markExcluded(int slot, bool isPaired) {
  const int atom = search_->atomIn(slot);
  for (int k = excluded_->starts[atom]; k < excluded_->starts[atom + 1]; ++k) {
    const unsigned other = search_->slotOf(excluded_->partners[k]);
    const unsigned bit = 1U << (other % kLanes);
    unsigned& lanes = pairedLanes_[other / kLanes];
    lanes = isPaired ? lanes | bit : lanes & ~bit;
  }
}

}  // namespace pmecheck::audit
