<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 2 of 2 printed steps to 4.7e-05 kcal/mol, for one of the 512 copies</checked>
  <input role="coordinates" xxh3-128="f42176db4aa6eb7e48ffa08d85c2a760" />
  <input role="mdin" xxh3-128="3cdf9e702ff165e7557a2cecb2f50298" />
  <input role="prmtop" xxh3-128="735300259c988d2909eca11e2e4eb45d" />
  <input role="tiling" xxh3-128="89f86571190d81e6b7de82e1443e0c9c" />
  <pairs count="111939072" checksum="745184416736995200" />
  <stage name="bonds" quantity="force">1541.3472919231936 630.5546254425058 -1047.0032036321368 690.9122529444845 71.7934735976711 0 0 0 0 0 0</stage>
  <stage name="angles" quantity="force">1927.1094150365543 707.1103258895732 -1214.0136615370743 1101.7872754627554 49.835133046959 0.5211243623617283 0 0 0.5211243623616041 0 0</stage>
  <stage name="dihedrals" quantity="force">354.01512420995857 298.4740291583237 -139.34168729428438 119.15493442055266 674.1467311232965 0.007270890001721381 0 0 0.007270890001721446 0 0</stage>
  <stage name="1-4 Lennard-Jones" quantity="force">310.55236555341014 -452.34443265393304 -202.90936873966956 -236.6832360757449 -449.8076976633197 -0.7327684197035229 0 0 -0.7327684197035226 0 0</stage>
  <stage name="1-4 Coulomb" quantity="force">643.2294519842429 -611.4085157183715 -318.91971268448333 273.65012238270623 -814.4827166737604 3.0877058928279366 0 0 3.087705892827935 0 0</stage>
  <stage name="exclusions" quantity="force">2967.9305159311857 956.1088390030199 2856.9358847644257 -4908.068279990079 -918.9927393429492 -0.7553886743229732 0.057388467563929346 -3.6919905236826196 -0.7553886743229725 0.0573884675639329 -3.6919905236826196</stage>
  <stage name="direct Coulomb" quantity="force">21751.097650165924 -3252.8624594659254 17461.18350030518 -26395.626791872106 2843.648497096306 -0.613670070458475 1.1007875040045523 -15.133210969221581 -0.6136700704584825 1.1007875040044364 -15.133210969221526</stage>
  <stage name="Lennard-Jones" quantity="force">7781.612850215972 9274.848864026435 4253.028910826489 4705.998662691488 6419.334270120207 0.06479954873879977 0 1.704632157366749 0.0647995487388 0 1.7046321573669512</stage>
  <stage name="charge grid" quantity="charge">2285.4842713364437 -2478.6022298093585 -4330.1276018431 616.9390820565153 -3736.4803627814895 -0.602119150845394 0.13188178508927573 0.14742254866322013 -0.6021191508453843 0.13188178508927573 0.14742254866321916</stage>
  <stage name="FFT" quantity="amplitude">6160520.7355007585 -4571865.256155501 206036.25473023675 -7591159.271836863 3705646.064432681 7.275957614183426e-11 1029.3906477154778 54399.28043128135 4574.028224752674 54399.28043128136 1029.3906477154742</stage>
  <stage name="convolution" quantity="amplitude">0.2850039235619041 -0.0657471374413329 0.02643990689460931 -0.14775951998963685 0.24823528584752508 0 8.841273845739948e-05 1.1441576641347222e-06 1.255921587198221e-13 1.1441576641347222e-06 8.841273845739921e-05</stage>
  <stage name="inverse FFT" quantity="potential">1289.0825133462122 -1231.5792616979738 -2209.79519029291 -2136.7224184332454 -2925.439961152435 -0.2624792610281996 -0.5402485046930798 -0.6334535755465219 -0.2624792610284258 -0.5402485046933492 -0.6334535755464162</stage>
  <stage name="gather" quantity="force">1677.7218185057907 -1358.1993644320744 -861.2883234041101 118.42786964931105 739.9685845075167 0.13972830019853263 -0.8143151351643605 1.3442718377138236 0.13972830019851845 -0.8143151351645177 1.344271837713953</stage>
  <stage name="bonds" quantity="energy">938.6963697789388</stage>
  <stage name="angles" quantity="energy">3268.274624848277</stage>
  <stage name="dihedrals" quantity="energy">5720.341285840049</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">1741.8506916319313</stage>
  <stage name="1-4 Coulomb" quantity="energy">24402.798748829046</stage>
  <stage name="exclusions" quantity="energy">23777967.010208897</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-3429552.972124103</stage>
  <stage name="Lennard-Jones" quantity="energy">499453.43166565895</stage>
  <stage name="virial" quantity="pair virial">-2641589.2046417966 -2631630.178014337 -3002564.6938447123</stage>
  <stage name="convolution" quantity="energy">33469.25833553791</stage>
  <stage name="virial" quantity="mesh virial">36489.4023951656 36617.487865780866 28351.183344060944</stage>
  <stage name="force sum" quantity="force in a step">24909.867359207696 6192.291551971959 20787.680167485447 -24530.43570174026 8615.483121813395 1.7187730853181682 0.343842698427954 -15.776298672877026 1.7187730853180216 0.34384269842768445 -15.77629867287664</stage>
  <stage name="integrator" quantity="velocity in a step">849.8043746793995 -15.264065004380075 610.9929966346612 -1796.5839022784874 -1099.1249060076868 0.2721694646636106 -0.4205949275913786 -0.11391518082004555 0.2721694646636214 -0.4205949275913162 -0.1139151808200451</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">645889.5945408012</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">230722.24788291578 73556.01670158278 240173.02682405678 291370.38271000533 -174696.39774048087 10.285091300106942 67.49809837434357 67.48364528112195 10.285091300106942 67.49809837434357 177.35684528112196</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">299.56027148035696</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-2753562.643483515</stage>
  <stage name="printed energies" quantity="EKtot in a step">642791.1869250749</stage>
  <stage name="printed energies" quantity="EPtot in a step">-3396353.83040859</stage>
  <stage name="printed energies" quantity="BOND in a step">938.6963697789388</stage>
  <stage name="printed energies" quantity="ANGLE in a step">3268.274624848277</stage>
  <stage name="printed energies" quantity="DIHED in a step">5720.341285840049</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">1741.8506916319313</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">24402.798748829046</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">470458.56387103914</stage>
  <stage name="printed energies" quantity="EELEC in a step">-3902884.3560005575</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,BOND,ANGLE,DIHED,1-4 NB,1-4 EEL,VDWAALS,EELEC">
    <step n="2">300.33324528073473 -2753617.5130564296 644449.8205754968 -3398067.333631926 1305.2957018056757 3125.9540854508155 5528.52627997173 1646.2342219098168 24050.368983250475 470561.2964043261 -3904285.009308641</step>
    <step n="4">300.715492436407 -2753433.5218836386 645270.039831138 -3398703.5617147763 2667.480393730043 4002.41933154436 5489.288566653918 1458.3788258657937 23643.353572244625 471382.173695654 -3907346.656100469</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,BOND,ANGLE,DIHED,1-4 NB,1-4 EEL,VDWAALS,EELEC">
    <step n="2">3.39e-05 0.466 0.0727 0.463 0.026 0.0137 0.00435 0.00332 0.006 1.09 1.47</step>
    <step n="4">3.39e-05 0.466 0.0727 0.463 0.026 0.0137 0.00435 0.00332 0.006 1.09 1.47</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,BOND,ANGLE,DIHED,1-4 NB,1-4 EEL,VDWAALS,EELEC">
    <step n="2">3.64e-11 8.85e-08 7.8e-08 9.78e-08 3.6e-08 2.26e-08 5.69e-09 4.53e-09 1.01e-08 1.48e-07 1.77e-07</step>
    <step n="4">3.64e-11 8.85e-08 7.8e-08 9.78e-08 3.6e-08 2.26e-08 5.69e-09 4.53e-09 1.01e-08 1.48e-07 1.77e-07</step>
  </envelope>
  <conservation>552</conservation>
</reference>
