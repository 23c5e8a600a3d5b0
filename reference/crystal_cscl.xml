<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <input role="coordinates" xxh3-128="91b04848604f65cca39cfe356968dbfa" />
  <input role="mdin" xxh3-128="2d79961809e52891f2d935f583921562" />
  <input role="prmtop" xxh3-128="ff538cf318a7149dbc85634d781c8a20" />
  <pairs count="7250" checksum="5374982416163894994" />
  <stage name="direct Coulomb" quantity="force">4.62748917286866e-13 4.0140810055218357e-13 5.710580662857123e-13 6.087179913773222e-14 4.585433324277161e-13 1.0880185641326534e-14 -2.010197563961924e-14 7.758523641251958e-15 8.006643308425265e-15 -1.1112882532596235e-14 -1.2212453270876722e-14</stage>
  <stage name="Lennard-Jones" quantity="force">4.4964541972468275e-13 7.099167174257071e-13 -5.262879975570511e-13 1.1267831286077001e-13 -9.757234083196398e-14 -1.5210055437364645e-14 -8.194833700514437e-15 -1.6046192152785466e-16 -2.0644076725861993e-14 1.704734443885858e-14 -1.4765966227514582e-14</stage>
  <stage name="charge grid" quantity="charge">71.23517299869403 -127.23608338103487 -47.597473626655336 -69.81406675791062 -116.19314700356888 0.00016209605505624334 0 0 0 0.0006531824303488818 0.0041492000502104795</stage>
  <stage name="FFT" quantity="amplitude">18836.019871832792 -4471.1078677811665 -15137.636974083056 16732.33022237468 -6421.729208515643 -1.4210854715202004e-13 1.2789769243681803e-12 -4.959588295605499e-12 -3.097966327914037e-12 -4.959588295605499e-12 1.2789769243681803e-12</stage>
  <stage name="convolution" quantity="amplitude">0.5620275106286787 -0.328909837110091 -0.521288698682363 0.33036605160641663 -0.9846723850650644 -0 8.399840647234947e-19 -1.7498478531210714e-26 -2.6264670138909064e-40 -1.7498478531210714e-26 8.399840647234947e-19</stage>
  <stage name="inverse FFT" quantity="potential">204.7438523560831 -7.502848545995588 53.30446782352513 -5.627346038630346 -319.3061369606373 0.5773929022074596 0.07824969434196406 -0.1144027855257827 0.19206521279432948 0.6912173032575899 0.8838938345546108</stage>
  <stage name="gather" quantity="force">0.007215749184680436 0.006387588969014382 -0.010733072522370234 0.004786525972777911 1.9974960612255636e-05 2.3864507457550282e-14 -0.00035948882328973623 -0.0002105340213880767 -9.663652402563571e-14 -0.00035948877779339863 2.4244248310451493e-14</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">0</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-1118.1405088180009</stage>
  <stage name="Lennard-Jones" quantity="energy">271.864452783311</stage>
  <stage name="virial" quantity="pair virial">420.08395899647167 420.08395899647076 420.08395899647167</stage>
  <stage name="convolution" quantity="energy">3093.9426005525393</stage>
  <stage name="virial" quantity="mesh virial">4204.300850764677 4204.300850764675 4204.300850764672</stage>
  <stage name="force sum" quantity="force in a step">0.007215749184779064 0.006387588970158073 -0.010733072522327573 0.00478652597291589 1.99749609401254e-05 1.8474737230201626e-14 -0.00035948882331909783 -0.00021053402138043395 -1.1033385787438298e-13 -0.00035948877778852893 -2.6894788565069167e-15</stage>
  <stage name="integrator" quantity="velocity in a step">1.6393101046360254 0.2078349072094543 -3.2958267078862624 1.0177253949272178 -1.5236320416507565 0.021720991052268962 -0.030097321432434033 -0.01803804871712946 -0.0282257089477313 -0.01062381302095807 0.013646337203706348</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">76.03553199488445</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">301.18199954750554 -566.4903966747544 -84.72882980931558 583.0708379873433 743.5388006251435 0.0019150789200000006 2.0573958060627677 14.418700347725958 10.297828439926 12.358989128520994 0.001292764182</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">102.44392039939692</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-20181.591121160924</stage>
  <stage name="printed energies" quantity="EKtot in a step">76.03552639667045</stage>
  <stage name="printed energies" quantity="EPtot in a step">-20257.626647557594</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">247.4195233823703</stage>
  <stage name="printed energies" quantity="EELEC in a step">-20505.046170939964</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="1">102.44392039939694 -20181.591121160924 76.03552639667048 -20257.626647557594 247.4195233823703 -20505.046170939964</step>
    <step n="2">102.21160238156703 -20181.590773223863 75.86309622503842 -20257.453869448902 247.60966745729888 -20505.0635369062</step>
    <step n="3">101.52281390002517 -20181.58967330077 75.3518663290542 -20256.94153962982 248.17844265949583 -20505.119982289318</step>
    <step n="4">100.40195863804709 -20181.58785952961 74.51994951518456 -20256.10780904479 249.11996356338784 -20505.22777260818</step>
    <step n="5">98.88914871279577 -20181.585394388563 73.39711764233027 -20254.982512030892 250.42393807954477 -20505.406450110437</step>
    <step n="6">97.038829376498 -20181.582363199745 72.02378085290604 -20253.60614405265 252.07592557257595 -20505.682069625225</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="1">0.000125 0.0508 9.25e-05 0.0508 0.00226 0.0489</step>
    <step n="2">0.000211 0.0508 0.000156 0.0508 0.00226 0.0489</step>
    <step n="3">0.000265 0.0508 0.000197 0.0508 0.00226 0.0489</step>
    <step n="4">0.000316 0.0508 0.000234 0.0508 0.00226 0.0489</step>
    <step n="5">0.000375 0.0508 0.000278 0.0508 0.00226 0.0489</step>
    <step n="6">0.000375 0.0508 0.000278 0.0508 0.00226 0.0489</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="1">1.18e-11 7.28e-11 8.81e-12 7.28e-11 2.27e-12 7.28e-11</step>
    <step n="2">1.86e-11 7.28e-11 1.38e-11 7.28e-11 6.25e-12 7.28e-11</step>
    <step n="3">2.6e-11 7.28e-11 1.93e-11 7.28e-11 1.02e-11 7.28e-11</step>
    <step n="4">3.06e-11 7.28e-11 2.26e-11 7.28e-11 1.25e-11 7.28e-11</step>
    <step n="5">3.45e-11 7.28e-11 2.57e-11 7.28e-11 1.65e-11 7.28e-11</step>
    <step n="6">3.45e-11 7.28e-11 2.57e-11 7.28e-11 1.65e-11 7.28e-11</step>
  </envelope>
  <conservation>0.0376</conservation>
</reference>
