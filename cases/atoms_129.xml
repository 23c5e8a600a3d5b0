<?xml version="1.0"?>
<case format="1">
  <description>129 atoms: one past a GPU block</description>
  <tags>nve count</tags>
  <mdin>atoms.mdin</mdin>
  <prmtop>systems/atoms_129/system.prmtop</prmtop>
  <coordinates>systems/atoms_129/system.rst7</coordinates>
</case>
