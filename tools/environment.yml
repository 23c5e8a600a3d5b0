# All that a build needs, for a user without root:
#   conda env create --prefix build/environment --file tools/environment.yml
# nvcc comes from the machine, or from adding cuda-nvcc, cuda-cudart-static and libcufft-dev.
name: pmecheck
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx=12 # the newest that every nvcc from 12.0 on accepts
  - binutils
  - cmake>=3.22
  - make
  - cereal
  - cli11
  - cuda-nvml-dev # NVML's header
  - fftw
  - fmt
  - glib # with pkg-config and zlib, to build GMime
  - gmock
  - gtest
  - libboost-devel
  - nlohmann_json
  - pkg-config
  - pugixml
  - python
  - tbb-devel
  - xxhash
  - zlib
  - zlib
