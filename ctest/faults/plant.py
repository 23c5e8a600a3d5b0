"""Writes the files that the catalogue changes, with every fault in them, under a folder.

usage: plant.py HARNESS FOLDER
"""

import sys
from pathlib import Path
from string import Template

from catalogue import COMMON, FAULTS


def expanded(text: str, number: int) -> str:
    on = f"fault::is({number})"
    parameter = "fault::chosen()."
    return Template(text).substitute(
        on=on,
        late=f"({on} && view.control->scalars.step >= {parameter}firstStep)",
        factor=f"fault::factor({on})",
        size=parameter + "size",
        first=parameter + "firstStep",
        a=parameter + "a",
        b=parameter + "b",
    )


def main(harness: Path, folder: Path) -> None:
    texts: dict[str, str] = {}
    edits = [(number, edit) for number, fault in enumerate(FAULTS) for edit in fault.edits]
    for number, (file, old, new) in [*edits, *((-1, edit) for edit in COMMON)]:
        text = texts.get(file) or (harness / file).read_text()
        if text.count(old) != 1:
            sys.exit(
                f"{file} holds '{old}' {text.count(old)} times, not once; update ctest/faults/catalogue.py"
            )
        texts[file] = text.replace(old, expanded(new, number).replace("@", old))
    for file, text in texts.items():
        path = folder / file
        path.parent.mkdir(parents=True, exist_ok=True)
        planted = '#include "faults/fault.h"\n' + text
        if not path.exists() or path.read_text() != planted:
            path.write_text(planted)
    for path in folder.glob("*/*"):
        if str(path.relative_to(folder)) not in texts:
            path.unlink()


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
