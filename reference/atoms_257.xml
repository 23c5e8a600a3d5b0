<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 3 of 3 printed steps to 6.2e-06 kcal/mol, run on 8 copies</checked>
  <input role="coordinates" xxh3-128="d52ab9cb6bdb3bf4d65064c6ecf02990" />
  <input role="mdin" xxh3-128="f802c3f35d1ea98de9291257cdc3b522" />
  <input role="prmtop" xxh3-128="90fa20975afac29b154a370d668797fe" />
  <pairs count="5734" checksum="14505594257126887782" />
  <stage name="exclusions" quantity="force">46.30382869672686 -48.97094334856547 -22.394886902071814 25.539417725094136 31.578823524395666 0 -1.4330284309587158 -1.1764131302775285 -3.1143017935210393 0.61005560083856 0.7743976378855191</stage>
  <stage name="direct Coulomb" quantity="force">167.86131521271417 -181.4591913245565 79.1448080153475 7.128412604823709 -171.30037214374696 14.109454112326256 0.21956853566708662 2.3874365167917633 0.7424613004699689 1.7522199437781159 0.3991750770025583</stage>
  <stage name="Lennard-Jones" quantity="force">81.52092632675837 42.5836273343494 79.23375208308515 3.3627337823400865 70.7016243938813 -1.1232504860276715 0 0 -0.22884764332026838 0 0</stage>
  <stage name="charge grid" quantity="charge">38.60341951557074 87.48991680654495 -57.79340875262075 -26.38889007380591 -5.098167341324774 0 0 -0.528409680329091 9.620751798366327e-05 0.011370072963010786 0</stage>
  <stage name="FFT" quantity="amplitude">3315.983466939145 6871.788899580636 -2511.012706231577 -2740.9652755485968 2886.653036121382 36.44459829999997 -8.90575675601868 14.634907277966343 -1.2890204478554814 14.634907277966343 -8.90575675601868</stage>
  <stage name="convolution" quantity="amplitude">1.1174943646595492 2.345813897268951 0.11964843395646638 1.605117969552148 -0.024804187503416356 0 -0.0022625842548454956 1.0410273962154214e-05 -6.946028352670007e-11 1.0410273962154212e-05 -0.0022625842548454956</stage>
  <stage name="inverse FFT" quantity="potential">139.21531703254814 -201.5013299679416 -63.41441171144624 250.59218114426764 -69.10689084716418 -0.005200115316761178 0.4113804040180389 0.08514030661764382 -0.14761800144527787 -0.45526447709260776 -0.8700018592108367</stage>
  <stage name="gather" quantity="force">77.76605763563465 100.93037078892384 25.527569485536258 10.188839229279251 -68.06644661504149 4.183645358506543 1.56415860273128 1.4769522841671328 5.043542033383574 -1.89866260650684 -0.7686981414444289</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">5867.020791175048</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-227.41882830542698</stage>
  <stage name="Lennard-Jones" quantity="energy">30.431491391831067</stage>
  <stage name="virial" quantity="pair virial">-121.61087841047714 -182.82963343029337 -156.82535503689812</stage>
  <stage name="convolution" quantity="energy">169.8956014279725</stage>
  <stage name="virial" quantity="mesh virial">51.05486076149677 109.36116982996388 73.86104518038822</stage>
  <stage name="force sum" quantity="force in a step">196.73314424827424 -86.9082387170312 161.51057330568167 46.21411492635253 -137.0913599300771 17.16973972795215 0.3506241789151321 2.6879011421568486 2.4427408587662285 0.46349989986382945 0.40476531659067166</stage>
  <stage name="integrator" quantity="velocity in a step">12.668227306818803 -0.43018705471866286 4.639754005109189 -5.388056300145557 -16.115069579985914 -0.2279318250148466 -0.3410509708208637 -0.10171754700365446 -0.039210668060383945 0.390014450762849 0.10154000522466604</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">146.9963099213872</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">377.1354532494362 -978.9171120374717 32.151766035529306 591.2636048790681 387.7828108664071 6.136073079037133 23.643592904884233 9.237301135252594 20.630092989466924 4.429361789077982 16.46942487161223</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">285.57585730164834</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-130.88438108532654</stage>
  <stage name="printed energies" quantity="EKtot in a step">145.5622028898058</stage>
  <stage name="printed energies" quantity="EPtot in a step">-276.44658397513234</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">28.849153937163052</stage>
  <stage name="printed energies" quantity="EELEC in a step">-305.2957379122954</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">314.7653811706747 -131.01612791494082 160.4405313165398 -291.4566592314806 31.534112140814322 -322.99077137229494</step>
    <step n="8">401.82007386837773 -131.36221747906708 204.8135849797831 -336.17580245885017 36.070935610732334 -372.2467380695825</step>
    <step n="12">440.44239424512324 -131.30610856740057 224.49994813343213 -355.8060567008327 40.628246228459965 -396.43430292929264</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.00144 0.0023 0.000736 0.00223 0.00062 0.0028</step>
    <step n="8">0.00144 0.0023 0.000736 0.00223 0.00062 0.0028</step>
    <step n="12">0.00144 0.0023 0.000736 0.00223 0.00062 0.0028</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">1.79e-10 1.31e-10 9.12e-11 1.22e-10 7.89e-11 1.96e-10</step>
    <step n="8">1.79e-10 1.31e-10 9.12e-11 1.69e-10 7.89e-11 2.05e-10</step>
    <step n="12">1.79e-10 1.31e-10 9.12e-11 1.69e-10 7.89e-11 2.05e-10</step>
  </envelope>
  <conservation>1.04</conservation>
</reference>
