"""Checks that the catalogue, the actions and the injection points agree, and that no shipped program has any.

usage: check_points.py BUILD
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from catalogue import CARD_FAULTS, FAULTS, CardFault, Fault

HERE = Path(__file__).resolve().parent
# The variable that chooses a fault, and the namespace as it stands in a symbol.
TRACES = (b"PMECHECK_FAULT", b"8pmecheck5fault")


def points_in_source() -> set[str]:
    sources = (path for path in (HERE.parents[1] / "harness").rglob("*") if path.is_file())
    return {
        name.decode()
        for path in sources
        if path.name != "injection_point.h"
        for name in re.findall(rb"PMECHECK_INJECT\(\s*(\w+),", path.read_bytes())
    }


def actions_by_point() -> dict[str, set[str]]:
    """Those that any point takes are under the empty name."""
    files = (HERE / "actions.h", HERE / "card_actions.h")
    text = "".join(file.read_text().partition("namespace pmecheck::fault {")[2] for file in files)
    parts = ["", *re.split(r"\bPOINT\((\w+)\)", text)]
    return {
        point: set(re.findall(r"\bACTION\((\w+)\)", body))
        for point, body in zip(parts[::2], parts[1::2], strict=True)
    }


def disagreements() -> Iterator[str]:
    points, actions = points_in_source(), actions_by_point()
    usual = actions.pop("")
    faults: list[Fault | CardFault] = [*FAULTS, *CARD_FAULTS]
    used = {(fault.point, fault.action) for fault in faults}
    for fault in faults:
        if fault.point not in points:
            yield f"'{fault.name}' names the point {fault.point}, which is not in harness/"
        if fault.action not in usual | actions.get(fault.point, set()):
            yield f"'{fault.name}' names the action {fault.action}, which {fault.point} does not have"
    for point in sorted(points - {point for point, _ in used}):
        yield f"the point {point} has no fault in catalogue.py"
    for point, action in sorted({(p, a) for p, own in actions.items() for a in own} - used):
        yield f"the action {action} of {point} has no fault in catalogue.py"


def traces(build: Path) -> Iterator[str]:
    for program in (build / "bin/pmecheck", *(build / "libexec/pmecheck").iterdir()):
        yield from (f"{program} holds {trace.decode()}" for trace in TRACES if trace in program.read_bytes())
    # A search that finds nothing proves little, unless it finds them where they are.
    for program in (build / "test-bin/pmecheck-planted", build / "test-bin/cpu-planted"):
        yield from (f"{program} lacks {t.decode()}" for t in TRACES if t not in program.read_bytes())


if __name__ == "__main__":
    sys.exit("\n".join([*disagreements(), *traces(Path(sys.argv[1]))]) or None)
