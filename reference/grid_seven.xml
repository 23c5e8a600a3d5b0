<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <input role="coordinates" xxh3-128="12f76054b20a21ed492ebb35f06fe5d9" />
  <input role="mdin" xxh3-128="b37824c7bb84e48bae7c7a0516b21b5a" />
  <input role="prmtop" xxh3-128="3af27c024b66a230879b818771a83206" />
  <pairs count="93544" checksum="12926353665512319848" />
  <stage name="exclusions" quantity="force">85.4325357648592 -59.887237772163964 125.54406206824935 116.60704836326116 -58.88085197931666 -3.23092486223189 1.300167043989568 2.9964195404146485 -0.8025742748046037 1.2326650685821972 -1.5282876775438246</stage>
  <stage name="direct Coulomb" quantity="force">651.5699543825881 38.41972576946313 685.0442675542763 1030.0828085440187 -436.3122380870292 -20.99015813926163 10.805400502883096 16.262168828079897 -0.439579447669289 8.320718862125597 -8.688511656827693</stage>
  <stage name="Lennard-Jones" quantity="force">243.52671194481061 -316.0726634434454 -83.41303796578052 -181.91751500978108 150.22976529216825 3.656477617770241 0 -9.842972953300793 0 -7.135447698560941 0</stage>
  <stage name="charge grid" quantity="charge">58.71762207843088 -62.63304740699365 87.45823981027925 -82.85585151247113 33.873933810017206 -0.0001231250927531584 0.009847330039703494 0.41493341975965126 0.5368303155213711 0.020858236634803552 0.032669505185731695</stage>
  <stage name="FFT" quantity="amplitude">7290.6180095075415 7628.280493890065 -2762.634082886473 -6062.698737839093 2830.1491805909104 5.3290705182007514e-14 -5.188615692505081 -7.852786517180181 -1.4661087335920686 7.959363913323086 -31.486108397153416</stage>
  <stage name="convolution" quantity="amplitude">0.21821593262789157 -0.021351816043055506 0.10528255196170344 -0.09052435517823858 -0.30811753683749427 0 -7.1489632243176e-13 -1.8747976539952522e-26 -1.4398846735082015e-59 5.596623844178524e-29 -6.983402618322275e-14</stage>
  <stage name="inverse FFT" quantity="potential">46.185632703295106 25.27856168550786 35.32280743323196 26.614267810725103 57.87796436257253 -0.3648455677548792 -0.07975414738383566 0.029426488353261726 0.20866547879557834 0.2986033826656524 -0.0933821653783465</stage>
  <stage name="gather" quantity="force">42.48624722360319 6.712566717427286 -28.09566194778217 51.38416564866991 10.426199813463084 0.384996811346408 -0.20469896435907456 -2.6893022942057097 -0.21256599428824485 -2.0772462278110213 -0.08682227005396885</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">19846.943089272285</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-2987.4231978635353</stage>
  <stage name="Lennard-Jones" quantity="energy">482.1731337540193</stage>
  <stage name="virial" quantity="pair virial">-2512.852999151988 -2769.136983013588 -2384.3832274677243</stage>
  <stage name="convolution" quantity="energy">23.403851552917203</stage>
  <stage name="virial" quantity="mesh virial">25.53358535640403 21.95672581479324 30.593033288589293</stage>
  <stage name="force sum" quantity="force in a step">736.9224041829766 -330.8273659003885 699.0796871281315 1016.15641586705 -334.53719070575687 -20.179608644802382 11.900864387085658 6.726313048562533 -1.4547239121900684 0.3406899319103214 -10.303625799853416</stage>
  <stage name="integrator" quantity="velocity in a step">23.960383507371645 -41.20951998765698 -56.132178298120884 2.6976760961792494 -17.1972684260706 -0.23899829577067286 1.0148520380492285 0.07032968509657486 -0.08185147513723694 -0.14178067398849611 -1.0009215603400214</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">517.7398919665955</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">625.5827965969447 -1381.1524663240211 -669.1614891277826 994.5009314278926 1094.6397477243947 12.128499452849637 11.39765919304162 14.493049860546916 10.25954025231716 2.8532003257567458 16.756664595131515</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">290.0335159317187</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-2385.008774574343</stage>
  <stage name="printed energies" quantity="EKtot in a step">512.6652734807551</stage>
  <stage name="printed energies" quantity="EPtot in a step">-2897.6740480550984</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">458.3174901020417</stage>
  <stage name="printed energies" quantity="EELEC in a step">-3355.99153815714</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">284.10291088760783 -2384.8594269321434 502.1822944806273 -2887.0417214127706 463.29423912318583 -3350.3359605359565</step>
    <step n="8">283.94055592188494 -2385.048588802264 501.8953147064591 -2886.943903508723 463.1461152250698 -3350.090018733793</step>
    <step n="12">273.4687662766111 -2384.823274907926 483.3853060094259 -2868.208580917352 457.53750097274576 -3325.7460818900977</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.00102 0.00504 0.00181 0.00391 0.00294 0.00504</step>
    <step n="8">0.00102 0.00504 0.00181 0.00436 0.00294 0.00504</step>
    <step n="12">0.00102 0.00504 0.00181 0.00436 0.00294 0.00504</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">1.07e-10 2.64e-10 1.9e-10 1.59e-10 4.56e-10 3.37e-10</step>
    <step n="8">1.07e-10 2.64e-10 1.9e-10 1.59e-10 4.56e-10 3.37e-10</step>
    <step n="12">1.07e-10 2.64e-10 1.9e-10 1.59e-10 4.56e-10 3.37e-10</step>
  </envelope>
  <conservation>0.568</conservation>
</reference>
