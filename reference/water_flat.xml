<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-05" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">a new case</provenance>
  <checked against="sander 26">sander gives 3 of 3 printed steps to 4.8e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="dbcf4b1942bcc6df53a53f6d370c0c9a" />
  <input role="mdin" xxh3-128="19dbded60e08061e443f75092e646d32" />
  <input role="prmtop" xxh3-128="3af27c024b66a230879b818771a83206" />
  <pairs count="25998" checksum="12288134865153806238" />
  <stage name="exclusions" quantity="force">85.43253541346274 -29.771554979554654 -48.78745510395641 75.04780957727476 130.31962592266967 -1.1517136510564796 1.0231251194672717 0.34527650700773327 -0.10516535450323805 2.591652819738104 1.9665227466870618</stage>
  <stage name="direct Coulomb" quantity="force">513.7252923705419 11.696659839284802 -6.97372060617929 540.4123474610391 545.0931730397667 -3.3876732862506036 10.699740694829927 5.655047996970632 2.4190842954213276 11.482298895140818 2.972922670619461</stage>
  <stage name="Lennard-Jones" quantity="force">217.52203102962486 65.38253616006102 -564.6771037669595 -38.061861686769845 109.11595002780702 -0.46278609682949795 0 3.080704663804031 0 -1.9768057602381401 0</stage>
  <stage name="charge grid" quantity="charge">79.03578989239237 9.313721879376189 -30.874352077808762 59.24210214669578 35.530649396127124 0 0 -0.01154978108232075 0 0.11861434761963491 -0.13065465384099387</stage>
  <stage name="FFT" quantity="amplitude">12891.271809508602 11254.362267418943 486.88545994131437 -19570.473419785118 9442.475654286227 -7.105427357601002e-14 36.34273958418799 -11.190130430890942 134.9992349098972 42.439425608765816 -9.7583017999785</stage>
  <stage name="convolution" quantity="amplitude">0.3179080239860192 0.055198309920364 -0.2791296764706308 -0.031994689555223735 -0.10976100638408295 -0 2.0751233251064878e-06 -9.224692296339942e-69 5.0881910105234374e-23 7.140632311318964e-17 -1.1149835739344552e-22</stage>
  <stage name="inverse FFT" quantity="potential">88.1591358740362 -120.43991397566774 10.488121692792493 -1.402325745972611 -96.93472628610138 0.014706128731063806 0.06866816927165798 0.2186007861017708 0.10101527258753978 -0.5914275831435056 0.4151557600070702</stage>
  <stage name="gather" quantity="force">58.7712671752189 37.53430763770816 14.795088848568033 -50.21108247877272 -4.9267958458204 -2.237065887789412 0.05230606939330204 1.2684173433782557 0.2141278957903477 0.3061087742550035 -0.29497355358539334</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">19846.94309291658</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-2096.131276587341</stage>
  <stage name="Lennard-Jones" quantity="energy">359.93259290709926</stage>
  <stage name="virial" quantity="pair virial">-1382.7045797478365 -1667.9956750237507 -1400.445265311014</stage>
  <stage name="convolution" quantity="energy">112.12048119767132</stage>
  <stage name="virial" quantity="mesh virial">84.68269462280266 86.10143206574642 78.24868000766715</stage>
  <stage name="force sum" quantity="force in a step">596.113844396291 84.85689181907603 -605.6522507265572 527.1975182651304 779.5803275183313 -7.239249595278851 11.7752077597739 10.349435837807794 2.5280827127918366 12.403244055542928 4.64450773980453</stage>
  <stage name="integrator" quantity="velocity in a step">24.64801880374843 -7.587644125915333 3.174321441824228 50.80025526948568 -15.731482618593688 0.01495326481477941 0.04090267474977214 -0.04287185209328085 -0.02616501507985429 -0.22062416089741288 0.3100640005427554</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">558.6999840313899</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">1357.3531850137836 -2916.9846635180074 -2692.453384509314 2448.9892286421154 1568.6809620458491 7.175317438078007 21.393926528351177 35.6413665125453 25.59007038916025 5.824113965592122 55.16681681818937</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">314.109196070028</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-1466.3726528895133</stage>
  <stage name="printed energies" quantity="EKtot in a step">555.2216142632712</stage>
  <stage name="printed energies" quantity="EPtot in a step">-2021.5942671527846</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">354.38871643911267</stage>
  <stage name="printed energies" quantity="EELEC in a step">-2375.982983591897</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">307.7520179896718 -1466.1567291582742 543.9846217775512 -2010.1413509358254 354.9699832171477 -2365.111334152973</step>
    <step n="8">307.9759921505559 -1466.1881359600602 544.3805200725237 -2010.568656032584 356.24245698206283 -2366.8111130146467</step>
    <step n="12">313.3937849153581 -1466.3130373736092 553.9570484972016 -2020.2700858708108 355.337125375435 -2375.6072112462457</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.00224 0.00701 0.00397 0.00468 0.00328 0.0036</step>
    <step n="8">0.00224 0.00701 0.00397 0.00468 0.00328 0.0036</step>
    <step n="12">0.00224 0.00701 0.00397 0.00468 0.00328 0.0036</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">3.29e-10 1.03e-09 5.82e-10 4.96e-10 1.07e-09 5.68e-10</step>
    <step n="8">3.93e-10 1.05e-09 6.96e-10 4.96e-10 1.07e-09 7.55e-10</step>
    <step n="12">3.93e-10 1.05e-09 6.96e-10 4.96e-10 1.07e-09 7.55e-10</step>
  </envelope>
  <conservation>0.47</conservation>
</reference>
