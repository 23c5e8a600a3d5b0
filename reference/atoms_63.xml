<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <input role="coordinates" xxh3-128="771d10918993df7a490bb91a40da6f20" />
  <input role="mdin" xxh3-128="dc4604affc73c11c5799524ee8c6bfa6" />
  <input role="prmtop" xxh3-128="dc4be4b0ab06cf8250bb7c80865bb539" />
  <pairs count="1612" checksum="1785061798610482860" />
  <stage name="exclusions" quantity="force">23.015323983835515 -27.20594839312 -5.724737239996462 -4.3025621208241365 -59.03986308801817 2.0627391050725064 0.15705951650063765 -0.09711946551278539 -0.4335447754921631 -0.9998844747451021 -0.5117530663343748</stage>
  <stage name="direct Coulomb" quantity="force">110.1309299112242 -265.3302507661384 -38.86419573708674 -19.837978261726292 -44.059859259652 14.475040704023382 1.409614116730534 -2.732108784892058 1.78292890649607 -9.950587510448912 -5.648308976490698</stage>
  <stage name="Lennard-Jones" quantity="force">70.76089707576828 57.702224312665514 4.520140642051391 4.54426374671499 -82.38228594452305 7.141371695821697 0 8.543608776751181 0 -12.469719139263493 0</stage>
  <stage name="charge grid" quantity="charge">18.30872941857951 20.598615569838252 3.070848714467119 8.72446858002939 19.60652652191291 0 0 0 0 0 0</stage>
  <stage name="FFT" quantity="amplitude">1567.2801912328632 1349.9288500925018 339.68577198383844 -2070.8294240850273 -4023.8329826047925 0 -2.4491964623781586 -9.411450453237528 34.75711924833674 -9.411450453237528 -2.4491964623781586</stage>
  <stage name="convolution" quantity="amplitude">0.46259174787381113 -0.6959142674132895 -0.26102384758029185 0.17188502045934514 0.09485140189347618 0 -0.0006222394687632861 -6.694663364690463e-06 1.8729255704029507e-09 -6.6946633646904616e-06 -0.0006222394687632861</stage>
  <stage name="inverse FFT" quantity="potential">67.80954164059428 -32.6411580831317 -46.627063916974514 -1.8366024020139906 60.91453452581581 0.5123614022241214 0.4873414199259454 0.5331667739347912 0.2785762913473408 0.18364317362179433 0.29565301625940393</stage>
  <stage name="gather" quantity="force">70.11302444497308 -14.955053712380208 11.4867143250163 -52.551667151868905 19.821012456531992 -3.9998466962999233 0.4376041635823937 0.7872783493627367 0.8003171200805859 8.282536074520628 -3.198735950547129</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">1449.4992536975867</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-96.29853378811902</stage>
  <stage name="Lennard-Jones" quantity="energy">21.20896277253287</stage>
  <stage name="virial" quantity="pair virial">-97.22821123667106 -128.51633412021798 -181.92068592434558</stage>
  <stage name="convolution" quantity="energy">54.609643733422885</stage>
  <stage name="virial" quantity="mesh virial">36.90796637874135 -8.54321916477037 14.883067531661004</stage>
  <stage name="force sum" quantity="force in a step">127.54934446472173 -249.78362798112343 -28.587295296806822 -72.15474839516737 -165.6641009133518 19.67918746366762 2.0037167714842266 6.5015415307590345 2.149140225755154 -15.13777239488692 -9.359359018701541</stage>
  <stage name="integrator" quantity="velocity in a step">5.920848863095076 -6.234051874996771 -2.4796734568654255 -1.5199249345263044 -1.9758408912361092 -0.17264271554829583 -0.31402903165325113 -0.1090814050792354 -0.05245939554682651 0.3061625154258844 -0.12270817528879559</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">36.24416861833492</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">187.83070976113126 -76.1987439608303 191.80649024754382 228.02324432861934 -46.02475288898754 4.0526441935508775 4.929463705470891 6.236414586762168 6.391758619284005 6.574280615550031 11.000713741704761</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">295.1463661435946</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-13.090945001509297</stage>
  <stage name="printed energies" quantity="EKtot in a step">36.070512842942115</stage>
  <stage name="printed energies" quantity="EPtot in a step">-49.16145784445141</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">21.11475688635293</stage>
  <stage name="printed energies" quantity="EELEC in a step">-70.27621473080434</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">335.9957014853968 -13.13176162325179 41.06280359794758 -54.19456522119937 25.030548030513433 -79.2251132517128</step>
    <step n="8">428.43678364152856 -13.243807200479964 52.36023979780906 -65.60404699828902 29.826549518301498 -95.43059651659051</step>
    <step n="12">461.37375117073606 -13.153600070348013 56.38554197514244 -69.53914204549045 31.098315803243867 -100.63745784873431</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.00326 0.000933 0.000398 0.00128 0.000594 0.00165</step>
    <step n="8">0.00343 0.00112 0.000419 0.00128 0.000594 0.00165</step>
    <step n="12">0.00343 0.00112 0.000419 0.00128 0.000594 0.00165</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">5.66e-10 8.6e-11 6.92e-11 6.39e-11 1.31e-10 1.35e-10</step>
    <step n="8">5.66e-10 8.6e-11 6.92e-11 6.65e-11 1.31e-10 1.35e-10</step>
    <step n="12">5.66e-10 8.6e-11 6.92e-11 6.65e-11 1.31e-10 1.35e-10</step>
  </envelope>
  <conservation>0.337</conservation>
</reference>
