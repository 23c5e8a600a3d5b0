<?xml version="1.0"?>
<case format="1">
  <description>33 restrained atoms, by conjugate gradients alone, until they converge</description>
  <tags>minimise restraints range</tags>
  <mdin>minimise_converged.mdin</mdin>
  <prmtop>systems/atoms_33/system.prmtop</prmtop>
  <coordinates>systems/atoms_33/system.rst7</coordinates>
  <restraints>systems/atoms_33/system.rst7</restraints>
  <no-reference/>
</case>
