<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 6 of 6 printed steps to 4.8e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="4340bba615350dffe64dfbd91a05e320" />
  <input role="mdin" xxh3-128="2d79961809e52891f2d935f583921562" />
  <input role="prmtop" xxh3-128="ff538cf318a7149dbc85634d781c8a20" />
  <pairs count="7250" checksum="5374982416163894994" />
  <stage name="direct Coulomb" quantity="force">4.55087179772645e-13 1.525825635544792e-13 2.5025115443430557e-13 -2.9288943774637144e-13 -1.0244694090451312e-13 9.992007221626409e-15 -8.795048023202412e-16 -2.0103818783312466e-15 -8.950414194519585e-15 1.927890356037687e-14 -1.7763568394002505e-14</stage>
  <stage name="Lennard-Jones" quantity="force">4.845163077231528e-13 3.7620969707552465e-13 -2.852854671248073e-13 4.998629548474964e-13 4.578433986102137e-14 -1.5432100042289676e-14 -8.212180935274205e-15 -8.142791996235133e-15 -4.8606951796870135e-15 -1.3294053358148261e-14 -1.5987211554602254e-14</stage>
  <stage name="charge grid" quantity="charge">71.23516498643498 -129.96159455687774 117.145529592609 78.16853215255453 -100.16288780905177 4.241918573293903e-09 -2.614772769184427e-08 -1.184830834713212e-08 4.854848866218352e-07 5.16809827783169e-05 2.341818099288665e-05</stage>
  <stage name="FFT" quantity="amplitude">18836.01788638043 30587.318923182604 -6079.192109248973 6485.756782882069 -21869.130195102167 5.684341886080802e-14 4.384048679639818e-12 -5.4640736379951704e-12 2.6716406864579767e-12 -5.4640736379951704e-12 4.384048679639818e-12</stage>
  <stage name="convolution" quantity="amplitude">0.5620275105000603 -0.29987256536083645 -0.12947562990860323 0.40876729571287423 -0.7100069278887469 0 2.879278710746646e-18 -1.9278409728511518e-26 2.265026599135277e-40 -1.9278409728511518e-26 2.879278710746646e-18</stage>
  <stage name="inverse FFT" quantity="potential">204.74385231012394 -16.13499865772759 93.81705989105953 124.19169162875586 -373.96584703511024 0.04736851484501793 -0.33868460532295136 -0.25286041860905645 0.21902426398237024 0.6050889437194376 0.5192608313024645</stage>
  <stage name="gather" quantity="force">0.007223681582417982 0.0032245343620025874 0.0020576447820329848 9.950676496484987e-05 -0.010538959744139887 0.0003705175093248187 -0.00030861664353363697 0.00029162225265196387 0.0003705175092186069 -0.0003086166710514745 -7.963843494792528e-05</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">0</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-1118.140508817998</stage>
  <stage name="Lennard-Jones" quantity="energy">271.86445278331075</stage>
  <stage name="virial" quantity="pair virial">420.08395899647167 420.08395899646894 420.08395899646985</stage>
  <stage name="convolution" quantity="energy">3093.9425991526346</stage>
  <stage name="virial" quantity="mesh virial">4204.300849134661 4204.300848590497 4204.300848721548</stage>
  <stage name="force sum" quantity="force in a step">0.007223681141235205 0.0032243860414485556 0.002057438717740924 9.706771817931037e-05 -0.010540200909210418 0.00037042049616214245 -0.00030870763772868754 0.0002917106002656733 0.00037042049604755963 -0.0003087076652314485 -7.955008735781347e-05</stage>
  <stage name="integrator" quantity="velocity in a step">1.5967612727788703 -2.909857345740679 -0.25135252217570886 -1.357161012497482 1.6487161951932947 0.013763471388919974 -0.0628997250402819 -0.026207916955624546 -0.0897350016984872 -0.040875702572704085 0.017759460793394445</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">72.07857417340331</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">306.6688468309723 -581.6475026272931 -84.77867285572466 587.8724378891449 756.0594969241573 0.11109687303162248 2.4238486322824793 14.647912949617735 10.402628627963612 12.725650637800777 0.23151036046516044</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">97.11265821234238</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-20185.548071154466</stage>
  <stage name="printed energies" quantity="EKtot in a step">72.07857780303051</stage>
  <stage name="printed energies" quantity="EPtot in a step">-20257.626648957495</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">247.41952338237007</stage>
  <stage name="printed energies" quantity="EELEC in a step">-20505.046172339866</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="1">97.11265821234238 -20185.54807115447 72.07857780303051 -20257.6266489575 247.41952338237036 -20505.04617233987</step>
    <step n="2">96.87092282144273 -20185.54774917365 71.89915790554807 -20257.446907079197 247.59297204116996 -20505.039879120366</step>
    <step n="3">96.1542176990068 -20185.546580190396 71.36720782941717 -20256.913788019814 248.1114031884755 -20505.02519120829</step>
    <step n="4">94.98870765785063 -20185.544602192967 70.50214751979203 -20256.04674971276 248.96837783641155 -20505.015127549173</step>
    <step n="5">93.41821288587262 -20185.541882507005 69.33650102534892 -20254.878383532352 250.1528414888735 -20505.031225021226</step>
    <step n="6">91.50272020992516 -20185.53851629553 67.91479153437272 -20253.453307829903 251.6494257885969 -20505.1027336185</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="1">6.96e-05 0.0502 5.17e-05 0.0502 0.00223 0.0484</step>
    <step n="2">0.00011 0.0502 8.19e-05 0.0502 0.00223 0.0484</step>
    <step n="3">0.000166 0.0502 0.000123 0.0502 0.00223 0.0484</step>
    <step n="4">0.000203 0.0502 0.000151 0.0502 0.00223 0.0484</step>
    <step n="5">0.00022 0.0502 0.000163 0.0502 0.00223 0.0484</step>
    <step n="6">0.00022 0.0502 0.000163 0.0502 0.00223 0.0484</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="1">1.32e-11 7.28e-11 9.81e-12 7.28e-11 4.55e-12 7.28e-11</step>
    <step n="2">2.06e-11 7.28e-11 1.52e-11 7.28e-11 8.53e-12 7.28e-11</step>
    <step n="3">2.77e-11 7.28e-11 2.06e-11 7.28e-11 1.31e-11 7.28e-11</step>
    <step n="4">3.37e-11 7.28e-11 2.5e-11 7.28e-11 1.71e-11 7.28e-11</step>
    <step n="5">3.81e-11 7.28e-11 2.83e-11 7.28e-11 2.05e-11 7.28e-11</step>
    <step n="6">3.81e-11 7.28e-11 2.83e-11 7.28e-11 2.05e-11 7.28e-11</step>
  </envelope>
  <conservation>0.0404</conservation>
</reference>
