<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <input role="coordinates" xxh3-128="59984ca7aab064c078a2e2b68531abb1" />
  <input role="mdin" xxh3-128="dc4604affc73c11c5799524ee8c6bfa6" />
  <input role="prmtop" xxh3-128="e3534d134ef1f9a868ac039670512a1c" />
  <pairs count="5161" checksum="15220608458680975625" />
  <stage name="exclusions" quantity="force">32.93378657887528 -54.36449001358483 -38.720610227579016 35.52030050285672 12.285262787534135 2.0627391050725064 0.28787866220826697 1.163366726527214 1.3267945947376811 1.0158204989030266 -0.8434674864864189</stage>
  <stage name="direct Coulomb" quantity="force">213.94023769256674 -230.123930047923 70.37465285340862 96.72281080737352 -65.08167741849421 13.904228850958864 0.9934694811760416 23.0190300414222 2.98175615224516 2.6254308002167774 -5.876463963305058</stage>
  <stage name="Lennard-Jones" quantity="force">100.71440907216194 -83.91202912870506 75.48871635020888 4.686802723376214 -89.60343804339233 7.273703922752551 0.42104723575817143 0 0 0 0</stage>
  <stage name="charge grid" quantity="charge">25.75742475511826 28.2895156315859 57.779682319552485 26.81275341248285 19.249243912121596 0 0 0 0 0 0</stage>
  <stage name="FFT" quantity="amplitude">2193.1199331239864 3882.0008946902954 816.0058889306883 -1956.588314642232 -2051.7978092831495 -7.105427357601002e-15 2.6177305061532854 1.798766441457631 48.94940440355928 1.798766441457631 2.6177305061532854</stage>
  <stage name="convolution" quantity="amplitude">0.6076720455955836 -0.5754589270984457 -0.0005588839650844991 -0.09808076285870768 -0.27532422446963717 -0 0.0006650569950328351 1.279519650780136e-06 2.637692453980004e-09 1.2795196507801359e-06 0.0006650569950328351</stage>
  <stage name="inverse FFT" quantity="potential">85.49278599606183 -7.929703516371823 -35.15602602960413 44.18136439662839 50.7305826843505 0.05316585147623648 -0.2592600688473451 0.23501841914242172 0.34312868262298307 0.29722438836765036 0.30750731154868555</stage>
  <stage name="gather" quantity="force">85.60609208131247 -81.06435766137177 111.72595380363192 -116.96969847008573 -122.91310491365716 -4.345150894160346 -8.384406747100574 0.7097354584638704 -1.8393289218816569 -3.6938371832234433 -1.8746017737791942</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">2968.022283031816</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-312.3393790793107</stage>
  <stage name="Lennard-Jones" quantity="energy">62.822097783185114</stage>
  <stage name="virial" quantity="pair virial">-273.74094349329994 -322.96566471038295 -391.730820319374</stage>
  <stage name="convolution" quantity="energy">72.25032524913111</stage>
  <stage name="virial" quantity="mesh virial">21.30791478358777 7.194937626060971 24.52711093347093</stage>
  <stage name="force sum" quantity="force in a step">237.86073917826124 -449.45369574271376 218.86679799211856 19.962740676287872 -265.3222275891699 18.895775832401444 -6.682569585940237 24.892387074191156 2.4686636071190415 -0.05233103632577296 -8.595091441552814</stage>
  <stage name="integrator" quantity="velocity in a step">8.702655364408415 -18.793547464635758 2.4652716574578846 -9.316523650888048 12.129642506992706 -0.17924841010630016 0.013162908591087163 0.17703242479257245 0.5439040622086826 -1.424637844938942 -0.09506925396345467</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">74.19648267069402</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">274.01544170311246 -483.4696714966384 423.74889093717195 30.81954130749659 86.3637721758251 4.05231427015647 4.903051233654869 3.3540730191121826 8.555791254249366 10.926864988377467 12.682428855884762</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">290.5755902959462</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-162.5756380491918</stage>
  <stage name="printed energies" quantity="EKtot in a step">73.62224801585707</stage>
  <stage name="printed energies" quantity="EPtot in a step">-236.19788606504886</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">62.42711664135584</stage>
  <stage name="printed energies" quantity="EELEC in a step">-298.6250027064047</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">335.5050851067006 -162.70010554548327 85.00589661075652 -247.7060021562398 70.12700102838622 -317.833003184626</step>
    <step n="8">428.6837753886254 -162.9418578460636 108.61429619704586 -271.5561540431095 79.0810109656907 -350.63716500880014</step>
    <step n="12">443.7358543637087 -162.8281002117203 112.42799538054989 -275.2560955922702 82.41251449314356 -357.6686100854138</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.00286 0.00233 0.000724 0.00185 0.000558 0.00134</step>
    <step n="8">0.00327 0.00233 0.000828 0.00185 0.000558 0.00161</step>
    <step n="12">0.00327 0.00233 0.000828 0.00185 0.000558 0.00161</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">3.91e-10 1.05e-10 9.9e-11 9.58e-11 2.13e-10 2.04e-10</step>
    <step n="8">8.41e-10 1.05e-10 2.13e-10 1.27e-10 2.13e-10 2.04e-10</step>
    <step n="12">8.41e-10 1.05e-10 2.13e-10 1.27e-10 2.13e-10 2.04e-10</step>
  </envelope>
  <conservation>0.726</conservation>
</reference>
