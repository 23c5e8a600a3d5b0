<?xml version="1.0"?>
<case format="1">
  <description>1,000 steps of salt water, NPT: long enough for rounding to grow past 1 kcal/mol</description>
  <tags>npt long</tags>
  <mdin>nacl_long_npt.mdin</mdin>
  <prmtop>systems/nacl_charged/system.prmtop</prmtop>
  <coordinates>systems/nacl_charged/system.rst7</coordinates>
</case>
