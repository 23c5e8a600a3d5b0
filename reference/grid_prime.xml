<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander refuses this grid; a PME with a plain DFT gives the first step's mesh energy to 3e-11 kcal/mol, and with sander's other terms the rest to the printed digit</checked>
  <input role="coordinates" xxh3-128="12f76054b20a21ed492ebb35f06fe5d9" />
  <input role="mdin" xxh3-128="8fbf973cf15229fd21a2f4633aaa6db4" />
  <input role="prmtop" xxh3-128="3af27c024b66a230879b818771a83206" />
  <pairs count="93544" checksum="12926353665512319848" />
  <stage name="exclusions" quantity="force">85.43323661013208 -59.8877329851392 125.54508106321522 116.60802118316913 -58.88138813786869 -3.230951284516862 1.3001782227081575 2.996444044931246 -0.8025800213153219 1.2326751492338635 -1.5282995671279935</stage>
  <stage name="direct Coulomb" quantity="force">651.569333703618 38.42004565566002 685.0432878900399 1030.081646381149 -436.3120604235646 -20.99014097521676 10.80538818559886 16.26215852328463 -0.43957203039087 8.320725485394327 -8.688499660939142</stage>
  <stage name="Lennard-Jones" quantity="force">243.52671194481061 -316.0726634434454 -83.41303796578052 -181.91751500978108 150.22976529216825 3.656477617770241 0 -9.842972953300793 0 -7.135447698560941 0</stage>
  <stage name="charge grid" quantity="charge">99.5871399075107 161.64281938449858 -147.8222645514814 87.8146226620826 -142.30060070392133 0 0 0 -1.0903386900508219e-05 0 0</stage>
  <stage name="FFT" quantity="amplitude">19741.63957306554 13367.909015928248 -10548.365647431296 -5066.282137014777 718.8328738873807 4.263256414560601e-14 -45.37044295138682 24.583304497999478 -7.094454045965193 11.069877735680475 55.06625702954783</stage>
  <stage name="convolution" quantity="amplitude">0.21545916876267615 -0.013078929369408358 0.3561329084941681 0.011088317229846986 -0.206822356055951 0 -9.595669848091029e-40 6.322270839940209e-156 -0 1.2249075830654213e-165 9.099903908758573e-50</stage>
  <stage name="inverse FFT" quantity="potential">72.20401997434196 -93.36639740245187 -35.48275587169912 5.194320945217934 98.14159819516904 -0.5418124452332682 -0.5842181403500656 -0.33510972426322017 0.27236983769248485 -0.4199108726202721 0.057029912139388295</stage>
  <stage name="gather" quantity="force">42.48610969508101 6.820566341449973 -28.201983090532742 51.50522769840393 10.484137750361707 0.38487600279802037 -0.2022118552285068 -2.687033791865855 -0.21118495422028957 -2.077563013878429 -0.0867057329628048</stage>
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
  <stage name="convolution" quantity="energy">23.415322314713592</stage>
  <stage name="virial" quantity="mesh virial">25.52372177947954 22.026190351023168 30.589053197965747</stage>
  <stage name="force sum" quantity="force in a step">736.9223496496257 -330.7141838422163 698.9748133984995 1016.2751089891793 -334.48114832495185 -20.17974468252 11.903261286600632 6.728589779694591 -1.453430272404359 0.340383878834184 -10.303598227507818</stage>
  <stage name="integrator" quantity="velocity in a step">23.960342841055912 -41.206717936788245 -56.13292360587265 2.6980509489207414 -17.196353725811143 -0.23899415656881848 1.0149475338781027 0.0703385854367536 -0.08181711525992226 -0.1417844142349515 -1.0009439209717914</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">517.7398919665955</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">625.5827974548465 -1381.1523516921202 -669.1615196183227 994.5009467631182 1094.6397851447825 12.128499622184385 11.397663099775977 14.493050224659832 10.25954165797974 2.8532001727432634 16.75666368035807</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">290.03337755291983</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-2384.9978383947564</stage>
  <stage name="printed energies" quantity="EKtot in a step">512.6650288814213</stage>
  <stage name="printed energies" quantity="EPtot in a step">-2897.6628672761776</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">458.3174901020417</stage>
  <stage name="printed energies" quantity="EELEC in a step">-3355.980357378219</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">284.1021240661728 -2384.8482083394433 502.18090368954967 -2887.029112028993 463.2942560507733 -3350.323368079766</step>
    <step n="8">283.94252184418065 -2385.0360203821865 501.89878968447374 -2886.9348100666602 463.1482473358632 -3350.0830574025235</step>
    <step n="12">273.4754755082976 -2384.811673873797 483.39716529433076 -2868.2088391681277 457.5437042835233 -3325.752543451651</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.00107 0.00449 0.0019 0.00389 0.00344 0.00314</step>
    <step n="8">0.00107 0.00611 0.0019 0.00611 0.00344 0.00673</step>
    <step n="12">0.00107 0.00611 0.0019 0.00611 0.00344 0.00673</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">1.11e-10 2.27e-10 1.96e-10 1.59e-10 4.39e-10 3.59e-10</step>
    <step n="8">1.11e-10 2.27e-10 1.96e-10 1.59e-10 4.39e-10 3.59e-10</step>
    <step n="12">1.11e-10 2.27e-10 1.96e-10 1.59e-10 4.39e-10 3.59e-10</step>
  </envelope>
  <conservation>0.565</conservation>
</reference>
