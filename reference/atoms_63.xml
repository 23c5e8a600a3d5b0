<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 3 of 3 printed steps to 4.0e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="a8c9282f283d60e71ea493b601e9097b" />
  <input role="mdin" xxh3-128="dc4604affc73c11c5799524ee8c6bfa6" />
  <input role="prmtop" xxh3-128="c4c4530d4cb705a3228c266c3f8178fb" />
  <pairs count="1602" checksum="16263635933012676786" />
  <stage name="exclusions" quantity="force">22.460656366129086 -10.321646401043358 33.0078220397165 -26.157417796924292 -39.217938924064576 0 1.7851578738767033 -2.3445785056484496 -0.4335447771940235 -0.9998844743135191 -0.5117530686834351</stage>
  <stage name="direct Coulomb" quantity="force">136.2230599490172 -153.9560058012855 123.33159691055988 -96.22912772870946 -7.578676473869679 -4.419267516519351 14.565287563082844 -10.774398713733577 1.4531455216782987 -17.092977526606244 -4.597321339364003</stage>
  <stage name="Lennard-Jones" quantity="force">65.1138931607851 5.726863089645328 -5.752826114401674 -6.980758548915189 -50.483857326747184 14.329739233486274 0 3.3833357831891555 0 -11.781202017625404 0</stage>
  <stage name="charge grid" quantity="charge">20.709142988877563 20.078977998581447 -11.549414750442772 2.5170607255495736 30.62997883865003 0 0 0 0 0 0</stage>
  <stage name="FFT" quantity="amplitude">1773.9819209418893 3026.014703642487 2320.1483405732533 -2080.029657702802 -3449.0113463146668 18.222299599999985 -11.013760354161153 -16.149270435163988 41.40849939024338 -16.149270435163988 -11.013760354161153</stage>
  <stage name="convolution" quantity="amplitude">1.0860471877735343 1.354025612540649 -0.4461779351656388 2.994203649084126 1.2345173345528446 0 -0.0027981407360048835 -1.148748853175762e-05 2.2313424995287294e-09 -1.1487488531757618e-05 -0.0027981407360048835</stage>
  <stage name="inverse FFT" quantity="potential">134.92796685004103 -131.96453152403055 -95.13158808814545 -135.83510865341478 -132.19649136316215 -0.03161206102943215 0.7101774042994624 1.2287741649045927 0.6854606077048329 -0.07050015487669442 -0.4179737458303721</stage>
  <stage name="gather" quantity="force">49.4023130252129 -89.77512821038314 9.137306075113921 12.917114611496745 -18.543603162997044 1.813961194835005 1.3470755056707278 3.3396683446852116 -2.9052379106890225 0.6273755640967787 1.1425790862404015</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">1380.475479621588</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-166.18886003557458</stage>
  <stage name="Lennard-Jones" quantity="energy">25.644507412699898</stage>
  <stage name="virial" quantity="pair virial">-75.67753357039096 -96.70770384265046 -151.35682041351157</stage>
  <stage name="convolution" quantity="energy">112.91829582925192</stage>
  <stage name="virial" quantity="mesh virial">13.652509471806388 41.62225486545974 8.011677544758124</stage>
  <stage name="force sum" quantity="force in a step">150.06986421600854 -248.32471698650718 159.7214074003579 -116.46357969744071 -115.82414519656992 11.72429834503863 17.697628262612717 -6.396107658270956 -1.8855298462223056 -29.246823021211686 -3.9663880018245945</stage>
  <stage name="integrator" quantity="velocity in a step">5.791739787445219 0.5395415718720878 -6.741701848136679 -2.6707474443514023 -7.069740374058376 -0.21700134184421066 -0.8211479478273611 0.0950505544282838 -0.16165570808077195 0.28218808178900695 -0.008986660693482057</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">36.382634930005764</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">184.34244302474934 -137.91768335883154 169.6814586633995 205.8962872176491 -30.184698144251268 6.135676661302668 10.231194541509478 8.586638304379175 6.387896669037509 6.573190300623502 11.005971359766123</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">288.1339303715043</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-215.1862135430603</stage>
  <stage name="printed energies" quantity="EKtot in a step">36.07237304428028</stage>
  <stage name="printed energies" quantity="EPtot in a step">-251.25858658734057</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">25.538908578194032</stage>
  <stage name="printed energies" quantity="EELEC in a step">-276.7974951655346</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">344.80956075159986 -215.26211707404508 43.16776954602023 -258.4298866200653 28.850032268772352 -287.27991888883764</step>
    <step n="8">444.34470281268744 -215.487829414709 55.628880151125394 -271.1167095658344 32.67615975285176 -303.7928693186862</step>
    <step n="12">389.03935887313787 -215.21065848117797 48.705034023883734 -263.9156925050617 32.57131879045549 -296.4870112955172</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.00416 0.00187 0.000521 0.00225 0.000625 0.00222</step>
    <step n="8">0.00416 0.00187 0.000521 0.00225 0.000625 0.00222</step>
    <step n="12">0.00416 0.00187 0.000521 0.00225 0.000625 0.00222</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">8.01e-10 1.25e-10 1e-10 6.82e-11 5.29e-11 8.75e-11</step>
    <step n="8">8.01e-10 1.25e-10 1e-10 9.61e-11 5.29e-11 8.75e-11</step>
    <step n="12">8.01e-10 1.25e-10 1e-10 9.61e-11 5.29e-11 8.75e-11</step>
  </envelope>
  <conservation>0.678</conservation>
</reference>
