<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 10 of 10 printed steps to 4.8e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="68d64ba0cad4dc3d7ca4214853755466" />
  <input role="mdin" xxh3-128="25417281b7c14a98ae2ca455f36f9109" />
  <input role="prmtop" xxh3-128="3af27c024b66a230879b818771a83206" />
  <pairs count="93539" checksum="12442545497154492707" />
  <stage name="exclusions" quantity="force">85.43323661013177 -59.88773298513906 125.54508106321165 116.60802118316461 -58.88138813785507 -3.2309512845166903 1.3001782227081873 2.996444044931267 -0.8025800213152842 1.2326751492336583 -1.5282995671280108</stage>
  <stage name="direct Coulomb" quantity="force">651.5366302639487 47.502424119882384 690.2688834597722 1029.8100322543805 -439.7796849503617 -20.92691515194088 10.805757896236347 16.266867375775956 -0.43840176878937975 8.321812191105565 -8.674143036717934</stage>
  <stage name="Lennard-Jones" quantity="force">243.7114653191593 -308.3955224177214 -72.94621563893094 -184.5033191325067 156.86203930793565 3.6692619030727616 0 -9.842998224347253 0 -7.1354042360408085 0</stage>
  <stage name="charge grid" quantity="charge">71.17468501092863 103.31875596168013 -87.59263482133876 -84.28247818632634 119.2891471209415 -0.27569133766992987 -0.28767428473051315 0.24473383504760615 0.0023017749599702473 0.41412265810269955 -0.11570151536242826</stage>
  <stage name="FFT" quantity="amplitude">6102.780588161886 10188.828403597068 -3809.9395767764163 -14126.848848454325 9826.754326332004 -7.105427357601002e-15 -5.390999139358719 -109.52583494971171 -97.65950436854018 -109.52583494971171 -5.390999139358719</stage>
  <stage name="convolution" quantity="amplitude">0.21784575519071445 -0.10122692808507365 0.3420252950325714 0.2947554768562216 -0.24573855568149075 -0 -0.0004147399342692154 -1.0422511511160453e-06 -3.8868087006930957e-13 -1.042251151116045e-06 -0.0004147399342692154</stage>
  <stage name="inverse FFT" quantity="potential">31.902419782540793 34.727231057179445 15.962264223667816 3.170621565281855 -44.38126396286927 -0.6661765798738114 -0.585468758101712 0.17562089060582406 0.22586631656268472 -0.11555559000623644 -0.413404107209295</stage>
  <stage name="gather" quantity="force">42.45167104434687 6.4706197416282825 -28.116641281727645 51.347301424207615 10.282545295699537 0.39234285947876407 -0.20511065491673555 -2.679470699686293 -0.1995561796204574 -2.074563603920286 -0.08321778919479637</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">19846.997364105402</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-2987.005472718027</stage>
  <stage name="Lennard-Jones" quantity="energy">482.53867037207226</stage>
  <stage name="virial" quantity="pair virial">-2519.8254826313396 -2765.1369835034166 -2386.7455207979438</stage>
  <stage name="convolution" quantity="energy">23.38748985676758</stage>
  <stage name="virial" quantity="mesh virial">25.551557184277975 21.846488553067527 30.689165166593234</stage>
  <stage name="force sum" quantity="force in a step">736.9561272544903 -314.3102115413498 714.7511076023252 1013.2620357292461 -331.51648848458166 -20.096261673906042 11.900825464027799 6.740842496673676 -1.4405379697251215 0.3445195003781283 -10.285660393040741</stage>
  <stage name="integrator" quantity="velocity in a step">23.97489115120407 -40.322723510875306 -55.93804499619229 2.2467107312326124 -17.44761293190027 -0.23870345846417815 1.0002539831913704 0.07053505247616011 -0.096317291806057 -0.14157240329512014 -1.0159740674352777</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">517.7398919665955</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">24953.11108472801 20361.37045548117 -30809.734672920797 21126.33246023601 19233.31575565496 750.1285043415143 -404.60232700954765 34.9930510889968 218.25955945959223 392.3532016729812 -87.24334019909877</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">289.6077126157252</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-2384.1347020861267</stage>
  <stage name="printed energies" quantity="EKtot in a step">512.7758796146597</stage>
  <stage name="printed energies" quantity="EPtot in a step">-2896.9105817007867</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">458.68302672009463</stage>
  <stage name="printed energies" quantity="EELEC in a step">-3355.5936084208815</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">283.99817074855036 -2383.981174623029 502.843693281651 -2886.82486790468 463.08102416083443 -3349.9058920655148</step>
    <step n="8">283.95949132017483 -2384.1747396298006 502.7752079580762 -2886.9499475878765 462.4631666667267 -3349.4131142546034</step>
    <step n="12">273.5708477296578 -2383.951705359278 484.38120247038773 -2868.3329078296656 456.93025758129005 -3325.2631654109555</step>
    <step n="16">271.31782099345816 -2383.7973786313564 480.39202084253833 -2864.189399473895 448.7319081785329 -3312.9213076524275</step>
    <step n="20">283.82071674546734 -2384.047292100051 502.5294953906481 -2886.576787490699 439.786360998747 -3326.3631484894463</step>
    <step n="24">293.3603621550625 -2383.9720423590134 519.4202750661459 -2903.3923174251595 432.0958410998194 -3335.4881585249786</step>
    <step n="28">292.3709854141678 -2384.1902097064362 517.6684966898024 -2901.8587063962386 421.073464415837 -3322.9321708120756</step>
    <step n="32">266.40868395974144 -2383.512292397876 471.69996275514507 -2855.212255153021 406.9369908833402 -3262.149246036361</step>
    <step n="36">277.4040516220427 -2383.8498949376585 491.1682264757465 -2875.018121413405 389.8497905498539 -3264.867911963259</step>
    <step n="40">291.38467324454416 -2384.1100711178024 515.9221444059303 -2900.0322155237327 373.5963011376391 -3273.628516661372</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.000991 0.00355 0.00175 0.00385 0.00294 0.0059</step>
    <step n="8">0.000991 0.00511 0.00175 0.00612 0.00294 0.0059</step>
    <step n="12">0.000991 0.00576 0.00175 0.00612 0.00294 0.00592</step>
    <step n="16">0.00176 0.0109 0.00312 0.0114 0.00294 0.0112</step>
    <step n="20">0.00176 0.0109 0.00312 0.0114 0.00294 0.0112</step>
    <step n="24">0.00176 0.0109 0.00312 0.0114 0.00294 0.0112</step>
    <step n="28">0.00176 0.0109 0.00312 0.0114 0.00294 0.0112</step>
    <step n="32">0.00176 0.0109 0.00312 0.0114 0.00294 0.0112</step>
    <step n="36">0.00176 0.0109 0.00312 0.0114 0.00294 0.0112</step>
    <step n="40">0.00176 0.0109 0.00312 0.0114 0.00294 0.0112</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">2.1e-09 3.72e-09 3.72e-09 2.73e-09 7.56e-09 6.96e-09</step>
    <step n="8">2.1e-09 3.74e-09 3.72e-09 2.73e-09 7.56e-09 6.96e-09</step>
    <step n="12">2.1e-09 4.71e-09 3.72e-09 3.78e-09 7.56e-09 6.96e-09</step>
    <step n="16">2.1e-09 4.71e-09 3.72e-09 3.78e-09 7.56e-09 6.96e-09</step>
    <step n="20">2.26e-09 4.71e-09 4e-09 3.78e-09 7.56e-09 6.96e-09</step>
    <step n="24">2.26e-09 4.71e-09 4e-09 3.78e-09 7.56e-09 6.96e-09</step>
    <step n="28">2.83e-09 4.71e-09 5.01e-09 3.78e-09 7.56e-09 6.96e-09</step>
    <step n="32">2.83e-09 4.71e-09 5.01e-09 3.78e-09 7.56e-09 6.96e-09</step>
    <step n="36">2.83e-09 4.71e-09 5.01e-09 3.78e-09 7.56e-09 6.96e-09</step>
    <step n="40">2.83e-09 4.71e-09 5.01e-09 3.78e-09 7.56e-09 6.96e-09</step>
  </envelope>
  <conservation>1.41</conservation>
</reference>
