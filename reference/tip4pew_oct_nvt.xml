<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 10 of 10 printed steps to 4.8e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="46eb0d48f81c0ee8b6d511f3fdd823f0" />
  <input role="mdin" xxh3-128="b5d2e74b318166845074739acf7b73ad" />
  <input role="prmtop" xxh3-128="dbb21672709f8ec43c42a62ebd99dc71" />
  <pairs count="266900" checksum="15062337921274128420" />
  <stage name="exclusions" quantity="force">134.46533930546352 -160.90045565613735 25.412086480767258 177.84332498470798 -36.57132066371241 -9.295784583197226e-10 -1.7286184043586843 8.041928609375375e-10 -1.2449159757189396 -2.3991303254554282e-11 -2.404808643282875</stage>
  <stage name="direct Coulomb" quantity="force">1065.8408699353408 -1110.8139158874264 -754.7847453484377 1490.0838648236524 -207.00859022164636 -7.317681846227111e-09 -13.621578637330016 4.0873308305129425e-09 -10.818665711075907 -1.970212174281298e-09 -10.788977113419188</stage>
  <stage name="Lennard-Jones" quantity="force">336.80343628338403 -46.28271128375565 -18.379530762526123 120.83001145791295 324.28239897894315 3.953534829259684 0 9.965017448981794 0 -8.356787779539921 0</stage>
  <stage name="charge grid" quantity="charge">120.1781921657932 15.395807480895515 -97.64998994688665 69.60319144241718 -1.8950433823917858 0.1629641876167593 0.0007262041962615853 0.0004443961640630286 -0.33423922468570444 -1.6839984493675286 0.02068455494188223</stage>
  <stage name="FFT" quantity="amplitude">14351.023697745575 10642.097039743407 -6444.1373259234215 -16435.924053419538 14467.489815526209 4.298783551348606e-13 -48.18424922975249 87.12069451152342 39.592120105598426 87.12069451152342 -48.1842492297525</stage>
  <stage name="convolution" quantity="amplitude">0.2230446609008333 0.01685991215613317 -0.32430548418481536 -0.36077012998468905 0.03552008124745817 0 -0.0003413479024329238 7.578612657951083e-10 6.605084052073038e-20 7.578612657951083e-10 -0.000341347902432924</stage>
  <stage name="inverse FFT" quantity="potential">44.57516904792962 -28.42479525658037 -25.622029140991614 90.26566921749364 55.797990803298184 0.23268666444931146 0.02451840661970861 -0.4644330240114527 -0.5593543889694623 0.054484511297569205 0.34838963754872376</stage>
  <stage name="gather" quantity="force">67.52773970635943 -74.29506174923614 -112.36370293187402 -29.698620710699913 27.56042671901004 1.1274378944113042e-10 0.363810413215158 -3.960625341035795e-11 1.3997051536244165 3.810723366585517e-10 0.7427890857960596</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">49440.2615590639</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-5497.360557599307</stage>
  <stage name="Lennard-Jones" quantity="energy">996.5350747466174</stage>
  <stage name="virial" quantity="pair virial">-5464.965208878562 -5124.915336778398 -4693.222492108676</stage>
  <stage name="convolution" quantity="energy">38.06697225886707</stage>
  <stage name="virial" quantity="mesh virial">41.2609324463293 45.49922435313309 41.30813021308753</stage>
  <stage name="force sum" quantity="force in a step">1201.3701784780103 -497.6917491155758 -76.88770425196637 586.3070076723687 2197.0401775196497 -27.499431421178805 -15.121347179399438 31.675358027165515 -10.37979466366359 -16.696406095230632 -12.678703776232512</stage>
  <stage name="integrator" quantity="velocity in a step">31.131164102488007 -27.03340669602799 -17.159009273166202 -15.11063377411211 -4.111477065532106 0.12457920551464317 -0.863429718338045 0.16956974065753072 1.5651814524010044 -0.08935073604070605 0.49773195048322266</stage>
  <stage name="thermostat" quantity="velocity factor in a step">0.9999804804428498</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">856.1965945651624</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">801.0760272736474 -925.886230618187 509.18432396356957 -1501.5635153767264 -556.1000834505132 12.457993735297604 -2.1283665097772095 -2.9355657019097006 -3.7731298267822746 -0.3304545386114253 3.0769183140942684</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">306.02271246616715</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-4293.394986521567</stage>
  <stage name="printed energies" quantity="EKtot in a step">848.335475514908</stage>
  <stage name="printed energies" quantity="EPtot in a step">-5141.730462036476</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">954.5013906583223</stage>
  <stage name="printed energies" quantity="EELEC in a step">-6096.231852694798</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">307.8269845095914 -4293.723225852662 853.3371564998963 -5147.060382352558 947.8456343641064 -6094.906016716664</step>
    <step n="8">310.0171624598591 -4293.523413826015 859.4086197515268 -5152.932033577542 940.4461977589699 -6093.378231336512</step>
    <step n="12">319.80262041016306 -4294.483717071746 886.5352047572721 -5181.018921829018 940.0759518708837 -6121.094873699902</step>
    <step n="16">303.26981456307374 -4294.08839235029 840.7040780514831 -5134.792470401772 945.1408198039528 -6079.933290205725</step>
    <step n="20">299.4681620714529 -4294.229792391678 830.1653940164601 -5124.395186408138 943.9454248785586 -6068.340611286697</step>
    <step n="24">303.1106109107752 -4294.369617560905 840.2627444491894 -5134.632362010094 938.7025418811288 -6073.334903891223</step>
    <step n="28">308.4289194570443 -4294.61757243618 855.0057998687539 -5149.6233723049345 938.5027138250578 -6088.1260861299925</step>
    <step n="32">311.4214868290733 -4295.137290278709 863.3015928316415 -5158.438883110351 943.5103287636273 -6101.949211873978</step>
    <step n="36">303.4419126090943 -4294.653351705199 841.1811566203561 -5135.834508325555 946.3011369946215 -6082.135645320177</step>
    <step n="40">307.41764230986644 -4295.142023338392 852.2024057264864 -5147.344429064879 943.4319475744837 -6090.776376639362</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.000836 0.0186 0.00232 0.0176 0.00306 0.0168</step>
    <step n="8">0.000836 0.042 0.00232 0.0431 0.00306 0.0446</step>
    <step n="12">0.000836 0.042 0.00232 0.0431 0.00306 0.0446</step>
    <step n="16">0.00148 0.042 0.00409 0.0431 0.00306 0.0446</step>
    <step n="20">0.00148 0.042 0.00409 0.0431 0.00306 0.0446</step>
    <step n="24">0.00148 0.042 0.00409 0.0431 0.00308 0.0446</step>
    <step n="28">0.00148 0.042 0.00409 0.0431 0.00308 0.0446</step>
    <step n="32">0.00209 0.042 0.00579 0.0431 0.00308 0.0446</step>
    <step n="36">0.00209 0.042 0.00579 0.0431 0.00308 0.0446</step>
    <step n="40">0.00209 0.042 0.00579 0.0431 0.00308 0.0446</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">1.06e-10 3.37e-10 2.94e-10 3.46e-10 4.41e-10 3.37e-10</step>
    <step n="8">1.22e-10 3.37e-10 3.37e-10 5.64e-10 4.41e-10 5.82e-10</step>
    <step n="12">1.22e-10 3.64e-10 3.37e-10 5.64e-10 4.41e-10 5.82e-10</step>
    <step n="16">1.22e-10 3.64e-10 3.37e-10 5.64e-10 4.41e-10 5.82e-10</step>
    <step n="20">1.31e-10 3.73e-10 3.64e-10 5.64e-10 5.2e-10 7.37e-10</step>
    <step n="24">1.68e-10 3.73e-10 4.66e-10 5.64e-10 5.2e-10 7.37e-10</step>
    <step n="28">1.68e-10 3.73e-10 4.66e-10 5.64e-10 5.2e-10 7.37e-10</step>
    <step n="32">1.68e-10 3.73e-10 4.66e-10 5.64e-10 5.2e-10 7.37e-10</step>
    <step n="36">1.68e-10 3.73e-10 4.66e-10 5.64e-10 5.2e-10 7.37e-10</step>
    <step n="40">1.68e-10 3.73e-10 4.66e-10 5.64e-10 5.2e-10 7.37e-10</step>
  </envelope>
</reference>
