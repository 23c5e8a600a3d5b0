<?xml version="1.0"?>
<case format="1">
  <description>Five-site water, Berendsen NPT</description>
  <tags>npt</tags>
  <mdin>water_tip5p.mdin</mdin>
  <prmtop>systems/water_tip5p/system.prmtop</prmtop>
  <coordinates>systems/water_tip5p/system.rst7</coordinates>
</case>
