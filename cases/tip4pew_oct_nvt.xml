<?xml version="1.0"?>
<case format="1">
  <description>TIP4P-Ew in a truncated octahedron, Berendsen NVT</description>
  <tags>nvt cell</tags>
  <mdin>tip4pew_oct_nvt.mdin</mdin>
  <prmtop>systems/tip4pew_oct/system.prmtop</prmtop>
  <coordinates>systems/tip4pew_oct/system.rst7</coordinates>
</case>
