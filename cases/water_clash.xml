<?xml version="1.0"?>
<case format="1">
  <description>Minimisation from two oxygens 0.07 A apart, with forces of 1e21</description>
  <tags>minimise</tags>
  <mdin>water_clash.mdin</mdin>
  <prmtop>systems/water_tip3p/system.prmtop</prmtop>
  <coordinates>systems/water_tip3p/clash.rst7</coordinates>
</case>
