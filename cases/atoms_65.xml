<?xml version="1.0"?>
<case format="1">
  <description>65 atoms: one past two warps</description>
  <tags>nve count</tags>
  <mdin>atoms.mdin</mdin>
  <prmtop>systems/atoms_65/system.prmtop</prmtop>
  <coordinates>systems/atoms_65/system.rst7</coordinates>
</case>
