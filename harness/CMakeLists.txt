# Each library links only those above it.

add_library(settings INTERFACE)
target_compile_definitions(settings INTERFACE PMECHECK_VERSION="${PROJECT_VERSION}")
# The two -fno flags change no value; without them the pair loop is not turned into vector code.
target_compile_options(settings INTERFACE
  "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow;-Wno-missing-field-initializers;-fno-math-errno;-fno-trapping-math>"
  "$<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr;--threads=0;-Xcompiler=-Wall,-Wextra,-Wno-missing-field-initializers>")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
  # GCC 12 reports an overlap inside std::string for every "text" + string.
  target_compile_options(settings INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:-Wno-restrict>")
endif()
if(PMECHECK_WERROR)
  target_compile_options(settings INTERFACE
    "$<$<COMPILE_LANGUAGE:CXX>:-Werror>" "$<$<COMPILE_LANGUAGE:CUDA>:-Werror=all-warnings;-Xcompiler=-Werror>")
endif()

function(add_folder name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.cu)
  list(FILTER sources EXCLUDE REGEX "_main\\.cpp$")
  add_library(${name}_folder STATIC ${sources})
  target_include_directories(${name}_folder PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${name}_folder PUBLIC settings ${ARGN})
endfunction()

function(add_worker kind name)
  add_executable(worker_${kind} worker/${kind}_main.cpp)
  target_link_libraries(worker_${kind} PRIVATE worker_folder ${kind}_folder)
  set_target_properties(worker_${kind} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/pmecheck")
  add_dependencies(workers worker_${kind})
endfunction()

add_folder(formats Boost::filesystem fmt::fmt imported::xxhash ${CMAKE_DL_LIBS})
if(PMECHECK_NETCDF)
  target_include_directories(formats_folder SYSTEM PRIVATE "${netcdf_INCLUDE_DIR}")
  set_source_files_properties(formats/netcdf.cpp PROPERTIES COMPILE_DEFINITIONS "PMECHECK_NETCDF=\"${netcdf_SONAME}\"")
endif()
add_folder(md formats_folder)
add_folder(cpu md_folder TBB::tbb imported::fftw3 imported::fftw3f)
add_folder(worker md_folder cereal::cereal)
add_folder(verdict worker_folder)
add_folder(audit verdict_folder cpu_folder)
add_folder(report verdict_folder nlohmann_json::nlohmann_json)
add_folder(outputs verdict_folder nlohmann_json::nlohmann_json)
add_folder(triage outputs_folder)
add_folder(suite audit_folder report_folder triage_folder pugixml::pugixml Threads::Threads)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(pmecheck ${commands})
target_link_libraries(pmecheck PRIVATE suite_folder CLI11::CLI11)
set_target_properties(pmecheck PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
add_custom_target(workers)
add_worker(cpu cpu)
set_source_files_properties(cpu/devices.cpp PROPERTIES COMPILE_DEFINITIONS
  "PMECHECK_COMPILER=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}\";PMECHECK_FLAGS=\"${CMAKE_CXX_FLAGS_${type}} ${CMAKE_CXX_FLAGS}\"")

# A worker of an earlier toolkit would go on being run, from old sources.
file(GLOB outdated "${PROJECT_BINARY_DIR}/libexec/pmecheck/cuda-*")
list(REMOVE_ITEM outdated "${PROJECT_BINARY_DIR}/libexec/pmecheck/${PMECHECK_CUDA_BUILD}")
if(outdated)
  file(REMOVE ${outdated})
endif()

if(PMECHECK_CUDA_BUILD)
  add_folder(cuda md_folder CUDA::cudart_static CUDA::cufft)
  add_worker(cuda ${PMECHECK_CUDA_BUILD})
  set_source_files_properties(cuda/devices.cpp PROPERTIES COMPILE_DEFINITIONS
    "PMECHECK_COMPILER=\"nvcc ${CMAKE_CUDA_COMPILER_VERSION}\";PMECHECK_FLAGS=\"${CMAKE_CUDA_FLAGS_${type}} ${CMAKE_CUDA_FLAGS} sm_${PMECHECK_CUDA_CODE}\"")
endif()
