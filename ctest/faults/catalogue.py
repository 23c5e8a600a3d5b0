"""The faults that `make test.faults` plants.

A fault names an injection point (PMECHECK_INJECT in harness/) and what actions.h does to the value there.
The usual action multiplies it by 1 + size.
"""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Fault:
    name: str
    stages: str  # where it may rightly be placed, separated by |
    point: str
    action: str = "scale"
    size: float = 1e-4
    first_step: int = 0
    precisions: tuple[str, ...] = ("SPDP", "DPDP")
    shared: bool = False  # the auditor has it too
    ladder: bool = False  # its smallest size is sought
    needs_gpu: bool = False


ZERO = -1  # the size that leaves nothing of a value


def factor(stage: str, point: str, action: str = "scale") -> Fault:
    return Fault(f"a factor in {stage}", stage, point, action, ladder=True)


def in_float(what: str, stages: str, point: str) -> Fault:
    return Fault(f"float in {what}", stages, point, "toFloat", precisions=("DPDP",))


LOST_PAIR = Fault("one lost pair", "pair list", "listExclusions", "oneMore")
DIRECT = "direct Coulomb|Lennard-Jones"
MESH = "gather|reciprocal sum"
LISTED = "listed terms|bonds|angles|exclusions|dihedrals|1-4 Coulomb"

ON_ANY_DEVICE = (
    # A constant factor in each force stage.
    factor("direct Coulomb", "pairForce", "coulomb"),
    factor("Lennard-Jones", "pairForce", "lennardJones"),
    factor("exclusions", "listedForce", "exclusions"),
    factor("bonds", "listedForce", "bonds"),
    factor("angles", "listedForce", "angles"),
    factor("dihedrals", "listedForce", "dihedrals"),
    factor("CMAP", "listedForce", "cmap"),
    factor("restraints", "listedForce", "restraints"),
    factor("1-4 Lennard-Jones", "listedForce", "vdw14"),
    factor("1-4 Coulomb", "listedForce", "elec14"),
    factor("charge grid", "gridAddend"),
    factor("FFT", "fft"),
    factor("convolution", "influence"),
    factor("inverse FFT", "inverseFft"),
    factor("gather", "meshForce"),
    # Pairs.
    LOST_PAIR,
    Fault("one doubled pair", "direct Coulomb|direct sum", "pairForce", "doubled"),
    Fault("a cutoff that is too short", "pair list", "squaredCutoff", size=-1e-4),
    Fault("a pair list that is never rebuilt", "pair list", "listIsStale", "deny"),
    Fault("a list radius short of the cutoff", "pair list", "listRadius", size=-0.55),
    Fault("pruning that is too tight", "pair list", "pruningRadius", size=-0.02),
    Fault("an exclusion that is not honoured", "pair list", "listExclusions", "fewer"),
    Fault("a skewed cell taken as rectangular", "pair list", "stepEdges", "rectangular"),
    Fault("the last atom of a partial warp left off the mesh", "charge grid", "atomsToSpread", "partialWarp"),
    Fault("atoms far from the cell wrapped wrongly", "pair list|charge grid", "fraction", "farAway"),
    # Wrong formulas and constants.
    Fault("erf from an approximate erfc at short range", "exclusions", "excludedErf", "fromErfc"),
    Fault("a sign in the torsion's gradient", "dihedrals", "torsionGradient", size=-2),
    Fault("CMAP's torsions swapped", "CMAP", "cmapPatch", "transposed"),
    Fault("a spline weight of order 5 or 6", "charge grid", "splineWeight", "fifthOrder"),
    Fault("the wrong frequency on an odd grid", "convolution", "highestFrequency", "add", size=-1),
    Fault("the Ewald coefficient on the mesh", "convolution", "meshWidth", size=1e-5),
    Fault("an influence table that ignores the new volume", MESH, "influenceIsStale", "deny"),
    Fault("an extra point out of place", "extra points", "extraPointDistance", size=1e-6),
    Fault("an extra point's force shared wrongly", "force sum", "extraPointForce", size=1e-6),
    Fault("a restraint that ignores the barostat", "restraints|listed terms", "restraintShift", size=ZERO),
    # Energies and virials alone.
    Fault("a listed energy alone", "angles", "partialSum", "angleEnergy", size=1e-6),
    Fault("the direct energy alone", "direct Coulomb", "partialSum", "directEnergy"),
    Fault("the mesh energy alone", "convolution", "partialSum", "meshEnergy", size=1e-3),
    Fault("the mesh virial", "virial", "partialSum", "meshVirial", size=1e-2),
    Fault("the pair virial", "virial", "partialSum", "pairVirial", size=1e-3),
    Fault("extra points left out of the virial", "virial", "virialForce", "atomsOnly"),
    Fault("the net charge left out of the pressure", "barostat", "netChargeVirial", size=ZERO),
    Fault("the kinetic energy", "kinetic energy", "partialSum", "kineticEnergy", size=1e-8),
    Fault("the net force not removed", "force sum", "netForceShare", size=ZERO),
    # Stale memory and lost work.
    Fault("an uncleared force buffer", LISTED, "totalForce", "uncleared"),
    Fault("an uncleared charge grid", MESH, "gridCharge", "stale"),
    Fault("an FFT that does nothing the second time", "FFT|reciprocal sum", "fft", "onlyAtStart"),
    Fault("an FFT that fails on a large prime", "FFT", "fft", "largePrime"),
    Fault("a lost atomic add on the grid", "charge grid", "gridAddend", "oneLost"),
    Fault("a lost atomic add of a force", "exclusions", "listedForce", "oneLost"),
    Fault("a saturated fixed-point force", "gather", "meshForce", "saturated"),
    Fault("a NaN on the grid", "charge grid", "gridCharge", "notANumber"),
    Fault("a stuck bit in one grid point", "charge grid", "gridCharge", "stuckBit"),
    # Motion.
    Fault("a loose SHAKE", "constraints", "shakeTolerance", size=29),
    Fault("SETTLE's bond length", "constraints", "settleBase", size=1e-9),
    Fault("the kick", "integrator", "kick", size=1e-8),
    Fault("centre-of-mass motion that is not removed", "integrator", "comVelocity", size=ZERO),
    Fault("the thermostat's rate", "thermostat", "thermostatRate"),
    Fault("a ramp one step late", "thermostat", "rampStep", "late"),
    Fault("the same random force in every step", "integrator", "noiseStep", size=ZERO),
    Fault("the barostat's rate", "barostat", "barostatRate"),
    Fault("Monte Carlo counting atoms, not molecules", "barostat", "moleculeCount", size=2),
    Fault("the minimiser's beta", "minimiser", "conjugateBeta"),
    Fault("a checkpoint that forgets the list", "repeat", "resumesList", "deny"),
    # Float where double is due.
    in_float("the distance", DIRECT, "screenedDistance"),
    in_float("the charge grid", "charge grid", "gridCharge"),
    in_float("the influence function", "convolution", "influence"),
    in_float("a bond's length", "bonds", "bondLength"),
    in_float("the velocities", "integrator", "velocity"),
    # Production inputs.
    Fault("a lone pair's force shared wrongly", "force sum", "lonePairForce", size=1e-6),
    Fault("the gain of a switched force", "Lennard-Jones", "switchedAttraction"),
    Fault("the r^-4 term", "Lennard-Jones", "quartic", size=1e-3),
    Fault("the surface tension", "barostat", "surfaceTension"),
    Fault("the rate of Bussi's thermostat", "thermostat", "rescalingRate"),
    # Only at the end of a range.
    Fault("Coulomb beyond 10 A", "direct Coulomb", "pairForce", "farCoulomb", size=1),
    Fault("the mesh force of atoms past 65,535", MESH, "meshForce", "highAtoms"),
    # Only in some steps.
    Fault("the direct sum in step 437 alone", f"direct sum|{DIRECT}", "directForce", "once", first_step=437),
    Fault("one atom's mesh force in step 437 alone", MESH, "meshForce", "oneAtomOnce", 0.02, 437),
    Fault("a wrong table in force-only steps", MESH, "influence", "table"),
    Fault("a wrong pair force in force-only steps", "direct Coulomb", "pairForce", "coulombAlone"),
    Fault("a wrong force in the step of a rebuild", f"direct sum|{DIRECT}", "directForce", "afterRebuild"),
    Fault("a wrong mesh force from step 600", MESH, "meshForce", first_step=600),
    Fault("a wrong kick from step 600", "integrator", "velocity", size=1e-9, first_step=600),
    Fault("a list that goes stale from step 600", "pair list", "listIsStale", "deny", first_step=600),
    Fault("the last bit of one force, once, in one of the two runs", "repeat", "totalForce", "lastBit"),
)

# In the formulas that the auditor shares, where only the reference can tell.
IN_THE_AUDITOR_TOO = (
    Fault("the kick", "integrator", "kick", size=1e-6),
    Fault("the thermostat's rate", "thermostat", "thermostatRate"),
    Fault("the barostat's rate", "barostat", "barostatRate"),
    Fault("the strength of the random force", "integrator", "noiseSize"),
    Fault("Monte Carlo without the work of the pressure", "barostat", "workPressure", size=ZERO),
    Fault("a ramp one step late", "thermostat", "rampStep", "late"),
    Fault("the net-charge term left out", "printed energies", "netChargeEnergy", size=ZERO),
    Fault("the angle's stiffness", "angles", "angleStiffness", size=1e-8),
    Fault("the Ewald coefficient on the mesh", "convolution", "meshWidth", size=1e-8),
)

# The CPU builds its list and forms its sums with other code.
ON_A_GPU = (
    Fault("one tile missing from the list", "pair list", "tileIsNear", "oneTile"),
    Fault("rows that lose their last entry", "pair list", "rowLength", "add", size=-1),
    Fault("exclusions beyond an atom's sixteenth ignored", "pair list", "exclusionsEnd", "oneRound"),
    Fault("a full row that goes unnoticed", "pair list", "rowIsFull", "deny"),
    Fault("sums that depend on their order", "repeat", "sumQuantum", size=ZERO),
    Fault("a sum's fine word lost", DIRECT, "fineAddend", size=ZERO, precisions=("DPDP",)),
    Fault("a sum's huge part lost", DIRECT, "hugePart", size=ZERO),
    Fault("fixed point that rounds down", LISTED, "fixedPointAddend", "add", -0.5, precisions=("SPFP",)),
    Fault("one warp left out of its block's totals", "convolution", "warpTotal", "oneWarp"),
)

FAULTS = (
    *ON_ANY_DEVICE,
    *(replace(fault, name=f"shared: {fault.name}", shared=True) for fault in IN_THE_AUDITOR_TOO),
    *(replace(fault, name=f"GPU: {fault.name}", needs_gpu=True) for fault in ON_A_GPU),
)


@dataclass(frozen=True)
class CardFault:
    """A fault of the hardware, or a race, for measure_soak.py. It draws the place and the bit."""

    name: str
    point: str
    action: str
    truth: str  # multiprocessor, address, copies or build
    arithmetic: str = ""  # what the blame should say, with | between the choices
    unit: int = 0  # as system/card_tests.h numbers them
    one_in: int = 1


STAGES = (
    ("pair list", "tileIsNear", "pair list"),
    ("direct sum", "pairForce", "direct sum"),
    ("listed terms", "listedForce", "listed terms"),
    ("charge grid", "gridAddend", "charge grid"),
    ("FFT", "fft", "FFT|reciprocal sum"),
    ("convolution", "influence", "convolution|reciprocal sum"),
    ("gather", "meshForce", "gather|reciprocal sum"),
    ("integrator", "kick", "integrator"),
)
UNITS = (
    "tensor cores",
    "single-precision multiply-add",
    "double-precision multiply-add",
    "integer arithmetic",
    "special functions",
    "shared memory",
)
IN_A_MULTIPROCESSOR = (
    *(CardFault(name, point, "flip", "multiprocessor", said) for name, point, said in STAGES),
    *(CardFault(name, "unitResult", "flip", "multiprocessor", name, unit) for unit, name in enumerate(UNITS)),
    CardFault("loads", "wordsRead", "flip", "multiprocessor", "loads and stores"),
)
CARD_FAULTS = (
    *(
        replace(fault, name=f"{fault.name}, always")
        for fault in IN_A_MULTIPROCESSOR
        if fault.point != "unitResult"
    ),
    *(replace(fault, name=f"{fault.name}, one in 1e6", one_in=10**6) for fault in IN_A_MULTIPROCESSOR),
    CardFault("a bit stuck at 1", "wordsRead", "stuckAtOne", "address"),
    CardFault("a bit stuck at 0", "wordsRead", "stuckAtZero", "address"),
    CardFault("a bit that fades in a second", "wordsRead", "fades", "address"),
    CardFault("two coupled cells", "wordsWritten", "coupled", "address"),
    CardFault("an aliased address", "wordPlace", "aliased", "address"),
    CardFault("copies to the card", "wordSent", "garbled", "copies"),
    CardFault("copies from the card", "wordFetched", "garbled", "copies"),
    CardFault("race: a missing barrier", "barrier", "deny", "build"),
    CardFault("race: sums that depend on their order", "sumQuantum", "scale", "build"),
    CardFault("race: one force in 1e7, anywhere", "meshForce", "flip", "build", one_in=10**7),
)
