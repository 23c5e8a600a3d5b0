<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <input role="coordinates" xxh3-128="cf803fb27fbded8e49f4a121be9d8981" />
  <input role="mdin" xxh3-128="dc4604affc73c11c5799524ee8c6bfa6" />
  <input role="prmtop" xxh3-128="9b88fbead4f3122ea7815648a03fd5bc" />
  <pairs count="5200" checksum="5917870560765111808" />
  <stage name="exclusions" quantity="force">32.54858291578876 -36.42496290034161 39.80464228915898 -45.761034693960895 -36.88407426969331 0 3.438753101204742 -1.8923383796807864 -1.833040854154086 0.30918042805345336 -0.8593880252811762</stage>
  <stage name="direct Coulomb" quantity="force">233.93568348645817 -238.49798910842145 526.9244047883604 -70.39417866314362 -164.02259373964208 -3.7458028915036334 -0.7800148414215835 -7.867798493272999 -19.931287295325365 4.64201621040374 -8.644763517762918</stage>
  <stage name="Lennard-Jones" quantity="force">101.58790704013083 -127.66966490881218 -159.55578301100525 -104.55302785309156 3.948274493490039 14.341798901698331 4.1259804268557 0 0 0 0</stage>
  <stage name="charge grid" quantity="charge">27.5947046157503 27.507162309284475 45.995467024426276 12.597171750022415 34.91878727059858 0 0 0 0 0 0</stage>
  <stage name="FFT" quantity="amplitude">2353.971867808947 6129.74140883844 1822.2241865020817 -2338.9323700976083 -1073.5518118806483 18.222299160000006 -4.018649653775229 0.8593051591468721 57.70676163840342 0.8593051591468721 -4.018649653775229</stage>
  <stage name="convolution" quantity="amplitude">0.917536682271972 1.4164353154796718 -0.17405828854821292 2.8105617139798413 0.827015979540872 0 -0.0010209725777910147 6.11251028373754e-07 3.1095922733264466e-09 6.112510283737539e-07 -0.0010209725777910147</stage>
  <stage name="inverse FFT" quantity="potential">115.49056437720566 -92.84141660123211 -81.64574184700723 -96.92488905467567 -148.07791726865807 -0.5177153057494911 -0.0965934600285358 0.8483842639926874 0.6870946696826807 0.008862475818662952 -0.42598617158797436</stage>
  <stage name="gather" quantity="force">59.43203343654978 18.454214323570277 74.17670991564891 -66.8012772490004 -69.44554172574006 2.765276007850202 -4.57409936834638 0.8475331895331576 -5.242906096293234 0.0015210701537945541 -3.349101902999232</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">2898.998508610714</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-407.59974940675926</stage>
  <stage name="Lennard-Jones" quantity="energy">71.72792537639037</stage>
  <stage name="virial" quantity="pair virial">-247.62366525080859 -306.6132954880278 -361.2630218052135</stage>
  <stage name="convolution" quantity="energy">89.52158522933902</stage>
  <stage name="virial" quantity="mesh virial">25.219067099400746 34.732521607346065 16.739207663491587</stage>
  <stage name="force sum" quantity="force in a step">269.0564395320889 -384.1368811027916 481.35020842182956 -287.508030692758 -266.40594484797606 13.361369833477896 2.2105516557252614 -8.912505867987633 -27.007301908339905 4.952815524043983 -12.853321108610542</stage>
  <stage name="integrator" quantity="velocity in a step">8.714415235320295 -6.647579008229355 -11.350519807257077 -6.794774101162915 -2.857739546140799 -0.2164703765191695 -0.014081972849982825 -0.12322319569736005 -0.36215689779465876 -0.4120888936041318 -0.09435398047084496</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">74.98222888311497</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">272.14277665295236 -671.3519425272672 293.56747538925407 188.17897165992602 155.08326268679716 6.1357958369809955 12.74341250818135 8.633287779148416 4.200587163001865 6.20328038344705 5.612357880349581</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">292.0204049524361</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-425.3849734778587</stage>
  <stage name="printed energies" quantity="EKtot in a step">74.85876706336886</stage>
  <stage name="printed energies" quantity="EPtot in a step">-500.24374054122757</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">71.30997912331796</stage>
  <stage name="printed energies" quantity="EELEC in a step">-571.5537196645455</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">338.83194970568417 -425.5422037362662 86.85880016081845 -512.4010038970846 79.38780855632727 -591.7888124534119</step>
    <step n="8">406.55980009761123 -425.6829060697534 104.22068066714047 -529.9035867368939 89.95066343168858 -619.8542501685824</step>
    <step n="12">419.04982008875226 -425.61583057072403 107.42246890274659 -533.0382994734706 94.17261731894268 -627.2109167924133</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">0.0029 0.00302 0.000742 0.00278 0.00089 0.00322</step>
    <step n="8">0.0029 0.00302 0.000742 0.00278 0.00089 0.00322</step>
    <step n="12">0.0029 0.00302 0.000742 0.00278 0.00089 0.00322</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="4">4.2e-10 1.42e-10 1.08e-10 6.59e-11 1.54e-10 1.52e-10</step>
    <step n="8">4.2e-10 1.42e-10 1.08e-10 1.72e-10 1.54e-10 1.65e-10</step>
    <step n="12">4.2e-10 1.42e-10 1.08e-10 1.72e-10 1.54e-10 1.65e-10</step>
  </envelope>
  <conservation>0.423</conservation>
</reference>
