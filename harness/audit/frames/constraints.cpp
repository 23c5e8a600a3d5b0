#include "audit/frames/constraints.h"

#include <numeric>

namespace pmecheck::audit {

FreeMotion::FreeMotion(const md::Model& groups, const Vectors& positions) : model_(&groups) {
  for (const md::Group& group : groups.groups) {
    const md::GroupType& type = groups.groupTypes[group.type];
    const std::size_t first = normals_.size();
    for (int k = 0; k < group.count; ++k) {
      if (type.lengths[k] == 0) {
        continue;
      }
      const int i = k == 0 ? 1 : 0;
      const int j = k == 0 ? 2 : k;
      const Vec3d bond = positions[group.atoms[i]] - positions[group.atoms[j]];
      Normal normal{&group, {}};
      normal.direction[i] = bond * type.inverseMasses[i];
      normal.direction[j] = bond * -type.inverseMasses[j];
      for (const Normal& earlier : std::span(normals_).subspan(first)) {
        const double overlap = along(earlier, normal.direction);
        for (int place = 0; place < group.count; ++place) {
          normal.direction[place] -= earlier.direction[place] * overlap;
        }
      }
      const double inverseLength = 1 / std::sqrt(along(normal, normal.direction));
      for (Vec3d& part : normal.direction) {
        part = part * inverseLength;
      }
      normals_.push_back(normal);
    }
  }
}

double FreeMotion::along(const Normal& normal, const md::GroupVectors& velocities) const {
  const md::GroupType& type = model_->groupTypes[normal.group->type];
  double total = 0;
  for (int place = 0; place < normal.group->count; ++place) {
    total += type.masses[place] * dot(normal.direction[place], velocities[place]);
  }
  return total;
}

Vectors FreeMotion::of(Vectors velocities) const {
  for (const Normal& normal : normals_) {
    const double overlap = along(normal, gather(*normal.group, velocities));
    for (int place = 0; place < normal.group->count; ++place) {
      velocities[normal.group->atoms[place]] -= normal.direction[place] * overlap;
    }
  }
  return velocities;
}

Vectors FreeMotion::ofForces(Vectors forces) const {
  for (const Normal& normal : normals_) {
    const md::Group& group = *normal.group;
    double overlap = 0;
    for (int place = 0; place < group.count; ++place) {
      overlap += dot(normal.direction[place], forces[group.atoms[place]]);
    }
    for (int place = 0; place < group.count; ++place) {
      forces[group.atoms[place]] -=
          normal.direction[place] * (overlap * model_->groupTypes[group.type].masses[place]);
    }
  }
  return forces;
}

std::vector<double> sharedWithinGroups(const md::Model& groups, std::vector<double> bounds) {
  for (const md::Group& group : groups.groups) {
    const auto atoms =
        std::span(group.atoms).first(group.kind == md::Group::Kind::unconstrained ? 0 : group.count);
    double squares = 0;
    for (const int atom : atoms) {
      squares += groups.masses[atom] * bounds[atom] * bounds[atom];
    }
    for (const int atom : atoms) {
      bounds[atom] = std::sqrt(squares / groups.masses[atom]);
    }
  }
  return bounds;
}

bool constrainAll(const md::Model& groups, const Vectors& before, Vectors& now) {
  for (const md::Group& group : groups.groups) {
    md::GroupVectors from = gather(group, before);
    md::GroupVectors to = gather(group, now);
    const Vec3d origin = from[0];
    for (int place = 0; place < md::kLargestGroup; ++place) {
      from[place] -= origin;
      to[place] -= origin;
    }
    if (!md::constrain(group, groups.groupTypes[group.type], 1e-14, from, to)) {
      return false;
    }
    for (int place = 0; place < group.count; ++place) {
      now[group.atoms[place]] = origin + to[place];
    }
  }
  return true;
}

Vec3d massMean(const md::Model& groups, const Vectors& vectors) {
  return std::inner_product(vectors.begin(), vectors.end(), groups.masses.begin(), Vec3d{}) *
         (1 / groups.params.mass);
}

}  // namespace pmecheck::audit
