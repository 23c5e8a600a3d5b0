<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 3 of 3 printed steps to 5.7e-06 kcal/mol, run on 8 copies</checked>
  <input role="coordinates" xxh3-128="761560df58744a7e38f9dc566f53c740" />
  <input role="mdin" xxh3-128="f802c3f35d1ea98de9291257cdc3b522" />
  <input role="prmtop" xxh3-128="76e63651c8b8a10b02cced73e8e13fb0" />
  <pairs count="436" checksum="12226688529171460996" />
  <stage name="exclusions" quantity="force">23.015323855049623 -10.797687642195976 19.196835560473986 -16.126086564661144 27.06882040937864 0 -3.438404381479034 -1.5623590560273093 -0.2992148777276764 -1.3760388277301643 -0.08495794840632742</stage>
  <stage name="direct Coulomb" quantity="force">58.31522894825973 78.15019551246064 118.9244253307935 20.006976694458153 -20.329426633974144 -0.0451889784682006 -3.353220596486879 -0.22411283031893212 1.742925941332549 -0.8424031214408413 2.8588896365050456</stage>
  <stage name="Lennard-Jones" quantity="force">34.28323071424897 -7.336082725293184 3.533274488757652 -37.716847398232446 -13.04732792102816 -0.01549374764094017 -1.9644863962876293 0 0 0 0</stage>
  <stage name="charge grid" quantity="charge">19.5128031770517 -4.034991963557848 6.195592574060093 14.885112100098054 9.980475598979805 0 0 0 0 0 0.2093493215211403</stage>
  <stage name="FFT" quantity="amplitude">1680.4789021511563 2852.4572264676835 -371.7921519932782 -1246.2329284150196 -1300.8943429544054 18.222299580000012 18.413381858156377 -11.126883492776365 0.40433015269471895 -11.126883492776365 18.413381858156377</stage>
  <stage name="convolution" quantity="amplitude">0.8288484323251099 1.6207816698520499 0.4041855761879559 0.03643969402080365 -0.42299844431853534 0 0.004678078350002818 -7.914905322233754e-06 2.1787774655780984e-11 -7.914905322233754e-06 0.004678078350002818</stage>
  <stage name="inverse FFT" quantity="potential">103.28838089592402 -145.5257502114661 -37.68555294925017 166.86169854943444 0.4587354321717663 0.22265595238318486 0.5215763064664333 0.18382080711984478 -0.42945225240492446 -0.7122553371767177 -0.2646999983028815</stage>
  <stage name="gather" quantity="force">35.78097980180761 22.056710258638823 -14.594256278590995 17.129726153695284 -81.73490345155616 -0.2816315568865742 0.30611423227413065 -0.6748359897878571 0.0068773165573355775 0.13649927829628855 0.5523890276445312</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">1449.4992539190107</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-29.915893618291932</stage>
  <stage name="Lennard-Jones" quantity="energy">6.1513226770559895</stage>
  <stage name="virial" quantity="pair virial">-19.90108960281697 -44.09335830725211 -28.86385558417821</stage>
  <stage name="convolution" quantity="energy">77.53308763223696</stage>
  <stage name="virial" quantity="mesh virial">11.425832198706331 24.09730018266781 39.30191434659964</stage>
  <stage name="force sum" quantity="force in a step">74.01538669127116 82.07551833908023 127.05621785796363 -16.721678977659316 -88.0424233526488 -0.34259400099581105 -8.451322983397 -2.4610766062398253 1.4503086621621122 -2.0832685122923067 3.3265519856375225</stage>
  <stage name="integrator" quantity="velocity in a step">7.035425664310309 -12.76815229287109 -1.53525485489046 -5.688896402068065 -12.256326797792255 -0.21297666887139002 -0.1850691445468006 -0.5614761930736174 -0.15965476491842528 0.3756883101242766 0.8830031779477858</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">44.079264950046564</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">195.22260466550605 -251.69269396238235 150.5262979166001 53.017566787706 -30.821512778271174 6.134798214581919 6.986131861204927 4.878495894248445 14.335687413672634 8.42318254867552 2.364079045316931</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">355.5407934718387</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">3.9208325589356363</stage>
  <stage name="printed energies" quantity="EKtot in a step">44.511245579579814</stage>
  <stage name="printed energies" quantity="EPtot in a step">-40.59041302064418</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">6.052281617911863</stage>
  <stage name="printed energies" quantity="EELEC in a step">-46.64269463855604</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">380.7198550166377 3.9286985956181013 47.66348974526281 -43.73479114964471 6.986360734180891 -50.7211518838256</step>
    <step n="8">423.5154153064544 3.9145399999890316 53.02119757725205 -49.10665757726302 8.585295484291604 -57.69195306155463</step>
    <step n="12">462.72645994483025 3.8816087485555713 57.930148868853585 -54.048540120298014 9.818255730795041 -63.86679585109305</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.00189 0.000491 0.000237 0.000484 0.000405 0.000636</step>
    <step n="8">0.00189 0.00074 0.000237 0.000514 0.000405 0.000636</step>
    <step n="12">0.00189 0.00074 0.000237 0.000514 0.000405 0.000636</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">2.55e-10 1.56e-11 3.19e-11 4.18e-11 4.73e-11 6.51e-11</step>
    <step n="8">3.05e-10 1.56e-11 3.82e-11 4.75e-11 4.73e-11 6.51e-11</step>
    <step n="12">3.05e-10 1.56e-11 3.82e-11 4.75e-11 4.73e-11 6.51e-11</step>
  </envelope>
  <conservation>0.141</conservation>
</reference>
