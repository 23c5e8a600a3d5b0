<?xml version="1.0"?>
<case format="1">
  <description>63 atoms: one short of two warps</description>
  <tags>nve count</tags>
  <mdin>atoms.mdin</mdin>
  <prmtop>systems/atoms_63/system.prmtop</prmtop>
  <coordinates>systems/atoms_63/system.rst7</coordinates>
</case>
