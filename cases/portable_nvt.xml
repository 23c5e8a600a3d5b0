<?xml version="1.0"?>
<case format="1">
  <description>The ff19SB peptide in OPC water with a short cutoff, Berendsen NVT</description>
  <tags>nvt protein portable</tags>
  <mdin>portable_nvt.mdin</mdin>
  <prmtop>systems/peptide_ff19sb_opc/system.prmtop</prmtop>
  <coordinates>systems/peptide_ff19sb_opc/system.rst7</coordinates>
</case>
