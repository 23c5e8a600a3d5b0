<?xml version="1.0"?>
<case format="1">
  <description>Dihydrofolate reductase in water, 23,474 atoms, NVE</description>
  <tags>nve protein portable</tags>
  <mdin>dhfr.mdin</mdin>
  <prmtop>systems/dhfr/system.prmtop</prmtop>
  <coordinates>systems/dhfr/system.rst7</coordinates>
</case>
