# Sets PMECHECK_CUDA_BUILD to the main CUDA worker's name if there is a toolkit to build it with.

include("${CMAKE_CURRENT_LIST_DIR}/Toolkit.cmake")
if(NOT PMECHECK_CUDA)
  return()
endif()
find_program(CMAKE_CUDA_COMPILER NAMES $ENV{CUDACXX} nvcc HINTS ENV CUDA_HOME ENV CUDA_PATH
             PATHS /usr/local/cuda ${PMECHECK_TOOLKITS} PATH_SUFFIXES bin)
if(NOT CMAKE_CUDA_COMPILER)
  message(STATUS "No nvcc: building for the CPU only")
  return()
endif()

describe_toolkit("${CMAKE_CUDA_COMPILER}")
if(toolkit_release VERSION_LESS 12.0)
  message(WARNING "${CMAKE_CUDA_COMPILER} is older than CUDA 12: building for the CPU only")
  unset(CMAKE_CUDA_COMPILER CACHE)
  return()
endif()

# Machine code only: from PTX the driver would compile, and every toolkit would be the same build.
list(TRANSFORM toolkit_wanted APPEND "-real" OUTPUT_VARIABLE CMAKE_CUDA_ARCHITECTURES)
enable_language(CUDA)
set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20) # CMake knows this from 3.25.2 on
set(CMAKE_CUDA_STANDARD 20)
set(CMAKE_CUDA_EXTENSIONS OFF)
find_package(CUDAToolkit REQUIRED)
set(PMECHECK_CUDA_BUILD "cuda-${toolkit_release}")
