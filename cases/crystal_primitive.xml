<?xml version="1.0"?>
<case format="1">
  <description>Rock salt in its rhombohedral cell, with ions on the faces to within rounding</description>
  <tags>nve crystal cell known-defect</tags>
  <mdin>crystal_primitive.mdin</mdin>
  <prmtop>systems/crystal_primitive/system.prmtop</prmtop>
  <coordinates>systems/crystal_primitive/system.rst7</coordinates>
  <!-- -1.747564594633 x 125 pairs x 18.2223^2 / 2.828427 A; the mesh is good to a millionth. -->
  <known term="EELEC" within="0.026">-25645.114445</known>
</case>
