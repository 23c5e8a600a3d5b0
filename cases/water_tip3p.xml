<?xml version="1.0"?>
<case format="1">
  <description>891 atoms of TIP3P water, NVE with SETTLE</description>
  <tags>nve</tags>
  <mdin>water_tip3p.mdin</mdin>
  <prmtop>systems/water_tip3p/system.prmtop</prmtop>
  <coordinates>systems/water_tip3p/system.rst7</coordinates>
</case>
