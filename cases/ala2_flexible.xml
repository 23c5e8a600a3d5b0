<?xml version="1.0"?>
<case format="1">
  <description>The dipeptide from rest with no constraints, order-6 splines, an odd grid, a tight Ewald sum</description>
  <tags>nvt grid</tags>
  <mdin>ala2_flexible.mdin</mdin>
  <prmtop>systems/ala2_tip3p/system.prmtop</prmtop>
  <coordinates>systems/ala2_tip3p/system.rst7</coordinates>
</case>
