<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 3 of 3 printed steps to 4.9e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="ea7a41d7b017ba611e3a8f5202c9e743" />
  <input role="mdin" xxh3-128="dc4604affc73c11c5799524ee8c6bfa6" />
  <input role="prmtop" xxh3-128="23fbd9a2d756ac13cf68ffe1eea480c3" />
  <pairs count="13660" checksum="494491625495541468" />
  <stage name="exclusions" quantity="force">46.3038286670993 -9.883463426487062 -89.34729090380304 -32.31451528586051 2.861606900856842 0 -1.433028433132138 1.4614625359366187 3.3953999116355558 0.7327427305266336 1.878360794981556</stage>
  <stage name="direct Coulomb" quantity="force">338.1414813863033 274.31955090962674 -789.7371143728922 -99.40246824963792 -185.4426312049382 -3.724797003603871 1.0809898138618128 0.38293481934522955 26.04004138559738 2.056715023838191 16.28594621866133</stage>
  <stage name="Lennard-Jones" quantity="force">133.9786375785808 -21.466928331236044 36.19321273178121 -98.62724127155325 59.91070331321925 14.345427265175768 0 0 -9.757817806870262 0 0</stage>
  <stage name="charge grid" quantity="charge">37.10406712592756 72.13053932839095 44.2217728178568 40.59513766347634 67.52466402664068 0 0.46396024875810365 -0.4490559946672285 0 0 0</stage>
  <stage name="FFT" quantity="amplitude">3161.922285772409 3524.4787903860756 1739.0737307961156 -1774.14291924985 -3261.9438463942834 -4.263256414560601e-14 -0.7225372496372398 -30.57201948840587 72.08966519349313 -30.57201948840587 -0.7225372496372398</stage>
  <stage name="convolution" quantity="amplitude">0.7533299654610754 -0.2345383829978116 -0.437274894533346 1.7342969403312478 0.130336436303368 -0 -0.00018356681519105696 -2.1746847616163948e-05 3.884630838878916e-09 -2.1746847616163948e-05 -0.00018356681519105696</stage>
  <stage name="inverse FFT" quantity="potential">98.11311764064595 -23.88583703567691 -45.14806396130076 -20.268185128866055 81.03823887091829 0.8044445591226465 0.8332482617276286 0.046215784774924384 0.4189897667968458 0.6783220420716121 0.6894382235501995</stage>
  <stage name="gather" quantity="force">75.62909677554352 126.65248989939147 54.9951455116113 28.559694397783595 -74.66642265948288 -2.6995477475507133 0.4885569135599499 -2.4862062824158038 9.09993932048034 -3.253204835136573 -0.4166768186754847</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">5867.020791763105</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-823.2894490785313</stage>
  <stage name="Lennard-Jones" quantity="energy">139.8933458394152</stage>
  <stage name="virial" quantity="pair virial">-528.5866570764672 -627.6210061893696 -770.9054638608864</stage>
  <stage name="convolution" quantity="energy">83.99755073062673</stage>
  <stage name="virial" quantity="mesh virial">22.76241694922859 32.913122905051765 25.589693511383572</stage>
  <stage name="force sum" quantity="force in a step">373.73209148818484 369.6200385755965 -787.8969848194666 -201.7843487835123 -197.3343432156541 7.921130815273907 0.1367702678734739 -0.6415569535501064 28.7774974570089 -0.4638124346058614 17.747678496220125</stage>
  <stage name="integrator" quantity="velocity in a step">12.555932752488019 4.791319424655743 0.6072250354187937 24.22233633672824 -3.8568290288082796 -0.22315176236949033 -0.26120106305559226 -0.6050522382803917 -0.06037639795746365 0.20304036675781603 0.05743609871948653</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">147.12841633916597</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">375.0739177355997 -714.2771603981371 -104.53676593429068 251.0688647106812 710.0814669614106 6.135399797968748 23.646687829230007 1.0068857776515598 5.036376076353019 5.555517556197521 3.535886947365898</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">284.6734730135812</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-702.2409019807358</stage>
  <stage name="printed energies" quantity="EKtot in a step">145.10224438328032</stage>
  <stage name="printed energies" quantity="EPtot in a step">-847.3431463640161</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">138.28769204536906</stage>
  <stage name="printed energies" quantity="EELEC in a step">-985.6308384093852</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">302.55263565194406 -702.4251965618955 154.21551580634815 -856.6407123682437 146.18950565296052 -1002.8302180212042</step>
    <step n="8">343.9304493622769 -702.5429049558998 175.30639432580938 -877.8492992817091 156.2245894407542 -1034.0738887224634</step>
    <step n="12">362.2121615198443 -702.5950927270096 184.6248511428433 -887.219943869853 162.5971095652661 -1049.817053435119</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.00165 0.00288 0.00084 0.00258 0.000626 0.00212</step>
    <step n="8">0.00165 0.00288 0.00084 0.00284 0.000626 0.00286</step>
    <step n="12">0.00165 0.00288 0.00084 0.00284 0.000626 0.00286</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">2.56e-10 9.09e-11 1.3e-10 1.16e-10 1.01e-10 1.14e-10</step>
    <step n="8">2.56e-10 9.32e-11 1.3e-10 1.24e-10 1.58e-10 1.34e-10</step>
    <step n="12">2.56e-10 9.32e-11 1.3e-10 1.24e-10 1.58e-10 1.34e-10</step>
  </envelope>
  <conservation>0.511</conservation>
</reference>
