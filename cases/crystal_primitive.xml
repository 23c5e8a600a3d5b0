<?xml version="1.0"?>
<case format="1">
  <description>Rock salt in its rhombohedral cell, with ions on the faces to within rounding</description>
  <tags>nve crystal cell known-defect</tags>
  <mdin>crystal_primitive.mdin</mdin>
  <prmtop>systems/crystal_primitive/system.prmtop</prmtop>
  <coordinates>systems/crystal_primitive/system.ncrst</coordinates>
  <!-- -1.747564594633 x 125 pairs x 18.2223^2 / 2.545584 A; the mesh is good to a millionth. -->
  <known term="EELEC" within="0.029">-28494.571605</known>
</case>
