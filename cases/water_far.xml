<?xml version="1.0"?>
<case format="1">
  <description>Water up to 40 cells away, and atoms exactly on the faces, NVE</description>
  <tags>nve cell</tags>
  <mdin>water_tip3p.mdin</mdin>
  <prmtop>systems/water_tip3p/system.prmtop</prmtop>
  <coordinates>systems/water_tip3p/far.rst7</coordinates>
</case>
