<?xml version="1.0"?>
<case format="1">
  <description>Water in a cell with angles of 75, 100 and 110 degrees, NPT</description>
  <tags>npt cell</tags>
  <mdin>water_skewed.mdin</mdin>
  <prmtop>systems/water_tip3p/system.prmtop</prmtop>
  <coordinates>systems/water_tip3p/skewed.rst7</coordinates>
</case>
