"""Plants faults of the hardware one at a time, and sets `pmecheck soak` beside a plain burn on each.

The faults are simulated. Their places and bits are drawn from the seed, and the runner is told nothing.
Exits 1 if one was missed or blamed on the wrong party, fewer than 95% were placed, or the soak drew less than
95% of cuBLAS's power.
"""

import argparse
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from catalogue import CARD_FAULTS, CardFault

# The points that a matrix product passes.
IN_A_BURN = ("unitResult", "wordsRead", "wordsWritten", "wordPlace")
WORDS_IN_A_GIGABYTE = 2**27


@dataclass(frozen=True)
class Planted:
    fault: CardFault
    multiprocessor: int
    word: int
    distance: int  # in words, to the other of two cells
    bit: int

    @staticmethod
    def draw(fault: CardFault, card: dict[str, Any], chance: random.Random) -> "Planted":
        distance = 2 ** chance.randrange(1, 26)
        # Both cells lie in one allocation.
        word = chance.randrange(card["free_bytes"] // 2**30 - 2) * WORDS_IN_A_GIGABYTE
        word += chance.randrange(WORDS_IN_A_GIGABYTE - distance)
        in_a_word = fault.point.startswith("word")
        bit = chance.randrange(64) if in_a_word else chance.randrange(4, 17)
        return Planted(fault, chance.randrange(card["multiprocessors"]), word, distance, bit)

    def environment(self) -> dict[str, str]:
        fault = self.fault
        if fault.action == "flip":
            place = -1 if fault.truth == "build" else self.multiprocessor
            numbers = (self.bit, fault.unit, place, fault.one_in)
        elif fault.truth == "build":
            numbers = (-1, 0, 0, 0)
        else:
            numbers = (self.bit, self.distance, *divmod(self.word, 1024))
        return {**os.environ, "PMECHECK_FAULT": " ".join(map(str, (fault.point, fault.action, *numbers)))}

    def is_placed(self, blame: dict[str, Any]) -> bool:
        fault = self.fault
        if fault.truth == "multiprocessor":
            return bool(blame.get("multiprocessors") == [self.multiprocessor])
        if fault.truth == "build":
            return bool(blame["conclusion"].startswith("a race in this build"))
        span = (blame.get("address"), blame.get("last_address"))
        if fault.action == "aliased":
            # A thread reads two words at once, and both go astray.
            first = self.word // 2 * 2
            return span == (8 * first, 8 * (first + self.distance + 1))
        address = 8 * (self.word + (self.distance if fault.action == "coupled" else 0))
        return blame.get("bits") == [self.bit] and (fault.truth == "copies" or span == (address, address))


@dataclass(frozen=True)
class Bench:
    build: Path
    seconds: float
    keep: Path

    def soak(self, name: str, planted: Planted | None, seconds: float) -> dict[str, Any]:
        out = self.keep / re.sub(r"\W+", "_", name)
        command = [self.build / "bin/pmecheck", "soak", "--device", "0", "--for", seconds, "--out", out]
        command += ["--build", self.build / "test-bin/cuda-planted"] if planted else []
        environment = planted.environment() if planted else None
        subprocess.run([*map(str, command)], env=environment, stdout=subprocess.DEVNULL, check=False)
        return dict(json.loads((out / "results.json").read_text())["results"][0])

    def burn(self, mode: str, seconds: float, planted: Planted | None = None) -> bool:
        """Whether it found a difference."""
        command = [str(self.build / "test-bin/plain-burn"), mode, str(seconds)]
        environment = planted.environment() if planted else None
        status = subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=False).returncode
        if status not in (0, 1):
            sys.exit(f"plain-burn {mode} ended with {status}")
        return status == 1


def compare_power(bench: Bench, uuid: str, seconds: float) -> bool:
    """By nvidia-smi, ten times a second. The median is of the readings above half the highest."""
    query = [
        "nvidia-smi",
        "-i",
        uuid,
        "--query-gpu=power.draw",
        "--format=csv,noheader,nounits",
        "-lms",
        "100",
    ]
    watts = {}
    is_sound = True
    for name in ("cublas", "tensor", "soak"):
        with subprocess.Popen(query, stdout=subprocess.PIPE, text=True) as meter:
            if name == "soak":
                result = bench.soak("no fault", None, bench.seconds)
                print("With no fault:", result["verdict"], result["reason"])
                is_sound = result["verdict"] == "PASS"
            else:
                bench.burn(name, seconds)
            meter.terminate()
            readings = [float(word) for word in meter.communicate()[0].split()]
        watts[name] = statistics.median(value for value in readings if value > max(readings) / 2)
    print("Watts:", *(f"{name} {value:.0f};" for name, value in watts.items()), flush=True)
    return is_sound and watts["soak"] >= 0.95 * max(watts["cublas"], watts["tensor"])


def measure(bench: Bench, plants: list[Planted], burn_seconds: float) -> bool:
    counts = dict.fromkeys(
        ("caught", "placed", "with the arithmetic", "wrong party", "caught by the burn"), 0
    )
    for planted in plants:
        fault = planted.fault
        start = time.monotonic()
        result = bench.soak(fault.name, planted, bench.seconds)
        took = time.monotonic() - start
        blame = result.get("blame", {"culprit": "", "conclusion": result["reason"]})
        is_placed = result["verdict"] == "FAIL" and planted.is_placed(blame)
        # The burn's product has single precision and shared memory, and no other unit that has a point.
        can_burn = fault.point in IN_A_BURN and (fault.point != "unitResult" or fault.unit in (1, 5))
        outcomes = (
            result["verdict"] == "FAIL",
            is_placed,
            is_placed and bool(fault.arithmetic and re.search(fault.arithmetic, blame.get("arithmetic", ""))),
            blame["culprit"] in (("card",) if fault.truth == "build" else ("build", "code")),
            can_burn and burn_seconds > 0 and bench.burn("check", burn_seconds, planted),
        )
        for key, outcome in zip(counts, outcomes, strict=True):
            counts[key] += outcome
        verdict = ("placed" if is_placed else "caught") if outcomes[0] else "MISSED"
        burn = ("caught" if outcomes[4] else "missed") if can_burn and burn_seconds > 0 else "-"
        print(
            f"{verdict} {took:4.1f} s  burn {burn:6}  {fault.name}: {blame['conclusion'][:200]}", flush=True
        )
    print(f"{len(plants)} faults:", *(f"{count} {key};" for key, count in counts.items()))
    return (
        counts["caught"] == len(plants)
        and counts["placed"] >= 0.95 * len(plants)
        and not counts["wrong party"]
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="only faults whose name matches this pattern")
    parser.add_argument("--seconds", type=float, default=30, help="of each soak")
    parser.add_argument("--burn", type=float, default=30, help="seconds of each plain burn; 0 for none")
    parser.add_argument("--power", type=float, default=30, help="seconds of each cuBLAS product; 0 for none")
    parser.add_argument("--keep", type=Path, help="a folder for the soaks' own")
    options = parser.parse_args()
    listing = subprocess.run(
        [options.build / "bin/pmecheck", "devices", "--json"], capture_output=True, check=False
    )
    card = json.loads(listing.stdout)["devices"][0]
    if not card["uuid"]:
        print("No GPU here, so no fault was planted on one.")
        return 0
    plants = [
        Planted.draw(fault, card, random.Random(f"{options.seed} {fault.name}"))
        for fault in CARD_FAULTS
        if re.search(options.only, fault.name)
    ]
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.build, options.seconds, options.keep or Path(scratch))
        is_hot = options.power == 0 or compare_power(bench, card["uuid"], options.power)
        return 0 if measure(bench, plants, options.burn) and is_hot else 1


if __name__ == "__main__":
    sys.exit(main())
