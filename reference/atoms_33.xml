<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 3 of 3 printed steps to 6.2e-06 kcal/mol, run on 8 copies</checked>
  <input role="coordinates" xxh3-128="aa83ddf827594e30a3c6a3cbe57a8e4f" />
  <input role="mdin" xxh3-128="f802c3f35d1ea98de9291257cdc3b522" />
  <input role="prmtop" xxh3-128="efed946bacd23a19cafbad44c2bda4d7" />
  <pairs count="42" checksum="3987689642904582154" />
  <stage name="exclusions" quantity="force">15.882081919414015 10.640654317804723 2.5872252660164388 -29.24159276111591 -2.5045223456194607 0 0.012763585158255486 -0.03188969948708187 -0.9243319637001561 -0.6322856844586213 -1.925201915336037</stage>
  <stage name="direct Coulomb" quantity="force">39.103081993762316 -40.10102556885503 57.65248055907453 78.36949385733924 39.18586040949961 0.012164406051239404 -2.9341935120857054 -0.0064274778354574715 0 0 0</stage>
  <stage name="Lennard-Jones" quantity="force">12.889978089821101 13.343775784839165 -3.669709247556285 -23.055286850244908 -18.490368520004974 -0.0004280908146244185 0 0 0 0 0</stage>
  <stage name="charge grid" quantity="charge">16.816471928280887 3.1375674884795424 -1.0754704405378568 -18.915896548624083 13.016162832308611 0 0.003020819416702952 0 0 0 0</stage>
  <stage name="FFT" quantity="amplitude">1449.700303857933 878.0397362136655 -28.699848205747735 -2185.7185160410845 -1680.3496978152077 54.6668998 -14.489264748926802 7.507757348266933 -12.153639159080122 7.507757348266933 -14.489264748926802</stage>
  <stage name="convolution" quantity="amplitude">1.1167230578733658 1.1768876927833976 -0.6798392522429606 0.025752819761408568 -0.03580288809014007 0 -0.0036811225798474853 5.340506048473986e-06 -6.5491220350723e-10 5.340506048473985e-06 -0.0036811225798474853</stage>
  <stage name="inverse FFT" quantity="potential">142.05879378435355 -229.43888117006878 -107.65287741596048 144.52841804189535 -36.27744284361795 0.7872830689992643 1.8650474476777803 0.5179441936375561 -0.8999830752090321 -1.3165982569770482 -0.8908387236749984</stage>
  <stage name="gather" quantity="force">23.079664971817124 -28.410372422850912 22.879716587588376 67.78650107084869 17.925973889470274 2.9123178762271604 0.8160370722127973 -1.303935572119895 1.3728746656023314 0.7876509662562052 1.3172923497040439</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">690.2377405773965</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-11.043034346322997</stage>
  <stage name="Lennard-Jones" quantity="energy">1.1586849153388712</stage>
  <stage name="virial" quantity="pair virial">0.7611421189865055 -3.7129729026387714 -0.32391996952076774</stage>
  <stage name="convolution" quantity="energy">136.52237756682206</stage>
  <stage name="virial" quantity="mesh virial">16.315295981669088 17.2621913225256 48.52380342442126</stage>
  <stage name="force sum" quantity="force in a step">46.383901468226 -44.52326800552715 79.45502384267557 93.8689558510628 36.10555397056577 2.9248231493882533 -2.1069006880766077 -1.3414837915179565 0.44703486854022056 0.15613423972206186 -0.6094173989939478</stage>
  <stage name="integrator" quantity="velocity in a step">4.499627143115314 4.523099691625567 -1.0899027105206132 1.4399817232642913 3.2895359365033863 -0.2553608480930102 -0.5023703315209608 -0.8938136128736971 0.07080166461111811 0.3828935860029609 -0.016904806471284797</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">19.647929136719345</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">126.89093059247848 -133.2809489596755 79.05656747565266 -50.04755532239915 61.5050805971549 6.13503607631125 17.582409826291908 15.040584673704073 9.55645729265367 9.888309065210116 15.99164742092169</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">306.03005975250176</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-66.1030378039619</stage>
  <stage name="printed energies" quantity="EKtot in a step">20.06863284907369</stage>
  <stage name="printed energies" quantity="EPtot in a step">-86.17167065303559</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">1.1300455535684888</stage>
  <stage name="printed energies" quantity="EELEC in a step">-87.30171620660408</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">358.2787796869181 -66.1365422292055 23.494964164519924 -89.63150639372543 1.1328873651540108 -90.76439375887944</step>
    <step n="8">395.9133970407199 -66.14300295900969 25.96294171776958 -92.10594467677927 1.2869231824346092 -93.39286785921388</step>
    <step n="12">385.12210551100554 -66.10944963159324 25.25527768028156 -91.3647273118748 1.5806273351305031 -92.9453546470053</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.0044 0.000438 0.000289 0.000323 9.31e-05 0.000351</step>
    <step n="8">0.0044 0.000438 0.000289 0.000323 9.71e-05 0.000351</step>
    <step n="12">0.0044 0.000438 0.000289 0.000323 9.71e-05 0.000351</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">8.47e-10 7.99e-11 5.55e-11 3.78e-11 2.82e-11 5.83e-11</step>
    <step n="8">8.47e-10 7.99e-11 5.55e-11 4.79e-11 2.82e-11 6.28e-11</step>
    <step n="12">8.47e-10 7.99e-11 5.55e-11 4.79e-11 2.82e-11 6.28e-11</step>
  </envelope>
  <conservation>0.0814</conservation>
</reference>
