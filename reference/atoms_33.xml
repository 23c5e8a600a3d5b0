<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 3 of 3 printed steps to 5.0e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="4e39124d08bda893546a3495c5c0c0e4" />
  <input role="mdin" xxh3-128="dc4604affc73c11c5799524ee8c6bfa6" />
  <input role="prmtop" xxh3-128="902924c609bedc240c0e6943e389870c" />
  <pairs count="467" checksum="3970335323139652419" />
  <stage name="exclusions" quantity="force">15.882082248386306 -16.544549007119965 -27.33281872446881 -6.72373988087259 12.250897071149273 0 1.7228802132379988 0.9294702740462925 1.2854836185344558 0.6907040462600658 -1.0753745565927528</stage>
  <stage name="direct Coulomb" quantity="force">85.78380878529997 -100.24425680339202 -84.82665823943613 18.36188712172385 73.35092305175516 -4.77458333858659 7.383395514875401 4.620985532449172 5.084117739720372 4.152011339055822 6.863848220865126</stage>
  <stage name="Lennard-Jones" quantity="force">50.00946144306285 -42.54030953017171 -93.6324623849394 -49.108316805391595 -56.93501337061773 14.336877542717305 0 0 0 0 -4.625783418633634</stage>
  <stage name="charge grid" quantity="charge">16.500098662739227 13.228958408784612 -9.945388605433598 8.509399260254664 28.830276431086816 0 0 0 0 0 0</stage>
  <stage name="FFT" quantity="amplitude">1416.6146703158147 2421.6689582816093 1239.3207358295294 -1764.1044436373784 -691.8631456236301 18.222299799999988 -11.686291769021732 -5.906663792243632 36.52303163851525 -5.906663792243632 -11.686291769021732</stage>
  <stage name="convolution" quantity="amplitude">1.1336568691278301 1.5829033168426032 -0.29199403949419794 3.003063466907998 1.046825846005625 0 -0.002969003137914092 -4.201597393935627e-06 1.9680837003683675e-09 -4.201597393935627e-06 -0.002969003137914092</stage>
  <stage name="inverse FFT" quantity="potential">140.0895280382717 -105.23980154988233 -88.07089316950852 -132.7172699928608 -158.796669688207 -0.25547803425358195 0.6176951339361283 0.9159440063668433 0.43960028817308094 -0.20298800512900042 -0.5623500739541913</stage>
  <stage name="gather" quantity="force">47.68745753697556 -70.13754962022035 44.113902624687505 -47.73123223245541 -3.5921634300434184 3.0105474031980872 1.5781013801097756 1.6270400938305976 -2.998895002270907 0.8638774318268815 13.729764356665973</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">690.2377401363519</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-93.96019275008581</stage>
  <stage name="Lennard-Jones" quantity="energy">13.66491569405513</stage>
  <stage name="virial" quantity="pair virial">-26.428826131807433 -38.39268536396061 -69.61096982367663</stage>
  <stage name="convolution" quantity="energy">112.99372985378427</stage>
  <stage name="virial" quantity="mesh virial">-9.824059288065328 43.817130646493645 11.188447320536422</stage>
  <stage name="force sum" quantity="force in a step">105.29510457375375 -229.46355900259712 -161.67720848064982 -85.19989917505683 25.07140010817963 12.572855332904476 10.683913505083456 7.1775096259017355 3.370242752844203 5.706606542718443 14.891990999164996</stage>
  <stage name="integrator" quantity="velocity in a step">4.3316932621955715 3.588696791694433 3.6551856122716693 5.374625619923682 -0.01563350115987765 -0.2086966373362358 0.9466689351407961 1.3254266619097173 0.14655865323075096 -0.0433201621361251 0.11203375472661006</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">19.418572928155214</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">131.22899003301671 -174.0503483590873 9.765053957318434 24.995113658148316 121.2678422376584 6.135738434631043 10.146813845403543 4.700339518803195 7.7533472337706035 7.1839172862314795 4.580400520172799</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">292.45897483783693</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-158.0687693999591</stage>
  <stage name="printed energies" quantity="EKtot in a step">19.17867739588627</stage>
  <stage name="printed energies" quantity="EPtot in a step">-177.24744679584538</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">13.632934946250119</stage>
  <stage name="printed energies" quantity="EELEC in a step">-190.8803817420955</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">395.2793621578496 -158.1181925277513 25.921363405860877 -184.03955593361218 14.65239435510957 -198.69195028872176</step>
    <step n="8">634.0156422061426 -158.345460091277 41.57705015740935 -199.92251024868636 14.557347013760314 -214.47985726244667</step>
    <step n="12">533.431743235814 -158.1874005730933 34.98102707197666 -193.16842764506995 12.588727882673025 -205.75715552774298</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.0131 0.000736 0.000858 0.00066 0.000437 0.000551</step>
    <step n="8">0.0131 0.00133 0.000858 0.000822 0.000437 0.000964</step>
    <step n="12">0.0131 0.00133 0.000858 0.000822 0.000437 0.000964</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">1.21e-09 7.76e-11 7.9e-11 6.51e-11 5.11e-11 8.44e-11</step>
    <step n="8">1.21e-09 7.96e-11 7.9e-11 8.7e-11 5.11e-11 8.44e-11</step>
    <step n="12">1.21e-09 7.96e-11 7.9e-11 8.7e-11 5.11e-11 8.44e-11</step>
  </envelope>
  <conservation>0.682</conservation>
</reference>
