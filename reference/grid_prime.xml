<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <input role="coordinates" xxh3-128="12f76054b20a21ed492ebb35f06fe5d9" />
  <input role="mdin" xxh3-128="bad1d0eec42c2e5a6a2133be52695e10" />
  <input role="prmtop" xxh3-128="3af27c024b66a230879b818771a83206" />
  <pairs count="93544" checksum="12926353665512319848" />
  <stage name="exclusions" quantity="force">85.4325357648592 -59.887237772163964 125.54406206824935 116.60704836326116 -58.88085197931666 -3.23092486223189 1.300167043989568 2.9964195404146485 -0.8025742748046037 1.2326650685821972 -1.5282876775438246</stage>
  <stage name="direct Coulomb" quantity="force">651.5699543825881 38.41972576946313 685.0442675542763 1030.0828085440187 -436.3122380870292 -20.99015813926163 10.805400502883096 16.262168828079897 -0.439579447669289 8.320718862125597 -8.688511656827693</stage>
  <stage name="Lennard-Jones" quantity="force">243.52671194481061 -316.0726634434454 -83.41303796578052 -181.91751500978108 150.22976529216825 3.656477617770241 0 -9.842972953300793 0 -7.135447698560941 0</stage>
  <stage name="charge grid" quantity="charge">99.5871399075107 161.64281938449858 -147.8222645514814 87.8146226620826 -142.30060070392133 0 0 0 -1.0903386900508219e-05 0 0</stage>
  <stage name="FFT" quantity="amplitude">19741.63957306554 13367.909015928248 -10548.365647431296 -5066.282137014777 718.8328738873807 4.263256414560601e-14 -45.37044295138682 24.583304497999478 -7.094454045965193 11.069877735680475 55.06625702954783</stage>
  <stage name="convolution" quantity="amplitude">0.21545856168658536 -0.01307857571631069 0.3561321703022383 0.0110882052178839 -0.2068222672473531 0 -9.59106307182419e-40 6.309580736763725e-156 -0 1.2222933075304727e-165 9.094234499599757e-50</stage>
  <stage name="inverse FFT" quantity="potential">72.20379939351722 -93.36602391770315 -35.48282490051412 5.194989468058233 98.14136782159775 -0.5418106481373463 -0.5842168319330626 -0.33510975547028554 0.2723672084265074 -0.41990753815489573 0.05702989015118004</stage>
  <stage name="gather" quantity="force">42.485900089914125 6.820387191488044 -28.201915095281613 51.505024764283775 10.483794017887526 0.3848670030055915 -0.20221300930548858 -2.687019320062879 -0.21118321390228006 -2.0775461258556014 -0.08670579773483394</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">19846.943089272285</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-2987.4231978635353</stage>
  <stage name="Lennard-Jones" quantity="energy">482.1731337540193</stage>
  <stage name="virial" quantity="pair virial">-2512.852999151988 -2769.136983013588 -2384.3832274677243</stage>
  <stage name="convolution" quantity="energy">23.415032748942718</stage>
  <stage name="virial" quantity="mesh virial">25.523309894935 22.02580064400436 30.588590290604927</stage>
  <stage name="force sum" quantity="force in a step">736.9223496224795 -330.7141878071472 698.9748420079917 1016.2750954754712 -334.4811335113884 -20.17974442337319 11.90326127301993 6.728590052475372 -1.4534302009234163 0.34038406363575047 -10.303598396653594</stage>
  <stage name="integrator" quantity="velocity in a step">23.96034283878561 -41.20671835028388 -56.13292316854668 2.6980506573329612 -17.19635367443198 -0.23899415508846664 1.0149475334199667 0.07033858618844006 -0.08181711443386516 -0.14178441382972462 -1.0009439252517582</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">517.7398919665955</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">625.5827974547849 -1381.152351709036 -669.1615196004317 994.5009467511894 1094.6397851468844 12.128499622244947 11.397663099757235 14.493050224690585 10.259541658013536 2.8532001727598413 16.756663680182974</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">290.03337750631533</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-2384.99783806003</stage>
  <stage name="printed energies" quantity="EKtot in a step">512.665028799043</stage>
  <stage name="printed energies" quantity="EPtot in a step">-2897.662866859073</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">458.3174901020417</stage>
  <stage name="printed energies" quantity="EELEC in a step">-3355.9803569611145</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">284.1021238520571 -2384.8482109362253 502.1809033110773 -2887.0291142473025 463.29425603638526 -3350.323370283688</step>
    <step n="8">283.94252120172854 -2385.0360213992644 501.898788548871 -2886.9348099481354 463.1482471171254 -3350.0830570652606</step>
    <step n="12">273.475474501496 -2384.8116755747333 483.3971635147013 -2868.2088390894346 457.54370358544656 -3325.752542674881</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.00107 0.00616 0.0019 0.00431 0.00343 0.00393</step>
    <step n="8">0.00107 0.00616 0.0019 0.00536 0.00343 0.00552</step>
    <step n="12">0.00107 0.00616 0.0019 0.00536 0.00343 0.00552</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">1.14e-10 2.41e-10 2.02e-10 1.68e-10 4.53e-10 3.55e-10</step>
    <step n="8">1.14e-10 2.41e-10 2.02e-10 1.68e-10 4.53e-10 3.55e-10</step>
    <step n="12">1.14e-10 2.41e-10 2.02e-10 1.68e-10 4.53e-10 3.55e-10</step>
  </envelope>
  <conservation>0.564</conservation>
</reference>
