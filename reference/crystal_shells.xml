<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 3 of 3 printed steps to 4.9e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="b70941299855d9b5edcbb0bb8de52dd9" />
  <input role="mdin" xxh3-128="dd669e50e1181059f139a1471e4f65d8" />
  <input role="prmtop" xxh3-128="655f414b3078983cd729c12f1014725b" />
  <pairs count="29000" checksum="1631994060841552008" />
  <stage name="bonds" quantity="force">491.0959149747023 917.6795999999794 442.8017999999668 -358.39300000000196 -358.0103999999311 9.152300000000002 -9.107600000000105 -2.4676000000001252 0.03799999999998249 16.754199999999386 -24.752800000001688</stage>
  <stage name="exclusions" quantity="force">8.087421932859232 -15.851428065044294 0.27125661282672964 4.715939230336108 -2.225542130952426 -0.19374846788572006 0 0 0 -0.3546841214662888 0.5240016981547233</stage>
  <stage name="direct Coulomb" quantity="force">13.398434971499391 2.0533276325801455 -7.375674133311188 -8.161547143027814 25.23915778762202 0.2379413757177229 -0.019829859354499893 0 0 0.03718207993490377 -0.19377045519011915</stage>
  <stage name="Lennard-Jones" quantity="force">4.845163077231528e-13 -6.728059949445697e-14 1.5247503780402294e-13 -3.512626387675022e-13 1.4249159577955917e-12 -1.5432100042289676e-14 0 4.55278176270113e-15 -4.8606951796870135e-15 0 -2.919886554764162e-14</stage>
  <stage name="charge grid" quantity="charge">95.66866655875275 -11.851679679090315 -5.532702471813792 20.995867629816885 -72.18492118843837 0.8414321388149153 0.03035512567862639 -1.4020917256669553e-05 0.03381105984612767 0.9259994041087796 2.0969347879894364</stage>
  <stage name="FFT" quantity="amplitude">9524.636087873492 -9473.495017686791 -968.0331152836948 20046.751869498814 -5613.234017330829 1.5276668818842154e-13 -2.615789963640223 2.405054254932276 2.686841915600265 2.405054254932276 -2.615789963640223</stage>
  <stage name="convolution" quantity="amplitude">0.07891215346924561 -0.10292575712348326 -0.06737048945703603 0.11223144632093598 -0.07849870946163674 0 -0.0001710419470134199 1.2651756055336856e-08 2.8861515795266983e-15 1.2651756055336854e-08 -0.0001710419470134199</stage>
  <stage name="inverse FFT" quantity="potential">10.453008493092018 -17.238668317298657 -10.090143452107029 0.29742850884519206 -3.25135797117452 0.12607555940911344 0.05496574489492148 0.03243108545994179 -0.030851191811638742 0.038420797443481355 0.1439470415384411</stage>
  <stage name="gather" quantity="force">11.612068666254824 7.474569229300309 -0.9230919924497539 -8.280819273202468 7.135477273212023 0.335405364193534 -0.34463348235483715 0 -0 0.13156128366529993 -0.1344154399776065</stage>
  <stage name="bonds" quantity="energy">60.29379942620999</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">32656.313150965772</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-4499.4119582481235</stage>
  <stage name="Lennard-Jones" quantity="energy">271.86445278331075</stage>
  <stage name="virial" quantity="pair virial">3710.829653991947 3711.144259053404 3711.9254079065117</stage>
  <stage name="convolution" quantity="energy">322.52456046430933</stage>
  <stage name="virial" quantity="mesh virial">919.9763201209836 919.6556480898429 920.0500321414131</stage>
  <stage name="force sum" quantity="force in a step">491.0174861524225 911.3621765339765 434.77260724480834 -370.11758876506093 -327.8648363089079 9.531961918721544 -9.472150925592798 -2.467703213226715 0.03806364669599839 16.568171658249945 -24.557087410241316</stage>
  <stage name="integrator" quantity="velocity in a step">6.2672953939857265 6.393521930157387 -5.092969728474138 7.9443389399036946 -0.8158443860020945 -0.016498035467741992 -0.03908161493008193 -0.153112528131237 0.13474795619792151 -0.005457465123519031 -0.019364065398288565</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">154.10263377947908</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">433.6947835578774 -1354.5040795092696 -347.83382702217983 340.18889333686906 746.9576096664407 0.10986503576104178 18.77870652341343 6.548441680370273 10.411411904140802 4.333188614405576 16.849809592772875</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">103.84692649328251</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-20044.026346621707</stage>
  <stage name="printed energies" quantity="EKtot in a step">154.4632658204116</stage>
  <stage name="printed energies" quantity="EPtot in a step">-20198.489612442118</stage>
  <stage name="printed energies" quantity="BOND in a step">60.29379942620999</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">247.41952338237007</stage>
  <stage name="printed energies" quantity="EELEC in a step">-20506.202935250698</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,BOND,VDWAALS,EELEC">
    <step n="4">104.30569096486406 -20044.030938622287 155.14563804764785 -20199.176576669935 59.64701524213033 247.4485086066856 -20506.272100518752</step>
    <step n="8">98.19527975612188 -20043.96468936139 146.05693313668434 -20190.021622498076 68.66174347387545 247.57450292313723 -20506.25786889509</step>
    <step n="12">93.9082587804805 -20043.920028059474 139.68036251587728 -20183.60039057535 74.76536885642695 247.79068998733516 -20506.15644941911</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,BOND,VDWAALS,EELEC">
    <step n="4">0.00257 0.0281 0.00383 0.0282 0.004 0.00139 0.0243</step>
    <step n="8">0.00312 0.0281 0.00463 0.0282 0.004 0.00147 0.0243</step>
    <step n="12">0.00312 0.0281 0.00463 0.0282 0.004 0.00147 0.0243</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,BOND,VDWAALS,EELEC">
    <step n="4">4.42e-10 6.18e-10 6.58e-10 4e-10 3.79e-10 3.41e-12 1.09e-10</step>
    <step n="8">4.42e-10 6.18e-10 6.58e-10 4e-10 3.79e-10 7.96e-12 1.09e-10</step>
    <step n="12">4.42e-10 6.18e-10 6.58e-10 4e-10 3.79e-10 7.96e-12 1.09e-10</step>
  </envelope>
  <conservation>0.335</conservation>
</reference>
