<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <input role="coordinates" xxh3-128="8207b4002db67ef763cb185b7ff39bf6" />
  <input role="mdin" xxh3-128="dc4604affc73c11c5799524ee8c6bfa6" />
  <input role="prmtop" xxh3-128="278a10e127444f0071611dd0cf644d6c" />
  <pairs count="484" checksum="4728164171308453476" />
  <stage name="exclusions" quantity="force">16.657268292931033 4.776615156912752 -23.03712665695895 -0.8211279629305485 10.264265993645335 -1.3710212212192692 0.16964872651892948 -0.21312669014712382 0.7687611142312651 0.6907040445934047 -1.0753745570569198</stage>
  <stage name="direct Coulomb" quantity="force">66.9894822291804 12.645852895196146 33.155611879606745 1.7924487705733598 -5.1213248721358475 -3.853397850445785 15.259482025224774 -1.2217230447637104 2.0331772763567706 14.979706731182205 0.8270851852345952</stage>
  <stage name="Lennard-Jones" quantity="force">52.05500529687573 15.402212607970638 11.760513504346596 -26.19220256408638 46.02777688830848 0.45369752454403917 0 0 0 0 -4.948595308856083</stage>
  <stage name="charge grid" quantity="charge">13.10694664111939 15.731323778562059 -1.3494604618070967 27.147151206803148 12.766099690718164 0 0 0 0 0 0</stage>
  <stage name="FFT" quantity="amplitude">1126.6932950956293 377.09545772850316 -133.655211948428 -1391.7573773558242 -670.5228599062262 -1.0658141036401503e-14 -0.6138662973817797 -4.056430944206625 34.63110266218612 -4.056430944206625 -0.6138662973817797</stage>
  <stage name="convolution" quantity="amplitude">0.31752574154421226 -0.45103136592789717 -0.14254865915053483 0.18763831710572418 -0.010828716183931171 -0 -0.00015595802323004792 -2.88546805495162e-06 1.8661350281600785e-09 -2.8854680549516196e-06 -0.00015595802323004792</stage>
  <stage name="inverse FFT" quantity="potential">44.78624250825274 -21.947978179271757 -44.81093103716989 -5.327203021067771 39.42527068033627 0.3068893523410254 0.4617431861964696 0.41692837207119354 0.21151792574328487 0.1331226973502574 0.18274709071670378</stage>
  <stage name="gather" quantity="force">45.680793110823316 -23.637330960385928 47.749466457390916 -38.222551332599764 -77.2876839880169 2.321256211059401 1.5868370488745642 2.1080481074748216 -1.0620360423085526 -4.525720819135019 -2.724828537504307</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">759.2615143723114</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-25.651238556922213</stage>
  <stage name="Lennard-Jones" quantity="energy">9.1108104599351</stage>
  <stage name="virial" quantity="pair virial">-47.51000819073463 -57.661050763391444 -99.10604433848737</stage>
  <stage name="convolution" quantity="energy">32.01279886448423</stage>
  <stage name="virial" quantity="mesh virial">17.762355372220977 8.620958407756616 11.817807687346846</stage>
  <stage name="force sum" quantity="force in a step">88.51316979257639 9.18711745694811 69.63103190801792 -63.437985057060104 -26.119481419696974 -2.4491905676372605 17.015391268009623 0.6734731409883408 1.7393258156708402 11.144964725064943 -7.922289750791358</stage>
  <stage name="integrator" quantity="velocity in a step">4.280356967386881 1.3695959099219084 3.8811333271855704 1.2642542175750406 -4.392459679853523 0.09021283109059097 0.21815597681938048 -0.6999505701363705 0.07172429926777192 -0.2256220061949458 0.07527200139539642</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">18.641077045133507</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">136.27812086444834 -138.34475157019935 6.504715849309305 36.94067262922998 89.08462606921124 5.883868801335937 5.663016417097003 5.563199316591742 8.338578997168367 7.176600798142586 4.577617033662407</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">292.9841359869762</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">18.81200310136881</stage>
  <stage name="printed energies" quantity="EKtot in a step">18.33979260226612</stage>
  <stage name="printed energies" quantity="EPtot in a step">0.4722104991026903</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">9.084962586402735</stage>
  <stage name="printed energies" quantity="EELEC in a step">-8.612752087300045</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">337.49778465706345 18.792643826980687 21.126192902846995 -2.33354907586631 10.844256201997643 -13.177805277863953</step>
    <step n="8">490.58965243233945 18.708531861631926 30.709213821825752 -12.000681960193827 12.110809501473373 -24.1114914616672</step>
    <step n="12">557.7449974600592 18.761286560686614 34.912905928884925 -16.15161936819831 11.222090538720702 -27.37370990691901</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.00364 0.000562 0.000228 0.000573 0.000588 0.000777</step>
    <step n="8">0.00573 0.000562 0.000359 0.000573 0.000588 0.000777</step>
    <step n="12">0.00573 0.000562 0.000359 0.000573 0.000588 0.000777</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">7.4e-10 8.51e-11 4.63e-11 7.42e-11 4.69e-11 6.21e-11</step>
    <step n="8">1.35e-09 8.97e-11 8.46e-11 1.05e-10 4.69e-11 9.89e-11</step>
    <step n="12">1.35e-09 8.97e-11 8.46e-11 1.05e-10 4.69e-11 9.89e-11</step>
  </envelope>
  <conservation>0.253</conservation>
</reference>
