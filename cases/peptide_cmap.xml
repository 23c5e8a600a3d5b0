<?xml version="1.0"?>
<case format="1">
  <description>A peptide with CMAP terms (ff19SB) in OPC water, NVE</description>
  <tags>nve protein</tags>
  <mdin>peptide_cmap.mdin</mdin>
  <prmtop>systems/peptide_ff19sb_opc/system.prmtop</prmtop>
  <coordinates>systems/peptide_ff19sb_opc/system.rst7</coordinates>
</case>
