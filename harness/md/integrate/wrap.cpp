#include "md/integrate/wrap.h"

#include <numeric>
#include <span>

namespace pmecheck::md {
namespace {

/// The whole cell edges to add to a point, in fractions, that bring it nearest the origin.
Vec3d towardsOrigin(const Box& box, const Vec3d& fraction) {
  Vec3d best;
  const auto distance = [&](const Vec3d& shift) { return norm(box.toCartesian(fraction + shift)); };
  for (int k = 0; k < 27; ++k) {
    const Vec3d shift = Vec3<int>{k % 3 - 1, k / 3 % 3 - 1, k / 9 - 1}.as<double>();
    best = distance(shift) < distance(best) ? shift : best;
  }
  return best;
}

}  // namespace

void wrapMolecules(const System& topology, const Parameters& params, State& state) {
  const Box box = params.box(state.scalars.scaling);
  std::span<Vec3d> rest(state.positions);
  for (const int size : topology.moleculeSizes) {
    const std::span<Vec3d> atoms = rest.first(size);
    rest = rest.subspan(size);
    const Vec3d centre = box.toFraction(std::accumulate(atoms.begin(), atoms.end(), Vec3d{})) * (1.0 / size);
    Vec3d shift = -Vec3d{std::floor(centre.x), std::floor(centre.y), std::floor(centre.z)};
    if (topology.isOctahedral) {
      shift += towardsOrigin(box, centre + shift);
    }
    for (Vec3d& position : atoms) {
      position += box.toCartesian(shift);
    }
  }
}

}  // namespace pmecheck::md
