<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <input role="coordinates" xxh3-128="756cebb24c2309e07dfe90bbf8585709" />
  <input role="mdin" xxh3-128="2d79961809e52891f2d935f583921562" />
  <input role="prmtop" xxh3-128="9f3eab0b837bcadf965c3f51c201d93b" />
  <pairs count="23552" checksum="671335404511975360" />
  <stage name="direct Coulomb" quantity="force">1.886340024718908e-12 -3.141876641260576e-12 4.610035130261816e-12 2.8948506562524994e-12 1.8264565681820437e-13 -2.1246893133763933e-14 -2.870099821597038e-14 6.043143941394892e-14 6.210736101569438e-15 -2.041499581824412e-14 3.866227000007272e-14</stage>
  <stage name="Lennard-Jones" quantity="force">5.120498354494988e-12 6.0940982620459605e-12 -1.333602480291414e-11 -5.3337486879447005e-12 -6.537386734381534e-15 -7.993605777301127e-15 1.0431933095134127e-13 -1.192655051324501e-13 7.340390231411198e-14 1.0710139372593908e-13 -1.202899542127045e-13</stage>
  <stage name="charge grid" quantity="charge">102.95527358887702 -46.62285126249954 -81.95063939687427 -131.47756426875003 140.99968618750034 0 0 0 0 0 0</stage>
  <stage name="FFT" quantity="amplitude">24210.03711565345 -10223.38125923647 3767.1357733778473 26199.345893374993 16123.05294839719 6.059378259565262e-14 -5.853482845999403e-14 5.480170353969194e-14 -5.3127532755048446e-14 5.480170353969194e-14 -5.853482845999403e-14</stage>
  <stage name="convolution" quantity="amplitude">0.11861281689477338 0.23722206417044173 -1.2745093657338166e-14 -0.11860924726823549 5.0683664962570034e-11 0 -1.0272942436169969e-19 1.2949500351132818e-26 -6.474994473173775e-38 1.2949500351132818e-26 -1.0272942436169969e-19</stage>
  <stage name="inverse FFT" quantity="potential">55.783848642502385 -12.377438867361976 -39.400139413034694 -39.218359345730896 22.41841710891875 5.192371225153564e-15 5.315591102555657e-15 5.2976696070097865e-15 5.095790159008808e-15 5.038430605005644e-15 5.129665708650992e-15</stage>
  <stage name="gather" quantity="force">2.578044485221951e-12 1.0253997421333055e-12 1.810475019390129e-12 1.7168581994399832e-12 -2.192906200721348e-12 3.0124278404211204e-13 -1.0654996448600474e-14 5.671982165859519e-16 -5.488147170760515e-14 -1.0474909613653068e-14 4.954577306936576e-16</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">0</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-8438.466892486204</stage>
  <stage name="Lennard-Jones" quantity="energy">2921.7835529789827</stage>
  <stage name="virial" quantity="pair virial">-2077.4661527470907 -2077.4661527470926 -2077.4661527470926</stage>
  <stage name="convolution" quantity="energy">1801.1095404577336</stage>
  <stage name="virial" quantity="mesh virial">4250.829203339406 4250.829203339408 4250.829203339408</stage>
  <stage name="force sum" quantity="force in a step">4.03543435401165e-12 3.9985052878886596e-12 -6.920149364006693e-12 -7.154698072793955e-13 -2.0309712961028215e-12 2.717456062197307e-13 6.508517057093454e-14 -5.876427539245412e-14 2.447648779675997e-14 7.633332257820601e-14 -8.162963437247701e-14</stage>
  <stage name="integrator" quantity="velocity in a step">3.3741312705848334 -8.4184966686913 -4.337082025447594 -4.331739042225604 3.5024444642115498 0.030890448681942385 -0.06613315779578932 0.1665406171454561 -0.0953573513180585 -0.02015825779578931 0.17279031714545606</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">156.8500415920918</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">479.62499781528066 -1771.625090544916 -175.2097755897799 541.112730489324 1167.75024622352 0.002637295878000079 14.094655223048 8.472768231914001 11.272307700882 14.098416889366 8.473279582368</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">102.97521757554807</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-49653.78678490538</stage>
  <stage name="printed energies" quantity="EKtot in a step">156.8500415920919</stage>
  <stage name="printed energies" quantity="EPtot in a step">-49810.63682649747</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">2867.4977674883885</stage>
  <stage name="printed energies" quantity="EELEC in a step">-52678.13459398586</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="1">102.97521757554804 -49653.78678490539 156.85004159209186 -49810.63682649748 2867.497767488388 -52678.134593985866</step>
    <step n="2">100.99740940387507 -49653.74054219498 153.83747894554546 -49807.57802114053 2870.616354674513 -52678.194375815045</step>
    <step n="3">95.25947687276044 -49652.91728711497 145.09756095996158 -49798.014848074934 2880.39502863048 -52678.40987670542</step>
    <step n="4">86.32015249698043 -49652.06154963056 131.48133918196322 -49783.542888812524 2895.333398838982 -52678.8762876515</step>
    <step n="5">75.04321186188118 -49651.33968446417 114.30450140204601 -49765.644185866215 2914.072007910421 -52679.716193776636</step>
    <step n="6">62.51562356046302 -49650.73477910087 95.22269907728327 -49745.957478178156 2935.074013589099 -52681.03149176726</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="1">0.000252 0.114 0.000384 0.113 0.0197 0.1</step>
    <step n="2">0.000419 0.114 0.000639 0.113 0.0446 0.1</step>
    <step n="3">0.000565 0.114 0.000861 0.113 0.0446 0.1</step>
    <step n="4">0.000583 0.114 0.000888 0.113 0.0446 0.1</step>
    <step n="5">0.000583 0.114 0.000888 0.113 0.0446 0.1</step>
    <step n="6">0.000583 0.114 0.000888 0.113 0.0446 0.1</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="1">2.3e-11 2.18e-10 3.5e-11 2.18e-10 3.64e-11 1.46e-10</step>
    <step n="2">3.6e-11 2.18e-10 5.46e-11 2.18e-10 6.37e-11 1.46e-10</step>
    <step n="3">4.23e-11 2.18e-10 6.45e-11 2.18e-10 8.19e-11 1.46e-10</step>
    <step n="4">4.43e-11 2.18e-10 6.75e-11 2.18e-10 1.18e-10 1.46e-10</step>
    <step n="5">4.43e-11 2.18e-10 6.75e-11 2.18e-10 1.18e-10 1.46e-10</step>
    <step n="6">4.43e-11 2.18e-10 6.75e-11 2.18e-10 1.18e-10 1.46e-10</step>
  </envelope>
  <conservation>9.17</conservation>
</reference>
