<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 3 of 3 printed steps to 5.7e-06 kcal/mol, run on 8 copies</checked>
  <input role="coordinates" xxh3-128="1d2232233172eaeff7ed19ee15c8fbc3" />
  <input role="mdin" xxh3-128="f802c3f35d1ea98de9291257cdc3b522" />
  <input role="prmtop" xxh3-128="fc6ca63d8c46f5908ee1dff82fcf23f0" />
  <pairs count="513" checksum="17322609775201688177" />
  <stage name="exclusions" quantity="force">23.01532420546721 -34.09154968270026 -17.344368173054452 0.24462590096247727 3.543033921864436 0 0.3721600094695523 -0.4087083938751541 3.770265066327778 -1.6383134784436624 -0.6322856844586213</stage>
  <stage name="direct Coulomb" quantity="force">82.96292293265002 11.432684903103347 -141.67577319119275 -34.941518186131646 -58.92526535190477 3.128198623635286 4.3851941764733064 -0.06280120485882305 0.12215342778112487 0 -0.04521825161173479</stage>
  <stage name="Lennard-Jones" quantity="force">57.62542667120974 -6.833544329748978 5.3382299386015175 -3.532711453948364 30.66117035171663 -0.06801810789730867 0 0 -0.0051354364121007365 0 0</stage>
  <stage name="charge grid" quantity="charge">20.447644671955914 4.5365423387180055 28.041308690063644 36.927431590245675 37.76395577476118 0 0 0 0 0 -0.10156841991987293</stage>
  <stage name="FFT" quantity="amplitude">1759.1680093511557 3082.1439823066985 1419.9609988617694 -1605.0975110151526 -267.6094370090805 36.444599579999995 4.046186384783145 -1.7862072845648909 -16.049023273429 -1.7862072845648909 4.046186384783145</stage>
  <stage name="convolution" quantity="amplitude">0.808585763687149 1.7049040966617486 0.39260403149511425 1.142344695111347 0.17612296757027923 0 0.0010279685216187326 -1.2705859239376062e-06 -8.64819257718997e-10 -1.270585923937606e-06 0.0010279685216187326</stage>
  <stage name="inverse FFT" quantity="potential">104.57331162386107 -31.66140301630192 28.377980861845963 106.17511837703903 -101.6997797964748 -0.928274026590149 -0.11899917109011832 -0.006954600857561388 -0.2258074437165315 -0.42817497067048715 -1.189223000595939</stage>
  <stage name="gather" quantity="force">36.845601070708604 55.931539592603094 -56.54724961531952 -40.12490063900577 -9.834517139510952 3.587198296898175 3.355308445874456 -0.6402758875274678 -3.1799675267741794 1.0723764783196101 0.6703660608918506</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">1449.4992530137943</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-65.0825788499776</stage>
  <stage name="Lennard-Jones" quantity="energy">10.817282934369542</stage>
  <stage name="virial" quantity="pair virial">-64.30133455124201 -8.603632543641694 -13.656528699262633</stage>
  <stage name="convolution" quantity="energy">88.42382574761007</stage>
  <stage name="virial" quantity="mesh virial">16.944539050654882 30.878993029028294 29.068399076255034</stage>
  <stage name="force sum" quantity="force in a step">98.4293380271275 26.441617357342725 -210.23541315547436 -78.34494202689028 -34.556829258223395 6.647066245503626 8.113721105611729 -1.1107270124670299 0.7063706121083846 -0.5668819189382901 -0.007450442311031424</stage>
  <stage name="integrator" quantity="velocity in a step">6.82764390842265 0.4809782449378758 -1.1307507752435426 7.49267061804619 -2.776342876498858 -0.2051045088707047 0.7449849847944112 0.7835194550309679 -0.09016315779398788 0.21055767451257673 0.42000119233871647</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">37.69169230290964</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">189.19480022671226 -276.46956771142453 158.10846286930038 63.69116930963499 -40.022011686903184 6.135307048500928 1.1685560486293352 26.971043893806712 7.471090879383501 19.557410268633163 9.888042122737405</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">296.8475069743465</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-88.546591328068</stage>
  <stage name="printed energies" quantity="EKtot in a step">38.04809184747518</stage>
  <stage name="printed energies" quantity="EPtot in a step">-126.59468317554318</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">10.713308941880692</stage>
  <stage name="printed energies" quantity="EELEC in a step">-137.30799211742388</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">335.01370003743295 -88.56819585138598 42.94000026851601 -131.50819611990198 9.991881786073485 -141.50007790597547</step>
    <step n="8">410.8368617163631 -88.62311701185949 52.6585478457918 -141.2816648576513 8.938257280813383 -150.21992213846468</step>
    <step n="12">465.04979840765293 -88.63468562539153 59.607229394698365 -148.2419150200899 9.11471238730443 -157.3566274073943</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.00298 0.000832 0.000383 0.00078 0.000346 0.00103</step>
    <step n="8">0.00298 0.000832 0.000383 0.00078 0.000346 0.00103</step>
    <step n="12">0.00298 0.000832 0.000383 0.00078 0.000346 0.00103</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">4.66e-10 8.64e-11 5.96e-11 5.23e-11 4.6e-11 9.38e-11</step>
    <step n="8">4.66e-10 9.11e-11 5.96e-11 5.23e-11 4.99e-11 9.38e-11</step>
    <step n="12">4.66e-10 9.11e-11 5.96e-11 5.23e-11 4.99e-11 9.38e-11</step>
  </envelope>
  <conservation>0.2</conservation>
</reference>
