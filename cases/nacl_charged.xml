<?xml version="1.0"?>
<case format="1">
  <description>Salt water with a net charge of +3, NPT, order-5 splines</description>
  <tags>npt cell</tags>
  <mdin>nacl_charged.mdin</mdin>
  <prmtop>systems/nacl_charged/system.prmtop</prmtop>
  <coordinates>systems/nacl_charged/system.rst7</coordinates>
</case>
