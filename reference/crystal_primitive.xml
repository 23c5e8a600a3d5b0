<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-05" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">a new case</provenance>
  <checked against="sander 26">sander gives 6 of 6 printed steps to 4.5e-05 kcal/mol, with the atoms moved by one mesh spacing</checked>
  <input role="coordinates" xxh3-128="e9bb9b0edb438797bdb5540c569dc7d3" />
  <input role="mdin" xxh3-128="9b701dd2441e602c7f0ccff7714676e5" />
  <input role="prmtop" xxh3-128="b03c4d81148caf66ec34be19bc91df8f" />
  <pairs count="10000" checksum="14899182956812716560" />
  <stage name="direct Coulomb" quantity="force">2.2848500166160512e-05 2.2315003772322602e-05 -2.0766216086358656e-05 9.375622818011836e-06 3.737947158385002e-05 -3.8719027983802334e-14 1.3056861320894333e-06 9.174166460512289e-07 8.881784197001252e-16 8.046693243972045e-07 6.85242742548553e-07</stage>
  <stage name="Lennard-Jones" quantity="force">6.726078139366473e-05 -3.335669314339358e-05 0.00011731878252427123 -2.6475101318895402e-05 -7.647820445336934e-05 7.881542640753025e-14 -3.559432344854563e-06 -4.563700312245223e-06 -1.7763568394002505e-15 -3.409459876151273e-06 -2.577723264174381e-06</stage>
  <stage name="charge grid" quantity="charge">71.2351730146296 -127.23608795783089 -47.59746908594153 -69.81407374201935 -116.19314020933169 0.00016209599925066183 0 0 0 0.0006531821122758966 0.004149199189035606</stage>
  <stage name="FFT" quantity="amplitude">18836.019876046477 -4471.108961858715 -15137.635859795926 16732.33185065478 -6421.727264188249 1.9895196601282805e-13 -9.396149348717131e-05 2.4611733739021702e-05 1.7130069323911812e-05 2.4611733739021702e-05 -9.396149348717131e-05</stage>
  <stage name="convolution" quantity="amplitude">0.1403171916176616 -0.10852993384847803 -0.02481128819717172 0.1085297995833273 -0.12621378790597299 0 -1.313548287585348e-12 1.946548159063226e-26 1.6472397322232287e-48 1.946548159063226e-26 -1.313548287585348e-12</stage>
  <stage name="inverse FFT" quantity="potential">54.97744877602212 44.798196308757554 54.36218620548307 48.75695409230878 -98.49880318698493 0.0002859892900648753 -0.0005728143657620227 0.08314322720633853 0.16772616232924964 0.1685860812373473 0.08486292560256667</stage>
  <stage name="gather" quantity="force">0.00403978139289766 0.003832200032843596 -0.0064080010023599325 0.002681608512785035 -0.0025982518187159438 1.3831809597686374e-12 -0.0002031898923962187 -0.00017167275493812557 -1.2488002865546079e-11 -9.483256448390275e-05 -6.074027756300794e-05</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">0</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-4062.425576860778</stage>
  <stage name="Lennard-Jones" quantity="energy">1365.2928599444097</stage>
  <stage name="virial" quantity="pair virial">-782.7899878286398 -782.7899878286562 -782.7899878286335</stage>
  <stage name="convolution" quantity="energy">898.1570108180462</stage>
  <stage name="virial" quantity="mesh virial">2105.3686779831305 2105.3686773380045 2105.3686771770663</stage>
  <stage name="force sum" quantity="force in a step">0.004041385323071667 0.003821158485017124 -0.0063114484076122164 0.0026645090988349804 -0.002637350762246106 1.4269988629590435e-12 -0.0002054436527564426 -0.00017531903782236192 -1.2485169539199101e-11 -9.743736918311558e-05 -6.263275730267611e-05</stage>
  <stage name="integrator" quantity="velocity in a step">2.245164001193658 -3.7067801623905323 -2.2584319400783577 -2.500713289473127 2.762617620559583 0.02715735827543285 -0.0551077900855478 -0.028426763803290428 -0.09516894172460105 -0.1077393626871048 0.04146641793383069</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">72.07857416191113</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">383.4003744900079 -794.9420264358944 35.307876079622346 861.1334122176562 935.3591165903148 0.0026372958780004154 1.6268418517832417 13.854319361422089 19.992628558011997 9.787501336512983 4.62243372155182</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">97.11266801255452</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-24239.628054075813</stage>
  <stage name="printed energies" quantity="EKtot in a step">72.07858507690568</stage>
  <stage name="printed energies" quantity="EPtot in a step">-24311.70663915272</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">1333.410189564514</stage>
  <stage name="printed energies" quantity="EELEC in a step">-25645.116828717233</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="1">97.11266801255447 -24239.628054075816 72.07858507690564 -24311.706639152722 1333.4101895645135 -25645.116828717237</step>
    <step n="2">95.41293901808076 -24239.619342280672 70.81701886270156 -24310.436361143373 1334.7037738744991 -25645.14013501787</step>
    <step n="3">90.48122447891514 -24239.597218991872 67.15662096342535 -24306.753839955298 1338.4702910202561 -25645.224130975555</step>
    <step n="4">82.78911294331583 -24239.56395041759 61.447411989081594 -24301.01136240667 1344.4007419525865 -25645.412104359257</step>
    <step n="5">73.04983790394097 -24239.52291811523 54.218765316309586 -24293.74168343154 1352.023871076078 -25645.76555450762</step>
    <step n="6">62.14384278962576 -24239.47837542092 46.12416022736421 -24285.602535648286 1360.7426190703588 -25646.345154718645</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="1">0.00032 0.0578 0.000238 0.0578 0.00505 0.0627</step>
    <step n="2">0.000498 0.0578 0.00037 0.0578 0.00505 0.0627</step>
    <step n="3">0.000619 0.0578 0.00046 0.0578 0.00505 0.0627</step>
    <step n="4">0.000706 0.0578 0.000524 0.0578 0.00505 0.0627</step>
    <step n="5">0.000764 0.0578 0.000567 0.0578 0.00505 0.0627</step>
    <step n="6">0.000764 0.0578 0.000567 0.0578 0.00505 0.0627</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="1">6.57e-11 7.28e-11 4.87e-11 7.28e-11 3.64e-11 7.28e-11</step>
    <step n="2">1.04e-10 7.28e-11 7.69e-11 7.28e-11 5.91e-11 7.28e-11</step>
    <step n="3">1.3e-10 7.28e-11 9.66e-11 1.09e-10 8.87e-11 7.28e-11</step>
    <step n="4">1.42e-10 7.28e-11 1.05e-10 1.09e-10 1e-10 7.28e-11</step>
    <step n="5">1.42e-10 7.28e-11 1.05e-10 1.09e-10 1e-10 1.09e-10</step>
    <step n="6">1.42e-10 7.28e-11 1.05e-10 1.09e-10 1e-10 1.09e-10</step>
  </envelope>
  <conservation>0.449</conservation>
</reference>
