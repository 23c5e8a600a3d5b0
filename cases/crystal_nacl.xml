<?xml version="1.0"?>
<case format="1">
  <description>Rock salt, whose Coulomb energy follows from its Madelung constant</description>
  <tags>nve crystal</tags>
  <mdin>crystal.mdin</mdin>
  <prmtop>systems/crystal_nacl/system.prmtop</prmtop>
  <coordinates>systems/crystal_nacl/system.rst7</coordinates>
  <!-- -1.747564594633 x 256 pairs x 18.2223^2 / 2.82 A; the mesh is good to a millionth. -->
  <known term="EELEC" within="0.053">-52678.145680</known>
</case>
