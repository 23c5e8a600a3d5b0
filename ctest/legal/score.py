"""Sums up the rows of legal_runs, and scores the best fixed tolerance on them and on the planted faults.

usage: score.py ROWS.tsv... FAULTS.json...
"""

import json
import math
import sys
from bisect import bisect_right
from collections import Counter
from pathlib import Path
from typing import NamedTuple


class Row(NamedTuple):
    seed: str
    verdict: str
    case: str
    precision: str
    build: str
    change: str
    difference: str
    straddles: str
    used: str
    tightest: str
    reason: str


def score_tolerance(precision: str, legal: list[float], faulty: list[float]) -> str:
    """One relative tolerance on every printed energy, chosen with hindsight for the lowest sum of rates."""

    def rates(tolerance: float) -> tuple[float, float]:
        return 1 - bisect_right(legal, tolerance) / len(legal), bisect_right(faulty, tolerance) / len(faulty)

    best = min(
        (value for value in legal if math.isfinite(value)), key=lambda tolerance: sum(rates(tolerance))
    )
    return (
        f"{precision}: the best tolerance, {best:.1g}, fails {rates(best)[0]:.1%} of legal runs and passes "
        f"{rates(best)[1]:.1%} of faults; one that fails no legal run passes {rates(legal[-1])[1]:.1%}"
    )


def main(paths: list[Path]) -> None:
    rows = [
        Row(*line.split("\t"))
        for p in paths
        if p.suffix == ".tsv"
        for line in p.read_text().splitlines()
        if line.count("\t") == 10
    ]
    faults = [found for path in paths if path.suffix == ".json" for found in json.loads(path.read_text())]
    for build in [*sorted({row.build for row in rows}), ""]:
        own = [row for row in rows if build in (row.build, "")]
        verdicts = ", ".join(
            f"{count} {verdict}" for verdict, count in Counter(row.verdict for row in own).most_common()
        )
        straddling = sum(row.straddles == "1" for row in own)
        most = max(own, key=lambda row: float(row.used))
        print(
            f"{build or 'all'}: {len(own)} runs, {verdicts}; {straddling} with a borderline pair; "
            f"most of a budget used: {most.used} ({most.tightest})"
        )
    for row in [row for row in rows if row.verdict not in ("PASS", "DRIFT")][:40]:
        print(*row[:6], row.reason[:150])
    for precision in ("SPDP", "DPDP") if faults else ():
        legal = sorted(float(row.difference) for row in rows if row.precision == precision)
        print(
            score_tolerance(
                precision, legal, sorted(f["difference"] for f in faults if f["precision"] == precision)
            )
        )


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
