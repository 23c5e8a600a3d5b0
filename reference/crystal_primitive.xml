<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-10" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">ions on the faces to within the rounding of a double</provenance>
  <checked against="sander 26">sander gives 6 of 6 printed steps to 4.7e-05 kcal/mol, with the atoms moved by one mesh spacing</checked>
  <input role="coordinates" xxh3-128="956588b92f7602383b54791311630d32" />
  <input role="mdin" xxh3-128="d02dbeb64eaf189e39bd05b4eb765a20" />
  <input role="prmtop" xxh3-128="702922291ac06aeb8f2c37784ed92ae2" />
  <pairs count="10000" checksum="14899182956812716560" />
  <stage name="direct Coulomb" quantity="force">1.6848486097183887e-12 -2.4483430361952934e-13 1.3551427531181454e-12 -2.73987107977805e-13 4.853711284680143e-13 -8.10185252220208e-14 9.330427055975754e-15 -9.000504334888415e-16 -4.973799150320701e-14 -9.307658810353558e-15 1.6342482922482304e-13</stage>
  <stage name="Lennard-Jones" quantity="force">1.5027385637398508e-11 1.645914225302358e-11 -4.414938888645874e-12 -1.18555160838564e-11 -5.754499173623059e-12 6.946075659097772e-13 -2.684241717787472e-13 -3.703409107158606e-13 7.815970093361102e-13 1.4844982881845326e-13 -1.1937117960769683e-12</stage>
  <stage name="charge grid" quantity="charge">71.23517299869403 -127.2360833810338 -47.59747362665387 -69.81406675791227 -116.19314700356908 0.0001620960550562433 0 0 0 0.0006531824303488819 0.004149200050210481</stage>
  <stage name="FFT" quantity="amplitude">18836.019871832792 -4471.107867780989 -15137.636974083021 16732.330222375083 -6421.729208515893 -8.526512829121202e-14 8.5140783312454e-12 -8.65263416471862e-12 -5.5422333389287814e-12 -8.65263416471862e-12 8.5140783312454e-12</stage>
  <stage name="convolution" quantity="amplitude">0.15512657234137003 -0.11998475810868776 -0.027429276948033585 0.11998431996244491 -0.13953431905500077 -0 1.3055842064911615e-19 -7.222428895048168e-33 -5.2742729922004715e-55 -7.222428895048168e-33 1.3055842064911615e-19</stage>
  <stage name="inverse FFT" quantity="potential">60.77988795515209 49.52634565044392 60.09981785586587 53.90289231893886 -108.89478028098783 0.0003168644383760022 -0.000633727568203183 0.09191768112135958 0.18542810031050092 0.18637906116678557 0.09382011509029872</stage>
  <stage name="gather" quantity="force">0.004959754439792716 0.004744249568134317 -0.007896066176703362 0.0033176822766614175 -0.0031916085791851715 -1.9775623638640382e-13 -0.0002468953783596031 -0.00020956533132168338 7.923736666803903e-15 -0.00011030357066960427 -7.390194325946847e-05</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">0</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-4524.415918795215</stage>
  <stage name="Lennard-Jones" quantity="energy">6297.900182748861</stage>
  <stage name="virial" quantity="pair virial">-21344.772312433877 -21344.772312433877 -21344.772312433877</stage>
  <stage name="convolution" quantity="energy">992.9502081278426</stage>
  <stage name="virial" quantity="mesh virial">2330.8978754768623 2330.897874763004 2330.8978745845393</stage>
  <stage name="force sum" quantity="force in a step">0.004959754441764341 0.004744249584364147 -0.007896066179762126 0.0033176822645323476 -0.0031916085844664772 4.15886607725742e-13 -0.0002468953786191058 -0.00020956533169324908 7.398365579240965e-13 -0.00011030357053087107 -7.390194429008017e-05</stage>
  <stage name="integrator" quantity="velocity in a step">2.24516403622947 -3.7067775370958893 -2.2584351705268033 -2.500711712229208 2.7626150226903095 0.027157358390513375 -0.05510792874722892 -0.028426867346594664 -0.09516891714947044 -0.1077393832602151 0.04146639520835451</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">72.07857235579115</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">345.0598004587447 -715.477871506378 31.759105365053166 775.0020838258769 841.8443220268173 0.002637295877117272 1.4635424860680601 12.468678667433343 17.992628560012434 8.80770540880934 4.16055345784498</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">97.11266861260196</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-22184.58840323558</stage>
  <stage name="printed energies" quantity="EKtot in a step">72.07858552227054</stage>
  <stage name="printed energies" quantity="EPtot in a step">-22256.66698875785</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">6237.907313587664</stage>
  <stage name="printed energies" quantity="EELEC in a step">-28494.574302345514</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="1">97.11266861260205 -22184.58840323558 72.07858552227061 -22256.66698875785 6237.907313587664 -28494.574302345514</step>
    <step n="2">89.47375994205508 -22184.41848694743 66.40886457058642 -22250.827351518015 6243.778787956197 -28494.606139474214</step>
    <step n="3">69.89173773349562 -22184.00700735643 51.87477254507393 -22235.881779901505 6258.681340785322 -28494.563120686827</step>
    <step n="4">46.708041231162866 -22183.546670661537 34.667459895353275 -22218.21413055689 6275.908178373797 -28494.122308930688</step>
    <step n="5">29.25230590571764 -22183.254440712022 21.711532213782466 -22204.965972925806 6288.016912634956 -28492.982885560763</step>
    <step n="6">23.470674199736127 -22183.258251307478 17.42031211519502 -22200.678563422673 6290.401590000684 -28491.080153423358</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="1">2.11e-05 0.0113 1.56e-05 0.0113 0.0175 0.0288</step>
    <step n="2">6.27e-05 0.0113 4.65e-05 0.0113 0.0175 0.0288</step>
    <step n="3">0.000119 0.0113 8.83e-05 0.0113 0.0175 0.0288</step>
    <step n="4">0.000119 0.0113 8.83e-05 0.0113 0.0175 0.0288</step>
    <step n="5">0.000119 0.0113 8.83e-05 0.0113 0.0175 0.0288</step>
    <step n="6">0.000119 0.0113 8.83e-05 0.0113 0.0175 0.0288</step>
  </envelope>
  <envelope precision="DPDP" terms="">
    <step n="1"></step>
    <step n="2"></step>
    <step n="3"></step>
    <step n="4"></step>
    <step n="5"></step>
    <step n="6"></step>
  </envelope>
  <conservation>4.01</conservation>
</reference>
