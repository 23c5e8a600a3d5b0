<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-10" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">a barostat that moves the box faster</provenance>
  <checked against="sander 26">sander gives 5 of 5 printed steps to 4.9e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="2d45d77bf8216cd058306532da8adf68" />
  <input role="mdin" xxh3-128="e4339948a4e1f2b4a43e625f087ad7f0" />
  <input role="prmtop" xxh3-128="f0482d64a6455771cdb08b07a2363142" />
  <pairs count="295552" checksum="9502996051261022800" />
  <stage name="exclusions" quantity="force">41.7456821276801 14.417070669210629 12.222993566367862 -11.907079892678714 22.653526657086665 0 0 -0.859379519207993 0.2490504461269255 -0.7465198437470641 -0.47895193254046947</stage>
  <stage name="direct Coulomb" quantity="force">456.12441592515967 260.92616974799347 -160.18867804175295 97.10687290405725 158.11334977725363 0 0 -18.27616721029154 0.06224023603232167 -0.7329471229656032 0.5280471905865045</stage>
  <stage name="Lennard-Jones" quantity="force">307.43922385284026 451.31646783983973 228.42095861637586 -433.0098915696778 -348.03323825261907 13.725207605782694 -16.879042736198496 0 0 0 0</stage>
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
  <stage name="virial" quantity="pair virial">-3625.762390916859 -3863.6726292319854 -3290.2599856932757</stage>
  <stage name="convolution" quantity="energy">31.688215892522717</stage>
  <stage name="virial" quantity="mesh virial">28.933830049829606 28.2833514719442 30.97455770737382</stage>
  <stage name="force sum" quantity="force in a step">604.9393010352813 631.5125185602725 -430.16262104939113 -97.44402403521093 -439.315841361758 19.054365445147408 -35.35060817912709 -18.48212791712475 -0.3656392716201006 0 0</stage>
  <stage name="integrator" quantity="velocity in a step">27.45097707162845 -2.2911531798155913 -31.226960006182033 -54.373321694738394 -57.93357361162781 0.1024099099062308 0.1633063283353659 -0.6017412082534606 0.42117465021247225 0 0</stage>
  <stage name="thermostat" quantity="velocity factor in a step">0.9999898657896542</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">702.3882572739437</stage>
  <stage name="barostat" quantity="cell scale in a step">0.9999833157435174</stage>
  <stage name="integrator" quantity="position in a step">1037.640738259712 -2254.8509109745537 526.6266040009447 89.05864671346754 711.5501628955301 14.678532237842884 11.274425861226666 9.65448543165566 9.698890214134652 11.167147579254696 4.068276608136788</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">303.0947214424743</stage>
  <stage name="printed energies" quantity="PRESS in a step">-55.112034035034036</stage>
  <stage name="printed energies" quantity="Etot in a step">-2889.4595060392708</stage>
  <stage name="printed energies" quantity="EKtot in a step">694.7614814973663</stage>
  <stage name="printed energies" quantity="EPtot in a step">-3584.220987536637</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">682.1245198504905</stage>
  <stage name="printed energies" quantity="EELEC in a step">-4266.345507387127</stage>
  <stage name="printed energies" quantity="EKCMT in a step">368.93854352450165</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">384.908758615608</stage>
  <stage name="printed energies" quantity="VOLUME in a step">13421.049886906001</stage>
  <stage name="printed energies" quantity="Density in a step">0.858200920716711</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),PRESS,Etot,EKtot,EPtot,VDWAALS,EELEC,EKCMT,VIRIAL,VOLUME,Density">
    <step n="4">305.2822268734988 -111.22691529794827 -2889.6804500920225 699.7757374593613 -3589.4561875513837 684.8434859231832 -4274.299673474567 370.2982038743791 402.5206510679137 13417.474944179756 0.8584295791753208</step>
    <step n="8">305.2471862274175 -97.1339222024604 -2889.776476807297 699.6954163931672 -3589.4718932004644 687.4010390287285 -4276.872932229193 368.04273130382893 396.174240175656 13413.56649099206 0.8586797089098246</step>
    <step n="12">308.20840107212433 -205.18448769875639 -2890.0532646144443 706.4831888847148 -3596.536453499159 679.8849875533791 -4276.421441052538 365.80585544882854 425.20148937090255 13407.017085600999 0.8590991789141381</step>
    <step n="16">305.37757667219694 -313.3045306770578 -2890.275280413965 699.9943007094525 -3590.2695811234175 664.4705645889914 -4254.740145712409 372.1769753529271 462.7887132713274 13394.914634127796 0.85987538439267</step>
    <step n="20">307.4392039544788 -440.53377289629566 -2890.861982072291 704.7200155556789 -3595.58199762797 657.2668099159976 -4252.848807543967 376.1254800510578 503.3705458137028 13377.77561148784 0.8609770192315734</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),PRESS,Etot,EKtot,EPtot,VDWAALS,EELEC,EKCMT,VIRIAL,VOLUME,Density">
    <step n="4">3.29e-05 0.0755 0.00158 7.53e-05 0.00152 0.00326 0.00174 4.7e-05 0.0219 0.000706 4.52e-08</step>
    <step n="8">5.09e-05 0.0839 0.00308 0.000117 0.0032 0.0034 0.00174 6.59e-05 0.0244 0.000706 4.52e-08</step>
    <step n="12">5.09e-05 0.0839 0.00308 0.000117 0.0032 0.0034 0.00174 6.59e-05 0.0244 0.000706 4.52e-08</step>
    <step n="16">5.09e-05 0.0839 0.00308 0.000117 0.0032 0.0034 0.00174 8.79e-05 0.0244 0.000706 4.52e-08</step>
    <step n="20">5.09e-05 0.0839 0.00308 0.000117 0.0032 0.0034 0.00174 8.79e-05 0.0244 0.000706 4.52e-08</step>
  </envelope>
  <envelope precision="DPDP" terms="">
    <step n="4"></step>
    <step n="8"></step>
    <step n="12"></step>
    <step n="16"></step>
    <step n="20"></step>
  </envelope>
</reference>
