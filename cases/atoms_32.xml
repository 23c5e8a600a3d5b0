<?xml version="1.0"?>
<case format="1">
  <description>32 atoms: one whole warp</description>
  <tags>nve count</tags>
  <mdin>atoms.mdin</mdin>
  <prmtop>systems/atoms_32/system.prmtop</prmtop>
  <coordinates>systems/atoms_32/system.rst7</coordinates>
</case>
