<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 5 of 5 printed steps to 4.7e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="b1d8800ac5171742b41928af4ccce45b" />
  <input role="mdin" xxh3-128="7e04faa1e1d6157267075493b9a0f120" />
  <input role="prmtop" xxh3-128="d8b278325cf5dafb32259ce8f606637e" />
  <pairs count="125126" checksum="9119739269009582726" />
  <stage name="exclusions" quantity="force">99.43756318699683 26.84542105521435 9.08214286102031 153.1829634761316 75.31871376290066 0 0.9622703121042449 2.0415595838723064 0.9897048157080772 -1.3156944492021807 1.6416136289786851</stage>
  <stage name="direct Coulomb" quantity="force">836.41920826352 298.6503519869062 -362.0821309212463 1528.2193624777397 967.9659213452095 -3.712101069594624 -0.345188256509189 31.259667058348928 7.769346299994907 -6.580696627638068 11.730449552823679</stage>
  <stage name="Lennard-Jones" quantity="force">308.3038062910177 -84.89015981569534 -98.02523656366033 341.44907365885916 173.6180852132267 15.002859279648574 0 0 0 0 0</stage>
  <stage name="charge grid" quantity="charge">79.39036295042442 142.02833405280913 -16.116062331894945 99.34932966705748 118.03791460284008 0.5294753631809747 0.45376074237599184 0.13528058645325608 -0.7759441350805772 -0.6712874992604042 0.10778090160126737</stage>
  <stage name="FFT" quantity="amplitude">6769.54587310668 362.4454657997785 -5778.539732759344 -1270.7957716727478 712.3181949340828 54.66689216000005 12.1217611286058 -7.662052711481232 77.03272896131044 -7.662052711481232 12.1217611286058</stage>
  <stage name="convolution" quantity="amplitude">0.35901364593187296 -0.16579836771979248 -0.0531269226428369 -0.2066585224535091 -0.14341244802716646 0 0.0030796378816484397 -5.450261236644481e-06 4.15099326266697e-09 -5.45026123664448e-06 0.0030796378816484397</stage>
  <stage name="inverse FFT" quantity="potential">48.66691861056519 -22.286906883449927 -88.0117982000815 19.81979769845386 -60.4659042665195 0.01218640660668921 -0.1024740238373209 0.038508142347347146 -0.1416437367578005 0.5805437276027678 0.37552285973170724</stage>
  <stage name="gather" quantity="force">70.19663127219475 66.75061407377822 -99.6234131918739 74.71344183336952 104.07059651297298 1.2345078576543593 -0.31992961095161754 -0.6129286116867054 0.5598182925984949 -0.22889929620443045 -0.2536065822319736</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">27057.319414681617</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-5080.9753783873</stage>
  <stage name="Lennard-Jones" quantity="energy">861.8133791751732</stage>
  <stage name="virial" quantity="pair virial">-3722.263808487278 -4187.197345138363 -3748.4021478662207</stage>
  <stage name="convolution" quantity="energy">56.22704435519489</stage>
  <stage name="virial" quantity="mesh virial">50.060352895562474 58.06828592936969 57.66174392036772</stage>
  <stage name="force sum" quantity="force in a step">931.7031717798649 307.35595759780864 -550.6449219455063 2097.561793445426 1320.9735306714213 12.525240331453416 0.29712670838854516 32.68823108625364 9.318802464020587 -8.12519392289294 13.118553049722129</stage>
  <stage name="integrator" quantity="velocity in a step">27.88045705476073 -2.038375579978409 -21.796039547377756 -4.296457328322861 3.768691493669315 -0.22091489548992838 -0.03821887213793851 0.31596098918551146 0.10321499661525851 0.24952414175419846 -0.19436824092726662</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">720.2011485818749</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">802.7222501730021 -1432.6886661127924 -692.1130250936523 34.22295705731258 638.2383501039409 6.135734968349859 17.773201762665188 8.324646647516198 19.98299490896015 22.032061620299423 7.017856382923925</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">302.24972280984883</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-4866.051750712735</stage>
  <stage name="printed energies" quantity="EKtot in a step">717.1499934717872</stage>
  <stage name="printed energies" quantity="EPtot in a step">-5583.201744184522</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">827.4864014837754</stage>
  <stage name="printed energies" quantity="EELEC in a step">-6410.688145668297</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">307.6813140581307 -4866.22271183136 730.0375673363209 -5596.260279167681 841.2627656752172 -6437.523044842898</step>
    <step n="8">308.2414567106029 -4866.3319207403665 731.3666216554755 -5597.698542395842 853.6223241139805 -6451.320866509823</step>
    <step n="12">297.27748040873195 -4866.139315928837 705.3523197722005 -5571.491635701038 861.9396012672958 -6433.431236968334</step>
    <step n="16">291.31140960599515 -4866.13811478757 691.1965825974582 -5557.334697385028 873.5593936155683 -6430.894091000597</step>
    <step n="20">295.6593467003115 -4866.2244946816245 701.5129628072307 -5567.737457488855 884.5446469078058 -6452.282104396661</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.00074 0.0139 0.00176 0.0141 0.00316 0.013</step>
    <step n="8">0.00111 0.0139 0.00263 0.0141 0.00316 0.013</step>
    <step n="12">0.00111 0.0139 0.00263 0.0141 0.00316 0.013</step>
    <step n="16">0.00111 0.0139 0.00263 0.0141 0.00316 0.013</step>
    <step n="20">0.00111 0.0139 0.00263 0.0141 0.00316 0.013</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">1.69e-10 4.64e-10 4.02e-10 3.37e-10 4.07e-10 5.18e-10</step>
    <step n="8">1.69e-10 4.64e-10 4.02e-10 5.28e-10 4.07e-10 5.18e-10</step>
    <step n="12">1.69e-10 4.64e-10 4.02e-10 5.28e-10 4.07e-10 5.18e-10</step>
    <step n="16">1.69e-10 4.64e-10 4.02e-10 5.28e-10 4.07e-10 5.18e-10</step>
    <step n="20">1.69e-10 4.64e-10 4.02e-10 5.28e-10 4.07e-10 5.18e-10</step>
  </envelope>
  <conservation>0.332</conservation>
</reference>
