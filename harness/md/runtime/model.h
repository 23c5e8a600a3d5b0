#pragma once

#include <cstdint>
#include <vector>

#include "md/integrate/extra_points.h"
#include "md/listed/listed_terms.h"
#include "md/runtime/parameters.h"
#include "md/runtime/state.h"
#include "system/frame.h"

namespace pmecheck::md {

/// Consecutive items: the atoms of a piece of a molecule, or the pieces of a molecule.
struct Range {
  int first = 0;
  int count = 0;
};

/// The arrays of a model that hold force-field parameters.
template <template <class> class Array>
struct ListedTerms {
  Array<Cmap> cmaps;
  Array<Dihedral> dihedrals;
  Array<Angle> angles;
  Array<Bond> bonds;
  Array<Vdw14> vdw14;
  Array<Elec14> elec14;
  Array<Exclusion> exclusions;
  Array<Restraint> restraints;
  Array<Bond> ureyBradleys;
  Array<Improper> impropers;
  Array<Well> wells;
};

/// Calls use(total, member of each argument...) for every kind of listed term.
template <class Use, class... Lists>
PMECHECK_SHARED void forEachListedKind(const Use& use, Lists&... lists) {
  use(kCmapEnergy, lists.cmaps...);
  use(kDihedralEnergy, lists.dihedrals...);
  use(kAngleEnergy, lists.angles...);
  use(kBondEnergy, lists.bonds...);
  use(kVdw14Energy, lists.vdw14...);
  use(kElec14Energy, lists.elec14...);
  use(kExcludedEnergy, lists.exclusions...);
  use(kRestraintEnergy, lists.restraints...);
  use(kUreyBradleyEnergy, lists.ureyBradleys...);
  use(kImproperEnergy, lists.impropers...);
  use(kWellEnergy, lists.wells...);
}

template <class T>
using HostArray = std::vector<T>;

/// Everything that a back end needs to run a system, ready to upload.
struct Model {
  Parameters params;

  std::vector<double> charges;
  std::vector<double> masses;
  std::vector<int> types;
  int typeCount = 0;
  std::vector<LennardJones> lennardJones;
  std::vector<double> quartics;  ///< likewise the c of -c/r^4, or empty
  ListedTerms<HostArray> listed;
  std::vector<Patch> patches;
  std::vector<GroupMember> groupMembers;  ///< of the wells
  std::vector<Ramp> ramps;

  std::vector<Group> groups;
  std::vector<GroupType> groupTypes;
  std::vector<LonePair> lonePairs;
  /// The shares of lone pairs' forces that an atom bears: bearings[k], for k from firstBearings[atom] to that
  /// of the next atom. Both are empty without lone pairs.
  std::vector<int> firstBearings;
  std::vector<int> bearings;
  std::vector<Range> pieces;
  std::vector<Range> molecules;

  /// The spline's correction to the influence function, for each index along x, then y, then z.
  std::vector<double> meshFactors;
};

/// Enough to compute forces: each atom is a group of its own, and nothing moves.
Model makeForceModel(const System& system, const Protocol& protocol, const Conventions& conventions,
                     const Cell& cell);

/// Throws InputError for constraints or extra points that the built-in engine cannot do.
Model makeModel(const System& system, const Protocol& protocol, const Conventions& conventions,
                const Cell& cell);

State makeState(const Model& model, const Protocol& protocol, const Frame& start);

}  // namespace pmecheck::md
