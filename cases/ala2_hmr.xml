<?xml version="1.0"?>
<case format="1">
  <description>The dipeptide with heavier hydrogens and a step of 4 fs, NVE</description>
  <tags>nve</tags>
  <mdin>ala2_hmr.mdin</mdin>
  <prmtop>systems/ala2_tip3p/hmr.prmtop</prmtop>
  <coordinates>systems/ala2_tip3p/system.rst7</coordinates>
</case>
