<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 7 of 7 printed steps to 4.9e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="f42176db4aa6eb7e48ffa08d85c2a760" />
  <input role="mdin" xxh3-128="b482c1310f68d455c02b8714db8e525e" />
  <input role="prmtop" xxh3-128="735300259c988d2909eca11e2e4eb45d" />
  <pairs count="218631" checksum="8412336016947009895" />
  <stage name="bonds" quantity="force">68.11857151201716 -14.701205589012217 -176.68316134630763 -64.43055232670453 11.457802250478203 -2.602358955249421e-05 -1.7979360350255317e-05 0.00010288561774443295 1.5463124143334343e-05 1.7568255304642836e-05 -2.7793812970627866e-06</stage>
  <stage name="angles" quantity="force">85.16700846629709 -150.39281572292296 -143.68222646823972 179.43798727011975 -57.4630396606024 0.5211243623617283 0 0 0 0 0</stage>
  <stage name="dihedrals" quantity="force">15.645405935716491 -12.005871940999528 -25.19954810701991 -10.826585271100484 13.29066642672904 0.007270890001721381 0 0 0 0 0</stage>
  <stage name="1-4 Lennard-Jones" quantity="force">13.724605224771548 -11.083298506863727 6.233024895806044 12.73054687629719 -3.1119313773654187 -0.7327684197035229 0 0 0 0 0</stage>
  <stage name="1-4 Coulomb" quantity="force">28.426994209810346 -10.651475711846027 31.046986354373075 5.155609030166393 28.10256828747823 3.0877058928279366 0 0 0 0 0</stage>
  <stage name="exclusions" quantity="force">186.8602847614414 112.79979909531228 190.18874044788197 203.47547383971852 7.665142127751295 -0.8829517099907184 -0.40212071824926743 0.170119281283438 0.21817013959518006 -5.257582810702495 4.7471565715097475</stage>
  <stage name="direct Coulomb" quantity="force">912.4274339274664 -234.5376277118056 687.225752429809 253.3309255211483 -69.2598182252786 -0.5161984264021524 -3.792504053115178 1.3661289298763177 0.17757337481119628 -14.517157421902118 31.09898198548764</stage>
  <stage name="Lennard-Jones" quantity="force">343.9019509347566 -83.05485299052864 347.87794850036096 -301.54043650166835 261.0058816739304 0.06479954873879977 0 0 0 1.7046321573669057 -15.440415213737545</stage>
  <stage name="charge grid" quantity="charge">47.172560610804176 19.070606714342553 -53.71053638332403 -0.49636879108609666 -30.330580333065864 0.005637803791285777 0.1854645747683178 0.042823569695603796 -0.11509609304813848 -0.007983694592120833 0.08647592410883224</stage>
  <stage name="FFT" quantity="amplitude">4845.878768063485 -4616.135020400274 -2137.194628770539 -4402.07851770151 7228.106986820897 2.2382096176443156e-13 35.538069862663356 27.033833483431888 -1.5495138472727326 -1.0661288360473886 1.4986488617966334</stage>
  <stage name="convolution" quantity="amplitude">0.3231490669510203 0.34090016444912463 0.4297957473721795 0.16559595746684524 0.29476590483935 0 1.8732437464596364e-05 1.0417463851290327e-06 -5.471540391249444e-15 -1.5747422138511606e-08 2.5601274746101424e-07</stage>
  <stage name="inverse FFT" quantity="potential">56.757357358689944 14.340066995648964 35.647809068147566 68.71164976950307 32.6133277318449 -0.2754967246855551 0.029234459676218447 -0.715961625702346 -0.19161908119828117 -0.4330220098513151 0.3019052442671361</stage>
  <stage name="gather" quantity="force">91.15492197301609 -190.74628652990214 72.38988669740863 -24.6003781475995 8.308106928547357 0.1691281580317414 0.45188489612363913 -1.1916488293480776 -0.8572581642298022 2.2950477683101713 0.5929998775825885</stage>
  <stage name="bonds" quantity="energy">1.833391349227488</stage>
  <stage name="angles" quantity="energy">6.383348876656741</stage>
  <stage name="dihedrals" quantity="energy">11.17254157390634</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">3.402052132093646</stage>
  <stage name="1-4 Coulomb" quantity="energy">47.66171630630683</stage>
  <stage name="exclusions" quantity="energy">52273.22559375104</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-6314.736716744704</stage>
  <stage name="Lennard-Jones" quantity="energy">975.4949837219904</stage>
  <stage name="virial" quantity="pair virial">-4947.528650367527 -4917.969051025291 -5616.274868644387</stage>
  <stage name="convolution" quantity="energy">112.04617608580752</stage>
  <stage name="virial" quantity="mesh virial">145.627741695334 143.94317474114942 123.21753922280588</stage>
  <stage name="force sum" quantity="force in a step">1100.871986921959 -594.3742380108599 989.3988930576386 252.73021752017235 199.99418853271303 1.7180746973127166 -3.74272810828507 0.34471238120420367 -0.4615087616625475 -15.775012992356142 20.998730555235916</stage>
  <stage name="integrator" quantity="velocity in a step">6.8660040957287665 -5.728002190847395 3.841900495442195 -7.834603264518005 -7.678116530075214 0.017432151752743853 -0.037974952110600736 0.0034975653559186433 -0.004682619900698118 -0.010083684086207651 0.013422782297104705</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1.069432130076949</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">62.685961627629055</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">1277.136148818499 -2772.597908242407 303.5289713373171 -1238.2011635048877 805.0473211631886 10.273590887332052 3.810063511177289 11.815162071349677 25.328172008504968 12.551575869121008 5.791261881505943</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">1.040329548141637</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-6627.20890213134</stage>
  <stage name="printed energies" quantity="EKtot in a step">6.521405813489533</stage>
  <stage name="printed energies" quantity="EPtot in a step">-6633.73030794483</stage>
  <stage name="printed energies" quantity="BOND in a step">1.833391349227488</stage>
  <stage name="printed energies" quantity="ANGLE in a step">6.383348876656741</stage>
  <stage name="printed energies" quantity="DIHED in a step">11.17254157390634</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">3.402052132093646</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">47.66171630630683</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">918.8643825606235</stage>
  <stage name="printed energies" quantity="EELEC in a step">-7623.047740743645</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <stage name="force sum" quantity="force at the start">1100.871986921959 -594.3742380108599 989.3988930576386 252.73021752017235 199.99418853271303 1.7180746973127166 -3.74272810828507 0.34471238120420367 -0.4615087616625475 -15.775012992356142 20.998730555235916</stage>
  <stage name="integrator" quantity="velocity at the start">3.4330020478643832 2.8640010954236974 -1.9209502477210978 3.9173016322590026 3.839058265037607 -0.008716075876371927 0.018987476055300368 -0.0017487826779593217 0.0023413099503490596 0.005041842043103826 -0.006711391148552353</stage>
  <stage name="thermostat" quantity="velocity factor at the start">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy at the start">6.521405813489533</stage>
  <stage name="barostat" quantity="cell scale at the start">1</stage>
  <stage name="integrator" quantity="position at the start">1277.1315584850652 -2772.5393251 303.4896783 -1238.1210351 805.1258491 10.2734126 3.8104519 11.8151263 25.3282199 12.551679 5.7911246</stage>
  <stage name="printed energies" quantity="TEMP(K) at the start">0</stage>
  <stage name="printed energies" quantity="PRESS at the start">0</stage>
  <stage name="printed energies" quantity="Etot at the start">-6633.73030794483</stage>
  <stage name="printed energies" quantity="EKtot at the start">0</stage>
  <stage name="printed energies" quantity="EPtot at the start">-6633.73030794483</stage>
  <stage name="printed energies" quantity="BOND at the start">1.833391349227488</stage>
  <stage name="printed energies" quantity="ANGLE at the start">6.383348876656741</stage>
  <stage name="printed energies" quantity="DIHED at the start">11.17254157390634</stage>
  <stage name="printed energies" quantity="1-4 NB at the start">3.402052132093646</stage>
  <stage name="printed energies" quantity="1-4 EEL at the start">47.66171630630683</stage>
  <stage name="printed energies" quantity="VDWAALS at the start">918.8643825606235</stage>
  <stage name="printed energies" quantity="EELEC at the start">-7623.047740743645</stage>
  <stage name="printed energies" quantity="EKCMT at the start">0</stage>
  <stage name="printed energies" quantity="VIRIAL at the start">0</stage>
  <stage name="printed energies" quantity="VOLUME at the start">0</stage>
  <stage name="printed energies" quantity="Density at the start">0</stage>
  <stage name="printed energies" quantity="RESTRAINT at the start">0</stage>
  <stage name="printed energies" quantity="CMAP at the start">0</stage>
  <stage name="printed energies" quantity="RMS at the start">0</stage>
  <stage name="printed energies" quantity="GMAX at the start">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,BOND,ANGLE,DIHED,1-4 NB,1-4 EEL,VDWAALS,EELEC">
    <step n="0">0 -6633.730307944838 0 -6633.730307944838 1.8333913492274883 6.383348876656741 11.172541573906342 3.4020521320936457 47.661716306306836 918.8643825606246 -7623.047740743654</step>
    <step n="5">41.17614632036017 -6626.167583468201 258.1166328211737 -6884.284216289375 124.83940224913557 5.039195621084816 11.103447435025496 3.343075549841495 47.751811234222785 914.9972352326151 -7991.3583836113</step>
    <step n="10">88.85038439601617 -6620.294642979579 556.9671786848761 -7177.261821664455 638.7279010802221 2.316225606512632 10.84634932841866 3.166046871813293 48.00262765489418 904.0457993553326 -8784.366771561648</step>
    <step n="15">61.65783391437967 -6610.8313619556275 386.508061079953 -6997.339423035581 1588.0401299491523 2.6280111920706046 10.46538957545989 3.006059575773442 48.10742370276654 892.67115618166 -9542.257593212464</step>
    <step n="20">107.71336947005932 -6604.250830786403 675.211614538277 -7279.46244532468 1341.0926754158843 4.5655402620528065 10.091697366520531 2.9377649960930867 47.80175621295995 878.9552613226347 -9564.907140900825</step>
    <step n="25">163.7025023743103 -6600.3799384924805 1026.1848782182872 -7626.564816710767 374.699975600395 4.481427331856148 9.903773108978646 2.9539579666946327 47.07590914371016 861.5021558090435 -8927.182015671446</step>
    <step n="30">126.37331830278876 -6592.079052009995 792.1832981884769 -7384.262350198473 176.21641377788148 3.4915675674970994 9.928079367229223 3.012696581985214 46.16713474271328 845.059557131018 -8468.137799366797</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,BOND,ANGLE,DIHED,1-4 NB,1-4 EEL,VDWAALS,EELEC">
    <step n="0">0.000433 0.01 0.00272 0.0096 0.00728 0.000708 0.000222 0.000175 0.000381 0.00415 0.0128</step>
    <step n="5">0.00121 0.0166 0.00758 0.0168 0.00728 0.000708 0.000222 0.000175 0.000381 0.00415 0.0146</step>
    <step n="10">0.00121 0.0166 0.00758 0.0168 0.0156 0.000708 0.000222 0.000175 0.000381 0.00415 0.0146</step>
    <step n="15">0.00121 0.0166 0.00758 0.0168 0.0156 0.000854 0.000222 0.000175 0.000381 0.00415 0.0146</step>
    <step n="20">0.00122 0.0166 0.00765 0.0168 0.0156 0.000854 0.000222 0.000175 0.000381 0.00415 0.0146</step>
    <step n="25">0.00122 0.0166 0.00765 0.0168 0.0156 0.000854 0.000222 0.000175 0.000381 0.00415 0.0157</step>
    <step n="30">0.00122 0.0166 0.00765 0.0168 0.0156 0.000854 0.000222 0.000175 0.000381 0.00415 0.0157</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,BOND,ANGLE,DIHED,1-4 NB,1-4 EEL,VDWAALS,EELEC">
    <step n="0">1.39e-10 1.76e-09 8.74e-10 1.59e-09 1.17e-09 2.28e-10 1.94e-11 4.54e-11 7.21e-11 9.98e-10 1.77e-09</step>
    <step n="5">2.88e-10 1.84e-09 1.8e-09 1.59e-09 1.17e-09 2.28e-10 1.94e-11 4.54e-11 9.78e-11 9.98e-10 1.77e-09</step>
    <step n="10">2.88e-10 1.84e-09 1.8e-09 1.59e-09 3.02e-09 2.28e-10 1.94e-11 4.54e-11 9.78e-11 9.98e-10 1.89e-09</step>
    <step n="15">2.88e-10 1.84e-09 1.8e-09 1.59e-09 3.02e-09 2.28e-10 1.94e-11 4.54e-11 9.78e-11 9.98e-10 1.89e-09</step>
    <step n="20">2.88e-10 1.86e-09 1.8e-09 1.59e-09 3.02e-09 2.28e-10 1.94e-11 4.54e-11 9.78e-11 9.98e-10 1.89e-09</step>
    <step n="25">2.88e-10 1.86e-09 1.8e-09 1.59e-09 3.02e-09 2.28e-10 1.94e-11 4.54e-11 9.78e-11 9.98e-10 2.22e-09</step>
    <step n="30">2.88e-10 1.86e-09 1.8e-09 1.59e-09 3.02e-09 2.28e-10 1.94e-11 4.54e-11 9.78e-11 9.98e-10 2.22e-09</step>
  </envelope>
</reference>
