<?xml version="1.0"?>
<case format="1">
  <description>Caesium chloride, whose Coulomb energy follows from its Madelung constant</description>
  <tags>nve crystal</tags>
  <mdin>crystal.mdin</mdin>
  <prmtop>systems/crystal_cscl/system.prmtop</prmtop>
  <coordinates>systems/crystal_cscl/system.rst7</coordinates>
  <!-- -1.762674773071 x 125 pairs x 18.2223^2 / 3.568025 A; the mesh is good to a millionth. -->
  <known term="EELEC" within="0.021">-20505.045576</known>
</case>
