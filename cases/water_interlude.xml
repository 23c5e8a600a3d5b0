<?xml version="1.0"?>
<case format="1">
  <description>Water, another system, and the water again in one worker</description>
  <tags>nve state</tags>
  <mdin>water_tip3p.mdin</mdin>
  <prmtop>systems/water_tip3p/system.prmtop</prmtop>
  <coordinates>systems/water_tip3p/system.rst7</coordinates>
  <interlude>
    <mdin>nacl_charged.mdin</mdin>
    <prmtop>systems/nacl_charged/system.prmtop</prmtop>
    <coordinates>systems/nacl_charged/system.rst7</coordinates>
  </interlude>
</case>
