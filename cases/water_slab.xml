<?xml version="1.0"?>
<case format="1">
  <description>Water in a cell that is half vacuum, NVE</description>
  <tags>nve cell</tags>
  <mdin>water_slab.mdin</mdin>
  <prmtop>systems/water_tip3p/system.prmtop</prmtop>
  <coordinates>systems/water_tip3p/slab.rst7</coordinates>
</case>
