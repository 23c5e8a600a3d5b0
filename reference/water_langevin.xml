<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">pmecheck's and sander's means over 5,000 steps: TEMP(K) 300.82 and 298.99 (+-0.85); EPtot -2833.6 and -2834.5 (+-6.1)</checked>
  <input role="coordinates" xxh3-128="12f76054b20a21ed492ebb35f06fe5d9" />
  <input role="mdin" xxh3-128="8f9e141ec90a68e5c31998885ec5bd3f" />
  <input role="prmtop" xxh3-128="3af27c024b66a230879b818771a83206" />
  <pairs count="93544" checksum="12926353665512319848" />
  <stage name="exclusions" quantity="force">85.4325357648592 -59.887237772163964 125.54406206824935 116.60704836326116 -58.88085197931666 -3.23092486223189 1.300167043989568 2.9964195404146485 -0.8025742748046037 1.2326650685821972 -1.5282876775438246</stage>
  <stage name="direct Coulomb" quantity="force">651.5699543825881 38.41972576946313 685.0442675542763 1030.0828085440187 -436.3122380870292 -20.99015813926163 10.805400502883096 16.262168828079897 -0.439579447669289 8.320718862125597 -8.688511656827693</stage>
  <stage name="Lennard-Jones" quantity="force">243.52671194481061 -316.0726634434454 -83.41303796578052 -181.91751500978108 150.22976529216825 3.656477617770241 0 -9.842972953300793 0 -7.135447698560941 0</stage>
  <stage name="charge grid" quantity="charge">71.16425202336443 101.16250763389773 -88.54063134601994 -83.57621615123526 121.16632735130936 -0.2756913376698731 -0.28767428473055534 0.24473383504769147 0.002301774959970745 0.4141226581027756 -0.11570151536242751</stage>
  <stage name="FFT" quantity="amplitude">6101.8667629482225 10163.21628119381 -3902.2559122030025 -14039.574199777608 9784.393108710736 2.1316282072803006e-14 -5.4403921322572515 -109.10373527206866 -97.50236147787027 -109.10373527206866 -5.4403921322572515</stage>
  <stage name="convolution" quantity="amplitude">0.21806590820787478 -0.10057046034667728 0.33903687090898227 0.2994110833518246 -0.24609264429693858 0 -0.00041853286729313076 -1.0381653303925958e-06 -3.8799733280733925e-13 -1.0381653303925954e-06 -0.00041853286729313076</stage>
  <stage name="inverse FFT" quantity="potential">31.929299323026708 34.47815558562539 15.822500553369892 3.604602139938871 -44.683479831971205 -0.6655501770121925 -0.5852126039116771 0.16968492852041284 0.22486958941933208 -0.11257485634181905 -0.41165258564392604</stage>
  <stage name="gather" quantity="force">42.48712257279475 6.970541236055293 -28.389040189621934 51.48225672471036 10.497878562500757 0.3828832203554592 -0.20238816358156297 -2.6898295139879025 -0.21219068540078972 -2.079697799178562 -0.08877194082188801</stage>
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
  <stage name="convolution" quantity="energy">23.409606636229054</stage>
  <stage name="virial" quantity="mesh virial">25.532818427079473 21.980142641923315 30.61175468620309</stage>
  <stage name="force sum" quantity="force in a step">736.925512118527 -330.56639150848315 698.7871101959716 1016.2532832971178 -334.466523020095 -20.181728212069252 11.90312905067738 6.725779852504416 -1.4543947404884028 0.33823238426685676 -10.305621607807124</stage>
  <stage name="integrator" quantity="velocity in a step">25.489607662493395 0.28548806067365695 -24.436742527558632 4.1757654842079805 14.197411277966191 0.08726234324078062 -0.43153165918616276 -0.11400397288767722 1.9585502174221023 -0.4562094204649223 0.030545881932246926</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">0</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">625.6026141905849 -1379.4866243834379 -667.8739910368024 994.5755582659589 1095.9293625953817 12.14183960246198 11.339098639822694 14.485501597469165 10.343624089394739 2.84032987260878 16.799472932029847</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">346.21673903597144</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-2284.661162419112</stage>
  <stage name="printed energies" quantity="EKtot in a step">613.0071305526748</stage>
  <stage name="printed energies" quantity="EPtot in a step">-2897.6682929717867</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">458.3174901020417</stage>
  <stage name="printed energies" quantity="EELEC in a step">-3355.9857830738283</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <stage name="force sum" quantity="force at the start">736.925512118527 -330.56639150848315 698.7871101959716 1016.2532832971178 -334.466523020095 -20.181728212069252 11.90312905067738 6.725779852504416 -1.4543947404884028 0.33823238426685676 -10.305621607807124</stage>
  <stage name="integrator" quantity="velocity at the start">34.70655233101081 7.427781248356685 -2.9292440356744796 17.468476916397982 14.81505116489654 0.08746948822503464 -0.8063404616583245 -0.18848459942249338 1.0532385080628948 -0.35531789153604737 1.0658665262277263</stage>
  <stage name="thermostat" quantity="velocity factor at the start">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy at the start">0</stage>
  <stage name="barostat" quantity="cell scale at the start">1</stage>
  <stage name="integrator" quantity="position at the start">625.6069718323959 -1379.4983037 -666.8742838999999 994.4047277 1095.3485465 12.1382697 11.3567526 14.4901655 10.2634998 2.8589934 16.7982233</stage>
  <stage name="printed energies" quantity="TEMP(K) at the start">453.7418386500428</stage>
  <stage name="printed energies" quantity="PRESS at the start">0</stage>
  <stage name="printed energies" quantity="Etot at the start">-2094.2785340102528</stage>
  <stage name="printed energies" quantity="EKtot at the start">803.3897589615342</stage>
  <stage name="printed energies" quantity="EPtot at the start">-2897.6682929717867</stage>
  <stage name="printed energies" quantity="BOND at the start">0</stage>
  <stage name="printed energies" quantity="ANGLE at the start">0</stage>
  <stage name="printed energies" quantity="DIHED at the start">0</stage>
  <stage name="printed energies" quantity="1-4 NB at the start">0</stage>
  <stage name="printed energies" quantity="1-4 EEL at the start">0</stage>
  <stage name="printed energies" quantity="VDWAALS at the start">458.3174901020417</stage>
  <stage name="printed energies" quantity="EELEC at the start">-3355.9857830738283</stage>
  <stage name="printed energies" quantity="EKCMT at the start">0</stage>
  <stage name="printed energies" quantity="VIRIAL at the start">0</stage>
  <stage name="printed energies" quantity="VOLUME at the start">0</stage>
  <stage name="printed energies" quantity="Density at the start">0</stage>
  <stage name="printed energies" quantity="RESTRAINT at the start">0</stage>
  <stage name="printed energies" quantity="CMAP at the start">0</stage>
  <stage name="printed energies" quantity="RMS at the start">0</stage>
  <stage name="printed energies" quantity="GMAX at the start">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="0">453.7418386500428 -2094.2785340102446 803.3897589615342 -2897.6682929717786 458.3174901020417 -3355.98578307382</step>
    <step n="4">295.1219747254482 -2371.8037173773096 522.5393647725667 -2894.3430821498764 453.7176662465722 -3348.0607483964486</step>
    <step n="8">295.7446328517116 -2374.8426527930337 523.6418356477728 -2898.4844884408067 449.07856643224875 -3347.5630548730555</step>
    <step n="12">295.28653599488354 -2370.0174373184627 522.8307349468037 -2892.8481722652664 452.1724645770897 -3345.020636842356</step>
    <step n="16">292.3911530054103 -2354.8319630677865 517.7042051805938 -2872.5361682483804 457.72599824105816 -3330.2621664894386</step>
    <step n="20">294.6505285031279 -2358.0800202476 521.7046278480633 -2879.784648095663 458.89947874235514 -3338.6841268380185</step>
    <step n="24">284.9711394684702 -2365.6191025909375 504.56641981641167 -2870.1855224073493 458.5624657913194 -3328.7479881986687</step>
    <step n="28">288.44276874328847 -2363.1174060179032 510.7132442190235 -2873.830650236927 452.87982875613 -3326.7104789930568</step>
    <step n="32">285.7529586596792 -2355.1868184261675 505.95069932972615 -2861.137517755894 442.25897281342907 -3303.396490569323</step>
    <step n="36">280.22702807847037 -2356.27519241373 496.1665541186878 -2852.4417465324177 426.3725075959498 -3278.8142541283673</step>
    <step n="40">302.94991474562005 -2355.4740670102965 536.3994197868491 -2891.8734867971457 420.19486325021865 -3312.068350047364</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="0">0.00057 0.0051 0.00101 0.00481 0.0037 0.00677</step>
    <step n="4">0.000668 0.0051 0.00118 0.00481 0.0037 0.00677</step>
    <step n="8">0.000794 0.0051 0.00141 0.00481 0.0245 0.0269</step>
    <step n="12">0.000794 0.0051 0.00141 0.00481 0.0245 0.0269</step>
    <step n="16">0.000891 0.00579 0.00158 0.005 0.0245 0.0269</step>
    <step n="20">0.000907 0.0068 0.00161 0.00734 0.0245 0.0269</step>
    <step n="24">0.000907 0.0087 0.00161 0.0085 0.0245 0.0269</step>
    <step n="28">0.000992 0.0087 0.00176 0.0085 0.0245 0.0269</step>
    <step n="32">0.000992 0.0087 0.00176 0.0085 0.0245 0.0269</step>
    <step n="36">0.000992 0.0087 0.00176 0.0085 0.0245 0.0269</step>
    <step n="40">0.000992 0.0087 0.00176 0.0085 0.0245 0.0269</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="0">6.14e-11 1e-09 1.08e-10 1e-09 5.21e-10 9.5e-10</step>
    <step n="4">1.01e-10 1e-09 1.78e-10 1e-09 5.21e-10 9.5e-10</step>
    <step n="8">1.01e-10 1e-09 1.78e-10 1e-09 5.21e-10 9.5e-10</step>
    <step n="12">1.06e-10 1e-09 1.89e-10 1e-09 5.21e-10 9.5e-10</step>
    <step n="16">1.14e-10 1e-09 2.01e-10 1e-09 5.21e-10 9.5e-10</step>
    <step n="20">1.14e-10 1e-09 2.01e-10 1e-09 5.21e-10 9.5e-10</step>
    <step n="24">1.14e-10 1e-09 2.01e-10 1e-09 5.21e-10 9.5e-10</step>
    <step n="28">1.14e-10 1e-09 2.01e-10 1e-09 5.21e-10 9.5e-10</step>
    <step n="32">1.14e-10 1e-09 2.01e-10 1e-09 5.21e-10 9.5e-10</step>
    <step n="36">1.14e-10 1e-09 2.01e-10 1e-09 5.21e-10 9.5e-10</step>
    <step n="40">1.14e-10 1e-09 2.01e-10 1e-09 5.21e-10 9.5e-10</step>
  </envelope>
</reference>
