<?xml version="1.0"?>
<case format="1">
  <description>GROMACS: SPC water, 50 steps of NVE with PME</description>
  <engine seconds="120">
    <input>water.mdp</input>
    <input>water.top</input>
    <command>gmx solvate -cs spc216.gro -box 2.5 -o water.gro -p water.top</command>
    <command>gmx grompp -f water.mdp -c water.gro -p water.top -maxwarn 1</command>
    <command>gmx mdrun -nt 1 -notunepme</command>
    <output>md.log</output>
  </engine>
</case>
