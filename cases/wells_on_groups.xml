<?xml version="1.0"?>
<case format="1">
  <description>The dipeptide with restraints on distances, an angle and a torsion between centres of mass, NPT</description>
  <tags>npt restraints production</tags>
  <mdin>wells_on_groups.mdin</mdin>
  <prmtop>systems/ala2_tip3p/system.prmtop</prmtop>
  <coordinates>systems/ala2_tip3p/system.rst7</coordinates>
</case>
