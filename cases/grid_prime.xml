<?xml version="1.0"?>
<case format="1">
  <description>A grid of 24 x 23 x 131, whose primes take another FFT algorithm</description>
  <tags>nve grid</tags>
  <mdin>grid_prime.mdin</mdin>
  <prmtop>systems/water_tip3p/system.prmtop</prmtop>
  <coordinates>systems/water_tip3p/system.rst7</coordinates>
</case>
