<?xml version="1.0"?>
<case format="1">
  <description>Water with Langevin dynamics and the Monte Carlo barostat</description>
  <tags>npt random</tags>
  <mdin>water_monte_carlo.mdin</mdin>
  <prmtop>systems/water_tip3p/system.prmtop</prmtop>
  <coordinates>systems/water_tip3p/system.rst7</coordinates>
</case>
