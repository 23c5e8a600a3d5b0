<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 10 of 10 printed steps to 4.8e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="fc09a6293f8028116061dd825678494d" />
  <input role="mdin" xxh3-128="25417281b7c14a98ae2ca455f36f9109" />
  <input role="prmtop" xxh3-128="3af27c024b66a230879b818771a83206" />
  <pairs count="93539" checksum="12442545497154492707" />
  <stage name="exclusions" quantity="force">85.43323661013164 -59.88773298514586 125.54508106320836 116.60802118316359 -58.88138813786944 -3.230951284516862 1.3001782227081589 2.9964440449312586 -0.8025800213154214 1.232675149233851 -1.528299567127983</stage>
  <stage name="direct Coulomb" quantity="force">651.5366302639452 47.5024241198195 690.2688834597485 1029.8100322544465 -439.77968495037254 -20.926915151943724 10.805757896236333 16.266867375773465 -0.43840176878969855 8.321812191104303 -8.674143036717322</stage>
  <stage name="Lennard-Jones" quantity="force">243.7114653191661 -308.39552241773566 -72.94621563884658 -184.50331913278794 156.86203930790245 3.669261903071241 0 -9.842998224344573 0 -7.135404236042755 0</stage>
  <stage name="charge grid" quantity="charge">71.17468501092893 103.3187559616893 -87.59263482132401 -84.28247818634277 119.2891471209215 -0.27569133766987475 -0.2876742847305953 0.244733835047729 0.0023017749599711966 0.41412265810275795 -0.11570151536239404</stage>
  <stage name="FFT" quantity="amplitude">6102.780588161913 10188.82840359688 -3809.939576776655 -14126.84884845396 9826.754326332213 -2.842170943040401e-14 -5.39099913936284 -109.52583494968852 -97.65950436853034 -109.52583494968852 -5.39099913936284</stage>
  <stage name="convolution" quantity="amplitude">0.21784575519067514 -0.10122692808532616 0.34202529503294354 0.2947554768565552 -0.24573855568176142 -0 -0.00041473993426953247 -1.0422511511158247e-06 -3.886808700692704e-13 -1.0422511511158244e-06 -0.00041473993426953247</stage>
  <stage name="inverse FFT" quantity="potential">31.90241978253829 34.72723105720901 15.962264223615719 3.1706215653121532 -44.38126396286402 -0.6661765798737755 -0.5854687581017408 0.17562089060550065 0.2258663165621927 -0.11555559000619467 -0.4134041072090998</stage>
  <stage name="gather" quantity="force">42.45167104434875 6.470619741583366 -28.116641281711534 51.347301424247725 10.282545295689664 0.3923428594783537 -0.20511065491705716 -2.679470699687691 -0.19955617961967748 -2.0745636039203204 -0.08321778919494728</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">19846.997364105402</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-2987.0054727180086</stage>
  <stage name="Lennard-Jones" quantity="energy">482.53867037207</stage>
  <stage name="virial" quantity="pair virial">-2519.8254826313305 -2765.136983503318 -2386.7455207980356</stage>
  <stage name="convolution" quantity="energy">23.38748985676923</stage>
  <stage name="virial" quantity="mesh virial">25.551557184280732 21.846488553067097 30.689165166594652</stage>
  <stage name="force sum" quantity="force in a step">736.9561272544893 -314.3102115414787 714.7511076023989 1013.2620357290699 -331.51648848464987 -20.09626167391099 11.900825464027434 6.74084249667246 -1.4405379697247973 0.3445195003750787 -10.285660393040251</stage>
  <stage name="integrator" quantity="velocity in a step">23.974891151204343 -40.32272351084119 -55.93804499613605 2.2467107312114196 -17.44761293189268 -0.23870345846410296 1.0002539831916797 0.07053505247617532 -0.09631729180628633 -0.1415724032951521 -1.0159740674358992</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">517.7398919665955</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">24811.50466795036 -1214.2295445188292 -18640.934672920794 -16760.067539763986 -54947.08424434504 -28.871495658485767 136.1976729904524 55.4930510889968 -572.1404405404078 822.8532016729812 -66.4433401990988</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">289.60771261572484</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-2384.1347020861103</stage>
  <stage name="printed energies" quantity="EKtot in a step">512.7758796146592</stage>
  <stage name="printed energies" quantity="EPtot in a step">-2896.9105817007694</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">458.68302672009236</stage>
  <stage name="printed energies" quantity="EELEC in a step">-3355.5936084208615</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">283.9981707485438 -2383.9811746230203 502.8436932816395 -2886.8248679046596 463.08102416083386 -3349.9058920654934</step>
    <step n="8">283.9594913201645 -2384.174739629805 502.7752079580579 -2886.949947587863 462.4631666667319 -3349.413114254595</step>
    <step n="12">273.57084772965425 -2383.951705359283 484.3812024703814 -2868.3329078296647 456.93025758129073 -3325.2631654109555</step>
    <step n="16">271.3178209934693 -2383.797378631324 480.39202084255805 -2864.189399473882 448.73190817855937 -3312.9213076524416</step>
    <step n="20">283.8207167454611 -2384.047292100029 502.52949539063707 -2886.576787490666 439.7863609987787 -3326.363148489445</step>
    <step n="24">293.36036215506084 -2383.972042359041 519.4202750661431 -2903.392317425184 432.09584109985394 -3335.4881585250378</step>
    <step n="28">292.3709854141881 -2384.1902097064017 517.6684966898383 -2901.85870639624 421.07346441581996 -3322.93217081206</step>
    <step n="32">266.40868395977185 -2383.5122923978315 471.69996275519884 -2855.2122551530306 406.93699088332966 -3262.14924603636</step>
    <step n="36">277.4040516220632 -2383.8498949375908 491.16822647578283 -2875.0181214133736 389.8497905498465 -3264.86791196322</step>
    <step n="40">291.3846732445585 -2384.1100711177714 515.9221444059557 -2900.0322155237272 373.59630113762915 -3273.6285166613566</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.000991 0.00355 0.00175 0.00385 0.00294 0.0059</step>
    <step n="8">0.000991 0.00511 0.00175 0.00612 0.00294 0.0059</step>
    <step n="12">0.000991 0.00576 0.00175 0.00612 0.00294 0.00592</step>
    <step n="16">0.00176 0.0105 0.00312 0.011 0.00294 0.0108</step>
    <step n="20">0.00176 0.0105 0.00312 0.011 0.00294 0.0108</step>
    <step n="24">0.00176 0.0105 0.00312 0.011 0.00294 0.0108</step>
    <step n="28">0.00176 0.0105 0.00312 0.011 0.00294 0.0108</step>
    <step n="32">0.00176 0.0105 0.00312 0.011 0.00294 0.0108</step>
    <step n="36">0.00176 0.0105 0.00312 0.011 0.00294 0.0108</step>
    <step n="40">0.00176 0.0105 0.00312 0.011 0.00294 0.0108</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">1.96e-09 3.87e-09 3.47e-09 2.99e-09 7.94e-09 6.73e-09</step>
    <step n="8">1.96e-09 3.98e-09 3.47e-09 2.99e-09 7.94e-09 6.73e-09</step>
    <step n="12">2.14e-09 3.98e-09 3.79e-09 3.44e-09 7.94e-09 6.73e-09</step>
    <step n="16">2.14e-09 3.98e-09 3.79e-09 3.44e-09 7.94e-09 6.73e-09</step>
    <step n="20">2.19e-09 4.16e-09 3.87e-09 3.67e-09 7.94e-09 6.73e-09</step>
    <step n="24">2.19e-09 4.16e-09 3.87e-09 3.67e-09 7.94e-09 6.73e-09</step>
    <step n="28">2.68e-09 4.24e-09 4.74e-09 3.78e-09 7.94e-09 6.73e-09</step>
    <step n="32">2.68e-09 4.24e-09 4.74e-09 3.78e-09 7.94e-09 6.73e-09</step>
    <step n="36">2.68e-09 4.24e-09 4.74e-09 3.78e-09 7.94e-09 6.73e-09</step>
    <step n="40">2.68e-09 4.24e-09 4.74e-09 3.78e-09 7.94e-09 6.73e-09</step>
  </envelope>
  <conservation>1.41</conservation>
</reference>
