"""Audits a GROMACS on .tpr files with couplings drawn at random, healthy or with one setting wrong.

Exits 1 unless every healthy run passes, and every fault is a FAIL of its coupling.
pmecheck, which must be on PATH, is given this script as the engine for the faults.
"""

import argparse
import os
import random
import re
import shlex
import shutil
import struct
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from wrap_engine import SKIPPED

# No other number among a tpr's options has one of these values.
TEMPERATURE, THERMOSTAT_TIME, PRESSURE, BAROSTAT_TIME = 301.25, 0.9375, 1.375, 4.625
FAULTS = {
    "temperature": ("thermostat", TEMPERATURE, 1.1 * TEMPERATURE),
    "thermostat's time": ("thermostat", THERMOSTAT_TIME, 1.5 * THERMOSTAT_TIME),
    "pressure": ("barostat", PRESSURE, PRESSURE + 100),
    "barostat's time": ("barostat", BAROSTAT_TIME, 1.5 * BAROSTAT_TIME),
}
WATERS = {"tip3p": ("spc216", 3), "tip4p": ("tip4p", 4)}
CELLS = {"cubic": "2.2 2.2 2.2", "dodecahedron": "2.5 2.5 1.76777 0 0 0 0 1.25 1.25"}
FORCES = "cutoff-scheme = Verlet\ncoulombtype = PME\nrvdw = 0.7\nrcoulomb = 0.7\n"


def act_as_engine(fault: str, *command: str) -> None:
    if "mdrun" in command:
        right, wrong = (struct.pack(">f", value) for value in FAULTS[fault][1:])
        tpr = Path("topol.tpr").read_bytes()
        options = len(tpr) - 4000
        Path("topol.tpr").write_bytes(tpr[:options] + tpr[options:].replace(right, wrong))
    os.execvp(command[0], command)


def shell(folder: Path, script: str) -> None:
    done = subprocess.run(script, shell=True, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(done.stderr[-2000:])


def make_system(folder: Path, gmx: str, water: str, cell: str) -> None:
    """With the groups A, of twenty molecules, and B."""
    source, sites = WATERS[water]
    folder.mkdir()
    includes = "".join(f'#include "amber99sb-ildn.ff/{name}.itp"\n' for name in ("forcefield", water))
    (folder / "topol.top").write_text(includes + "[ system ]\nwater\n[ molecules ]\n")
    (folder / "cell.gro").write_text(f"{cell}\n0\n{CELLS[cell]}\n")
    (folder / "em.mdp").write_text(FORCES + "integrator = steep\nnsteps = 60\n")
    shell(
        folder,
        f"{gmx} solvate -cs {source} -cp cell.gro -p topol.top -o conf.gro && {gmx} grompp -f em.mdp"
        f" && {gmx} mdrun -nt 1 -c start.gro",
    )
    atoms = [f"{k + 1}\n" for k in range(int((folder / "start.gro").read_text().splitlines()[1]))]
    groups = {"System": atoms, "A": atoms[: 20 * sites], "B": atoms[20 * sites :]}
    (folder / "index.ndx").write_text("".join(f"[ {name} ]\n" + "".join(of) for name, of in groups.items()))


def draw_settings(seed: int, thermostats: list[str], barostats: list[str]) -> dict[str, str]:
    """The couplings take turns, and the rest is random."""
    draw = random.Random(seed)
    thermostat = thermostats[seed % len(thermostats)]
    cell = draw.choice(list(CELLS))
    barostat = barostats[seed // len(thermostats) % len(barostats)]
    kinds = {"isotropic": "{}", "semiisotropic": "{0} {0}", "anisotropic": "{0} {0} {0} 0 0 0"}
    kind = draw.choice(list(kinds)[: 1 if cell != "cubic" else 2 if barostat == "C-rescale" else 3])
    groups = draw.choice(["System", "A B"])
    # From 2023 on, C-rescale needs one temperature for all.
    first = TEMPERATURE if barostat == "C-rescale" else 280
    return {
        "water": draw.choice(list(WATERS)),
        "cell": cell,
        "integrator": "sd" if thermostat == "sd" else "md",
        "tcoupl": "no" if thermostat == "sd" else thermostat,
        "nsttcouple": draw.choice(["1", "4", "10", "10", "20"]),
        "tc-grps": groups,
        "ref-t": f"{TEMPERATURE}" if groups == "System" else f"{first} {TEMPERATURE}",
        "tau-t": f"{THERMOSTAT_TIME}" if groups == "System" else f"2 {THERMOSTAT_TIME}",
        "pcoupl": barostat,
        "pcoupltype": kind,
        "nstpcouple": draw.choice(["1", "4", "10", "10", "20"]),
        "ref-p": kinds[kind].format(PRESSURE),
        "compressibility": kinds[kind].format(4.5e-5),
        "tau-p": f"{BAROSTAT_TIME}",
        "comm-grps": draw.choice(["System", "A B"]),
        "nstcomm": draw.choice(["10", "100"]),
        "DispCorr": draw.choice(["no", "EnerPres"]),
        "gen-seed": str(seed),
        "ld-seed": str(draw.randrange(-(2**31), 2**31)),
    }


def add(folder: Path, engine: str) -> str:
    """Returns what pmecheck says of prod.tpr."""
    shutil.rmtree(folder / "mine", ignore_errors=True)
    command = ["pmecheck", "add", "a", "-p", "prod.tpr", "--suite", "mine", "--engine", f"gromacs:{engine}"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    return " ".join(f"{done.returncode} {done.stdout} {done.stderr}".split())


def measure(options: argparse.Namespace, work: Path) -> Counter[tuple[str, str, bool]]:
    outcomes: Counter[tuple[str, str, bool]] = Counter()
    for seed in range(*options.seeds):
        settings = draw_settings(seed, options.thermostats, options.barostats)
        water, cell = settings.pop("water"), settings.pop("cell")
        folder = work / f"{water}-{cell}"
        if not folder.exists():
            make_system(folder, options.grompp, water, cell)
        lines = "".join(f"{key} = {value}\n" for key, value in settings.items())
        (folder / "prod.mdp").write_text(FORCES + lines + "dt = 0.002\nnsteps = 500000\ngen-vel = yes\n")
        shell(folder, f"{options.grompp} -nobackup grompp -f prod.mdp -c start.gro -n -o prod.tpr -maxwarn 9")
        kinds = {
            "thermostat": "sd" if settings["integrator"] == "sd" else settings["tcoupl"],
            "barostat": settings["pcoupl"],
        }
        for fault in FAULTS if options.faults else ["healthy"]:
            if fault == "healthy":
                kind, said = " + ".join(kinds.values()), add(folder, options.program)
                is_right = said.startswith("0") and "turns checked" in said
            else:
                stage = FAULTS[fault][0]
                wrapper = [sys.executable, "-B", str(Path(__file__).resolve()), "--as-engine", fault]
                kind, said = kinds[stage], add(folder, shlex.join([*wrapper, options.program]))
                # The random part of C-rescale has the thermostat's temperature.
                if fault == "temperature" and settings["pcoupl"] == "C-rescale":
                    stage += "|barostat"
                is_right = said.startswith("1") and re.search(f"({stage}), step", said) is not None
            outcomes[fault, kind, is_right] += 1
            if not is_right or options.verbose:
                print(f"seed {seed}, {fault}, {water} {cell} {list(settings.values())}: {said}", flush=True)
    return outcomes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--grompp", default="gmx", help="a GROMACS in mixed precision that makes the files")
    parser.add_argument("--seeds", type=int, nargs=2, required=True, metavar=("FIRST", "END"))
    parser.add_argument("--thermostats", nargs="+", default=["v-rescale", "nose-hoover", "berendsen", "sd"])
    parser.add_argument("--barostats", nargs="+", default=["C-rescale", "Parrinello-Rahman", "berendsen"])
    parser.add_argument("--faults", action="store_true")
    parser.add_argument("--verbose", action="store_true")
    options = parser.parse_args()
    if not shutil.which(options.program):
        print(f"{options.program} is missing; tools/install-engines brings it")
        return SKIPPED
    with tempfile.TemporaryDirectory() as work:
        outcomes = measure(options, Path(work))
    for fault, kind in sorted({key[:2] for key in outcomes}):
        right, wrong = outcomes[fault, kind, True], outcomes[fault, kind, False]
        print(f"{fault:18} {kind:34} {right} of {right + wrong} judged right")
    return 0 if all(is_right for _, _, is_right in outcomes) else 1


if __name__ == "__main__":
    if sys.argv[1:2] == ["--as-engine"]:
        act_as_engine(*sys.argv[2:])
    sys.exit(main())
