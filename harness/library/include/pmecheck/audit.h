#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

// pmecheck's audit of forces, for an MD engine's own tests. It needs C++17, and nothing else.
// Units: Å and kcal/mol/Å.

namespace pmecheck {

/// An engine's forces at some positions.
struct ForceFrame {
  std::array<double, 9> box{};    ///< the vectors a, b and c, one after the other
  std::vector<double> positions;  ///< x, y and z of one atom after the other, in any image
  std::vector<double> forces;     ///< the same; a virtual site's are on its parents
};

struct ForceVerdict {
  bool passed = false;
  std::string stage;   ///< of a failure: the term, or "pair list"; "forces" where no one term explains it
  std::string report;  ///< the evidence, or what is wrong and on which atoms
};

struct ForceAuditSettings {
  std::string like = "amber";       ///< whose conventions of PME hold: amber, gromacs, openmm or lammps
  bool isDouble = false;            ///< otherwise the engine may compute in float
  std::string restraints = "refc";  ///< the file with the positions that ntr=1 holds
};

class __attribute__((visibility("default"))) ForceAuditor {
 public:
  /// The mdin gives the cutoff, the mesh and the constraints. Throws std::runtime_error for unusable files.
  ForceAuditor(const std::string& mdin, const std::string& prmtop, const ForceAuditSettings& settings = {});

  /// Recomputes the forces in double. More frames show a smaller error. Any thread may call it. Throws
  /// std::runtime_error for frames that do not fit the system.
  [[nodiscard]] ForceVerdict check(const std::vector<ForceFrame>& frames) const;
  [[nodiscard]] ForceVerdict check(const ForceFrame& frame) const { return check(std::vector{frame}); }

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace pmecheck
