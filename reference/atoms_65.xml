<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 3 of 3 printed steps to 4.6e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="cb9bc7ed4a04e874ab095b564993bffb" />
  <input role="mdin" xxh3-128="dc4604affc73c11c5799524ee8c6bfa6" />
  <input role="prmtop" xxh3-128="ef2ab2377965d9f3dcf20815f7a833ea" />
  <pairs count="1705" checksum="17927974191432594537" />
  <stage name="exclusions" quantity="force">23.01532398359 6.903500711496157 16.860244289945403 3.9758337322733954 45.43940536446177 0 -0.6209493725467471 1.7854346840970075 0.5002845732107477 1.2288891552254455 -1.0153473817014687</stage>
  <stage name="direct Coulomb" quantity="force">140.69599677764413 -35.45786357634459 41.20112015537926 82.27796780502212 310.3754474074559 -4.435139402038407 2.2235012493431334 2.1250593948672094 10.341368552869923 3.6912714448334367 -9.692082854878125</stage>
  <stage name="Lennard-Jones" quantity="force">73.24206463002994 57.769628739333854 -16.872615040353477 -47.52420741057932 -69.4153946954829 14.32691819717958 0 0 -5.0057066365558525 0 0</stage>
  <stage name="charge grid" quantity="charge">20.17051579222725 15.596152211258449 -7.753520881223121 4.483768682640319 37.56184057981544 0 0 0 0 0 0</stage>
  <stage name="FFT" quantity="amplitude">1724.0149238125848 2981.197835534843 1834.472804064752 -2061.491953901421 -3685.7043571722866 1.4210854715202004e-14 -3.3058480825243395 -10.844222359427317 33.604878691713566 -10.844222359427317 -3.3058480825243395</stage>
  <stage name="convolution" quantity="amplitude">0.6482895409496932 0.5523452926615054 -0.1941017735204076 1.9015144583853614 0.5188536649744102 0 -0.0008398791955973623 -7.713839488284344e-06 1.8108358216428273e-09 -7.713839488284344e-06 -0.0008398791955973623</stage>
  <stage name="inverse FFT" quantity="potential">84.75586198013512 -33.56775593592247 -105.96117411611019 -98.84827407028224 -13.720063403713727 0.47676903318755576 0.9546856922465564 1.154825967854038 0.6128342558094081 0.1744293135244952 0.09007965271686379</stage>
  <stage name="gather" quantity="force">41.85905348452383 -73.06671534663835 -45.67010164895577 25.092641445808976 4.856307137432882 -1.5315573980533954 1.1745570638484613 -0.4656674589115189 3.9768630782212973 -1.3667503515247295 0.8640247005879081</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">1449.499253696037</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-175.87595548086884</stage>
  <stage name="Lennard-Jones" quantity="energy">29.512354333121486</stage>
  <stage name="virial" quantity="pair virial">-92.3452187102757 -123.17040954258144 -164.98416895880706</stage>
  <stage name="convolution" quantity="energy">64.47021562540911</stage>
  <stage name="virial" quantity="mesh virial">19.39971701732245 24.056444539175054 7.956429345298058</stage>
  <stage name="force sum" quantity="force in a step">151.29488944481744 -43.847231731882836 -4.487732448448067 63.80240531797982 291.25636723380865 8.359785008062495 2.775759524614818 3.4434772040226687 9.81303750272528 3.5536381835133177 -9.843841925016967</stage>
  <stage name="integrator" quantity="velocity in a step">6.008197960758105 -1.8365888646090827 -2.6827323090441717 2.1627406565472227 -2.721492456525508 -0.21623787598915528 0.12250023601364071 -0.6460570113996729 -0.008776268543798454 -0.0019214552394687806 0.4590666552186799</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">37.620890413563934</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">190.11428238233154 -97.33232695693218 204.6768108228555 279.3101647840912 102.79805658261276 6.135431731156361 22.084783564853446 23.178332787861766 6.929129542433358 9.716744172845639 4.001223839528073</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">292.68097523811775</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-203.70504503576072</stage>
  <stage name="printed energies" quantity="EKtot in a step">37.51405137733186</stage>
  <stage name="printed energies" quantity="EPtot in a step">-241.2190964130926</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">29.402311289178723</stage>
  <stage name="printed energies" quantity="EELEC in a step">-270.6214077022713</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">343.7718731366744 -203.78179001594162 44.062569152090376 -247.844359168032 33.21758663272166 -281.0619458007537</step>
    <step n="8">419.6399232211844 -203.95270778802035 53.786870249736936 -257.73957803775727 36.89803793316854 -294.6376159709258</step>
    <step n="12">373.69102427649443 -203.7393536926638 47.897422347151036 -251.63677603981483 36.10471797602964 -287.74149401584447</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.00302 0.00116 0.000387 0.00142 0.00104 0.00175</step>
    <step n="8">0.00305 0.00116 0.000391 0.00142 0.00104 0.00175</step>
    <step n="12">0.00305 0.00116 0.000391 0.00142 0.00104 0.00175</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">6.02e-10 9.38e-11 7.72e-11 8.7e-11 9.77e-11 1.17e-10</step>
    <step n="8">6.02e-10 9.38e-11 7.72e-11 8.7e-11 9.77e-11 1.17e-10</step>
    <step n="12">6.02e-10 9.38e-11 7.72e-11 8.7e-11 9.77e-11 1.17e-10</step>
  </envelope>
  <conservation>0.513</conservation>
</reference>
