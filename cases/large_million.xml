<?xml version="1.0"?>
<case format="1">
  <description>The dipeptide tiled to 1,077,248 atoms, NVE</description>
  <tags>large</tags>
  <mdin>large_million.mdin</mdin>
  <prmtop>systems/ala2_tip3p/system.prmtop</prmtop>
  <coordinates>systems/ala2_tip3p/system.rst7</coordinates>
  <tile>8 8 8</tile>
</case>
