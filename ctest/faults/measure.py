"""Plants faults one at a time, runs the suite on each, and says what the verdicts made of them.

Each fault meets a few small cases first, and the rest of the suite only if it passes those. The runner is
told nothing. Exits 1 if a fault was missed, fewer than 95% were placed, or the unfaulted worker failed.
"""

import argparse
import itertools
import json
import math
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from catalogue import FAULTS, LOST_PAIR, Fault

ROOT = Path(__file__).resolve().parents[2]
# The last round is the whole default suite.
ROUNDS = (
    "ala2_heating,water_tip3p",
    "peptide_cmap,nacl_charged,ala2_minimise,water_monte_carlo,tip4pew_checkpoint,ala2_hmr",
    "count,grid,crystal,cell,production",
    "long,range",
    "*",
)
LADDER_CASES = "dhfr,peptide_cmap,ala2_heating"
LADDERS = {
    precision: [digit * 10.0**power for power in powers for digit in (1, 1.5, 2, 3, 5, 7)]
    for precision, powers in (("SPDP", range(-10, -4)), ("DPDP", range(-15, -10)))
}


@dataclass(frozen=True)
class Finding:
    fault: str
    precision: str
    caught: bool
    placed: bool
    stage: str
    case: str
    difference: float  # the largest relative one in the printed energies, over the cases that ran


@dataclass(frozen=True)
class Bench:
    programs: Path
    runners: Path
    device: str

    def run(
        self, fault: Fault | None, precision: str, cases: str, atoms: tuple[int, int] = (0, 0)
    ) -> list[Any]:
        setting = (fault.point, fault.action, fault.size, fault.first_step, *atoms) if fault else ()
        runner = self.runners / ("pmecheck-planted" if fault and fault.shared else "pmecheck")
        worker = self.programs / ("cpu-planted" if self.device == "cpu" else "cuda-planted")
        with tempfile.TemporaryDirectory() as out:
            command = [runner, "run", "--device", self.device, "--build", worker, "--precision", precision]
            done = subprocess.run(
                [*map(str, command), "--case", cases, "--out", out],
                env={**os.environ, "PMECHECK_FAULT": " ".join(map(str, setting))},
                capture_output=True,
                text=True,
                check=False,
            )
            if done.returncode not in (0, 1, 4):
                sys.exit(f"{fault.name if fault else 'no fault'}: {done.stdout}{done.stderr}")
            results: list[Any] = json.loads(Path(out, "results.json").read_text())["results"]
            return results

    def find(
        self, fault: Fault, atoms: tuple[int, int] = (0, 4), rounds: tuple[str, ...] = ROUNDS
    ) -> list[Finding]:
        """One finding for each of the fault's precisions."""
        found = {p: Finding(fault.name, p, False, False, "", "", 0) for p in fault.precisions}
        for cases in rounds:
            pending = [precision for precision, finding in found.items() if not finding.caught]
            results = self.run(fault, ",".join(pending), cases, atoms) if pending else []
            for precision in pending:
                own = [result for result in results if result["precision"] == precision]
                differences = (result["largest_relative_difference"] for result in own)
                difference = max(
                    found[precision].difference, *(math.inf if d is None else d for d in differences)
                )
                failed = [result for result in own if result["verdict"] == "FAIL"]
                stages = Counter(result["first_failure"]["stage"] for result in failed).most_common(1)
                stage, case = (stages[0][0], failed[0]["case"]) if failed else ("", "")
                found[precision] = Finding(
                    fault.name,
                    precision,
                    bool(failed),
                    stage in fault.stages.split("|"),
                    stage,
                    case,
                    difference,
                )
        return list(found.values())

    def smallest(self, fault: Fault, precision: str) -> str:
        """By bisection of a ladder of sizes."""
        sizes = LADDERS[precision]
        low, high = 0, len(sizes)
        while low < high:
            middle = (low + high) // 2
            if self.find(replace(fault, size=sizes[middle], precisions=(precision,)), rounds=(LADDER_CASES,))[
                0
            ].caught:
                high = middle
            else:
                low = middle + 1
        return f"{sizes[low]:.2g}" if low < len(sizes) else f"over {sizes[-1]:.2g}"


def pairs_by_distance() -> list[tuple[float, tuple[int, int]]]:
    """Pairs of water_tip3p, from the closest to the last one before the cutoff."""
    lines = (ROOT / "cases/systems/water_tip3p/system.rst7").read_text().splitlines()
    atoms, box = int(lines[1].split()[0]), [float(word) for word in lines[-1].split()[:3]]
    numbers = [float(line[k : k + 12]) for line in lines[2:] for k in range(0, len(line), 12)]
    x = [numbers[3 * atom : 3 * atom + 3] for atom in range(atoms)]
    pairs = sorted(
        (
            math.hypot(*(math.remainder(p - q, edge) for p, q, edge in zip(x[a], x[b], box, strict=True))),
            (a, b),
        )
        for a in range(atoms)
        for b in range(a - a % 3)
    )
    return [
        max((pair for pair in pairs if pair[0] < limit), default=pairs[0])
        for limit in (0, 3, 5, 7, 7.9, 7.999, 8)
    ]


def install_runners(build: Path, prefix: Path, *runners: str) -> Path:
    """Without the product's workers beside them, they spend no time on assigning the blame."""
    (prefix / "bin").mkdir()
    (prefix / "share").symlink_to(build.resolve() / "share")
    for runner in ("bin/pmecheck", *runners):
        shutil.copy(build / runner, prefix / "bin")
    return prefix / "bin"


def measure_limits(bench: Bench, pool: ThreadPoolExecutor, faults: list[Fault]) -> bool:
    pairs = pairs_by_distance() if LOST_PAIR in faults else []
    lost = list(pool.map(lambda pair: bench.find(LOST_PAIR, pair[1], ("water_tip3p",)), pairs))
    for (distance, _), findings in zip(pairs, lost, strict=True):
        print(
            f"One pair lost at {distance:.5f} of 8 A:",
            *(f"{f.precision} {f.stage or 'MISSED'};" for f in findings),
        )
    print(f"{'Smallest factor caught':24}", *(f"{precision:>10}" for precision in LADDERS))
    stages = [fault for fault in faults if fault.ladder]
    for fault, sizes in zip(
        stages, pool.map(lambda f: [bench.smallest(f, p) for p in LADDERS], stages), strict=True
    ):
        print(f"{fault.stages:24}", *(f"{size:>10}" for size in sizes), flush=True)
    return all(found.caught for findings in lost for found in findings)


def current_commit() -> str:
    """Empty in a copy without history."""
    command = ["git", "-C", str(ROOT), "rev-parse", "HEAD"]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


def measure(bench: Bench, options: argparse.Namespace) -> bool:
    faults = [fault for fault in FAULTS if re.search(options.only, fault.name)]
    faults = [fault for fault in faults if bench.device != "cpu" or not fault.needs_gpu]
    if options.sample:
        commit = options.commit or current_commit()
        print(f"The share of --commit '{commit}'")
        faults = random.Random(commit).sample(faults, min(options.sample, len(faults)))
    # A false FAIL would pass for a catch.
    clean = Counter(
        result["verdict"] for result in bench.run(None, "SPDP,DPDP", ROUNDS[0 if options.sample else -1])
    )
    print("With no fault chosen:", *(f"{count} {verdict}" for verdict, count in clean.items()))
    if not set(clean) <= {"PASS", "DRIFT"}:
        return False
    with ThreadPoolExecutor(options.jobs) as pool:
        findings = []
        for found in itertools.chain.from_iterable(pool.map(bench.find, faults)):
            findings.append(found)
            verdict = ("placed" if found.placed else "caught") if found.caught else "MISSED"
            print(f"{verdict:7}{found.precision} {found.fault:58} {found.stage:18} {found.case}", flush=True)
        caught, placed = sum(f.caught for f in findings), sum(f.placed for f in findings)
        print(f"{len(faults)} faults in {len(findings)} trials: {caught} caught, {placed} placed", flush=True)
        if options.save:
            options.save.write_text(json.dumps([asdict(found) for found in findings]))
        limits_hold = bool(options.sample) or measure_limits(bench, pool, faults)
    return limits_hold and caught == len(findings) and placed >= 0.95 * len(findings)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--device", default="cpu", help="cpu, or a card's index")
    parser.add_argument("--sample", type=int, help="only so many faults, and no sizes")
    parser.add_argument("--commit", help="the hash that chooses the sample; by default that of HEAD")
    parser.add_argument("--only", default="", help="only faults whose name matches this pattern")
    parser.add_argument("--jobs", type=int, default=max(1, (os.cpu_count() or 1) // 2))
    parser.add_argument("--save", type=Path, help="the findings as JSON, for ctest/legal/score.py")
    options = parser.parse_args()
    if options.device != "cpu" and not any(Path("/dev").glob("nvidia[0-9]*")):
        print("No GPU here, so no fault was planted on one.")
        return 0
    with tempfile.TemporaryDirectory(dir=options.build) as prefix:
        runners = install_runners(options.build, Path(prefix), "test-bin/pmecheck-planted")
        return 0 if measure(Bench(options.build / "test-bin", runners, options.device), options) else 1


if __name__ == "__main__":
    sys.exit(main())
