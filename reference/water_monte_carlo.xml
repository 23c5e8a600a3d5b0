<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">pmecheck's and sander's means over 5,000 steps: TEMP(K) 300.12 and 299.08 (+-1); EPtot -2848.7 and -2843.8 (+-9.2); Density 0.9989 and 0.9893 (+-0.0053)</checked>
  <input role="coordinates" xxh3-128="12f76054b20a21ed492ebb35f06fe5d9" />
  <input role="mdin" xxh3-128="cac3cee609b8de934447d2bfcf589cb0" />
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
  <stage name="integrator" quantity="velocity in a step">23.669212426197664 -41.77632980059173 -57.86575628930587 -11.680445800709577 -8.821971026686446 -0.214594936568452 0.8202376475376593 0.007955947506995645 -0.20485775459476613 -0.21543024885737663 -1.0359470488486369</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">517.7398919665955</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">625.5804647286743 -1381.2073733521422 -669.2415719897955 993.926880662293 1094.9876396652983 12.129490621144985 11.390308522160765 14.490490977812511 10.255119069259528 2.850180148519245 16.7558427062316</stage>
  <stage name="barostat" quantity="Monte Carlo move in a step">0 0 0.02 0 0 0</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">286.72615603348675</stage>
  <stage name="printed energies" quantity="PRESS in a step">260.6634132875626</stage>
  <stage name="printed energies" quantity="Etot in a step">-2389.9944622555186</stage>
  <stage name="printed energies" quantity="EKtot in a step">507.67383071626836</stage>
  <stage name="printed energies" quantity="EPtot in a step">-2897.6682929717867</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">458.3174901020417</stage>
  <stage name="printed energies" quantity="EELEC in a step">-3355.9857830738283</stage>
  <stage name="printed energies" quantity="EKCMT in a step">254.96227075255104</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">204.3264837966368</stage>
  <stage name="printed energies" quantity="VOLUME in a step">8997.04</stage>
  <stage name="printed energies" quantity="Density in a step">0.9875782923782135</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <stage name="force sum" quantity="force as a volume is proposed">736.925512118527 -330.56639150848315 698.7871101959716 1016.2532832971178 -334.466523020095 -20.181728212069252 11.90312905067738 6.725779852504416 -1.4543947404884028 0.33823238426685676 -10.305621607807124</stage>
  <stage name="integrator" quantity="velocity as a volume is proposed">24.03489198145536 -42.5918462 -46.455734 -2.4434788000000007 -17.9877954 -0.2513576 0.9506725 0.0839735 -0.0727688 -0.1374007 -0.9001828</stage>
  <stage name="thermostat" quantity="velocity factor as a volume is proposed">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy as a volume is proposed">517.7398919665955</stage>
  <stage name="barostat" quantity="cell scale as a volume is proposed">0.9968755631020009</stage>
  <stage name="integrator" quantity="position as a volume is proposed">623.6510776069011 -1375.2058946105374 -664.7687031392425 991.3285051486548 1091.8350121383269 12.100180483373476 11.32323401193631 14.445043950768937 10.232158383055062 2.850123209260314 16.745530058430905</stage>
  <stage name="barostat" quantity="Monte Carlo move as a volume is proposed">0 -2897.6682929717867 0.02 1 0 0</stage>
  <stage name="printed energies" quantity="TEMP(K) as a volume is proposed">0</stage>
  <stage name="printed energies" quantity="PRESS as a volume is proposed">20475.51532672599</stage>
  <stage name="printed energies" quantity="Etot as a volume is proposed">-2897.6682929717867</stage>
  <stage name="printed energies" quantity="EKtot as a volume is proposed">0</stage>
  <stage name="printed energies" quantity="EPtot as a volume is proposed">-2897.6682929717867</stage>
  <stage name="printed energies" quantity="BOND as a volume is proposed">0</stage>
  <stage name="printed energies" quantity="ANGLE as a volume is proposed">0</stage>
  <stage name="printed energies" quantity="DIHED as a volume is proposed">0</stage>
  <stage name="printed energies" quantity="1-4 NB as a volume is proposed">0</stage>
  <stage name="printed energies" quantity="1-4 EEL as a volume is proposed">0</stage>
  <stage name="printed energies" quantity="VDWAALS as a volume is proposed">458.3174901020417</stage>
  <stage name="printed energies" quantity="EELEC as a volume is proposed">-3355.9857830738283</stage>
  <stage name="printed energies" quantity="EKCMT as a volume is proposed">254.96227075255104</stage>
  <stage name="printed energies" quantity="VIRIAL as a volume is proposed">-3722.5573159831138</stage>
  <stage name="printed energies" quantity="VOLUME as a volume is proposed">8997.04</stage>
  <stage name="printed energies" quantity="Density as a volume is proposed">0.9875782923782135</stage>
  <stage name="printed energies" quantity="RESTRAINT as a volume is proposed">0</stage>
  <stage name="printed energies" quantity="CMAP as a volume is proposed">0</stage>
  <stage name="printed energies" quantity="RMS as a volume is proposed">0</stage>
  <stage name="printed energies" quantity="GMAX as a volume is proposed">0</stage>
  <stage name="force sum" quantity="force as a volume is judged">736.925512118527 -330.56639150848315 698.7871101959716 1016.2532832971178 -334.466523020095 -20.181728212069252 11.90312905067738 6.725779852504416 -1.4543947404884028 0.33823238426685676 -10.305621607807124</stage>
  <stage name="integrator" quantity="velocity as a volume is judged">24.03489198145536 -42.5918462 -46.455734 -2.4434788000000007 -17.9877954 -0.2513576 0.9506725 0.0839735 -0.0727688 -0.1374007 -0.9001828</stage>
  <stage name="thermostat" quantity="velocity factor as a volume is judged">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy as a volume is judged">517.7398919665955</stage>
  <stage name="barostat" quantity="cell scale as a volume is judged">1</stage>
  <stage name="integrator" quantity="position as a volume is judged">625.6069718323959 -1379.4983037 -666.8742839 994.4047277 1095.3485464999999 12.1382697 11.3567526 14.4901655 10.2634998 2.8589934 16.7982233</stage>
  <stage name="barostat" quantity="Monte Carlo move as a volume is judged">-0.348855124021289 -2897.6682929717867 0.02 1 1 0</stage>
  <stage name="printed energies" quantity="TEMP(K) as a volume is judged">0</stage>
  <stage name="printed energies" quantity="PRESS as a volume is judged">20665.1365557301</stage>
  <stage name="printed energies" quantity="Etot as a volume is judged">-2897.893303929945</stage>
  <stage name="printed energies" quantity="EKtot as a volume is judged">0</stage>
  <stage name="printed energies" quantity="EPtot as a volume is judged">-2897.893303929945</stage>
  <stage name="printed energies" quantity="BOND as a volume is judged">0</stage>
  <stage name="printed energies" quantity="ANGLE as a volume is judged">0</stage>
  <stage name="printed energies" quantity="DIHED as a volume is judged">0</stage>
  <stage name="printed energies" quantity="1-4 NB as a volume is judged">0</stage>
  <stage name="printed energies" quantity="1-4 EEL as a volume is judged">0</stage>
  <stage name="printed energies" quantity="VDWAALS as a volume is judged">458.09247914388345</stage>
  <stage name="printed energies" quantity="EELEC as a volume is judged">-3355.9857830738283</stage>
  <stage name="printed energies" quantity="EKCMT as a volume is judged">254.96227075255104</stage>
  <stage name="printed energies" quantity="VIRIAL as a volume is judged">-3721.882283108639</stage>
  <stage name="printed energies" quantity="VOLUME as a volume is judged">8912.971164506804</stage>
  <stage name="printed energies" quantity="Density as a volume is judged">0.9968933182507549</stage>
  <stage name="printed energies" quantity="RESTRAINT as a volume is judged">0</stage>
  <stage name="printed energies" quantity="CMAP as a volume is judged">0</stage>
  <stage name="printed energies" quantity="RMS as a volume is judged">0</stage>
  <stage name="printed energies" quantity="GMAX as a volume is judged">0</stage>
  <trajectory terms="TEMP(K),PRESS,Etot,EKtot,EPtot,VDWAALS,EELEC,EKCMT,VIRIAL,VOLUME,Density">
    <step n="6">281.07926934945266 -470.4106268771534 -2392.4636849468134 497.6755221065388 -2890.139207053352 433.8628064933014 -3324.0020135466534 248.10743434751078 340.2507282861633 9072.119755171203 0.9794052150373984</step>
    <step n="12">280.27852082780856 291.26287045686234 -2371.940571151532 496.2577265518982 -2868.19829770343 454.1207599670348 -3322.3190576704646 250.17725986688055 193.4379162305253 9022.38484028017 0.9848040797362585</step>
    <step n="18">290.46226498888535 176.57959104127795 -2355.308814813473 514.2889396118064 -2869.597754425279 450.1779381771007 -3319.77569260238 246.16673671915626 211.76822214178233 9022.38484028017 0.9848040797362585</step>
    <step n="24">287.30388309347285 125.84000985264295 -2368.0391297401443 508.6967471941684 -2876.7358769343127 450.0377048226523 -3326.773581756965 241.02702901934953 216.58296117837986 8996.568727147216 0.9876300253058787</step>
    <step n="30">285.9805271452607 666.9081900712278 -2354.3627830349487 506.3536293115028 -2860.7164123464518 461.72479136741117 -3322.441203713863 238.4946329150502 109.83059632856839 8935.38535093545 0.9943926367684051</step>
    <step n="36">288.03357838272495 460.084719598683 -2340.09719727348 509.9887367631527 -2850.085934036633 445.7717408908296 -3295.8576749274625 251.08267958033775 162.32030107512878 8935.38535093545 0.9943926367684051</step>
    <step n="42">291.0377524360808 -337.87116748212344 -2345.8157961767765 515.3078906586468 -2861.1236868354235 421.7101465044308 -3282.833833339854 241.34689155608675 306.8840356244583 8983.768347981442 0.9890372342086171</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),PRESS,Etot,EKtot,EPtot,VDWAALS,EELEC,EKCMT,VIRIAL">
    <step n="6">0.0011 0.127 0.00844 0.00195 0.0088 0.00336 0.00818 0.00128 0.0249</step>
    <step n="12">0.0011 0.127 0.00848 0.00195 0.0088 0.00336 0.00818 0.00128 0.0249</step>
    <step n="18">0.0011 0.127 0.0105 0.00195 0.0113 0.00336 0.0113 0.00128 0.0249</step>
    <step n="24">0.0011 0.127 0.0105 0.00195 0.0113 0.00336 0.0113 0.00128 0.0249</step>
    <step n="30">0.0011 0.127 0.0105 0.00195 0.0113 0.00336 0.0113 0.00128 0.0249</step>
    <step n="36">0.0011 0.188 0.0105 0.00195 0.0113 0.00474 0.0113 0.00128 0.0362</step>
    <step n="42">0.0011 0.188 0.0105 0.00195 0.0113 0.00474 0.0113 0.00128 0.0362</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),PRESS,Etot,EKtot,EPtot,VDWAALS,EELEC,EKCMT,VIRIAL">
    <step n="6">1.11e-10 9.93e-09 1.77e-10 1.98e-10 1.91e-10 3.69e-10 2.68e-10 1.12e-10 1.9e-09</step>
    <step n="12">1.11e-10 9.93e-09 1.77e-10 1.98e-10 1.91e-10 3.69e-10 3.05e-10 1.12e-10 1.9e-09</step>
    <step n="18">1.11e-10 9.93e-09 1.77e-10 1.98e-10 2.32e-10 3.69e-10 3.05e-10 1.12e-10 1.9e-09</step>
    <step n="24">1.11e-10 9.93e-09 1.77e-10 1.98e-10 2.32e-10 3.69e-10 3.05e-10 1.12e-10 1.9e-09</step>
    <step n="30">1.11e-10 9.93e-09 1.77e-10 1.98e-10 2.32e-10 3.69e-10 3.05e-10 1.12e-10 1.9e-09</step>
    <step n="36">1.11e-10 9.93e-09 1.77e-10 1.98e-10 2.32e-10 3.69e-10 3.05e-10 1.28e-10 1.9e-09</step>
    <step n="42">1.11e-10 9.93e-09 1.77e-10 1.98e-10 2.32e-10 3.69e-10 3.05e-10 1.28e-10 1.9e-09</step>
  </envelope>
</reference>
