<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 3 of 3 printed steps to 5.9e-06 kcal/mol, run on 8 copies</checked>
  <input role="coordinates" xxh3-128="5340cd16b22dfb2e89acde153b0523c8" />
  <input role="mdin" xxh3-128="f802c3f35d1ea98de9291257cdc3b522" />
  <input role="prmtop" xxh3-128="1964a31adc5749c8f6f1c187dd326407" />
  <pairs count="475" checksum="4566283657484997451" />
  <stage name="exclusions" quantity="force">22.460655869122263 30.50219572523054 28.433779405822413 -17.760397496484828 -3.81954906786443 0 -0.08331959384177878 0.5887005867384001 -1.98748304305392 3.326852387261697 1.2367136552017937</stage>
  <stage name="direct Coulomb" quantity="force">60.96712805658481 -40.13939144153683 -48.32552803974604 2.7102454214453044 -29.970706495585556 -0.04111525748268072 0 4.92415356267239 -0.1486473310296459 1.7880393131396806 6.0361901286868695</stage>
  <stage name="Lennard-Jones" quantity="force">43.21067871150652 24.25036599911931 46.606774830430695 9.346948812425882 -76.50137027234189 0.0061587177438336485 0 8.94320404572501 0 3.149391086588509 0</stage>
  <stage name="charge grid" quantity="charge">21.38490790700541 -17.323784145915724 4.536750582559824 -19.771965631860876 -11.08231698414618 0 0 0 4.072999424395668e-05 0 0.2093493215211403</stage>
  <stage name="FFT" quantity="amplitude">1833.6240640851495 2068.1301101993413 -3367.181371295952 -2556.735083864223 -2067.963065646429 54.666899599999994 -8.084270303231342 -11.483199607671523 -2.903873380770033 -11.483199607671523 -8.084270303231342</stage>
  <stage name="convolution" quantity="amplitude">1.2390801182721807 1.654714097558837 -0.4785494307950122 0.6042906517459822 -0.3699250768587962 0 -0.002053878541836955 -8.168364281879754e-06 -1.5647840861601104e-10 -8.168364281879752e-06 -0.002053878541836955</stage>
  <stage name="inverse FFT" quantity="potential">155.8793171313033 -280.69190764574455 -123.69988385193075 117.38929402043318 -32.66719360857645 0.3655304845759022 1.5454343573781772 0.7317581558976249 -0.22176085025190795 -0.9817615312051763 -0.6094492719824869</stage>
  <stage name="gather" quantity="force">38.442634558353355 -61.20888512059583 -77.31667515212139 42.48584794932233 -12.216554167112317 4.080914730204077 0.04029451991455518 1.8821417877213948 -0.9102586623981781 -0.5227813529693657 0.2295621287886808</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">1380.4754807637592</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-27.237212118582644</stage>
  <stage name="Lennard-Jones" quantity="energy">7.316710037142493</stage>
  <stage name="virial" quantity="pair virial">-18.461216898085294 -29.27450031782126 -56.004857076580265</stage>
  <stage name="convolution" quantity="energy">155.16192559713784</stage>
  <stage name="virial" quantity="mesh virial">24.360531944873173 19.93763547133056 65.42562799214753</stage>
  <stage name="force sum" quantity="force in a step">79.1836683093439 -46.590382224535205 -50.5991838277345 36.79612537999844 -122.51866595808528 4.046677695079723 -0.044045926032963374 16.33891948747169 -3.0474098885874836 7.742220938635014 7.501445060571603</stage>
  <stage name="integrator" quantity="velocity in a step">6.376805446119245 5.32621586127263 -3.4538234816487394 10.64278087363747 -7.578728440200442 -0.2683294968721751 -0.12894535568540136 -0.11185244257520217 -0.6845368804355483 0.19514522327543357 -0.5557854546722079</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">36.88838580551331</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">191.77033909100473 -52.49309775960042 309.025601912979 269.3005741222617 13.997793962978577 6.135117745179966 1.4033516745228445 5.788311521471256 5.954806125245316 10.430582395981205 15.845482746073294</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">294.2199863226425</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-54.41790475816101</stage>
  <stage name="printed energies" quantity="EKtot in a step">36.83430510953466</stage>
  <stage name="printed energies" quantity="EPtot in a step">-91.25220986769567</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">7.217147477409413</stage>
  <stage name="printed energies" quantity="EELEC in a step">-98.46935734510508</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">313.85508472309937 -54.4196668895914 39.29248347592562 -93.71215036551702 7.828300527322858 -101.54045089283987</step>
    <step n="8">378.47749118516197 -54.45473566259867 47.38276131968063 -101.8374969822793 7.643806574185513 -109.48130355646482</step>
    <step n="12">449.85103727389475 -54.45535993548659 56.3182350998298 -110.77359503531639 6.738561791186395 -117.51215682650279</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.0032 0.000779 0.000401 0.000594 0.000455 0.000683</step>
    <step n="8">0.0032 0.000779 0.000401 0.000734 0.000455 0.000813</step>
    <step n="12">0.0032 0.000779 0.000401 0.000734 0.000455 0.000813</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">3.84e-10 8.07e-11 4.81e-11 6.68e-11 4.24e-11 7.5e-11</step>
    <step n="8">5.44e-10 8.07e-11 6.81e-11 6.68e-11 4.24e-11 7.5e-11</step>
    <step n="12">5.44e-10 8.07e-11 6.81e-11 6.68e-11 4.24e-11 7.5e-11</step>
  </envelope>
  <conservation>0.107</conservation>
</reference>
