<?xml version="1.0"?>
<case format="1">
  <description>257 atoms: one past a CPU block</description>
  <tags>nve count</tags>
  <mdin>atoms.mdin</mdin>
  <prmtop>systems/atoms_257/system.prmtop</prmtop>
  <coordinates>systems/atoms_257/system.rst7</coordinates>
</case>
