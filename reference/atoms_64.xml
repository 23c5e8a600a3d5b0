<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 3 of 3 printed steps to 4.4e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="6621c27a7ce4651c017120644e6127a8" />
  <input role="mdin" xxh3-128="dc4604affc73c11c5799524ee8c6bfa6" />
  <input role="prmtop" xxh3-128="76e63651c8b8a10b02cced73e8e13fb0" />
  <pairs count="1675" checksum="4237723179747852555" />
  <stage name="exclusions" quantity="force">23.015323975856248 11.239377565974877 -46.95735408052143 -15.437287517403316 2.615500426239016 0 0.8605672458994773 -0.439754845278431 -0.014243950327239574 -1.639666603032763 -0.5117530686834351</stage>
  <stage name="direct Coulomb" quantity="force">139.2616734313253 -82.37255967236501 -317.26377578923825 -175.39449479460387 82.54854756329203 -4.442168118288852 -5.220120216506516 7.865122801112771 -1.6975848392406174 -3.0193855280165893 -4.598321028339491</stage>
  <stage name="Lennard-Jones" quantity="force">73.30008081431698 230.71910878271626 24.125561835301383 -58.24753044638414 -134.57642529627918 14.326322835247236 1.4380903957532392 0 0 0 0</stage>
  <stage name="charge grid" quantity="charge">19.240703725868443 12.22742267648814 -2.3087583980519812 8.070868346978356 33.98554480325488 0 0 0 0 0 0</stage>
  <stage name="FFT" quantity="amplitude">1641.8097871495147 2710.1453912195475 1216.936833827799 -2843.1649461839133 -4053.29345627067 18.222299579999987 8.099762888057908 -10.152731534631746 30.398938467256652 -10.152731534631746 8.099762888057908</stage>
  <stage name="convolution" quantity="amplitude">0.46715384536538157 0.520231839630038 0.2258092300483352 0.3817892279053224 -0.1922228700392541 0 0.0020578145665292704 -7.221960121253726e-06 1.638080209169102e-09 -7.2219601212537255e-06 0.0020578145665292704</stage>
  <stage name="inverse FFT" quantity="potential">58.47691382533794 -91.7297896926289 -55.40230728737199 110.53115605928993 51.89815150793183 0.4305920072809844 0.8037550284767485 0.730451371089551 0.02992513421796228 -0.3274793174820871 -0.1513624858838248</stage>
  <stage name="gather" quantity="force">31.43815151761556 -39.805786997355305 39.42087390306323 44.65107385495395 -38.40714995429642 -2.72627191830749 -0.5793125865520522 1.4402421691252516 0.33934891255898797 -0.11374097163178597 1.1967827410404415</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">1449.4992536472112</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-173.35393817202603</stage>
  <stage name="Lennard-Jones" quantity="energy">29.55370622669162</stage>
  <stage name="virial" quantity="pair virial">-93.00817861244725 -129.03727779103528 -164.64866600466507</stage>
  <stage name="convolution" quantity="energy">25.69937988541123</stage>
  <stage name="virial" quantity="mesh virial">10.348708989827283 4.31620835717248 14.599936609955462</stage>
  <stage name="force sum" quantity="force in a step">145.4435134648244 119.78611748741787 -300.68290501716666 -204.44680611039522 -87.8217832739506 7.157510619096797 -3.5025268849795204 8.865445851112375 -1.372852056562967 -4.774544826254806 -3.913455629829701</stage>
  <stage name="integrator" quantity="velocity in a step">5.991373033659194 -1.816123408218393 -1.5213139300596974 -5.811950666046383 5.741433654947173 -0.21402547414747725 -0.106887093752619 -0.14029426386367588 0.6455670609664612 0.15536310418270668 0.02739387672641755</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">37.41417488874</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">189.26233849363567 -88.00107797586412 190.5424185544991 272.8293573836122 -9.340400082182137 6.135344207876618 23.779354966471317 10.017023290362745 3.1698290384881296 18.785005622068855 11.006968212194288</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">298.1880753434713</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-175.1286996634587</stage>
  <stage name="printed energies" quantity="EKtot in a step">37.331082379909226</stage>
  <stage name="printed energies" quantity="EPtot in a step">-212.4597820433679</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">29.454665167547493</stage>
  <stage name="printed energies" quantity="EELEC in a step">-241.9144472109154</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">330.0129018491945 -175.17822219096968 41.31533030344874 -216.49355249441842 33.27620373732133 -249.76975623173976</step>
    <step n="8">387.78502820437586 -175.22187164882297 48.548000509135484 -223.76987215795845 37.37800472521353 -261.147876883172</step>
    <step n="12">420.79530920222766 -175.20384259492158 52.68065912700713 -227.8845017219287 36.6852568074848 -264.5697585294135</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.0047 0.0013 0.000588 0.00136 0.000764 0.00138</step>
    <step n="8">0.0047 0.00189 0.000588 0.00161 0.000764 0.00157</step>
    <step n="12">0.0047 0.00189 0.000588 0.00161 0.000764 0.00157</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">7.07e-10 1.13e-10 8.85e-11 5.03e-11 1.41e-10 1.24e-10</step>
    <step n="8">7.07e-10 1.25e-10 8.85e-11 8.7e-11 1.41e-10 1.24e-10</step>
    <step n="12">7.07e-10 1.25e-10 8.85e-11 8.7e-11 1.41e-10 1.24e-10</step>
  </envelope>
  <conservation>0.132</conservation>
</reference>
