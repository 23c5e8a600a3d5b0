<?xml version="1.0"?>
<case format="1">
  <description>31 atoms: one short of a warp</description>
  <tags>nve count</tags>
  <mdin>atoms.mdin</mdin>
  <prmtop>systems/atoms_31/system.prmtop</prmtop>
  <coordinates>systems/atoms_31/system.rst7</coordinates>
</case>
