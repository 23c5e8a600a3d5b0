<?xml version="1.0"?>
<case format="1">
  <description>Water with generated velocities, Langevin NVT</description>
  <tags>nvt random</tags>
  <mdin>water_langevin.mdin</mdin>
  <prmtop>systems/water_tip3p/system.prmtop</prmtop>
  <coordinates>systems/water_tip3p/system.rst7</coordinates>
</case>
