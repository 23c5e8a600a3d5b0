<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 3 of 3 printed steps to 4.5e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="6a2a8513473a571493dbaa950c4c43a1" />
  <input role="mdin" xxh3-128="dc4604affc73c11c5799524ee8c6bfa6" />
  <input role="prmtop" xxh3-128="03f4696fedfb932356df39d299c75f6d" />
  <pairs count="451" checksum="2315943584720883443" />
  <stage name="exclusions" quantity="force">15.882082253548386 2.1317782792114786 -7.772721677467314 21.01092528084178 5.017839402974199 0 0.2878786622005003 -0.8986227246040395 -1.575568454017408 0.26966021028602016 3.9370634949501646</stage>
  <stage name="direct Coulomb" quantity="force">85.58181647176549 -2.6145678769044425 19.550121557121443 187.16879217873563 61.02433987011778 -4.78674773060792 -4.250240400489415 -0.06535602423566114 -5.343966082158316 -0.3649340952068969 24.626464805490713</stage>
  <stage name="Lennard-Jones" quantity="force">50.004634319467336 -48.0431620716513 -79.93728957648523 -89.32571155812174 -10.639839014153033 14.337305633531932 -11.738282437463887 0 0 0 -19.801192774979345</stage>
  <stage name="charge grid" quantity="charge">15.261141020488958 11.534328553800298 -9.21752131831109 15.152480092081461 30.06946903969551 0 0 0 0 0 0</stage>
  <stage name="FFT" quantity="amplitude">1307.7530404921968 1951.0447165215157 1356.5434908695202 -1171.5651386620846 -800.2291267400007 -1.5987211554602254e-14 -3.4722316084255835 -2.010208954303562 30.524301691106587 -2.010208954303562 -3.4722316084255835</stage>
  <stage name="convolution" quantity="amplitude">0.6915426719109223 0.8015237973277181 -0.084330876214854 1.88691372854694 0.38648180872959303 -0 -0.0008821503642676065 -1.4299254199568525e-06 1.644835544266326e-09 -1.4299254199568523e-06 -0.0008821503642676065</stage>
  <stage name="inverse FFT" quantity="potential">87.90146362610314 -19.421572163913147 -104.61328884727546 -100.2063074580763 -40.37906021916589 0.25995076933679295 0.8787086263339254 0.8789885951823153 0.40724024294902694 0.06565677952233066 -0.043663707448314444</stage>
  <stage name="gather" quantity="force">41.88532250222504 -43.672193705608855 12.464778795353215 37.68726646409256 3.1911679614938038 -0.24658212705704977 4.877195172192688 2.8726902455558667 -0.3234339834282379 -2.4192092104251843 6.158919756040722</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">690.237740158841</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-92.84394240984031</stage>
  <stage name="Lennard-Jones" quantity="energy">13.741472455736094</stage>
  <stage name="virial" quantity="pair virial">-31.52376620751965 -38.713273887412726 -70.33103126764675</stage>
  <stage name="convolution" quantity="energy">63.145491596952056</stage>
  <stage name="virial" quantity="mesh virial">-1.3079549023992179 31.102554444849794 5.143747734355957</stage>
  <stage name="force sum" quantity="force in a step">97.13745706091218 -92.19001273372984 -55.698272068003405 156.53059205908096 58.59433702492976 9.303312867497782 -10.823194237035715 1.9075453157019209 -7.243631427973144 -2.514228328821664 14.920089100488008</stage>
  <stage name="integrator" quantity="velocity in a step">4.318824045621472 -5.604932022052165 0.8356337273766973 -0.6900440447999336 -4.755956503205358 -0.19566335499950357 0.012102416199260578 0.2112609733368978 -0.4221149379190417 0.1756806767164286 -0.3106669068254857</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">18.979767013234003</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">130.95830895806625 -135.0572079915372 10.767544147975117 39.04741556086562 31.45273231443801 6.135500418182837 4.902573185824379 23.619933020005348 3.3709813839255984 7.364783872462136 18.258729350427902</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">300.33484559532974</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-141.4276318460057</stage>
  <stage name="printed energies" quantity="EKtot in a step">18.79992157560644</stage>
  <stage name="printed energies" quantity="EPtot in a step">-160.22755342161216</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">13.712252008110314</stage>
  <stage name="printed energies" quantity="EELEC in a step">-173.93980542972247</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">395.24118321270265 -141.46840355297172 24.74072974489462 -166.20913329786634 14.753766904597105 -180.96290020246346</step>
    <step n="8">623.6957954567772 -141.65627991274522 39.04119756194291 -180.69747747468813 14.666145131997098 -195.36362260668523</step>
    <step n="12">574.5176466711896 -141.53861169045004 35.96281570262219 -177.50142739307222 12.769081577068714 -190.27050897014092</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.0134 0.00131 0.000842 0.000792 0.000279 0.000751</step>
    <step n="8">0.0134 0.00131 0.000842 0.000973 0.000279 0.000897</step>
    <step n="12">0.0134 0.00131 0.000842 0.000973 0.000279 0.000897</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">1.01e-09 7.79e-11 6.33e-11 5.4e-11 4.65e-11 6.28e-11</step>
    <step n="8">1.12e-09 7.79e-11 7.03e-11 5.4e-11 4.65e-11 6.28e-11</step>
    <step n="12">1.12e-09 7.79e-11 7.03e-11 5.4e-11 4.65e-11 6.28e-11</step>
  </envelope>
  <conservation>0.564</conservation>
</reference>
