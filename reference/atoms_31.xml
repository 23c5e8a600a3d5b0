<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 3 of 3 printed steps to 5.8e-06 kcal/mol, run on 8 copies</checked>
  <input role="coordinates" xxh3-128="3305b54f5cdff66843588022c8b8e29d" />
  <input role="mdin" xxh3-128="f802c3f35d1ea98de9291257cdc3b522" />
  <input role="prmtop" xxh3-128="e8c4f3b47cad4eceacfb33d11c914a65" />
  <pairs count="64" checksum="4603678626605418336" />
  <stage name="exclusions" quantity="force">15.882082524701179 -34.42767082389091 -4.395955971859581 1.335330739216365 5.644995003947849 0 0.6133408002311176 -1.7489965814013053 0.5316955404468007 -1.3687406747029998 2.9029551656560724</stage>
  <stage name="direct Coulomb" quantity="force">3.0765908836457667 -0.5201749666072538 -0.8685636322823436 0.15317351246021554 0.2747066800998807 -1.0678507868334794 -0.3517704590306826 0.008253227246745078 -0.031490706795299014 0.020754939639399228 -0.032887347857373135</stage>
  <stage name="Lennard-Jones" quantity="force">0.09422331067599211 -0.04357243265915443 -0.032044686193498144 0.09376576843592739 0.029037769460679593 -0.03474384944186005 0 0.0030302678519024957 0 0 0.007516123305234168</stage>
  <stage name="charge grid" quantity="charge">14.938896866858203 -5.157775512971362 -9.127533566280494 2.814178332387616 29.344045814185296 0 0 0 0 0 0</stage>
  <stage name="FFT" quantity="amplitude">1287.0912678919378 1924.5109244323885 1298.9035112905935 -803.8731974620152 -658.3759316515898 18.222299799999995 16.121873855769607 -3.116409774820818 -1.294450918113883 -3.116409774820818 16.121873855769607</stage>
  <stage name="convolution" quantity="amplitude">0.6995099222637862 1.1863220236086818 0.5793143363124242 0.29062661105815896 -0.2754500509466171 0 0.00409590099348016 -2.2168011671016374e-06 -6.975291038491589e-11 -2.216801167101637e-06 0.00409590099348016</stage>
  <stage name="inverse FFT" quantity="potential">88.76885982152533 -136.63384785185036 -11.872591695848373 96.90803834334916 -27.136565187533265 -0.17469143083462285 0.3591444882367894 0.23860693136552003 -0.2919191952438465 -0.7055407059017176 -0.7207047542542642</stage>
  <stage name="gather" quantity="force">19.507929811906287 23.633363927186707 17.469666114588783 2.44366907971827 -21.052526880129665 -1.1178313586004522 -1.5879807994023372 2.7997433443033786 -1.1575984487539859 2.032963166466965 -4.848711673795931</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">690.2377396352355</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-0.463133745444128</stage>
  <stage name="Lennard-Jones" quantity="energy">-0.1343805737012608</stage>
  <stage name="virial" quantity="pair virial">3.8900870896828574 0.7876297949521021 0.31131231484938704</stage>
  <stage name="convolution" quantity="energy">54.80794175380767</stage>
  <stage name="virial" quantity="mesh virial">20.77957546950173 10.201105536698446 17.641067648505217</stage>
  <stage name="force sum" quantity="force in a step">16.816424020506986 -11.331707266248273 12.162933848881819 4.014622139886302 -15.09983021970288 -2.2222142648492302 -1.3281987281753405 1.0601514992784886 -0.6592723738247166 0.6818720471767821 -1.9742331169185805</stage>
  <stage name="integrator" quantity="velocity in a step">3.7247583898113352 3.659104599813894 2.529416698699979 3.4316402157344137 6.349490457135815 -0.18939595121502484 0.834583414970372 0.1632166142437585 -0.15074177699785865 -0.26685135151988 -0.22954104266524394</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">18.790520009117408</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">121.64665599594666 -175.7341432592555 25.624404417330847 104.79827152152515 -64.86628228997895 6.134661381815895 18.55116557768654 2.863996280205516 3.5849000424198207 23.12979612901264 1.9752266937478804</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">315.0041074643296</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-6.3196324191299595</stage>
  <stage name="printed energies" quantity="EKtot in a step">18.779206270142183</stage>
  <stage name="printed energies" quantity="EPtot in a step">-25.098838689272142</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">-0.1580705198790956</stage>
  <stage name="printed energies" quantity="EELEC in a step">-24.940768169393046</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">316.9976018167941 -6.318501368517847 18.89804993203803 -25.216551300555878 -0.16250114716871814 -25.05405015338716</step>
    <step n="8">328.0838045883963 -6.317182655370555 19.558962230218505 -25.87614488558906 -0.1693756446662074 -25.706769240922853</step>
    <step n="12">349.68676848463764 -6.315829132621364 20.84683913544232 -27.162668268063683 -0.1774662734356421 -26.985201994628042</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.0016 0.000196 9.57e-05 0.000167 1.53e-06 0.000168</step>
    <step n="8">0.00181 0.000196 0.000108 0.000167 1.71e-06 0.000168</step>
    <step n="12">0.00181 0.000196 0.000108 0.000167 1.71e-06 0.000168</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">1.53e-10 1.77e-11 9.09e-12 1.24e-11 1.98e-13 1.23e-11</step>
    <step n="8">1.55e-10 1.77e-11 9.2e-12 1.24e-11 2.16e-13 1.23e-11</step>
    <step n="12">1.55e-10 1.77e-11 9.2e-12 1.24e-11 2.16e-13 1.23e-11</step>
  </envelope>
  <conservation>0.0081</conservation>
</reference>
