#pragma once

#include <span>
#include <vector>

#include "md/runtime/model.h"

namespace pmecheck::audit {

/// The reciprocal sum alone, without the self energy and the term of a net charge.
struct PppmResult {
  std::vector<Vec3d> forces;
  double energy = 0;
  double virial = 0;  ///< 3 V times the pressure that it adds, in kcal/mol
};

/// Hockney and Eastwood's particle-particle particle-mesh method, differentiated by ik, as LAMMPS has it. Its
/// forces are not the exact slope of its energy. The mesh starts at the origin of the model's cell.
PppmResult pppm(const md::Model& model, std::span<const Vec3d> positions);

}  // namespace pmecheck::audit
