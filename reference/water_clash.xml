<?xml version="1.0"?>
<reference format="1">
  <provenance date="2027-01-03" program="pmecheck 0.1.0, CPU, DPDP, GNU 12.2.0, fftw-3.3.10-sse2-avx">the first answers of each case</provenance>
  <checked against="sander 26">sander gives 11 of 11 printed steps to 5.0e-05 kcal/mol</checked>
  <input role="coordinates" xxh3-128="ea70913d60967414ef2cbcdca548fd8d" />
  <input role="mdin" xxh3-128="199e1cc71d56592ecbb2e933f8f7d6ae" />
  <input role="prmtop" xxh3-128="3af27c024b66a230879b818771a83206" />
  <pairs count="93568" checksum="13262668685679403312" />
  <stage name="bonds" quantity="force">0.0020491569630741485 2.664330527714911e-05 -0.0031561437087875696 -0.0008756138230165926 0.001312282515700497 9.169331144104355e-05 7.909812331791802e-06 3.7998923296678666e-05 -9.813597759499257e-06 1.5732911287077297e-05 7.659766956644453e-06</stage>
  <stage name="exclusions" quantity="force">85.43253576485921 -59.887237772164006 125.54406206824937 116.60704836326124 -58.88085197931663 -3.23092486223189 1.300167043989568 2.9964195404146485 -0.8025742748046037 1.2326650685821967 -1.5282876775438246</stage>
  <stage name="direct Coulomb" quantity="force">65324.72240896098 52340.66944288109 62.536354646890295 52665.56800126304 51969.045761164794 -32585.39366808716 10.805400502883096 16.262168828079897 -0.439579447669289 8.320718862125656 -8.688511656827693</stage>
  <stage name="Lennard-Jones" quantity="force">8.938530262469383e+21 7.150824209975538e+21 -116.58221042827037 7.150824209975538e+21 7.150824209975538e+21 -4.469265131234612e+21 0 -9.842972953300793 0 -7.1354476985609745 0</stage>
  <stage name="charge grid" quantity="charge">71.33856918824756 111.9807168200073 -92.15050419260457 -89.07584878797535 114.55027513351061 -0.2756913376698731 -0.28767428473055534 0.24473383504769147 0.002301774959970745 0.4141226581027756 -0.11570151536242751</stage>
  <stage name="FFT" quantity="amplitude">6117.379524912045 10408.24930657838 -3911.2773434788614 -14477.415609492686 10196.895840219613 -7.105427357601002e-15 -1.6999295472259135 -116.51576466248028 -90.15922786710968 -116.51576466248028 -1.6999295472259135</stage>
  <stage name="convolution" quantity="amplitude">0.23003786565107895 -0.08830779367809594 0.2833330173182333 0.314026237947077 -0.2115037970863091 -0 -0.00013077667386846603 -1.1086937309261592e-06 -3.587763353644241e-13 -1.1086937309261587e-06 -0.00013077667386846603</stage>
  <stage name="inverse FFT" quantity="potential">33.76766987704707 37.89239622480931 20.89225369520744 2.5246333946029025 -50.80535829069358 -0.6573587734303186 -0.5723057961006791 0.1797621984554667 0.22667443455660624 -0.11111169779688124 -0.4073188706886264</stage>
  <stage name="gather" quantity="force">45.37716575843569 11.682090995991294 -37.44191977295329 35.373352596949594 12.741646310434879 1.6718868309147654 -0.2616921943607162 -2.644183147538169 -0.22905630389888337 -2.2316977608813007 -0.040483301182372415</stage>
  <stage name="bonds" quantity="energy">7.782809319775501e-10</stage>
  <stage name="angles" quantity="energy">0</stage>
  <stage name="dihedrals" quantity="energy">0</stage>
  <stage name="1-4 Lennard-Jones" quantity="energy">0</stage>
  <stage name="1-4 Coulomb" quantity="energy">0</stage>
  <stage name="exclusions" quantity="energy">19846.943089272285</stage>
  <stage name="CMAP" quantity="energy">0</stage>
  <stage name="restraints" quantity="energy">0</stage>
  <stage name="direct Coulomb" quantity="energy">33.78356334969586</stage>
  <stage name="Lennard-Jones" quantity="energy">3.724387609124299e+19</stage>
  <stage name="virial" quantity="pair virial">-2.2346325656172583e+20 -1.4301648419951088e+20 -8.044677236223082e+19</stage>
  <stage name="convolution" quantity="energy">26.290448555960356</stage>
  <stage name="virial" quantity="mesh virial">28.0714071710323 24.74514462499603 33.23837970570503</stage>
  <stage name="force sum" quantity="force in a step">8.938530262469383e+21 7.150824209975538e+21 585.5927873875975 7.150824209975538e+21 7.150824209975538e+21 -4.469265131234612e+21 11.84388326232428 6.771470266578881 -1.4712198399705358 0.18625420417686422 -10.257274975786933</stage>
  <stage name="integrator" quantity="velocity in a step">0 0 0 0 0 0 0 0 0 0 0</stage>
  <stage name="thermostat" quantity="velocity factor in a step">1</stage>
  <stage name="thermostat" quantity="remembered kinetic energy in a step">0</stage>
  <stage name="barostat" quantity="cell scale in a step">1</stage>
  <stage name="integrator" quantity="position in a step">631.5639489397867 -1415.7167798 -1051.4147106 1039.8855382 971.3189032 12.125769700000001 11.3567526 14.4901655 10.2634998 2.8589934 16.7982233</stage>
  <stage name="printed energies" quantity="TEMP(K) in a step">0</stage>
  <stage name="printed energies" quantity="PRESS in a step">0</stage>
  <stage name="printed energies" quantity="Etot in a step">0</stage>
  <stage name="printed energies" quantity="EKtot in a step">0</stage>
  <stage name="printed energies" quantity="EPtot in a step">3.724387609124299e+19</stage>
  <stage name="printed energies" quantity="BOND in a step">7.782809319775501e-10</stage>
  <stage name="printed energies" quantity="ANGLE in a step">0</stage>
  <stage name="printed energies" quantity="DIHED in a step">0</stage>
  <stage name="printed energies" quantity="1-4 NB in a step">0</stage>
  <stage name="printed energies" quantity="1-4 EEL in a step">0</stage>
  <stage name="printed energies" quantity="VDWAALS in a step">3.724387609124299e+19</stage>
  <stage name="printed energies" quantity="EELEC in a step">-331.8981799408658</stage>
  <stage name="printed energies" quantity="EKCMT in a step">0</stage>
  <stage name="printed energies" quantity="VIRIAL in a step">0</stage>
  <stage name="printed energies" quantity="VOLUME in a step">0</stage>
  <stage name="printed energies" quantity="Density in a step">0</stage>
  <stage name="printed energies" quantity="RESTRAINT in a step">0</stage>
  <stage name="printed energies" quantity="CMAP in a step">0</stage>
  <stage name="printed energies" quantity="RMS in a step">1.7288871064219317e+20</stage>
  <stage name="printed energies" quantity="GMAX in a step">4.4692650282363535e+21</stage>
  <trajectory terms="EPtot,BOND,VDWAALS,EELEC,RMS,GMAX">
    <step n="1">3.724387609123143e+19 7.782809319775501e-10 3.724387609123143e+19 -331.8981799409458 1.7288871064213504e+20 4.4692650282363535e+21</step>
    <step n="2">2.8705146247123277e+17 0.182860778514614 2.8705146247123418e+17 -1420.5377657952126 8.883421468801509e+17 2.296411618372957e+19</step>
    <step n="4">147253472632573.28 2.3702963152327166 147253472635010.38 -2439.473082405207 242397542989512.5 6266105492406272</step>
    <step n="6">303995416738.9903 9.609474789416678 303995419634.8527 -2905.4719318719294 298925873698.0887 7727392751616</step>
    <step n="8">1257793644.0146613 27.822210983186874 1257796775.713554 -3159.5211037031286 782901781.9385638 20238428160</step>
    <step n="10">7729828.401291954 69.14253542080988 7733072.258572437 -3312.999815904014 3149308.789752176 81411720</step>
    <step n="12">57666.1884578353 162.3516521768396 60915.05551270354 -3411.218707045085 16450.72554126391 425834.59375</step>
    <step n="14">-1986.7552360995285 392.6357731566682 1066.3464242798461 -3445.7374335360428 85.53472618912282 2616.135009765625</step>
    <step n="16">-2468.235834109166 254.40574793004802 857.5988613029255 -3580.2404433421393 44.40334211885765 1282.6727294921875</step>
    <step n="18">-2665.5827486062462 353.28237475680504 586.0082267108579 -3604.873350073909 17.67517833487089 381.34320068359375</step>
    <step n="20">-2705.347056923151 404.0809625293523 549.1269888779257 -3658.555008330429 21.701012420432072 526.1629638671875</step>
  </trajectory>
  <envelope precision="SPDP" terms="EPtot,BOND,VDWAALS,EELEC,RMS,GMAX">
    <step n="1">9.67e+16 0.000346 9.67e+16 0.709 4.86e+17 1.2e+19</step>
    <step n="2">9.67e+16 0.00119 9.67e+16 0.709 4.86e+17 1.2e+19</step>
    <step n="4">9.67e+16 56.6 9.67e+16 2.8e+03 4.86e+17 1.2e+19</step>
    <step n="6">9.67e+16 234 9.67e+16 4.97e+03 4.86e+17 1.2e+19</step>
    <step n="8">9.67e+16 646 9.67e+16 6.41e+03 4.86e+17 1.2e+19</step>
    <step n="10">9.67e+16 1.58e+03 9.67e+16 7.37e+03 4.86e+17 1.2e+19</step>
    <step n="12">9.67e+16 3.88e+03 9.67e+16 7.71e+03 4.86e+17 1.2e+19</step>
    <step n="14">9.67e+16 3.88e+03 9.67e+16 9.05e+03 4.86e+17 1.2e+19</step>
    <step n="16">9.67e+16 3.88e+03 9.67e+16 9.3e+03 4.86e+17 1.2e+19</step>
    <step n="18">9.67e+16 4e+03 9.67e+16 9.84e+03 4.86e+17 1.2e+19</step>
    <step n="20">9.67e+16 4e+03 9.67e+16 9.84e+03 4.86e+17 1.2e+19</step>
  </envelope>
  <envelope precision="DPDP" terms="EPtot,BOND,VDWAALS,EELEC,RMS,GMAX">
    <step n="1">1.64e+10 4.61e-11 1.64e+10 1.2e-07 8.23e+10 0</step>
    <step n="2">1.64e+10 1.66e-10 1.64e+10 1.2e-07 8.23e+10 0</step>
    <step n="4">1.64e+10 3.34e-10 1.64e+10 1.2e-07 8.23e+10 0</step>
    <step n="6">1.64e+10 5.62e-10 1.64e+10 1.2e-07 8.23e+10 0</step>
    <step n="8">1.64e+10 151 1.64e+10 363 8.23e+10 2.89e+09</step>
    <step n="10">1.64e+10 1e+03 1.64e+10 1.14e+03 8.23e+10 2.89e+09</step>
    <step n="12">1.64e+10 3.29e+03 1.64e+10 1.44e+03 8.23e+10 2.89e+09</step>
    <step n="14">1.64e+10 3.29e+03 1.64e+10 2.77e+03 8.23e+10 2.89e+09</step>
    <step n="16">1.64e+10 3.29e+03 1.64e+10 3.02e+03 8.23e+10 2.89e+09</step>
    <step n="18">1.64e+10 3.39e+03 1.64e+10 3.55e+03 8.23e+10 2.89e+09</step>
    <step n="20">1.64e+10 3.39e+03 1.64e+10 3.55e+03 8.23e+10 2.89e+09</step>
  </envelope>
</reference>
