<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 5 of 5 printed steps to 4.8e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="2d45d77bf8216cd058306532da8adf68" />
  <input role="mdin" xxh3-128="981f8e80313c3031251b646fed3cc767" />
  <input role="prmtop" xxh3-128="f0482d64a6455771cdb08b07a2363142" />
  <pairs count="295552" checksum="9502996051261022800" />
  <stage name="exclusions" quantity="force">41.7456821276801 14.417070669210629 12.222993566367862 -11.907079892678714 22.653526657086665 0 0 -0.859379519207993 0.2490504461269255 -0.7465198437470641 -0.47895193254046947</stage>
  <stage name="direct Coulomb" quantity="force">456.12441592515967 260.92616974799347 -160.1886780417529 97.1068729040572 158.11334977725426 0 0 -18.276167210291536 0.06224023603231982 -0.732947122965606 0.5280471905865002</stage>
  <stage name="Lennard-Jones" quantity="force">307.4392238528403 451.3164678398398 228.42095861637537 -433.0098915696789 -348.0332382526195 13.72520760578269 -16.879042736198482 0 0 0 0</stage>
  <stage name="charge grid" quantity="charge">41.402991669717075 36.206959347400826 40.43489333588899 -79.93507247920635 -41.20000751652283 -0.02206259243041587 0.0007615839054120145 0.02013472874611572 -0.38479681762806056 -0.08902070054743905 -1.1352092698474712</stage>
  <stage name="FFT" quantity="amplitude">3562.6217717342306 1433.1048750220832 1225.0624668839107 1423.9315047802572 -1503.3740333613166 3.552713678800501e-15 24.940724016399308 -30.425810044011037 52.67296676749267 -30.425810044011037 24.940724016399308</stage>
  <stage name="convolution" quantity="amplitude">0.23517295971630753 0.16354438946704086 -0.08562822516579609 -0.17315332536980632 -0.294096113073163 0 0.0030977822707834828 -3.131442343852924e-06 5.397569636967655e-11 -3.131442343852923e-06 0.0030977822707834828</stage>
  <stage name="inverse FFT" quantity="potential">35.25115792621531 -35.700788494483305 -29.746059543339886 25.97007832580215 33.22540935627645 0.3136255728891969 0.4638995740599141 0.4311992286146993 -0.320111062472447 -0.2671825387343357 0.16999713681756623</stage>
  <stage name="gather" quantity="force">22.507577562431916 -14.3604215056565 -23.984934491505733 -44.58332405676175 -12.436369591255007 -0 0 -0.1094847349201893 0.1012345355044185 0.12361208617508544 0.12922929381560844</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">5407.329254508959</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-3863.3538820907424</stage>
  <stage name="Lennard-Jones" quantity="energy">708.7912919606973</stage>
  <stage name="virial" quantity="pair virial">-3625.7623909168597 -3863.6726292319854 -3290.2599856932757</stage>
  <stage name="convolution" quantity="energy">31.688215892522717</stage>
  <stage name="virial" quantity="mesh virial">28.933830049829606 28.2833514719442 30.97455770737382</stage>
  <stage name="force sum" quantity="force in a step">604.9393010352813 631.5125185602733 -430.16262104939176 -97.4440240352117 -439.3158413617583 19.054365445147397 -35.350608179127086 -18.48212791712474 -0.36563927162010224 0 0</stage>
  <stage name="integrator" quantity="velocity in a step">27.450977071628447 -2.291153179815561 -31.22696000618206 -54.3733216947383 -57.933573611627594 0.10240990990623082 0.1633063283353659 -0.6017412082534606 0.4211746502124722 0 0</stage>
  <stage name="thermostat" quantity="velocity factor in a step">0.9999898657896542</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">702.3882572739437</stage>
  <stage name="barostat" quantity="cell scale in a step">0.9999983315994043</stage>
  <stage name="integrator" quantity="position in a step">1037.656304284628 -2254.884844576398 526.6343895631052 89.05986929945973 711.5608341045263 14.67875224455985 11.274595782094027 9.65464170386449 9.699024081053764 11.167314356171103 4.0683345339636965</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">303.0947214424742</stage>
  <stage name="printed energies" quantity="PRESS in a step">-55.112034035036345</stage>
  <stage name="printed energies" quantity="Etot in a step">-2889.4595060392708</stage>
  <stage name="printed energies" quantity="EKtot in a step">694.7614814973662</stage>
  <stage name="printed energies" quantity="EPtot in a step">-3584.220987536637</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">682.1245198504905</stage>
  <stage name="printed energies" quantity="EELEC in a step">-4266.345507387127</stage>
  <stage name="printed energies" quantity="EKCMT in a step">368.93854352450165</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">384.9087586156087</stage>
  <stage name="printed energies" quantity="VOLUME in a step">13421.049886906001</stage>
  <stage name="printed energies" quantity="Density in a step">0.858200920716711</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),PRESS,Etot,EKtot,EPtot,VDWAALS,EELEC,EKCMT,VIRIAL,VOLUME,Density">
    <step n="4">305.2757121111109 -133.13675570683702 -2889.6213823420767 699.7608041541996 -3589.382186496276 683.6044846625923 -4272.986671158868 370.2959903289981 408.8749122323843 13420.672620701765 0.8582250454541946</step>
    <step n="8">305.1666125603766 -139.14987257699292 -2889.6435405525135 699.5107233704164 -3589.15426392293 684.9681061440531 -4274.122370066983 367.9985404408427 408.3182573848498 13420.133213818324 0.858259540826907</step>
    <step n="12">308.02526763532325 -279.7733738496167 -2889.8042562561427 706.0634057315866 -3595.867661987729 675.5783479493481 -4271.446009937077 365.63537840207493 446.6963402319158 13419.228179724036 0.8583174244947152</step>
    <step n="16">305.0400209994797 -448.1261944224013 -2889.794241693511 699.2205469530402 -3589.014788646551 656.7471013254114 -4245.761889971963 371.7615633269385 501.584593078142 13417.560893905256 0.8584240802782206</step>
    <step n="20">306.81211927595564 -656.1044878920977 -2890.0366214326937 703.2825959985134 -3593.319217431207 644.8152242201295 -4238.134441651337 375.4184783965301 565.4578542385594 13415.064100467129 0.8585838489975288</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),PRESS,Etot,EKtot,EPtot,VDWAALS,EELEC,EKCMT,VIRIAL,VOLUME,Density">
    <step n="4">0.00118 0.116 0.00484 0.0027 0.00416 0.00552 0.00335 0.000606 0.0336 0.000534 3.41e-08</step>
    <step n="8">0.00118 0.116 0.00484 0.0027 0.00441 0.00552 0.00335 0.000964 0.0336 0.000806 5.15e-08</step>
    <step n="12">0.00118 0.116 0.00484 0.0027 0.00441 0.00552 0.004 0.000964 0.0336 0.000897 5.74e-08</step>
    <step n="16">0.00118 0.116 0.00484 0.0027 0.00441 0.00552 0.004 0.0015 0.0336 0.00117 7.52e-08</step>
    <step n="20">0.00118 0.116 0.00484 0.0027 0.00441 0.00552 0.004 0.0015 0.0336 0.00117 7.52e-08</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),PRESS,Etot,EKtot,EPtot,VDWAALS,EELEC,EKCMT,VIRIAL,VOLUME,Density">
    <step n="4">1.61e-10 7.41e-09 3.18e-10 3.71e-10 4.18e-10 3.91e-10 5.37e-10 1.48e-10 2.2e-09 1.09e-10 6.66e-15</step>
    <step n="8">1.61e-10 7.41e-09 3.46e-10 3.71e-10 4.18e-10 3.91e-10 5.37e-10 1.48e-10 2.2e-09 1.46e-10 8.88e-15</step>
    <step n="12">1.88e-10 7.41e-09 3.46e-10 4.32e-10 4.18e-10 3.91e-10 5.37e-10 1.77e-10 2.2e-09 2.18e-10 1.44e-14</step>
    <step n="16">1.88e-10 7.41e-09 3.46e-10 4.32e-10 4.18e-10 3.91e-10 5.37e-10 1.77e-10 2.2e-09 2.18e-10 1.44e-14</step>
    <step n="20">1.88e-10 7.41e-09 3.46e-10 4.32e-10 4.18e-10 3.91e-10 5.37e-10 1.77e-10 2.2e-09 2.18e-10 1.44e-14</step>
  </envelope>
</reference>
