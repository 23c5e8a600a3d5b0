<?xml version="1.0"?>
<case format="1">
  <description>A grid of 25 x 27 x 45, order-5 splines</description>
  <tags>nve grid</tags>
  <mdin>grid_odd.mdin</mdin>
  <prmtop>systems/water_tip3p/system.prmtop</prmtop>
  <coordinates>systems/water_tip3p/system.rst7</coordinates>
</case>
