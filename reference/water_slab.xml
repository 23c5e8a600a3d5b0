<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 6 of 6 printed steps to 4.9e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="f527973f10974d993f327c8181b0ec3f" />
  <input role="mdin" xxh3-128="4e24c42106282030729a0fc06a8648de" />
  <input role="prmtop" xxh3-128="3af27c024b66a230879b818771a83206" />
  <pairs count="80375" checksum="13755139971666106343" />
  <stage name="exclusions" quantity="force">85.43253576485921 -59.88723777216398 125.54406206824937 116.60704836326121 -58.8808519793166 -3.23092486223189 1.300167043989568 2.9964195404146485 -0.8025742748046037 1.2326650685821967 -1.5282876775438246</stage>
  <stage name="direct Coulomb" quantity="force">628.5827713757121 32.01194363695205 674.4142364298035 1130.1786302717499 -504.706341692816 -23.450120409515428 10.916307563421693 16.262168828079897 -0.4372985774605308 4.158731780326248 -8.688287339364852</stage>
  <stage name="Lennard-Jones" quantity="force">242.07942706735193 -254.90644158441606 -82.86805659742198 -155.54264930415766 68.92262630270557 4.072173159752547 0 -9.842972953300793 0 -4.7723747513982495 0</stage>
  <stage name="charge grid" quantity="charge">71.2802271431467 -126.80733283099066 73.33231486729846 -87.55326055621748 37.93956917496228 0.0008333712373212355 0 0 0.0014684037226494566 -0.115701515362432 -0.28767428473055534</stage>
  <stage name="FFT" quantity="amplitude">8647.696126444198 6081.817157233325 1684.9665688995028 -3058.144869187146 6948.5307432035315 0 -5.440392132256875 -109.10373527206748 -97.50236147787064 -109.10373527206748 -5.440392132256875</stage>
  <stage name="convolution" quantity="amplitude">1.3273256261115363 1.223957781853842 2.418648595847731 2.9985550594929844 2.583670012476137 0 -0.0002092664336465509 -5.190826651962923e-07 -1.9399866640367036e-13 -5.190826651962921e-07 -0.0002092664336465509</stage>
  <stage name="inverse FFT" quantity="potential">225.08532253448 296.9455628069614 100.28755412802131 90.37766840065726 -330.058561147903 -2.584213444932165 0.03851075672028412 1.8617994158531093 2.8090830343514965 -0.450163342364215 -2.4470120197647804</stage>
  <stage name="gather" quantity="force">92.59475813498382 49.73188750427729 14.51877211580859 23.52240905896849 -20.639794130862015 -0.5053840689749663 -1.829086554209279 -2.7285795547382965 -0.4810856077492094 -3.7925848660246193 -0.08410544806544218</stage>
  <stage name="bonds" quantity="energy">0</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">19846.943089272285</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">-2818.6709479284114</stage>
  <stage name="Lennard-Jones" quantity="energy">470.5449689059127</stage>
  <stage name="virial" quantity="pair virial">-2421.9103283456498 -2677.0336791796435 -2231.262471563783</stage>
  <stage name="convolution" quantity="energy">90.41185458285537</stage>
  <stage name="virial" quantity="mesh virial">13.333255960663807 1.319536953680041 73.12715098788556</stage>
  <stage name="force sum" quantity="force in a step">705.5872790368456 -233.05192272771663 731.6095516315343 1114.764839217092 -515.301327927584 -23.11423881240417 10.387375051300904 6.687053229021026 -1.7209714619154215 -3.173545399948855 -10.300693466875195</stage>
  <stage name="integrator" quantity="velocity in a step">24.000355378351017 -40.25493145674233 -53.395299781520315 2.793403441605118 -16.856869108798133 -0.23339353041935024 1.0722399377561438 0.06708595045028827 -0.10798845247078859 -0.14453401353823028 -1.04954521991348</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">517.7398919665955</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">631.4015476483905 -1420.9134141072213 -1045.2495234276685 1036.704847633594 970.4536734604644 12.12872874380016 11.400006932018629 14.492917159362536 10.258470988574445 2.853087686635766 16.754675401218364</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">290.3216553852357</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">-2148.439547315904</stage>
  <stage name="printed energies" quantity="EKtot in a step">513.1745907962501</stage>
  <stage name="printed energies" quantity="EPtot in a step">-2661.614138112154</stage>
  <stage name="printed energies" quantity="BOND in a step">0</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">458.6171470799239</stage>
  <stage name="printed energies" quantity="EELEC in a step">-3120.231285192078</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">0</stage>
  <stage name="printed energies" quantity="GMAX in a step">0</stage>
  <trajectory terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="5">291.6327840646219 -2148.5070720906447 515.4921510300273 -2663.999223120672 468.2209728271783 -3132.2201959478502</step>
    <step n="10">295.43927534211963 -2148.5305585858623 522.2205316639397 -2670.751090249802 467.701917031998 -3138.4530072818</step>
    <step n="15">294.4622789854989 -2148.396469239873 520.493586063368 -2668.8900553032413 454.78368835175354 -3123.6737436549947</step>
    <step n="20">302.38682255087065 -2148.4497853592557 534.501064754582 -2682.9508501138375 440.92602184082017 -3123.876871954658</step>
    <step n="25">315.1816936506736 -2148.5642272337864 557.1173684960977 -2705.681595729884 430.83450720032073 -3136.516102930205</step>
    <step n="30">305.7780981771397 -2148.485421874601 540.4955072961784 -2688.9809291707793 419.9221804005195 -3108.903109571299</step>
  </trajectory>
  <envelope precision="SPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="5">0.00105 0.00232 0.00185 0.00274 0.00318 0.00463</step>
    <step n="10">0.00105 0.0043 0.00185 0.00418 0.00318 0.00463</step>
    <step n="15">0.00105 0.00556 0.00185 0.00546 0.00318 0.00568</step>
    <step n="20">0.00105 0.00556 0.00185 0.00546 0.00318 0.00568</step>
    <step n="25">0.00105 0.0066 0.00185 0.00654 0.00318 0.00634</step>
    <step n="30">0.00105 0.0066 0.00185 0.00654 0.00318 0.00634</step>
  </envelope>
  <envelope precision="DPDP" terms="TEMP(K),Etot,EKtot,EPtot,VDWAALS,EELEC">
    <step n="5">1.88e-10 3.55e-10 3.31e-10 2.96e-10 6.65e-10 5e-10</step>
    <step n="10">2.61e-10 3.55e-10 4.6e-10 2.96e-10 6.65e-10 5e-10</step>
    <step n="15">2.61e-10 3.55e-10 4.6e-10 2.96e-10 6.65e-10 5e-10</step>
    <step n="20">2.61e-10 3.73e-10 4.6e-10 2.96e-10 6.65e-10 5e-10</step>
    <step n="25">2.61e-10 3.73e-10 4.6e-10 3.77e-10 6.65e-10 5e-10</step>
    <step n="30">2.61e-10 3.73e-10 4.6e-10 3.77e-10 6.65e-10 5e-10</step>
  </envelope>
  <conservation>0.333</conservation>
</reference>
