# A worker for each of PMECHECK_TOOLKITS and PMECHECK_FLAG_SETS. CMake knows one CUDA compiler to a
# project, so these call their own nvcc. They share all that is outside cuda/ with the main worker.
# Sets PMECHECK_CUDA_BUILDS to the names of all CUDA workers.

set(flags_fast-math --use_fast_math)
set(flags_no-fma -fmad=false)
set(flags_unoptimised -Xptxas=-O0)

# For the toolkit last described. Its libraries are those beside this nvcc, and no others.
function(add_cuda_worker name nvcc flag_set flags)
  if(name IN_LIST PMECHECK_CUDA_BUILDS)
    message(FATAL_ERROR "Two CUDA workers would be named ${name}")
  endif()
  set(PMECHECK_CUDA_BUILDS ${PMECHECK_CUDA_BUILDS} ${name} PARENT_SCOPE)

  get_filename_component(root "${nvcc}/../.." ABSOLUTE)
  file(GLOB targets "${root}/targets/*")
  set(search PATHS ${targets} "${root}" ${ARGN} PATH_SUFFIXES include lib64 lib lib/${CMAKE_LIBRARY_ARCHITECTURE}
      NO_DEFAULT_PATH NO_CACHE REQUIRED)
  find_path(runtime_headers cuda_runtime.h ${search})
  find_path(fft_headers cufft.h ${search})
  find_library(runtime_library cudart_static ${search})
  find_library(fft_library cufft ${search})

  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  separate_arguments(options UNIX_COMMAND "${CMAKE_CUDA_FLAGS_${type}} ${CMAKE_CUDA_FLAGS}")
  foreach(architecture IN LISTS toolkit_wanted)
    list(APPEND options "-gencode=arch=compute_${architecture},code=sm_${architecture}")
  endforeach()
  # Left to itself, conda's nvcc takes conda's compiler, which does not see our libraries' headers.
  if(NOT CMAKE_CUDA_HOST_COMPILER)
    set(CMAKE_CUDA_HOST_COMPILER "${CMAKE_CXX_COMPILER}")
  endif()
  list(APPEND options "-ccbin=${CMAKE_CUDA_HOST_COMPILER}")
  set(folders "$<FILTER:$<TARGET_PROPERTY:cuda_folder,INCLUDE_DIRECTORIES>,EXCLUDE,^/usr/include$>")
  foreach(folder IN LISTS CUDAToolkit_INCLUDE_DIRS)
    set(folders "$<FILTER:${folders},EXCLUDE,^${folder}(/cccl)?$>")
  endforeach()

  file(GLOB sources CONFIGURE_DEPENDS backends/cuda/*.cpp)
  file(GLOB kernels CONFIGURE_DEPENDS backends/cuda/*.cu)
  foreach(kernel IN LISTS kernels)
    get_filename_component(stem "${kernel}" NAME_WE)
    set(object "${CMAKE_CURRENT_BINARY_DIR}/${name}.${stem}.o")
    add_custom_command(OUTPUT "${object}"
      COMMAND ${CMAKE_CUDA_COMPILER_LAUNCHER} "${nvcc}" -std=c++20 --expt-relaxed-constexpr --threads=0 ${options} ${flags}
              "-I${fft_headers}" "-I$<JOIN:${folders},;-I>" -MD -MF "${object}.d" -c "${kernel}" -o "${object}"
      DEPENDS "${kernel}" DEPFILE "${object}.d" COMMENT "Building ${stem}.cu for ${name}" COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND sources "${object}")
  endforeach()

  add_library(${name}_folder STATIC ${sources})
  target_include_directories(${name}_folder PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/include/cuda")
  target_include_directories(${name}_folder SYSTEM PUBLIC "${runtime_headers}" "${fft_headers}")
  target_link_libraries(${name}_folder PUBLIC md_folder "${runtime_library}" "${fft_library}" Threads::Threads rt)
  identify_build(${name}_folder "${flag_set}" "${flags}")
  add_worker(${name} cuda ${name} ${name}_folder)
  # CMake leaves out a folder that lies inside the project.
  get_filename_component(fft_folder "${fft_library}" DIRECTORY)
  set_target_properties(worker_${name} PROPERTIES BUILD_RPATH "${fft_folder}")
endfunction()

set(PMECHECK_CUDA_BUILDS ${PMECHECK_CUDA_BUILD})
if(NOT PMECHECK_CUDA_BUILD AND (PMECHECK_TOOLKITS OR PMECHECK_FLAG_SETS))
  message(FATAL_ERROR "PMECHECK_TOOLKITS and PMECHECK_FLAG_SETS need a CUDA toolkit, 12.0 or later, and PMECHECK_CUDA=ON")
endif()

foreach(entry IN LISTS PMECHECK_FLAG_SETS)
  if(entry MATCHES "^([A-Za-z0-9_-]+)=(.+)$")
    set(entry "${CMAKE_MATCH_1}")
    separate_arguments(flags_${entry} UNIX_COMMAND "${CMAKE_MATCH_2}")
  elseif(NOT DEFINED "flags_${entry}")
    message(FATAL_ERROR "PMECHECK_FLAG_SETS takes fast-math, no-fma, unoptimised or NAME=FLAGS, not '${entry}'")
  endif()
  get_target_property(main_fft CUDA::cufft IMPORTED_LOCATION)
  get_filename_component(main_libraries "${main_fft}/../.." ABSOLUTE)
  add_cuda_worker(${PMECHECK_CUDA_BUILD}-${entry} "${CMAKE_CUDA_COMPILER}" ${entry} "${flags_${entry}}" "${main_libraries}")
endforeach()

set(versions ${CMAKE_CUDA_COMPILER_VERSION})
foreach(toolkit IN LISTS PMECHECK_TOOLKITS)
  get_filename_component(toolkit "${toolkit}" ABSOLUTE BASE_DIR "${PROJECT_SOURCE_DIR}")
  if(NOT EXISTS "${toolkit}/bin/nvcc")
    message(FATAL_ERROR "${toolkit}, in PMECHECK_TOOLKITS, has no bin/nvcc")
  endif()
  describe_toolkit("${toolkit}/bin/nvcc")
  if(toolkit_release VERSION_LESS 12.0)
    message(FATAL_ERROR "${toolkit} is CUDA ${toolkit_release}, and pmecheck needs 12.0 or later")
  elseif(toolkit_version IN_LIST versions)
    message(STATUS "${toolkit} is nvcc ${toolkit_version}, which has its worker already")
  elseif(cuda-${toolkit_release} IN_LIST PMECHECK_CUDA_BUILDS)
    add_cuda_worker(cuda-${toolkit_version} "${toolkit}/bin/nvcc" "" "")
  else()
    add_cuda_worker(cuda-${toolkit_release} "${toolkit}/bin/nvcc" "" "")
  endif()
  list(APPEND versions ${toolkit_version})
endforeach()
