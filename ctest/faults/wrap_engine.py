"""Plants each fault of input_faults.py in a real engine, and exits 1 unless all are caught and placed.

usage: wrap_engine.py PMECHECK KIND PROGRAM [N]

With N, it plants only every Nth.
pmecheck is given this script as the engine, with the arguments --as-engine KIND NUMBER PROGRAM.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from input_faults import FAULTS

SKIPPED = 77


def act_as_engine(kind: str, number: str, *command: str) -> None:
    fault = FAULTS[kind][int(number)]
    path = Path(fault.file)
    if path.exists():
        path.write_text(fault.edit(path.read_text()))
    os.execvp(command[0], command)


def measure(pmecheck: str, kind: str, program: str, stride: str = "1") -> int:
    if not shutil.which(program):
        print(f"{program} is missing; tools/install-engines brings it")
        return SKIPPED
    placed = 0
    chosen = list(enumerate(FAULTS[kind]))[:: int(stride)]
    for number, fault in chosen:
        wrapper = shlex.join(
            [sys.executable, "-B", str(Path(__file__).resolve()), "--as-engine", kind, str(number), program]
        )
        with tempfile.TemporaryDirectory() as folder:
            arguments = [
                "--device",
                "cpu",
                "--case",
                fault.case,
                "--engine",
                f"{kind}:{wrapper}",
                "--out",
                folder,
            ]
            subprocess.run([pmecheck, "run", *arguments], capture_output=True, check=False)
            (result,) = json.loads(Path(folder, "results.json").read_text())["results"]
        is_placed = result["verdict"] == "FAIL" and result["first_failure"]["stage"] == fault.stage
        placed += is_placed
        outcome = "placed" if is_placed else "MISSED"
        print(f"{outcome}  {fault.name:24} {result['verdict']} {result['reason'][:150]}", flush=True)
    print(f"{placed} of {len(chosen)} faults were caught and placed")
    return 0 if placed == len(chosen) else 1


if __name__ == "__main__":
    if sys.argv[1] == "--as-engine":
        act_as_engine(*sys.argv[2:])
    sys.exit(measure(*sys.argv[1:]))
