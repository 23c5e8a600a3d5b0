"""Runs system.xml with integrator.xml from start.frame, and writes run.frames and context.json.

pmecheck writes this script beside those files. formats/openmm/frames.h describes a frame.
"""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

import numpy as np

try:
    import openmm as mm
except ModuleNotFoundError as missing:
    if missing.name != "openmm":
        raise
    import simtk.openmm as mm  # its name up to 7.5

HEADER = 12
FORCE_GROUPS = 6


def platform_named(name: str) -> Any:  # noqa: ANN401
    try:
        return mm.Platform.getPlatformByName(name)
    except Exception:
        failures = [text for text in mm.Platform.getPluginLoadFailures() if f"OpenMM{name}" in text]
        sys.exit("\n".join([f"This OpenMM has no {name} platform.", *failures]))


def description(context: Any, system: Any) -> object:  # noqa: ANN401
    platform = context.getPlatform()
    nonbonded = next(force for force in system.getForces() if isinstance(force, mm.NonbondedForce))
    return {
        "version": mm.Platform.getOpenMMVersion(),
        "platform": platform.getName(),
        "properties": {
            name: platform.getPropertyValue(context, name) for name in platform.getPropertyNames()
        },
        "grid": list(nonbonded.getPMEParametersInContext(context))[1:],
    }


def frame_bytes(context: Any, step: int, has_energies: bool, groups: "set[int]") -> bytes:  # noqa: ANN401
    # Without energies, the forces come from the kernels of a plain step.
    state = context.getState(getPositions=True, getVelocities=True, getForces=True, getEnergy=has_energies)
    energies = []
    if has_energies:
        energies = [state.getKineticEnergy()._value, state.getPotentialEnergy()._value] + [0] * FORCE_GROUPS
        for group in groups:
            energies[2 + group] = (
                context.getState(getEnergy=True, groups=1 << group).getPotentialEnergy()._value
            )
    x, v, f = (get(asNumpy=True)._value for get in (state.getPositions, state.getVelocities, state.getForces))
    box = state.getPeriodicBoxVectors(asNumpy=True)._value
    return b"".join(
        np.asarray(part, "<f8").tobytes() for part in ([step, len(x), len(energies)], box, x, v, f, energies)
    )


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--platform", required=True)
    parser.add_argument("--precision", help="of the CUDA platform")
    for name in ("--steps", "--frame-interval", "--energy-interval"):
        parser.add_argument(name, type=int, required=True)
    asked = parser.parse_args()

    system = mm.XmlSerializer.deserialize(Path("system.xml").read_text("utf-8"))
    integrator = mm.XmlSerializer.deserialize(Path("integrator.xml").read_text("utf-8"))
    properties = {"Precision": asked.precision} if asked.precision else {}
    context = mm.Context(system, integrator, platform_named(asked.platform), properties)
    positions, velocities, _ = np.fromfile("start.frame", "<f8")[HEADER:].reshape(3, -1, 3)
    context.setPositions(positions)
    context.computeVirtualSites()
    context.setVelocities(velocities)
    # The CPU platform knows its grid only once it has computed forces.
    context.getState(getForces=True)
    Path("context.json").write_text(json.dumps(description(context, system), indent=1))

    groups = {force.getForceGroup() for force in system.getForces()}
    with Path("run.frames").open("wb") as frames:
        for step in range(0, asked.steps + 1, asked.frame_interval):
            if step > 0:
                integrator.step(asked.frame_interval)
            has_energies = asked.energy_interval > 0 and step % asked.energy_interval == 0
            frames.write(frame_bytes(context, step, has_energies, groups))


main()
