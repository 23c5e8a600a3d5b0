<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 6 of 6 printed steps to 4.7e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="6b5165c3e68da6f95dfc56d51bdabde9" />
  <input role="mdin" xxh3-128="2d79961809e52891f2d935f583921562" />
  <input role="prmtop" xxh3-128="9f3eab0b837bcadf965c3f51c201d93b" />
  <pairs count="23552" checksum="671335404511975360" />
  <stage name="direct Coulomb" quantity="force">9.087431003088453e-13 -1.0011102800151946e-12 5.238355407132184e-13 -2.299474595923636e-13 1.4638013989544093e-12 -1.849909114781667e-14 1.8106305876548854e-14 6.422762847827293e-16 -2.0730558789776657e-14 -1.6904282268133224e-14 1.4510961876545991e-15</stage>
  <stage name="Lennard-Jones" quantity="force">2.1609457592971437e-12 -4.4022588580137217e-13 4.307136746328939e-12 2.7202057473934074e-12 -4.879651519548549e-12 1.1444317715714192e-13 -1.0098302402616888e-13 -3.2794405212255295e-16 -4.741785306419666e-15 -1.0306599323994803e-13 -1.3478801408339791e-15</stage>
  <stage name="charge grid" quantity="charge">101.71803295308248 -36.793791971390824 -195.8235931193229 85.07360857658355 142.17668102541055 6.283517245057737e-11 5.446721631455683e-10 -1.316340090640638e-08 6.28351724505731e-11 5.446721631455922e-10 -1.316340090640638e-08</stage>
  <stage name="FFT" quantity="amplitude">23919.098723967058 -24568.137499774406 5736.012397361245 27571.946292145003 3297.3456830558484 -6.448235124372612e-14 1.3946236725570534e-14 -2.327803258678905e-14 8.231791066198166e-14 -2.327803258678905e-14 1.3946236725570534e-14</stage>
  <stage name="convolution" quantity="amplitude">0.1186124757942652 0.26334915010128107 -0.051900898386222125 -0.0916917631711429 0.09851788008311585 -0 2.4475836156401078e-20 -5.500538700188015e-27 1.0032613768025858e-37 -5.500538700188015e-27 2.4475836156401078e-20</stage>
  <stage name="inverse FFT" quantity="potential">55.78368822224075 -52.617651740264165 -8.713846174905465 -16.294437547773995 26.101288570783467 0.005887899604015911 0.008717972861043873 -0.014606289983698156 0.005887899604015581 0.008717972861043774 -0.014606289983698206</stage>
  <stage name="gather" quantity="force">0.0023251649591781486 -0.0005051007303836863 -0.002020844635352258 0.004675871815982862 1.0623321562816073e-05 7.313075475760238e-05 4.666404467783123e-06 -7.203802470106383e-05 7.31307540897433e-05 4.666404468055444e-06 -7.203802470139039e-05</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">0</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-8438.466892486214</stage>
  <stage name="Lennard-Jones" quantity="energy">2921.7835529789827</stage>
  <stage name="virial" quantity="pair virial">-2077.466152747076 -2077.466152747089 -2077.4661527470835</stage>
  <stage name="convolution" quantity="energy">1801.0990722080292</stage>
  <stage name="virial" quantity="mesh virial">4250.803928307378 4250.80319195958 4250.804018089619</stage>
  <stage name="force sum" quantity="force in a step">6.154332268850126e-12 1.2654650285355584e-12 6.390600140305342e-12 4.719874360631078e-12 -6.4507302621478655e-12 6.46923771605197e-13 -8.311829533430874e-14 9.779449385710626e-15 -1.4235173369930854e-13 -1.199395316002277e-13 9.241766423320752e-15</stage>
  <stage name="integrator" quantity="velocity in a step">3.3741312705848334 -8.418496668691304 -4.337082025447559 -4.331739042225584 3.5024444642115378 0.03089044868194372 -0.06613315779578967 0.16654061714545634 -0.0953573513180591 -0.02015825779578976 0.17279031714545637</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">156.8500415920918</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">487.3170524220966 -1805.725090544916 -170.14977558978006 544.6927304893239 1185.49024622352 0.11263729587800018 14.324655223048 8.842768231914 11.382307700882 14.328416889366 8.843279582368</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">102.97521757554806</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-49653.797253155084</stage>
  <stage name="printed energies" quantity="EKtot in a step">156.85004159209188</stage>
  <stage name="printed energies" quantity="EPtot in a step">-49810.64729474718</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">2867.4977674883885</stage>
  <stage name="printed energies" quantity="EELEC in a step">-52678.14506223557</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="1">102.97521757554806 -49653.79725315508 156.85004159209188 -49810.64729474717 2867.497767488389 -52678.14506223556</step>
    <step n="2">100.99736818083367 -49653.75103917916 153.8374161553333 -49807.588455334495 2870.616354674513 -52678.20481000901</step>
    <step n="3">95.25932025070038 -49652.927810786015 145.09732239599236 -49798.02513318201 2880.3950233670507 -52678.42015654906</step>
    <step n="4">86.31982920652388 -49652.07209829607 131.48084675162173 -49783.55294504769 2895.3333683433916 -52678.88631339108</step>
    <step n="5">75.04270312969149 -49651.35025701021 114.30372651011578 -49765.65398352032 2914.0719111556255 -52679.72589467595</step>
    <step n="6">62.51494595205693 -49650.74537506599 95.22166695606828 -49745.96704202206 2935.0737868471997 -52681.040828869256</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="1">0.000236 0.113 0.000359 0.113 0.0196 0.098</step>
    <step n="2">0.000394 0.113 0.000601 0.113 0.0446 0.098</step>
    <step n="3">0.000503 0.113 0.000767 0.113 0.0446 0.098</step>
    <step n="4">0.000562 0.113 0.000857 0.113 0.0446 0.098</step>
    <step n="5">0.000566 0.113 0.000862 0.113 0.0446 0.098</step>
    <step n="6">0.000566 0.113 0.000862 0.113 0.0446 0.098</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="1">2.34e-11 1.46e-10 3.58e-11 7.28e-11 4.09e-11 7.28e-11</step>
    <step n="2">3.58e-11 1.46e-10 5.46e-11 1.46e-10 6.37e-11 7.28e-11</step>
    <step n="3">4.41e-11 1.46e-10 6.71e-11 1.46e-10 8.64e-11 7.28e-11</step>
    <step n="4">4.53e-11 1.46e-10 6.91e-11 1.46e-10 1e-10 7.28e-11</step>
    <step n="5">4.53e-11 1.46e-10 6.91e-11 1.46e-10 1.14e-10 7.28e-11</step>
    <step n="6">4.53e-11 1.46e-10 6.91e-11 1.46e-10 1.14e-10 7.28e-11</step>
  </envelope>
  <conservation>9.17</conservation>
</reference>
