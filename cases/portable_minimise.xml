<?xml version="1.0"?>
<case format="1">
  <description>The dipeptide, restrained, with a short cutoff: steepest descent</description>
  <tags>minimise restraints portable</tags>
  <mdin>portable_minimise.mdin</mdin>
  <prmtop>systems/ala2_tip3p/system.prmtop</prmtop>
  <coordinates>systems/ala2_tip3p/system.rst7</coordinates>
  <restraints>systems/ala2_tip3p/later.rst7</restraints>
</case>
