channels:
  - conda-forge
dependencies:
  - ambertools=26.0=*nompi*
  - openmm=8.6.1
