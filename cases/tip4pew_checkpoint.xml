<?xml version="1.0"?>
<case format="1">
  <description>NPT that stops at step 17 and must go on from its checkpoint with the same bits</description>
  <tags>npt state</tags>
  <mdin>tip4pew_checkpoint.mdin</mdin>
  <prmtop>systems/tip4pew_oct/system.prmtop</prmtop>
  <coordinates>systems/tip4pew_oct/system.rst7</coordinates>
  <checkpoint>17</checkpoint>
</case>
