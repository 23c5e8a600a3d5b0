# Sets PMECHECK_CUDA_BUILD to the CUDA worker's name if there is a toolkit to build it with.

if(NOT PMECHECK_CUDA)
  return()
endif()
find_program(CMAKE_CUDA_COMPILER NAMES $ENV{CUDACXX} nvcc HINTS ENV CUDA_HOME ENV CUDA_PATH
             PATHS /usr/local/cuda PATH_SUFFIXES bin)
if(NOT CMAKE_CUDA_COMPILER)
  message(STATUS "No nvcc: building for the CPU only")
  return()
endif()

execute_process(COMMAND "${CMAKE_CUDA_COMPILER}" --version OUTPUT_VARIABLE banner)
string(REGEX MATCH "release ([0-9]+\\.[0-9]+)" release "${banner}")
set(release "${CMAKE_MATCH_1}")
if(release VERSION_LESS 12.0)
  message(WARNING "${CMAKE_CUDA_COMPILER} is older than CUDA 12: building for the CPU only")
  unset(CMAKE_CUDA_COMPILER CACHE)
  return()
endif()

# Machine code only: from PTX the driver would compile, and every toolkit would be the same build.
# Code for a capability also runs on its higher minors, so "all" takes the lowest of each major.
execute_process(COMMAND "${CMAKE_CUDA_COMPILER}" --list-gpu-code OUTPUT_VARIABLE known)
string(REGEX MATCHALL "[0-9]+" known "${known}")
list(SORT known COMPARE NATURAL)
list(FILTER known EXCLUDE REGEX "^5.$") # before sm_60 there is no atomic addition of doubles

set(wanted "${PMECHECK_CUDA_ARCHITECTURES}")
if(wanted STREQUAL "auto")
  execute_process(COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader
                  OUTPUT_VARIABLE cards RESULT_VARIABLE failed ERROR_QUIET)
  string(REPLACE "." "" cards "${cards}")
  string(REGEX MATCHALL "[0-9]+" wanted "${cards}")
  set(unknown ${wanted})
  list(REMOVE_ITEM unknown ${known} "")
  if(failed OR NOT wanted OR unknown)
    set(wanted all)
  endif()
endif()
if(wanted STREQUAL "all")
  set(wanted "")
  foreach(architecture IN LISTS known)
    math(EXPR major "${architecture} / 10")
    if(NOT major EQUAL last_major)
      list(APPEND wanted ${architecture})
    endif()
    set(last_major ${major})
  endforeach()
endif()
list(REMOVE_DUPLICATES wanted)
list(TRANSFORM wanted APPEND "-real" OUTPUT_VARIABLE CMAKE_CUDA_ARCHITECTURES)

enable_language(CUDA)
set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20) # CMake knows this from 3.25.2 on
set(CMAKE_CUDA_STANDARD 20)
set(CMAKE_CUDA_EXTENSIONS OFF)
find_package(CUDAToolkit REQUIRED)
set(PMECHECK_CUDA_BUILD "cuda-${release}")
list(JOIN wanted " sm_" PMECHECK_CUDA_CODE)
message(STATUS "CUDA ${release} worker for sm_${PMECHECK_CUDA_CODE}")
