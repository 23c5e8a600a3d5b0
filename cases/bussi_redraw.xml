<?xml version="1.0"?>
<case format="1">
  <description>33 atoms under Bussi's thermostat, with a seed whose draw of step 6 is rejected</description>
  <tags>nvt random range</tags>
  <mdin>bussi_redraw.mdin</mdin>
  <prmtop>systems/atoms_33/system.prmtop</prmtop>
  <coordinates>systems/atoms_33/system.rst7</coordinates>
  <no-reference/>
</case>
