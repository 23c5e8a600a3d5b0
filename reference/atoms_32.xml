<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 3 of 3 printed steps to 5.9e-06 kcal/mol, run on 8 copies</checked>
  <input role="coordinates" xxh3-128="b1fe25d3e0b4fcbd09d066fb003a5102" />
  <input role="mdin" xxh3-128="f802c3f35d1ea98de9291257cdc3b522" />
  <input role="prmtop" xxh3-128="50142e5ddf9acd6e393a27e70498ab40" />
  <pairs count="78" checksum="6652081626286045166" />
  <stage name="exclusions" quantity="force">15.882082543323207 -12.268309540784799 -4.927492667919955 21.51985530469818 13.235073716340159 0 0.309549776802583 -0.14656836394534523 -0.33520161787079505 0.11520248675507982 -1.3912267378381276</stage>
  <stage name="direct Coulomb" quantity="force">9.07378805504452 8.121533154947157 -7.323818053024836 8.053467423736327 -1.513338154490618 -0.03127356139077614 -0.0004922284169298879 -0.23946543226854097 0 -0.8748621464058648 -4.832119333783939</stage>
  <stage name="Lennard-Jones" quantity="force">0.46707992429791834 0.5981472586925274 0.3589629865407938 0.4913066263596095 0.26419954749549956 0.0014390229518733352 7.281682686058186e-05 0 0 0 0.3138719888586926</stage>
  <stage name="charge grid" quantity="charge">15.698216884571774 8.324249746408015 -8.333655517032609 4.159776572979874 21.90875814611515 0 0 0 0 0 0</stage>
  <stage name="FFT" quantity="amplitude">1351.40418626984 1437.117981257091 815.7034872926565 -333.4461967520917 -360.85293600003456 36.44459979999999 7.948754978296462 -13.276578853561768 20.04505480626919 -13.276578853561768 7.948754978296462</stage>
  <stage name="convolution" quantity="amplitude">1.1483491938589494 2.39640652993863 0.5321041594317344 1.071733393046595 0.18394459800576252 0 0.002019449705648417 -9.444051849498786e-06 1.0801498086924076e-09 -9.444051849498786e-06 0.002019449705648417</stage>
  <stage name="inverse FFT" quantity="potential">143.83501711303242 -206.42563930901616 36.86380849843126 149.333213579643 -122.2816038358629 -0.8944023304881336 -0.08071928785848168 0.15939020511408752 -0.301542388468823 -0.9576772689812088 -1.2228115612988282</stage>
  <stage name="gather" quantity="force">29.918101504910258 20.702478122739187 14.04970492777951 -17.775591519866452 -4.087233235708464 3.08985244201325 -0.4954619212034112 -4.247576395424942 -0.004667494655147686 -1.1134421893378124 4.794542053125457</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">690.2377397110245</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">1.79532305596609</stage>
  <stage name="Lennard-Jones" quantity="energy">-0.2542755032613408</stage>
  <stage name="virial" quantity="pair virial">-0.7060198072840991 0.7112823341618385 -7.720663645434311</stage>
  <stage name="convolution" quantity="energy">119.22891696310387</stage>
  <stage name="virial" quantity="mesh virial">-2.88082211114142 33.76009679009361 25.85776204490819</stage>
  <stage name="force sum" quantity="force in a step">25.35430469226566 17.158729957897826 2.1611169156858643 12.300131433502468 7.893675518661231 3.0601591061080065 -0.18792901207875273 -4.634243507971328 -0.3397279099922835 -1.8746993050764527 -1.1155653459704167</stage>
  <stage name="integrator" quantity="velocity in a step">4.362727510399473 -1.0568872855898188 -4.2095702346744295 -3.03920234885629 2.245969345117478 -0.18585772667468847 -0.06615740678071229 -0.2882661953621333 0.7206435294015306 0.11252077659112557 -0.07141806340532326</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">18.498893075175317</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">136.29161590908723 -205.94359605893473 55.11762718486469 50.63405588564102 20.538774013823097 6.135045928510472 18.26842823512345 16.121093985487523 16.94397929489655 19.169793059605198 15.684123742565879</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">292.23773129647935</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-6.638006573243089</stage>
  <stage name="printed energies" quantity="EKtot in a step">18.293070252692626</stage>
  <stage name="printed energies" quantity="EPtot in a step">-24.931076825935715</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">-0.2803912770451805</stage>
  <stage name="printed energies" quantity="EELEC in a step">-24.650685548890536</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">292.44977340192474 -6.637248080950645 18.306343354404145 -24.94359143535479 -0.279930483193297 -24.663660952161493</step>
    <step n="8">348.41594120712654 -6.641219462005811 21.809631704243845 -28.450851166249656 -0.2802115524293996 -28.170639613820256</step>
    <step n="12">462.93313365344807 -6.67176434597166 28.978011493082285 -35.649775839053945 -0.28168583407208103 -35.368090004981866</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.00289 0.000316 0.000181 0.000404 5.27e-06 0.000402</step>
    <step n="8">0.0047 0.000383 0.000294 0.000404 5.66e-06 0.000402</step>
    <step n="12">0.0047 0.000383 0.000294 0.000404 5.66e-06 0.000402</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">2.81e-10 5.18e-11 1.76e-11 3.92e-11 9.95e-13 3.88e-11</step>
    <step n="8">5.21e-10 5.18e-11 3.26e-11 3.92e-11 1.02e-12 3.88e-11</step>
    <step n="12">5.21e-10 5.18e-11 3.26e-11 3.92e-11 1.02e-12 3.88e-11</step>
  </envelope>
  <conservation>0.104</conservation>
</reference>
