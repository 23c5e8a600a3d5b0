<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 3 of 3 printed steps to 6.1e-06 kcal/mol, run on 8 copies</checked>
  <input role="coordinates" xxh3-128="57c420252c8181747997264eda7cfb9e" />
  <input role="mdin" xxh3-128="f802c3f35d1ea98de9291257cdc3b522" />
  <input role="prmtop" xxh3-128="9ebf32cead9d8247fa3e3adf5b17a9d7" />
  <pairs count="1311" checksum="15127295142702366479" />
  <stage name="exclusions" quantity="force">32.54858284704181 37.003860480058364 3.875350586417317 1.0222050352032153 18.531791271667426 0 2.71128205041984 1.5527797389794296 1.7299470326833672 -1.3706733448249806 -1.6341954517952821</stage>
  <stage name="direct Coulomb" quantity="force">97.77898595655753 5.111024290739774 -24.638926517036715 49.48038844512715 -191.24179561612598 12.546706496619107 7.301414443906745 -0.2748638523353514 1.8624217459078238 0.49027880670544066 -0.12191963033937181</stage>
  <stage name="Lennard-Jones" quantity="force">50.266738827402015 5.895118356065524 40.41521217212223 -35.70108713131905 30.899195734073174 -1.077927691636498 -3.787433170323843 0 0 0 0</stage>
  <stage name="charge grid" quantity="charge">28.788314961897186 -26.790321326680118 0.282324484745214 38.88955803933402 34.14933150185031 0 0 0 4.072999424395668e-05 0 0</stage>
  <stage name="FFT" quantity="amplitude">2462.8341888423124 -1485.6386135478908 -65.75790656063366 -3534.8236493835034 1817.245967612988 54.66689915999997 -30.754886727813563 -9.507142810308979 14.153625753360146 -9.507142810308979 -30.754886727813563</stage>
  <stage name="convolution" quantity="amplitude">1.1973968092075569 1.460577893532996 -0.5091829316154608 -0.4813181822227078 -0.7789204835593374 0 -0.007813544022845722 -6.7627323749190345e-06 7.626836792192001e-10 -6.762732374919034e-06 -0.007813544022845722</stage>
  <stage name="inverse FFT" quantity="potential">149.04788058869627 -272.93976606051984 -188.9630095069386 145.7064014855638 0.754987953155278 0.8039446443101503 1.864374309049257 1.4495674224510344 -0.15640288891995038 -1.0436703352979653 -0.7634885929924294</stage>
  <stage name="gather" quantity="force">52.604436479651845 -15.260702341629495 9.012928677485885 11.39661997833324 -72.25698686214247 3.669482243820861 -5.466223379220344 0.6185106255444811 -1.1472266116730412 2.2122098005086577 2.385525189565932</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">2898.998508775917</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-89.0403692832533</stage>
  <stage name="Lennard-Jones" quantity="energy">12.11236806370466</stage>
  <stage name="virial" quantity="pair virial">-14.636862264133356 -28.24002672043507 -45.87127854697677</stage>
  <stage name="convolution" quantity="energy">143.28308545164842</stage>
  <stage name="virial" quantity="mesh virial">23.243314577672535 55.090858942015124 62.914762332173986</stage>
  <stage name="force sum" quantity="force in a step">122.09194521528502 32.74563232628209 28.669482333695573 26.206930089053657 -214.07112599644566 15.138708242321707 0.7592706869277881 1.8968737057067966 2.44537290906354 1.332262455907355 0.6296408495766683</stage>
  <stage name="integrator" quantity="velocity in a step">8.273037171505448 -10.413923534060729 -3.4773432373502473 1.4105286133357942 15.86854066400881 -0.2204141236931578 0.02873953264715489 0.4881302793776665 0.022943106044827303 -0.7979084496537597 -0.08720671247223448</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">68.72863251532699</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">271.2229682927361 -487.28390050374503 368.56204027862054 418.4621626883441 -4.343360004385523 6.1359252238232855 16.036602104073765 8.360136775352913 19.021748072261463 20.610077830948235 -1.5370122568140685</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">264.64194529419507</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-122.55323212520307</stage>
  <stage name="printed energies" quantity="EKtot in a step">67.84036115969946</stage>
  <stage name="printed energies" quantity="EPtot in a step">-190.39359328490252</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">11.706386840628976</stage>
  <stage name="printed energies" quantity="EELEC in a step">-202.0999801255315</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">274.93664561345383 -122.54563047194286 70.47938418725845 -193.0250146592013 11.865341835652202 -204.8903564948535</step>
    <step n="8">350.2546674910319 -122.69604735707394 89.7869879018882 -212.48303525896213 11.622757499732511 -224.10579275869463</step>
    <step n="12">393.1717382058482 -122.72496785123226 100.78868143150933 -223.5136492827416 11.941935147923271 -235.45558443066486</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.00186 0.000945 0.000476 0.000902 0.00062 0.000875</step>
    <step n="8">0.00186 0.00149 0.000476 0.00114 0.00062 0.00113</step>
    <step n="12">0.00186 0.00149 0.000476 0.00114 0.00062 0.00113</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">2.61e-10 1.44e-10 6.69e-11 1.09e-10 4.85e-11 9.09e-11</step>
    <step n="8">4.64e-10 1.44e-10 1.19e-10 1.09e-10 4.85e-11 9.49e-11</step>
    <step n="12">4.64e-10 1.44e-10 1.19e-10 1.09e-10 4.85e-11 9.49e-11</step>
  </envelope>
  <conservation>0.538</conservation>
</reference>
