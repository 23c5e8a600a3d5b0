<?xml version="1.0"?>
<case format="1">
  <description>Salt water with Lennard-Jones terms that no mixing rule gives, NVE</description>
  <tags>nve</tags>
  <mdin>nacl_nbfix.mdin</mdin>
  <prmtop>systems/nacl_charged/nbfix.prmtop</prmtop>
  <coordinates>systems/nacl_charged/system.rst7</coordinates>
</case>
