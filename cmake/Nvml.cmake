# Sets nvml_OPTIONS, for the sources that use NVML. The library belongs to the driver and is loaded at run
# time, so the header is all that a build needs. A whole CUDA toolkit and conda's cuda-nvml-dev have it, while
# Debian keeps it in non-free; where it is missing, pip fetches NVIDIA's own package of it.

set(nvml_fetched "${PROJECT_BINARY_DIR}/nvml/package")
macro(find_nvml)
  find_path(nvml_INCLUDE_DIR nvml.h HINTS ${CUDAToolkit_INCLUDE_DIRS} "${nvml_fetched}/nvidia/nvml_dev"
            PATHS /usr/local/cuda PATH_SUFFIXES include "targets/${CMAKE_SYSTEM_PROCESSOR}-linux/include")
endmacro()

find_nvml()
if(NOT nvml_INCLUDE_DIR)
  message(STATUS "Fetching NVML's header")
  execute_process(COMMAND python3 -m pip install --quiet --no-deps --retries 1 --target "${nvml_fetched}"
                          nvidia-nvml-dev-cu12==12.9.79 TIMEOUT 60 OUTPUT_QUIET ERROR_QUIET)
  find_nvml()
endif()
if(NOT nvml_INCLUDE_DIR)
  message(WARNING "No nvml.h, so this build reads no sensors and knows no nvidia-smi index. Install CUDA's "
                  "cuda-nvml-dev, or name the header's folder with -Dnvml_INCLUDE_DIR")
  return()
endif()
# The header alone, since conda's compiler must not see the system's others.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/nvml/include")
file(CREATE_LINK "${nvml_INCLUDE_DIR}/nvml.h" "${PROJECT_BINARY_DIR}/nvml/include/nvml.h" SYMBOLIC)
set(nvml_OPTIONS "-isystem${PROJECT_BINARY_DIR}/nvml/include" -DPMECHECK_NVML)
