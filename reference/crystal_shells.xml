<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 3 of 3 printed steps to 5.0e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="7b69ee611cdd46d6d8ca6eb1910c7cd2" />
  <input role="mdin" xxh3-128="dd669e50e1181059f139a1471e4f65d8" />
  <input role="prmtop" xxh3-128="655f414b3078983cd729c12f1014725b" />
  <pairs count="29000" checksum="1631994060841552008" />
  <stage name="bonds" quantity="force">428.99764211927703 350.43520000002684 92.67820000003219 107.09819999998335 -32.89339999994137 4.6141999999999985 -5.698599999998778 -25.641399999999592 -14.412599999999996 0.13559999999923633 -0.7466000000029283</stage>
  <stage name="exclusions" quantity="force">6.360963482038342 -8.02947016090771 0.3908908634189216 7.522637845870787 0.10426935456430834 -0.09768372794166502 0 0 0 -0.0028706974462987997 0.01580575428777878</stage>
  <stage name="direct Coulomb" quantity="force">12.453495291074626 -2.85670025576862 -3.245946172863854 -5.715586004699411 13.64450236606367 -0.20561850642958568 -0.12010066080184482 0 0 0.020721533258814442 -0.2922593444171113</stage>
  <stage name="Lennard-Jones" quantity="force">4.845163077231528e-13 -6.728059949445697e-14 1.5247503780402294e-13 -3.512626387675022e-13 1.4249159577955917e-12 -1.5432100042289676e-14 0 4.55278176270113e-15 -4.8606951796870135e-15 0 -2.919886554764162e-14</stage>
  <stage name="charge grid" quantity="charge">95.6605640343532 -10.70157358562882 -8.453665995637149 20.744197678002177 -78.06228614192423 0.807686544557468 0.029400689318966375 -7.049814441596069e-06 0.0396693235979995 0.9099686989058362 2.0596577479910394</stage>
  <stage name="FFT" quantity="amplitude">9524.188975689027 -9522.734665656537 -672.8986004234077 20446.84765235194 -5714.362205100778 1.936228954946273e-13 2.223498773163324 -4.532247651434472 -2.0010722998807093 -4.532247651434472 2.223498773163324</stage>
  <stage name="convolution" quantity="amplitude">0.07857308034925363 -0.11459785178150408 -0.05686222152431493 0.10553854617827209 -0.10875394083451341 0 0.0001453907097397647 -2.3841828744914107e-08 -2.1495116424657814e-15 -2.3841828744914103e-08 0.0001453907097397647</stage>
  <stage name="inverse FFT" quantity="potential">10.253380709764048 -7.546685515061882 -3.6005896735388245 14.046894071984644 -15.351680412063187 0.09475795234766864 0.025370236376955374 0.01195064398726797 -0.008323325356866897 0.04702237300213296 0.12854821840076883</stage>
  <stage name="gather" quantity="force">10.500614996189714 10.24286339149639 -5.915090968256703 16.04367265897281 8.691739673179843 0.24891277060078898 0.06378878338977263 -0 -0 -0.08525365452137659 -0.3951502210209083</stage>
  <stage name="bonds" quantity="energy">46.00974423597483</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">32656.607861633755</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-4499.601665306462</stage>
  <stage name="Lennard-Jones" quantity="energy">271.86445278331075</stage>
  <stage name="virial" quantity="pair virial">3711.854362327869 3711.340542843746 3710.831710733853</stage>
  <stage name="convolution" quantity="energy">322.35367434289856</stage>
  <stage name="virial" quantity="mesh virial">919.7163041800928 919.6890336738804 919.7078149899456</stage>
  <stage name="force sum" quantity="force in a step">428.019308846642 349.79269822354723 83.90617830694616 124.95296938388844 -10.454226970496489 4.559832416050379 -5.754887189920368 -25.641504623756116 -14.412578120179143 0.06822186878085648 -1.4183084349097266</stage>
  <stage name="integrator" quantity="velocity in a step">6.708963634369353 -11.710132568880429 -9.644574594749802 -0.014160877172892182 -1.9965345944912785 0.03069125721820959 -0.2314354029311534 -0.03374039800749802 -0.1156346244122352 -0.23421474095668665 -0.05841173698322071</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">154.91766905055167</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">433.7007428936368 -1354.4946209247687 -347.50212346817693 339.7870892686737 747.0127553362078 0.11029746767303197 18.773274686312977 6.549662987504209 10.408800919718656 4.347412060633323 16.849410661384837</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">104.66534642329971</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-20057.158955901272</stage>
  <stage name="printed energies" quantity="EKtot in a step">155.68059424284831</stage>
  <stage name="printed energies" quantity="EPtot in a step">-20212.83955014412</stage>
  <stage name="printed energies" quantity="BOND in a step">46.00974423597483</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">247.41952338237007</stage>
  <stage name="printed energies" quantity="EELEC in a step">-20506.268817762462</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,BOND,VDWAALS,EELEC">
    <step n="4">102.56902395204044 -20057.13717807602 152.5624970005157 -20209.699675076536 49.11098789565769 247.44341159496497 -20506.254074567158</step>
    <step n="8">86.64259023597795 -20056.971025041894 128.8733128549025 -20185.844337896797 72.89826025116467 247.54835070875197 -20506.290948856713</step>
    <step n="12">79.2158277164215 -20056.894881020537 117.82664992533066 -20174.721530945866 83.92313182265525 247.7324148887556 -20506.37707765728</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,BOND,VDWAALS,EELEC">
    <step n="4">0.00195 0.0256 0.0029 0.025 0.00277 0.00158 0.024</step>
    <step n="8">0.00195 0.0299 0.0029 0.0299 0.00277 0.00158 0.0292</step>
    <step n="12">0.00195 0.0299 0.0029 0.0299 0.00277 0.00158 0.0292</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,BOND,VDWAALS,EELEC">
    <step n="4">2.22e-10 4.73e-10 3.31e-10 4.73e-10 4.64e-10 3.41e-12 7.28e-11</step>
    <step n="8">3.47e-10 4.73e-10 5.16e-10 4.73e-10 4.64e-10 3.41e-12 7.28e-11</step>
    <step n="12">3.47e-10 4.73e-10 5.16e-10 4.73e-10 4.64e-10 3.41e-12 7.28e-11</step>
  </envelope>
  <conservation>0.728</conservation>
</reference>
