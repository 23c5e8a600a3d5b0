<?xml version="1.0"?>
<case format="1">
  <description>64 atoms: two whole warps</description>
  <tags>nve count</tags>
  <mdin>atoms.mdin</mdin>
  <prmtop>systems/atoms_64/system.prmtop</prmtop>
  <coordinates>systems/atoms_64/system.rst7</coordinates>
</case>
