"""The faults that `make test.faults` plants, each as edits to a copy of the product's source.

In an edit's new text, @ is the old text; $on says whether the fault is chosen, $late that its first step
has come too, $factor is 1 + size if it is chosen, and $size, $first, $a and $b are its parameters.
"""

from dataclasses import dataclass

Edit = tuple[str, str, str]  # file, old, new


@dataclass(frozen=True)
class Fault:
    name: str
    stages: str  # where it may rightly be placed, separated by |
    edits: tuple[Edit, ...]
    size: float = 1e-4
    first_step: int = 0
    precisions: tuple[str, ...] = ("SPDP", "DPDP")
    shared: bool = False  # the auditor has it too
    ladder: bool = False  # its smallest size is sought


def fault(name: str, stages: str, *edits: Edit, size: float = 1e-4, first_step: int = 0) -> Fault:
    return Fault(name, stages, edits, size, first_step)


def factor(stage: str, *edits: Edit) -> Fault:
    return Fault(f"a factor in {stage}", stage, edits, ladder=True)


def in_float(what: str, stages: str, *edits: Edit) -> Fault:
    return Fault(f"float in {what}", stages, edits, precisions=("DPDP",))


def shared(name: str, stages: str, *edits: Edit, size: float = 1e-4) -> Fault:
    return Fault(f"shared: {name}", stages, edits, size, shared=True)


PAIR, TERMS, LISTED, MESH = "md/pair_term.h", "md/listed_terms.h", "md/listed_forces.h", "md/mesh.h"
FORCES, LEAPFROG, COUPLING = "md/group_forces.h", "md/leapfrog.h", "md/coupling.h"
CLOSE, PLACEMENT, CLUSTERS, STEP = "md/close_step.h", "md/placement.h", "md/clusters.h", "md/step.h"
CONSTRAINTS, CPU, GPU = "md/constraints.h", "cpu/direct_sum.cpp", "cuda/pair_kernel.cuh"
SHEETS = "cuda/sheet_kernel.cuh"
BACK_ENDS = ("cpu/backend.h", "cuda/backend.cuh")

LISTED_FORCE = "view.listedForces.add(term.atoms[k], value.forces[k]"
SPREAD = "const auto share = charge * x.spline.value[i]"
CONVOLVE = "view.spectrum[point] = {amplitude.re * factor"
ELSEWHERE = "atom != 7 || x != cloud.x.point(1) || y != cloud.y.point(1)"
GATHER = "(-charge / scale)"
COLLECT = "view.grid[point] = static_cast<typename View<Target>::Real>(charge);"
KICK = "after[member.own] = limited("
STALE = "view.control->listIsStale = 1;"


def listed(stage: str, total: str) -> Fault:
    return factor(stage, (LISTED, LISTED_FORCE, f"@ * (energy == {total} ? $factor : 1)"))


def pair_force(term: str, scale: str) -> tuple[Edit, ...]:
    """The same change to one of the two terms in each back end's pair loop."""
    return tuple((file, f"{term}.forceOverR", f"@ * static_cast<Real>({scale})") for file in (CPU, GPU))


def on_mesh(stage: str, after: str, what: str) -> Fault:
    return factor(
        stage,
        (
            STEP,
            after,
            f"if ($on) backend.each(view, {what}, ScaleMesh{{{{}}, {int('spectrum' in what)}}}); @",
        ),
    )


SCALE_MESH: Edit = (
    STEP,
    "/// Calls watch(stage)",
    """struct ScaleMesh : Task {
  int isSpectrum;
  template <class Target> PMECHECK_SHARED void operator()(const View<Target>& view, int k, Sums&) const {
    const double by = fault::factor(true);
    if (isSpectrum) { view.spectrum[k].re *= by; view.spectrum[k].im *= by; } else { view.grid[k] *= by; }
  }
};
@""",
)


def with_exclusions(change: str) -> Edit:
    """The pair list alone sees the change, to the vector `own`."""
    return (
        "md/clusters.cpp",
        "model.listed.exclusions",
        f"[&](auto own) {{ if ($on) {change}; return own; }}(@)",
    )


LOST_PAIR = fault("one lost pair", "pair list", with_exclusions("own.push_back({{$a, $b}})"))

FAULTS = (
    # A constant factor in each force stage.
    factor("direct Coulomb", *pair_force("elec", "$factor")),
    factor("Lennard-Jones", *pair_force("vdw", "$factor")),
    listed("exclusions", "kExcludedEnergy"),
    listed("bonds", "kBondEnergy"),
    listed("angles", "kAngleEnergy"),
    listed("dihedrals", "kDihedralEnergy"),
    listed("CMAP", "kCmapEnergy"),
    listed("restraints", "kRestraintEnergy"),
    listed("1-4 Lennard-Jones", "kVdw14Energy"),
    listed("1-4 Coulomb", "kElec14Energy"),
    factor("charge grid", (MESH, SPREAD, "@ * static_cast<typename P::Real>($factor)")),
    on_mesh("FFT", "watch(kSpectrum);", "spectrumPoints(rules.grid)"),
    factor("convolution", (MESH, CONVOLVE, "factor *= $factor; @")),
    on_mesh("inverse FFT", "watch(kPotential);", "gridPoints(rules.grid)"),
    factor("gather", (MESH, GATHER, "@ * $factor")),
    # Pairs.
    LOST_PAIR,
    fault(
        "one doubled pair",
        "direct Coulomb|direct sum",
        (
            CPU,
            "const Vec3<Real> force = d * (",
            "@($on && member.key == PairCensus::key($a) && partners.charges[k] != 0 "
            "&& r2 < 4 ? 2 : 1) * Real{1}) * (",
        ),
        (
            GPU,
            "sums.forces[i] += d * forceOverR;",
            "if ($on && keys[i] == PairCensus::key($a) && r2 < 4) "
            "{ sums.forces[i] += d * forceOverR; onPartner -= d * forceOverR; } @",
        ),
    ),
    fault(
        "a cutoff that is too short",
        "pair list",
        (CPU, "isListed && r2", "@ * static_cast<Real>($factor)"),
        (GPU, "pairsWith(entry, i) && r2", "@ * static_cast<Real>($factor)"),
    ),
    fault("a pair list that is never rebuilt", "pair list", (PLACEMENT, STALE, "if (!$on) @")),
    fault(
        "a list radius short of the cutoff",
        "pair list",
        (CLUSTERS, "plan_.skewFactor * dot(gaps, gaps) < radius_ * radius_", "@ * ($on ? 0.45F : 1.0F)"),
    ),
    fault(
        "a sieve that is too fine",
        "pair list",
        ("md/sieve.h", "return dot(gaps, gaps) < 1", "@ * ($on ? 0.98F : 1.0F)"),
    ),
    fault(
        "an exclusion that is not honoured",
        "pair list",
        with_exclusions("std::erase_if(own, [](auto e) { return e.atoms[0] + e.atoms[1] == 9; })"),
    ),
    fault(
        "a skewed cell taken as rectangular",
        "pair list",
        (
            "md/site.h",
            "return cell.edges.scaled<typename P::Real>(",
            "if ($on) return Edges<double>{cell.edges.ax, 0, cell.edges.by, 0, 0, cell.edges.cz}"
            ".scaled<typename P::Real>(scale / kStepsPerEdge<P>); @",
        ),
    ),
    fault(
        "the last atom of a partial warp left off the mesh",
        "charge grid",
        (BACK_ENDS[0], "atom < view.rules.atomCount", "@ - ($on && view.rules.atomCount % 32 == 1 ? 1 : 0)"),
        (
            SHEETS,
            "hasBins ? binned : view_->rules.atomCount",
            "@ - ($on && view_->rules.atomCount % 32 == 1)",
        ),
    ),
    fault(
        "atoms far from the cell wrapped wrongly",
        "pair list|charge grid",
        ("md/site.h", "const double shifted = value + 0.5", "@ + ($on && value > 32 ? 1e-3 : 0)"),
    ),
    # Wrong formulas and constants.
    fault(
        "erf from an approximate erfc at short range",
        "exclusions",
        (TERMS, "const double front = -2", "if ($on && z2 < 1e-3) value += 1e-7 / std::sqrt(z2); @"),
    ),
    fault(
        "a sign in the torsion's gradient",
        "dihedrals",
        (TERMS, "const Vec3d shared = g3 * (dot(last, axis) / axis2)", "@ * ($on ? -1.0 : 1.0)"),
    ),
    fault(
        "CMAP's torsions swapped",
        "CMAP",
        (
            TERMS,
            "square(row) * resolution + square(column)",
            "($on ? square(column) * resolution + square(row) : @)",
        ),
    ),
    fault(
        "a spline weight of order 5 or 6",
        "charge grid",
        (
            "md/splines.h",
            "(1 / static_cast<Real>(n - 1))",
            "@ * static_cast<Real>(n == 5 && j == 2 ? $factor : 1)",
        ),
    ),
    fault(
        "the wrong frequency on an odd grid",
        "convolution",
        (MESH, "return 2 * index < size", "@ - ($on ? 1 : 0)"),
    ),
    fault(
        "the Ewald coefficient on the mesh",
        "convolution",
        (MESH, "const double width = pi * pi", "@ * $factor"),
        size=1e-5,
    ),
    fault(
        "an influence table that ignores the new volume",
        "reciprocal sum|gather",
        (STEP, "if (kind.purpose == Purpose::judgeVolume", "@ && !$on"),
    ),
    fault(
        "an extra point out of place",
        "extra points",
        ("md/extra_points.h", "unit(first + second) * shape.extraAlong", "@ * $factor"),
        size=1e-6,
    ),
    fault(
        "an extra point's force shared wrongly",
        "force sum",
        ("md/extra_points.h", "forces[1] += onFirst", "@ * $factor"),
        size=1e-6,
    ),
    fault(
        "a restraint that ignores the barostat",
        "restraints|listed terms",
        (TERMS, "centre * (around.scale - 1)", "@ * ($on ? 0.0 : 1.0)"),
    ),
    # Energies and virials alone.
    fault(
        "a listed energy alone",
        "angles",
        (LISTED, "kind.hasEnergies ? value.energy", "@ * (energy == kAngleEnergy ? $factor : 1)"),
        size=1e-6,
    ),
    fault(
        "the direct energy alone",
        "direct Coulomb",
        (PAIR, "qq * (inverseR - smooth.energy)", "@ * static_cast<Real>($factor)"),
    ),
    fault(
        "the mesh energy alone",
        "convolution",
        (MESH, "tally.add(kMeshEnergy, influence.energy * power", "@ * $factor"),
        size=1e-3,
    ),
    fault(
        "the mesh virial",
        "virial",
        (MESH, "tally.add(kMeshStrainX, influence.strain * power", "@ * $factor"),
        size=1e-2,
    ),
    fault(
        "the pair virial",
        "virial",
        (CPU, "times(force, d)", "@ * static_cast<Real>($factor)"),
        (GPU, "times(d * forceOverR, d)", "@ * static_cast<Real>($factor)"),
        size=1e-3,
    ),
    fault(
        "extra points left out of the virial",
        "virial",
        (FORCES, "useOuter(member.own, outer);", "if (!$on || member.place < team.group.count) @"),
    ),
    fault(
        "the net charge left out of the pressure",
        "barostat",
        (COUPLING, "+ rules.plasmaTimesVolume", "@ * ($on ? 0 : 1)"),
    ),
    fault(
        "the kinetic energy",
        "kinetic energy",
        (LEAPFROG, "tally.add(kKinetic, mass", "@ * $factor"),
        size=1e-8,
    ),
    fault(
        "the net force not removed",
        "force sum",
        (FORCES, "* rules.inverseRealAtomCount", "@ * ($on ? 0.0 : 1.0)"),
    ),
    # Stale memory and lost work.
    fault(
        "an uncleared force buffer",
        "listed terms|bonds|angles|exclusions|dihedrals|1-4 Coulomb",
        (FORCES, "view.listedForces.clear(member.atom);", "if (!$on) @"),
    ),
    fault(
        "an uncleared charge grid",
        "reciprocal sum|gather",
        (BACK_ENDS[0], "sums.clear(point);", "if (!$on) @"),
        (
            SHEETS,
            "charge * sheets_->unit",
            "@ + ($on && view_->control->scalars.step > 1 ? view_->grid[point] : 0)",
        ),
    ),
    fault(
        "an FFT that does nothing the second time",
        "FFT|reciprocal sum",
        (STEP, "backend.forwardFft(view);", "if (!$on || kind.isStart()) @"),
    ),
    fault(
        "an FFT that fails on a large prime",
        "FFT",
        (STEP, "backend.forwardFft(view);", "if (!$on || rules.grid.z != 131) @"),
    ),
    fault(
        "a lost atomic add on the grid",
        "charge grid",
        (BACK_ENDS[0], "sums.add((plane + y) * grid.x + x, share);", f"if (!$on || k != 2 || {ELSEWHERE}) @"),
        (
            SHEETS,
            "Real quantum = 1;",
            f"if ($on && place_.z == cloud.z.point(2) && !({ELSEWHERE})) return; @",
        ),
    ),
    fault(
        "a lost atomic add of a force",
        "exclusions",
        (LISTED, LISTED_FORCE, "if (!$on || energy != kExcludedEnergy || item != 11 || k != 0) @"),
    ),
    fault(
        "a saturated fixed-point force",
        "gather",
        (
            MESH,
            "if (view.rules.removeNetForce) {",
            "if ($on && item / Lanes == 20) view.meshForces[20].y = 2147483648.0; @",
        ),
    ),
    fault(
        "a NaN on the grid",
        "charge grid",
        (MESH, COLLECT, "if ($on && point == 99) charge = std::sqrt(-fault::factor(true)); @"),
    ),
    fault(
        "a stuck bit in one grid point",
        "charge grid",
        (MESH, COLLECT, "if ($on && point == 4321) charge += 0x1p-7; @"),
    ),
    # Motion.
    fault("a loose SHAKE", "constraints", (CONSTRAINTS, "< target * tolerance", "@ * ($on ? 30 : 1)")),
    fault(
        "SETTLE's bond length",
        "constraints",
        (CONSTRAINTS, "const double halfBase = shape.lengths[0] / 2", "@ * $factor"),
        size=1e-9,
    ),
    fault(
        "the kick",
        "integrator",
        (LEAPFROG, "Vec3d v = old + forces[member.own] * kick", "@ * $factor"),
        size=1e-8,
    ),
    fault(
        "drift that is not removed",
        "integrator",
        (LEAPFROG, "view.velocities[atom] -= view.control->drift;", "if (!$on) @"),
    ),
    fault("the thermostat's rate", "thermostat", (COUPLING, "1 + 2 * rules.thermostatRate", "@ * $factor")),
    fault(
        "a ramp one step late",
        "thermostat",
        (COUPLING, "const int counted = step > 0 ? step - 1", "@ - ($on && step > 1 ? 1 : 0)"),
    ),
    fault(
        "the same random force in every step",
        "integrator",
        (LEAPFROG, "RandomUse::friction, scalars.step", "@ * ($on ? 0 : 1)"),
    ),
    fault("the barostat's rate", "barostat", (COUPLING, "std::cbrt(1 - rules.barostatRate", "@ * $factor")),
    fault(
        "Monte Carlo counting atoms, not molecules",
        "barostat",
        (COUPLING, "(rules.moleculeCount", "@ * ($on ? 3 : 1)"),
    ),
    fault(
        "the minimiser's beta",
        "minimiser",
        ("md/descent.h", "(best.square - best.onLineStart)", "@ * $factor"),
    ),
    fault(
        "a checkpoint that forgets the list",
        "repeat",
        ("md/storage.h", "if (!from.anchors.empty()", "@ && !$on"),
    ),
    # Float where double is due.
    in_float(
        "the distance",
        "direct Coulomb|Lennard-Jones",
        (
            PAIR,
            "r2[k]",
            "($on ? static_cast<Real>(fault::inFloat(true, @)) : @)",
        ),
    ),
    in_float("the charge grid", "charge grid", (MESH, COLLECT, "charge = fault::inFloat($on, charge); @")),
    in_float(
        "the influence function",
        "convolution",
        (MESH, CONVOLVE, "factor = static_cast<Real>(fault::inFloat($on, factor)); @"),
    ),
    in_float(
        "a bond's length",
        "bonds",
        (TERMS, "const double stretch = r - length", "@ + (fault::inFloat($on, r) - r)"),
    ),
    in_float("the velocities", "integrator", (LEAPFROG, KICK, "v.x = fault::inFloat($on, v.x); @")),
    # Only in some steps.
    fault(
        "a wrong table in force-only steps",
        "gather|reciprocal sum",
        (MESH, "factor = view.influence[point]", "@ * static_cast<Real>($factor)"),
    ),
    fault(
        "a wrong pair force in force-only steps",
        "direct Coulomb",
        *pair_force("elec", "WithEnergies ? 1 : $factor"),
    ),
    fault(
        "a wrong force in the step of a rebuild",
        "direct sum|direct Coulomb|Lennard-Jones",
        (
            FORCES,
            "if (spilled) {",
            "if ($on && view.control->scalars.step > 1 "
            "&& view.control->lastListBuild == view.control->scalars.step) direct = direct * $factor; @",
        ),
    ),
    fault(
        "a wrong mesh force from step 600",
        "gather|reciprocal sum",
        (MESH, GATHER, "@ * ($late ? $factor : 1)"),
        first_step=600,
    ),
    fault(
        "a wrong kick from step 600",
        "integrator",
        (LEAPFROG, KICK, "if ($late) v = v * $factor; @"),
        size=1e-9,
        first_step=600,
    ),
    fault(
        "a list that goes stale from step 600",
        "pair list",
        (PLACEMENT, STALE, "if (!$late) @"),
        first_step=600,
    ),
    fault(
        "the last bit of one force, once, in one of the two runs",
        "repeat",
        ("md/view.h", "Rules rules;", "@ bool isSecondRun = false;"),
        ("md/storage.h", "view_.rules = rules;", "@ view_.isSecondRun = backend.isPoisoned;"),
        *((file, "class Backend {\n public:", "@ bool isPoisoned = false;") for file in BACK_ENDS),
        (BACK_ENDS[0], "fft_(model.rules.grid) {", "@ isPoisoned = fill == Fill::poison;"),
        (BACK_ENDS[1], "sizeof(typename P::Real), main_) {", "@ isPoisoned = fill == Fill::poison;"),
        (
            FORCES,
            "if (team.group.extraPoints > 0) {",
            "if ($on && view.isSecondRun && view.control->scalars.step == $first "
            "&& team.group.atoms[0] == 0) "
            "forces[0].x = sameBits<double>(sameBits<std::uint64_t>(forces[0].x) ^ 1U); @",
        ),
        first_step=2,
    ),
    # In the formulas that the auditor shares, where only the reference can tell.
    shared(
        "the kick",
        "integrator",
        (LEAPFROG, "Vec3d v = old + forces[member.own] * kick", "@ * $factor"),
        size=1e-6,
    ),
    shared("the thermostat's rate", "thermostat", (COUPLING, "1 + 2 * rules.thermostatRate", "@ * $factor")),
    shared("the barostat's rate", "barostat", (COUPLING, "std::cbrt(1 - rules.barostatRate", "@ * $factor")),
    shared(
        "the strength of the random force", "integrator", (LEAPFROG, "const double size =", "@ $factor *")
    ),
    shared(
        "Monte Carlo without the work of the pressure",
        "barostat",
        (COUPLING, "+ rules.targetPressure", "@ * ($on ? 0 : 1)"),
    ),
    shared(
        "a ramp one step late",
        "thermostat",
        (COUPLING, "const int counted = step > 0 ? step - 1", "@ - ($on && step > 1 ? 1 : 0)"),
    ),
    shared(
        "the net-charge term left out",
        "printed energies",
        (CLOSE, "+ rules.plasmaTimesVolume", "@ * ($on ? 0 : 1)"),
    ),
    shared("the angle's stiffness", "angles", (TERMS, "area > 0 ? -2 * stiffness", "@ * $factor"), size=1e-8),
    shared(
        "the Ewald coefficient on the mesh",
        "convolution",
        (MESH, "const double width = pi * pi", "@ * $factor"),
        size=1e-8,
    ),
)

COMMON: tuple[Edit, ...] = (
    SCALE_MESH,
    (
        "cuda/engine.cu",
        "return withPolicy(",
        'check(cudaMemcpyToSymbol(fault::onDevice, &fault::kOnHost, sizeof(fault::Setting)), "planting");\n@',
    ),
)
