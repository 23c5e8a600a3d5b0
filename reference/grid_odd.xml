<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <input role="coordinates" xxh3-128="12f76054b20a21ed492ebb35f06fe5d9" />
  <input role="mdin" xxh3-128="00b876f16ec7aae2572b80ec9475152a" />
  <input role="prmtop" xxh3-128="3af27c024b66a230879b818771a83206" />
  <pairs count="93544" checksum="12926353665512319848" />
  <stage name="exclusions" quantity="force">85.4325357648592 -59.887237772163964 125.54406206824935 116.60704836326116 -58.88085197931666 -3.23092486223189 1.300167043989568 2.9964195404146485 -0.8025742748046037 1.2326650685821972 -1.5282876775438246</stage>
  <stage name="direct Coulomb" quantity="force">651.5699543825881 38.41972576946313 685.0442675542763 1030.0828085440187 -436.3122380870292 -20.99015813926163 10.805400502883096 16.262168828079897 -0.439579447669289 8.320718862125597 -8.688511656827693</stage>
  <stage name="Lennard-Jones" quantity="force">243.52671194481061 -316.0726634434454 -83.41303796578052 -181.91751500978108 150.22976529216825 3.656477617770241 0 -9.842972953300793 0 -7.135447698560941 0</stage>
  <stage name="charge grid" quantity="charge">71.38764664158293 -49.12152182936722 -17.530722043223484 -103.2003979581403 -4.3436414775679175 -4.4631232892195e-05 -1.8992854660957266 -0.010276800203349097 0.2816427335696483 0.5703784534340341 0.19265289163071286</stage>
  <stage name="FFT" quantity="amplitude">9119.007090365756 -8214.398303178472 -4765.913438214227 4776.382511439415 -839.3546967814545 2.1316282072803006e-14 3.581002153798707 13.847961508412508 -1.3239285733576782 13.847961508412508 0.5705055901360341</stage>
  <stage name="convolution" quantity="amplitude">0.21646404627251137 -0.34970807965487083 0.3651955874214808 0.2576728218251175 -0.10024669082265489 0 2.4869393207493215e-23 9.748230296545877e-21 -1.4154855643323257e-57 9.74823029654587e-21 2.7507841304677206e-25</stage>
  <stage name="inverse FFT" quantity="potential">47.02045856954204 -27.31184689037824 14.209982108314545 -25.266992273036685 43.409987413318724 -0.5724531321784421 -0.3157519317341382 0.0700950245756736 0.29524418527199303 -0.050151630862209556 -0.2510180485036793</stage>
  <stage name="gather" quantity="force">42.48626073361889 6.706553684613829 -28.07907997042024 51.38895219718299 10.408862457950079 0.3848616396699945 -0.20470016652623585 -2.6898362131574824 -0.2123110927624152 -2.0768520959502057 -0.08680238565784035</stage>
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
  <stage name="convolution" quantity="energy">23.403150539780952</stage>
  <stage name="virial" quantity="mesh virial">25.533006732808904 21.94956255184884 30.59143688118384</stage>
  <stage name="force sum" quantity="force in a step">736.9226843053901 -330.83430714360645 699.0956623465164 1016.1619828899679 -334.554039457968 -20.179731542740257 11.900869627193797 6.725791403349298 -1.4544625683889394 0.3410963375096756 -10.303599473181988</stage>
  <stage name="integrator" quantity="velocity in a step">23.960393191660515 -41.20987993679955 -56.13181195492674 2.6978183081986646 -17.19734806787768 -0.2389988680098964 1.0148481219913135 0.07032895214672297 -0.08184562621993532 -0.14177991240830354 -1.000919904633201</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">517.7398919665955</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">625.5827967096769 -1381.1524810495405 -669.1614741406826 994.5009372457863 1094.6397444662484 12.12849942943933 11.397659032835689 14.493049830561937 10.259540491596367 2.8532003569129913 16.75666466286648</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">290.0336037501524</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-2385.0093203590013</stage>
  <stage name="printed energies" quantity="EKtot in a step">512.6654287092334</stage>
  <stage name="printed energies" quantity="EPtot in a step">-2897.6747490682346</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">458.3174901020417</stage>
  <stage name="printed energies" quantity="EELEC in a step">-3355.992239170276</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">284.10334311120897 -2384.8599738807407 502.183058482091 -2887.0430323628316 463.2942388003552 -3350.337271163187</step>
    <step n="8">283.9411469658515 -2385.049133018305 501.89635943991266 -2886.9454924582174 463.1460021457706 -3350.091494603988</step>
    <step n="12">273.46829029986094 -2384.8236857122347 483.38446466958965 -2868.2081503818245 457.5371798033583 -3325.745330185183</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.000963 0.00545 0.0017 0.00523 0.00297 0.00631</step>
    <step n="8">0.000963 0.00545 0.0017 0.00523 0.00297 0.00631</step>
    <step n="12">0.000963 0.00545 0.0017 0.00523 0.00297 0.00631</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">1.11e-10 2.32e-10 1.96e-10 1.64e-10 4.43e-10 3.77e-10</step>
    <step n="8">1.11e-10 2.32e-10 1.96e-10 1.64e-10 4.43e-10 3.77e-10</step>
    <step n="12">1.11e-10 2.32e-10 1.96e-10 1.64e-10 4.43e-10 3.77e-10</step>
  </envelope>
  <conservation>0.567</conservation>
</reference>
