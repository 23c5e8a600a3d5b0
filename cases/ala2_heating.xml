<?xml version="1.0"?>
<case format="1">
  <description>The dipeptide, restrained, heated along two ramps at constant pressure</description>
  <tags>npt restraints</tags>
  <mdin>ala2_heating.mdin</mdin>
  <prmtop>systems/ala2_tip3p/system.prmtop</prmtop>
  <coordinates>systems/ala2_tip3p/system.rst7</coordinates>
  <restraints>systems/ala2_tip3p/later.rst7</restraints>
</case>
