<?xml version="1.0"?>
<case format="1">
  <description>Sparse water in a flat cell whose tilts are nearly half an edge, NVE</description>
  <tags>nve cell</tags>
  <mdin>water_flat.mdin</mdin>
  <prmtop>systems/water_tip3p/system.prmtop</prmtop>
  <coordinates>systems/water_tip3p/flat.rst7</coordinates>
</case>
