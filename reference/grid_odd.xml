<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander refuses this grid; a PME with a plain DFT gives the first step's mesh energy to 3e-13 kcal/mol, and with sander's other terms the rest to the printed digit</checked>
  <input role="coordinates" xxh3-128="12f76054b20a21ed492ebb35f06fe5d9" />
  <input role="mdin" xxh3-128="c7db69b0dbee043c805948fe25ad659e" />
  <input role="prmtop" xxh3-128="3af27c024b66a230879b818771a83206" />
  <pairs count="93544" checksum="12926353665512319848" />
  <stage name="exclusions" quantity="force">85.43323661013208 -59.8877329851392 125.54508106321522 116.60802118316913 -58.88138813786869 -3.230951284516862 1.3001782227081575 2.996444044931246 -0.8025800213153219 1.2326751492338635 -1.5282995671279935</stage>
  <stage name="direct Coulomb" quantity="force">651.569333703618 38.42004565566002 685.0432878900399 1030.081646381149 -436.3120604235646 -20.99014097521676 10.80538818559886 16.26215852328463 -0.43957203039087 8.320725485394327 -8.688499660939142</stage>
  <stage name="Lennard-Jones" quantity="force">243.52671194481061 -316.0726634434454 -83.41303796578052 -181.91751500978108 150.22976529216825 3.656477617770241 0 -9.842972953300793 0 -7.135447698560941 0</stage>
  <stage name="charge grid" quantity="charge">71.38764664158293 -49.12152182936722 -17.530722043223484 -103.2003979581403 -4.3436414775679175 -4.4631232892195e-05 -1.8992854660957266 -0.010276800203349097 0.2816427335696483 0.5703784534340341 0.19265289163071286</stage>
  <stage name="FFT" quantity="amplitude">9119.007090365756 -8214.398303178472 -4765.913438214227 4776.382511439415 -839.3546967814545 2.1316282072803006e-14 3.581002153798707 13.847961508412508 -1.3239285733576782 13.847961508412508 0.5705055901360341</stage>
  <stage name="convolution" quantity="amplitude">0.21646465966932357 -0.34970882541162357 0.36519627936511007 0.2576740056936942 -0.10024719506066553 0 2.4876146397395761e-23 9.750511810035244e-21 -1.416510663700241e-57 9.750511810035238e-21 2.751574022763687e-25</stage>
  <stage name="inverse FFT" quantity="potential">47.020603040153645 -27.31203556115412 14.210155342459604 -25.26711447748295 43.4100671882785 -0.5724548449924024 -0.3157530788871493 0.07009654472978288 0.29524676208277323 -0.05015244191990992 -0.25101934798429576</stage>
  <stage name="gather" quantity="force">42.486470343999166 6.706732086437023 -28.079144789272902 51.38915293635179 10.40920425012103 0.38487062410417366 -0.2046990425723415 -2.6898506869191436 -0.21231284191165803 -2.076868949451911 -0.08680228750908081</stage>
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
  <stage name="convolution" quantity="energy">23.40343989005322</stage>
  <stage name="virial" quantity="mesh virial">25.533418869850458 21.949950940092464 30.591899928460247</stage>
  <stage name="force sum" quantity="force in a step">736.9226843228512 -330.83430408518007 699.0956368455004 1016.1619943024076 -334.5540561509619 -20.17973181626464 11.900869612648748 6.725791129590507 -1.4544626467037758 0.3410961882099064 -10.303599268662142</stage>
  <stage name="integrator" quantity="velocity in a step">23.960393193935257 -41.20987957468611 -56.131812351063566 2.6978186018829984 -17.197348137178054 -0.23899886960859182 1.0148481207990707 0.0703289512610366 -0.08184562737437324 -0.14177991271898785 -1.0009198994941846</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">517.7398919665955</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">625.5827967097418 -1381.1524810347264 -669.1614741568885 994.500937257801 1094.6397444634135 12.128499429373928 11.397659032786915 14.493049830525704 10.259540491549139 2.8532003569002815 16.756664663076716</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">290.03360379515846</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-2385.009320912052</stage>
  <stage name="printed energies" quantity="EKtot in a step">512.6654287887865</stage>
  <stage name="printed energies" quantity="EPtot in a step">-2897.674749700838</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">458.3174901020417</stage>
  <stage name="printed energies" quantity="EELEC in a step">-3355.99223980288</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">284.1033433207255 -2384.8599715066625 502.18305885243393 -2887.0430303590965 463.2942388142783 -3350.337269173375</step>
    <step n="8">283.9411475869856 -2385.049132180204 501.8963605378337 -2886.9454927180377 463.1460023249142 -3350.091495042952</step>
    <step n="12">273.46829116203463 -2384.82368424362 483.3844661935739 -2868.208150437194 457.53718038001523 -3325.7453308172094</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.000952 0.00618 0.00168 0.00696 0.00283 0.00815</step>
    <step n="8">0.000952 0.00618 0.00168 0.00696 0.00283 0.00815</step>
    <step n="12">0.000952 0.00618 0.00168 0.00696 0.00283 0.00815</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">1.11e-10 2.55e-10 1.97e-10 1.86e-10 4.52e-10 3.59e-10</step>
    <step n="8">1.11e-10 2.55e-10 1.97e-10 1.86e-10 4.52e-10 3.59e-10</step>
    <step n="12">1.11e-10 2.55e-10 1.97e-10 1.86e-10 4.52e-10 3.59e-10</step>
  </envelope>
  <conservation>0.569</conservation>
</reference>
