<?xml version="1.0"?>
<case format="1">
  <description>1,000 steps of water, NVE: long enough for rounding to grow past 1 kcal/mol</description>
  <tags>nve long</tags>
  <mdin>water_long.mdin</mdin>
  <prmtop>systems/water_tip3p/system.prmtop</prmtop>
  <coordinates>systems/water_tip3p/system.rst7</coordinates>
</case>
