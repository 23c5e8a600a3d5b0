<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <input role="coordinates" xxh3-128="ce6cca2934811db531da11155834366e" />
  <input role="mdin" xxh3-128="dd669e50e1181059f139a1471e4f65d8" />
  <input role="prmtop" xxh3-128="655f414b3078983cd729c12f1014725b" />
  <pairs count="29000" checksum="1631994060841552008" />
  <stage name="bonds" quantity="force">428.99764211927805 350.4351999999884 92.67819999998157 107.09819999998074 -32.89340000000722 4.614199999999999 -5.69860000000233 -25.641399999999592 -14.412599999999998 0.1356000000001245 -0.7465999999993755</stage>
  <stage name="exclusions" quantity="force">6.360963482038367 -8.029470160906879 0.39089086341956125 7.522637845869846 0.10426935456491239 -0.09768372794166505 0 0 0 -0.002870697446317603 0.015805754287703568</stage>
  <stage name="direct Coulomb" quantity="force">12.453495291074535 -2.856700255768066 -3.2459461728634653 -5.715586004697188 13.644502366061033 -0.20561850642944712 -0.12010066080177129 0 0 0.02072153325882843 -0.2922593444171824</stage>
  <stage name="Lennard-Jones" quantity="force">4.4964541972468275e-13 5.059245123534284e-13 -2.8809398443241374e-13 -6.023248306369355e-13 -8.690118936949265e-14 -1.5210055437364645e-14 0 1.6925696955105707e-14 -2.0644076725861993e-14 0 -1.587618925213974e-14</stage>
  <stage name="charge grid" quantity="charge">95.65179869917594 13.502751305696787 -7.139883393583336 81.78427602918511 -40.63030877917128 2.8283156905712894 0.4812739482791298 0 -3.894583480497861e-07 0.4397539667913516 2.84688709216902</stage>
  <stage name="FFT" quantity="amplitude">9523.177208586978 -18169.28244565817 -1743.6828563423435 18101.38695019279 -7041.077003836716 -5.03597163969971e-13 1.8359664087270278 -2.7575324151239937 -4.310283849246864 -2.7575324151239937 1.8359664087270278</stage>
  <stage name="convolution" quantity="amplitude">0.07864747596453682 -0.15840041082681283 -0.05644509673974635 0.1547349643446776 -0.14071652927599318 -0 0.0001200506438073858 -1.4505962748775933e-08 -4.630020273050942e-15 -1.4505962748775931e-08 0.0001200506438073858</stage>
  <stage name="inverse FFT" quantity="potential">10.260645557127292 -3.246618046127527 1.241972983434216 17.862746821584558 -15.223389668997333 0.14001551843181667 0.08286573212531377 0.03426364769442657 -0.01916020784308392 0.04345909242777471 0.14375685771918012</stage>
  <stage name="gather" quantity="force">10.291659080383583 11.295258759509217 -6.267563105358374 16.125694773530274 7.936949489213728 0.1985056572095692 0.07434147745523813 -0 -0 -0.03969820408351223 -0.3001545240321439</stage>
  <stage name="bonds" quantity="energy">46.00974423597505</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">32656.607861633755</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-4499.601665306462</stage>
  <stage name="Lennard-Jones" quantity="energy">271.864452783311</stage>
  <stage name="virial" quantity="pair virial">3711.854362327868 3711.340542843746 3710.8317107338503</stage>
  <stage name="convolution" quantity="energy">322.35111903295234</stage>
  <stage name="virial" quantity="mesh virial">919.7542438891031 919.6358385108767 919.6979271891679</stage>
  <stage name="force sum" quantity="force in a step">427.9954261372215 350.8447147617768 83.55567879023226 125.03049848036433 -11.207718316350766 4.509418779516456 -5.744381643923374 -25.641389519875123 -14.412584643322004 0.11373017115461163 -1.3231976340365612</stage>
  <stage name="integrator" quantity="velocity in a step">6.709026541328032 -11.710615713439863 -9.644548775687458 -0.014023305957648478 -1.9979064484910736 0.030687377860240662 -0.2314085415632323 -0.033740364799460146 -0.1156346262941941 -0.23409838191605478 -0.05840441815306549</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">154.91766905055167</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">425.92678521120087 -1323.0946258661297 -349.98212320411244 337.56709067568335 729.2727413055711 0.0002974279968983459 18.54327496103762 6.179662987843844 10.29880091969941 4.11741325069541 16.47941073623817</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">104.66582223115937</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-20057.16080348843</stage>
  <stage name="printed energies" quantity="EKtot in a step">155.68130196563212</stage>
  <stage name="printed energies" quantity="EPtot in a step">-20212.842105454063</stage>
  <stage name="printed energies" quantity="BOND in a step">46.00974423597505</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">247.4195233823703</stage>
  <stage name="printed energies" quantity="EELEC in a step">-20506.27137307241</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,BOND,VDWAALS,EELEC">
    <step n="4">102.5705764286607 -20057.13902786461 152.56480617438316 -20209.70383403899 49.112316520387935 247.44341183037756 -20506.259562389758</step>
    <step n="8">86.64139948015263 -20056.97282812369 128.87154170923856 -20185.84436983293 72.90297214982961 247.5483538907519 -20506.29569587351</step>
    <step n="12">79.21339902090759 -20056.896639448016 117.82303745211232 -20174.719676900128 83.92551935577603 247.7324296069612 -20506.377625862864</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,BOND,VDWAALS,EELEC">
    <step n="4">0.00194 0.025 0.00289 0.026 0.00277 0.00144 0.025</step>
    <step n="8">0.00194 0.025 0.00289 0.0265 0.00277 0.00144 0.025</step>
    <step n="12">0.00194 0.025 0.00289 0.0265 0.00277 0.00144 0.025</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,BOND,VDWAALS,EELEC">
    <step n="4">2.27e-10 4.73e-10 3.38e-10 4.73e-10 4.69e-10 3.41e-12 1.46e-10</step>
    <step n="8">3.5e-10 5.09e-10 5.2e-10 4.73e-10 4.69e-10 3.41e-12 1.46e-10</step>
    <step n="12">3.5e-10 5.09e-10 5.2e-10 4.73e-10 4.69e-10 3.41e-12 1.46e-10</step>
  </envelope>
  <conservation>0.732</conservation>
</reference>
