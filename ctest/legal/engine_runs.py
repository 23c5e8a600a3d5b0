"""Runs a healthy engine on the suite from fresh starts, and exits 1 if any verdict is no pass.

Each round moves all atoms of each case by one random vector, and takes another random stream.
The other arguments go to `pmecheck run`, which must be on PATH.
"""

import argparse
import json
import random
import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ET
from collections import Counter
from pathlib import Path

CASES = Path(__file__).resolve().parents[2] / "cases"


def move(restart: Path, shift: list[float]) -> None:
    lines = restart.read_text().splitlines()
    for row in range(2, 2 + (int(lines[1].split()[0]) + 1) // 2):
        fields = re.findall(".{12}", lines[row])
        lines[row] = "".join(f"{float(field) + shift[k % 3]:12.7f}" for k, field in enumerate(fields))
    restart.write_text("\n".join(lines) + "\n")


def make_suite(suite: Path, seed: int) -> None:
    cases = Path(shutil.copytree(CASES, suite / "cases"))
    draw = random.Random(seed)
    # Restraints hold atoms to a file of their own, so all files share the vector.
    shift = [draw.uniform(0, 10) for _ in range(3)]
    for restart in cases.rglob("*.rst7"):
        move(restart, shift)
    for mdin in cases.glob("*.mdin"):
        mdin.write_text(
            re.sub(r"(\big=\d+,?\s*)", "", mdin.read_text()).replace("&cntrl", f"&cntrl ig={seed},")
        )
    for case in cases.glob("*.xml"):
        if "minimise" in ET.parse(case).findtext("tags", ""):
            case.unlink()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", required=True, help="one for each round")
    options, rest = parser.parse_known_args()
    verdicts: Counter[str] = Counter()
    closest = (0.0, "")
    for seed in options.seeds:
        with tempfile.TemporaryDirectory() as folder:
            make_suite(Path(folder), seed)
            command = ["pmecheck", "run", "--suite", folder, "--out", f"{folder}/out", *rest]
            printed = subprocess.run(command, capture_output=True, text=True, check=False).stderr
            if not Path(folder, "out").exists():
                sys.exit(printed)
            for result in json.loads(Path(folder, "out/results.json").read_text())["results"]:
                verdicts[result["verdict"]] += 1
                if result["verdict"] in ("PASS", "DRIFT"):
                    closest = max(
                        closest, (result["budget_used"], f"{result['case']}, seed {seed}: {result['reason']}")
                    )
                elif result["verdict"] != "SKIP":
                    print(f"seed {seed}:", result["verdict"], result["case"], result["reason"], flush=True)
    print(*(f"{count} {verdict};" for verdict, count in verdicts.items()), "the closest was", closest[1])
    return 0 if set(verdicts) <= {"PASS", "DRIFT", "SKIP"} else 1


if __name__ == "__main__":
    sys.exit(main())
