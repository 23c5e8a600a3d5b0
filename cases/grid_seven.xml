<?xml version="1.0"?>
<case format="1">
  <description>A grid of 28 x 21 x 49, order-6 splines</description>
  <tags>nve grid</tags>
  <mdin>grid_seven.mdin</mdin>
  <prmtop>systems/water_tip3p/system.prmtop</prmtop>
  <coordinates>systems/water_tip3p/system.rst7</coordinates>
</case>
