<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 3 of 3 printed steps to 4.3e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="5db25e3ab69d0aabd3b89310b939c897" />
  <input role="mdin" xxh3-128="dc4604affc73c11c5799524ee8c6bfa6" />
  <input role="prmtop" xxh3-128="e8c4f3b47cad4eceacfb33d11c914a65" />
  <pairs count="432" checksum="1211992534058788640" />
  <stage name="exclusions" quantity="force">15.882082248386306 -1.7419162512305504 19.865547887041597 -2.465228133880333 5.613716144377435 0 0.11106471798483664 3.266640422032122 0.9373971876278553 1.9296525300732705 3.937063493357009</stage>
  <stage name="direct Coulomb" quantity="force">83.51564696885029 44.911442931251855 143.23352491878472 -66.01630299647307 112.43310331523311 -4.793776445223044 1.2948386007665114 29.003098546450918 1.2936485818180212 4.425558191099288 21.42413049617524</stage>
  <stage name="Lennard-Jones" quantity="force">50.091163994487886 56.3261495705108 -33.52926408018529 57.140779268387 -44.36782809496036 14.336710271599587 0 -14.787138134654299 0 0 -20.071545139238232</stage>
  <stage name="charge grid" quantity="charge">14.009189758982938 8.165599013986892 -3.7727588501109066 18.739579767991003 26.49317327767856 0 0 0 0 0 0</stage>
  <stage name="FFT" quantity="amplitude">1197.301104131399 1679.9922721124983 739.0075214848031 -1953.2381292677617 -1167.81822758078 18.222299799999984 7.933379315687416 -1.3187181219866044 27.318361471098772 -1.3187181219866044 7.933379315687416</stage>
  <stage name="convolution" quantity="amplitude">0.5292535186428083 0.7694103545596332 0.3355801317450609 0.36718850254416446 -0.3245947271676962 0 0.0020155433860531134 -9.380460475760332e-07 1.472079932032345e-09 -9.380460475760331e-07 0.0020155433860531134</stage>
  <stage name="inverse FFT" quantity="potential">66.57819883193602 -77.58360702659616 -54.05442246932247 109.17312334771076 25.239154612779373 0.2137737431919363 0.7277779669983964 0.454614002067403 -0.17566888034333578 -0.43625185658543686 -0.28510585058054694</stage>
  <stage name="gather" quantity="force">28.463822893958298 -10.308805672065384 -1.8398977826255019 14.276097818946234 -12.467888769841275 -1.4412966371413685 -0.4614347927880049 7.713347103551126 -2.5440283464354083 2.166072678013919 -1.1485796440822327</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">690.2377401363519</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-90.36451758259633</stage>
  <stage name="Lennard-Jones" quantity="energy">13.763255975466526</stage>
  <stage name="virial" quantity="pair virial">-31.983205197391975 -44.34666471204257 -69.89485414915315</stage>
  <stage name="convolution" quantity="energy">24.954904067484993</stage>
  <stage name="virial" quantity="mesh virial">-3.401983943572555 8.031222655248149 7.151292790538411</stage>
  <stage name="force sum" quantity="force in a step">83.72535520047207 89.19977678608741 127.72570613330049 2.9262524461548924 61.211433292670606 8.101088321057608 0.943919657785776 25.195471350280396 -0.313459164089001 8.519346343259802 4.139132150285109</stage>
  <stage name="integrator" quantity="velocity in a step">4.2135720749664065 3.6647302592956486 -1.7013793986127195 -2.5645653874856382 -7.899728050621413 -0.18590830127720775 -0.2447610055806511 -0.10446181755653795 -1.3684396316499257 0.6106366316005997 -0.31266334012747804</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">18.77305148841007</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">129.71466114246 -115.09685067414556 25.063791414463665 73.92074561440535 -24.985504799096365 6.135412898531535 3.4944420343984812 5.179168517624508 6.809394585249948 23.794721805156513 18.258389303313116</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">310.07394278443695</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-112.47033235969259</stage>
  <stage name="printed energies" quantity="EKtot in a step">18.485290802770198</stage>
  <stage name="printed energies" quantity="EPtot in a step">-130.95562316246279</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">13.739566029288692</stage>
  <stage name="printed energies" quantity="EELEC in a step">-144.69518919175147</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">343.9743687433614 -112.4746686546705 20.50629013783574 -132.98095879250624 14.74514342606766 -147.7261022185739</step>
    <step n="8">491.904577962319 -112.54516608093886 29.32526057879315 -141.870426659732 14.950783147776054 -156.82120980750807</step>
    <step n="12">544.542195417319 -112.56662579373992 32.46329164674745 -145.02991744048737 13.163802056487794 -158.19371949697515</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.00603 0.000776 0.000359 0.000781 0.000427 0.000652</step>
    <step n="8">0.00715 0.000776 0.000426 0.000781 0.000427 0.000788</step>
    <step n="12">0.00715 0.000776 0.000426 0.000781 0.000427 0.000788</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">6.62e-10 7.18e-11 3.94e-11 6.68e-11 4.37e-11 4.58e-11</step>
    <step n="8">9.37e-10 7.5e-11 5.58e-11 6.68e-11 4.37e-11 4.58e-11</step>
    <step n="12">9.37e-10 7.5e-11 5.58e-11 6.68e-11 4.37e-11 4.58e-11</step>
  </envelope>
  <conservation>0.276</conservation>
</reference>
