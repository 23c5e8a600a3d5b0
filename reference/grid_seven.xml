<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander refuses this grid; a PME with a plain DFT gives the first step's mesh energy to 2e-13 kcal/mol, and with sander's other terms the rest to the printed digit</checked>
  <input role="coordinates" xxh3-128="12f76054b20a21ed492ebb35f06fe5d9" />
  <input role="mdin" xxh3-128="88203c9751889c62092630b382e9a931" />
  <input role="prmtop" xxh3-128="3af27c024b66a230879b818771a83206" />
  <pairs count="93544" checksum="12926353665512319848" />
  <stage name="exclusions" quantity="force">85.43323661013208 -59.8877329851392 125.54508106321522 116.60802118316913 -58.88138813786869 -3.230951284516862 1.3001782227081575 2.996444044931246 -0.8025800213153219 1.2326751492338635 -1.5282995671279935</stage>
  <stage name="direct Coulomb" quantity="force">651.569333703618 38.42004565566002 685.0432878900399 1030.081646381149 -436.3120604235646 -20.99014097521676 10.80538818559886 16.26215852328463 -0.43957203039087 8.320725485394327 -8.688499660939142</stage>
  <stage name="Lennard-Jones" quantity="force">243.52671194481061 -316.0726634434454 -83.41303796578052 -181.91751500978108 150.22976529216825 3.656477617770241 0 -9.842972953300793 0 -7.135447698560941 0</stage>
  <stage name="charge grid" quantity="charge">58.71762207843088 -62.63304740699365 87.45823981027925 -82.85585151247113 33.873933810017206 -0.0001231250927531584 0.009847330039703494 0.41493341975965126 0.5368303155213711 0.020858236634803552 0.032669505185731695</stage>
  <stage name="FFT" quantity="amplitude">7290.6180095075415 7628.280493890065 -2762.634082886473 -6062.698737839093 2830.1491805909104 5.3290705182007514e-14 -5.188615692505081 -7.852786517180181 -1.4661087335920686 7.959363913323086 -31.486108397153416</stage>
  <stage name="convolution" quantity="amplitude">0.218216561958551 -0.021352210607105303 0.10528286819333647 -0.09052574043192677 -0.30811761594749315 0 -7.149893992654242e-13 -1.8753952529401488e-26 -1.4409795485570004e-59 5.598599943685327e-29 -6.984487651586543e-14</stage>
  <stage name="inverse FFT" quantity="potential">46.18577685701225 25.27833763509146 35.32292894512622 26.614270191739383 57.87834149978165 -0.36484632976243364 -0.07975441952288467 0.02942747620090863 0.20866698689345842 0.2986041264306545 -0.09338366661772324</stage>
  <stage name="gather" quantity="force">42.48645683245716 6.712745409718483 -28.095727110576522 51.384366333844675 10.426541880956362 0.3850058004324681 -0.2046978400165029 -2.6893167544805943 -0.2125677475355319 -2.0772630871939577 -0.08682217292297754</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">19846.9973641054</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-2987.420054133307</stage>
  <stage name="Lennard-Jones" quantity="energy">482.1731337540193</stage>
  <stage name="virial" quantity="pair virial">-2512.8510025126416 -2769.1349173310787 -2384.3813216465433</stage>
  <stage name="convolution" quantity="energy">23.404140931815643</stage>
  <stage name="virial" quantity="mesh virial">25.533997514501607 21.957114435928126 30.593496390478542</stage>
  <stage name="force sum" quantity="force in a step">736.9224041921409 -330.8273625275097 699.0796612976735 1016.156427206632 -334.5372071352649 -20.179608913954482 11.900864372732034 6.7263127880109215 -1.4547239948002049 0.34068977644972487 -10.303625596548592</stage>
  <stage name="integrator" quantity="velocity in a step">23.96038350947828 -41.20951961534925 -56.1321787011959 2.697676386800685 -17.19726849753996 -0.23899829735420178 1.0148520369542844 0.07032968424005351 -0.081851476366908 -0.1417806743127746 -1.0009215552694888</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">517.7398919665955</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">625.5827965970049 -1381.15246630879 -669.1614891442724 994.5009314397819 1094.639747721471 12.128499452784855 11.397659192996825 14.493049860511876 10.259540252266854 2.8532003257434795 16.75666459533895</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">290.03351597512057</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-2385.008775101603</stage>
  <stage name="printed energies" quantity="EKtot in a step">512.6652735574726</stage>
  <stage name="printed energies" quantity="EPtot in a step">-2897.6740486590757</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">458.3174901020417</stage>
  <stage name="printed energies" quantity="EELEC in a step">-3355.991538761117</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">284.10291108803904 -2384.859424532069 502.18229483491086 -2887.04171936698 463.29423913685264 -3350.335958503833</step>
    <step n="8">283.9405565315828 -2385.048587938111 501.8953157841653 -2886.943903722276 463.1461154054965 -3350.0900191277724</step>
    <step n="12">273.46876715827307 -2384.823273409179 483.38530756785775 -2868.2085809770365 457.5375015550859 -3325.7460825321223</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.00108 0.00617 0.0019 0.00625 0.00293 0.00848</step>
    <step n="8">0.00108 0.00708 0.0019 0.00837 0.00293 0.00848</step>
    <step n="12">0.00108 0.00708 0.0019 0.00837 0.00293 0.00848</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">1.09e-10 2.59e-10 1.92e-10 1.64e-10 4.52e-10 3.32e-10</step>
    <step n="8">1.09e-10 2.59e-10 1.93e-10 1.64e-10 4.52e-10 3.32e-10</step>
    <step n="12">1.09e-10 2.59e-10 1.93e-10 1.64e-10 4.52e-10 3.32e-10</step>
  </envelope>
  <conservation>0.568</conservation>
</reference>
