<?xml version="1.0"?>
<case format="1">
  <description>33 atoms: one past a warp</description>
  <tags>nve count</tags>
  <mdin>atoms.mdin</mdin>
  <prmtop>systems/atoms_33/system.prmtop</prmtop>
  <coordinates>systems/atoms_33/system.rst7</coordinates>
</case>
