"""Runs the System, State and Integrator files that are its arguments, and writes energies.csv."""

import os
import sys
from pathlib import Path

try:
    import openmm as mm
except ModuleNotFoundError:
    import simtk.openmm as mm

parts = [mm.XmlSerializer.deserialize(Path(name).read_text("utf-8-sig")) for name in sys.argv[1:]]
system = next(part for part in parts if isinstance(part, mm.System))
integrator = next((part for part in parts if isinstance(part, mm.Integrator)), mm.VerletIntegrator(0.0005))
for part in [integrator, *system.getForces()]:
    if hasattr(part, "setRandomNumberSeed"):
        part.setRandomNumberSeed(1)
on_gpu = bool(os.environ.get("CUDA_VISIBLE_DEVICES"))
platform = mm.Platform.getPlatformByName("CUDA" if on_gpu else "CPU")
context = mm.Context(system, integrator, platform, {"Precision": "mixed"} if on_gpu else {"Threads": "1"})
context.setState(next(part for part in parts if isinstance(part, mm.State)))
with Path("energies.csv").open("w") as log:
    print("# OpenMM's card:", platform.getPropertyValue(context, "DeviceName") if on_gpu else "", file=log)
    print('#"Step","Potential Energy (kJ/mole)","Kinetic Energy (kJ/mole)"', file=log)
    for step in range(21):
        state = context.getState(getEnergy=True)
        print(step, state.getPotentialEnergy()._value, state.getKineticEnergy()._value, sep=",", file=log)
        integrator.step(1)
