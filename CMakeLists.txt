cmake_minimum_required(VERSION 3.22)
project(pmecheck VERSION 0.1.0 LANGUAGES CXX)

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  message(FATAL_ERROR "pmecheck runs on Linux only")
endif()
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# TBB's flow graph fails the check of vptr. The last two flags make the programs a third as large.
set(CMAKE_CXX_FLAGS_SANITIZED "-O0 -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined,float-cast-overflow \
-fno-sanitize=vptr -fsanitize-undefined-trap-on-error --param=asan-instrumentation-with-call-threshold=0")

option(PMECHECK_CUDA "Build the CUDA worker if there is a toolkit" ON)
option(PMECHECK_BUNDLE_CUFFT "Install a copy of each toolkit's cuFFT; if off, nodes load it from the toolkit" OFF)
option(PMECHECK_WERROR "Treat compiler warnings as errors" OFF)
set(architectures auto)
if(DEFINED ENV{PMECHECK_CUDA_ARCHITECTURES})
  set(architectures "$ENV{PMECHECK_CUDA_ARCHITECTURES}")
endif()
set(PMECHECK_CUDA_ARCHITECTURES "${architectures}" CACHE STRING
    "auto (this machine's cards, or all if it has none), all, or a list such as 80;90")
set(PMECHECK_ENGINE "" CACHE STRING
    "What make test.cuda tests in place of the built-in engine: [KIND:]COMMAND, or a list of several")
set(PMECHECK_TOOLKITS "" CACHE STRING "Folders of CUDA toolkits, to build a worker with each")
set(PMECHECK_FLAG_SETS "" CACHE STRING
    "More workers from the main toolkit: fast-math, no-fma, unoptimised, oldest-card, or NAME=nvcc flags")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

# An RPATH, unlike a RUNPATH, also finds the libraries of libraries, and comes before LD_LIBRARY_PATH:
# a loaded module cannot slip a worker the cuFFT of another toolkit.
add_link_options("LINKER:--disable-new-dtags")

include(cmake/Dependencies.cmake)
include(cmake/Cuda.cmake)
include(cmake/Nvml.cmake)
add_subdirectory(harness)

# The build folder is laid out as an installation: bin/, lib/pmecheck/, libexec/pmecheck/ and share/pmecheck/.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/pmecheck")
foreach(folder cases reference)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/share/pmecheck/${folder}" SYMBOLIC)
endforeach()

if(PMECHECK_CUDA_BUILD)
  set(main_build --build ${PMECHECK_CUDA_BUILD})
endif()
list(TRANSFORM PMECHECK_ENGINE PREPEND "--engine=" OUTPUT_VARIABLE engines)
add_custom_target(test.cuda COMMAND pmecheck run --device gpu ${main_build} ${engines} USES_TERMINAL VERBATIM)
add_custom_target(test.cuda.versions COMMAND pmecheck run --device gpu --table ${engines} USES_TERMINAL VERBATIM)
add_custom_target(test.cpu COMMAND pmecheck run --device cpu ${engines} USES_TERMINAL VERBATIM)
add_dependencies(test.cuda workers)
add_dependencies(test.cuda.versions workers)
add_dependencies(test.cpu worker_cpu)

include(cmake/Install.cmake)

option(BUILD_TESTING "Build the project's own tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(ctest)
endif()
