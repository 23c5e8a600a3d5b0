<?xml version="1.0"?>
<case format="1">
  <description>Alanine dipeptide in water, NVE with SHAKE and every bonded term</description>
  <tags>nve</tags>
  <mdin>ala2_tip3p.mdin</mdin>
  <prmtop>systems/ala2_tip3p/system.prmtop</prmtop>
  <coordinates>systems/ala2_tip3p/system.rst7</coordinates>
</case>
