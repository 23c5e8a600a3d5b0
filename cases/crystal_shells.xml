<?xml version="1.0"?>
<case format="1">
  <description>Ions whose charged shells are excluded pairs as close as 0.001 A</description>
  <tags>nve crystal</tags>
  <mdin>crystal_shells.mdin</mdin>
  <prmtop>systems/crystal_shells/system.prmtop</prmtop>
  <coordinates>systems/crystal_shells/system.rst7</coordinates>
</case>
