<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 10 of 10 printed steps to 4.9e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="12f76054b20a21ed492ebb35f06fe5d9" />
  <input role="mdin" xxh3-128="25417281b7c14a98ae2ca455f36f9109" />
  <input role="prmtop" xxh3-128="3af27c024b66a230879b818771a83206" />
  <pairs count="93544" checksum="12926353665512319848" />
  <stage name="exclusions" quantity="force">85.43323661013208 -59.8877329851392 125.54508106321522 116.60802118316913 -58.88138813786869 -3.230951284516862 1.3001782227081575 2.996444044931246 -0.8025800213153219 1.2326751492338635 -1.5282995671279935</stage>
  <stage name="direct Coulomb" quantity="force">651.569333703618 38.42004565566002 685.0432878900399 1030.081646381149 -436.3120604235646 -20.99014097521676 10.80538818559886 16.26215852328463 -0.43957203039087 8.320725485394327 -8.688499660939142</stage>
  <stage name="Lennard-Jones" quantity="force">243.52671194481061 -316.0726634434454 -83.41303796578052 -181.91751500978108 150.22976529216825 3.656477617770241 0 -9.842972953300793 0 -7.135447698560941 0</stage>
  <stage name="charge grid" quantity="charge">71.16425202336443 101.16250763389773 -88.54063134601994 -83.57621615123526 121.16632735130936 -0.2756913376698731 -0.28767428473055534 0.24473383504769147 0.002301774959970745 0.4141226581027756 -0.11570151536242751</stage>
  <stage name="FFT" quantity="amplitude">6101.8667629482225 10163.21628119381 -3902.2559122030025 -14039.574199777608 9784.393108710736 2.1316282072803006e-14 -5.4403921322572515 -109.10373527206866 -97.50236147787027 -109.10373527206866 -5.4403921322572515</stage>
  <stage name="convolution" quantity="amplitude">0.21806653251101324 -0.10057045105851187 0.33903711792928565 0.299411733353868 -0.24609303753571315 0 -0.0004185398322284894 -1.038234437843682e-06 -3.8805544773212164e-13 -1.0382344378436818e-06 -0.0004185398322284894</stage>
  <stage name="inverse FFT" quantity="potential">31.92939833813854 34.47820088098871 15.822446273396201 3.6045239164819067 -44.6836658805649 -0.6655522876860197 -0.5852152928372778 0.16968713036553826 0.22487094764210977 -0.1125759059442649 -0.41165463815826203</stage>
  <stage name="gather" quantity="force">42.48733222029243 6.970724156230688 -28.38911017380249 51.48245921061788 10.498222408859736 0.3828921876369222 -0.202387002465986 -2.689844040512514 -0.2121924356678639 -2.0797146976559207 -0.08877188071839395</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">19846.9973641054</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-2987.420054133307</stage>
  <stage name="Lennard-Jones" quantity="energy">482.1731337540193</stage>
  <stage name="virial" quantity="pair virial">-2512.8510025126416 -2769.1349173310787 -2384.3813216465433</stage>
  <stage name="convolution" quantity="energy">23.4098961495031</stage>
  <stage name="virial" quantity="mesh virial">25.533230611011685 21.98053176267704 30.612217998039412</stage>
  <stage name="force sum" quantity="force in a step">736.9255122003485 -330.569626616694 698.7862208136721 1016.254611765155 -334.4654608604053 -20.181722454326458 11.90317940584103 6.725785574402568 -1.4543444873740556 0.33823823841132894 -10.305571108785529</stage>
  <stage name="integrator" quantity="velocity in a step">23.97019425655122 -40.43250736125767 -55.908780880293364 2.3513995317173135 -17.32597803995355 -0.23882057063741202 1.0000200869870481 0.07050433914087594 -0.09676491229862666 -0.14160793622420967 -1.015911510362966</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">517.7398919665955</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">625.5827973712497 -1381.152397576149 -669.1615121258128 994.5009234548427 1094.6397407383856 12.128499550455224 11.39766342175864 14.493049832514252 10.259541147437863 2.8532002193290675 16.75666236011105</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">289.54521329790873</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-2385.003074355687</stage>
  <stage name="printed energies" quantity="EKtot in a step">512.6652190857009</stage>
  <stage name="printed energies" quantity="EPtot in a step">-2897.668293441388</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">458.3174901020417</stage>
  <stage name="printed energies" quantity="EELEC in a step">-3355.9857835434295</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">283.62302720958473 -2384.853602730408 502.17946871236234 -2887.0330714427705 463.2940372600136 -3350.3271087027842</step>
    <step n="8">283.4643440312256 -2385.041691939701 501.8985062144087 -2886.94019815411 463.1463443882243 -3350.0865425423344</step>
    <step n="12">273.0136275172383 -2384.8170925117975 483.394595166384 -2868.2116876781815 457.53915275966995 -3325.7508404378514</step>
    <step n="16">271.446115171045 -2384.688721416496 480.6191769467987 -2865.3078983632945 448.5846385218363 -3313.892536885131</step>
    <step n="20">283.5535618238578 -2384.907415417475 502.0564741486224 -2886.9638895660974 439.1380430212728 -3326.1019325873704</step>
    <step n="24">293.0417339805713 -2384.86533891968 518.8561159110977 -2903.721454830778 431.3311296525835 -3335.0525844833614</step>
    <step n="28">292.1083338194774 -2385.062168569195 517.2034489834305 -2902.2656175526254 420.4134864783525 -3322.6791040309777</step>
    <step n="32">266.022419489778 -2384.367651838134 471.01604760122706 -2855.383699439361 406.40428692713965 -3261.7879863665007</step>
    <step n="36">277.36983514705565 -2384.730278252371 491.10764320294516 -2875.837921455316 389.3147616111807 -3265.1526830664966</step>
    <step n="40">291.13710299856166 -2384.971158127615 515.4837995514252 -2900.4549576790405 372.95753023694374 -3273.412487915984</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.00106 0.00707 0.00187 0.00565 0.00347 0.00764</step>
    <step n="8">0.00106 0.0106 0.00187 0.0097 0.00347 0.0093</step>
    <step n="12">0.00106 0.0106 0.00187 0.0097 0.00347 0.0093</step>
    <step n="16">0.00148 0.0106 0.00263 0.0097 0.00347 0.0093</step>
    <step n="20">0.00148 0.0106 0.00263 0.0097 0.00347 0.0093</step>
    <step n="24">0.00148 0.0106 0.00263 0.0097 0.00347 0.0093</step>
    <step n="28">0.00148 0.0106 0.00263 0.0097 0.00347 0.0093</step>
    <step n="32">0.00148 0.0106 0.00263 0.0097 0.00347 0.0093</step>
    <step n="36">0.00148 0.0106 0.00263 0.0097 0.00347 0.0093</step>
    <step n="40">0.00148 0.0106 0.00263 0.0097 0.00347 0.0093</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">1.07e-10 2.23e-10 1.9e-10 1.77e-10 4.48e-10 3.73e-10</step>
    <step n="8">1.07e-10 2.23e-10 1.9e-10 1.77e-10 4.48e-10 3.73e-10</step>
    <step n="12">1.21e-10 2.23e-10 2.15e-10 2.05e-10 4.48e-10 3.73e-10</step>
    <step n="16">1.21e-10 2.23e-10 2.15e-10 2.05e-10 4.48e-10 3.73e-10</step>
    <step n="20">1.21e-10 2.23e-10 2.15e-10 2.09e-10 4.48e-10 3.73e-10</step>
    <step n="24">1.21e-10 2.23e-10 2.15e-10 2.09e-10 4.48e-10 3.73e-10</step>
    <step n="28">1.49e-10 2.23e-10 2.65e-10 2.27e-10 4.48e-10 3.73e-10</step>
    <step n="32">1.49e-10 2.36e-10 2.65e-10 2.27e-10 4.48e-10 3.73e-10</step>
    <step n="36">1.49e-10 2.36e-10 2.65e-10 2.27e-10 4.48e-10 3.73e-10</step>
    <step n="40">1.49e-10 2.36e-10 2.65e-10 2.27e-10 4.48e-10 3.73e-10</step>
  </envelope>
  <conservation>1.46</conservation>
</reference>
