# Each library links only those above it.

add_library(settings INTERFACE)
target_compile_definitions(settings INTERFACE PMECHECK_VERSION="${PROJECT_VERSION}")
# The two -fno flags change no value; without them the pair loop is not turned into vector code.
target_compile_options(settings INTERFACE
  "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow;-Wno-missing-field-initializers;-fno-math-errno;-fno-trapping-math>"
  "$<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr;--threads=0;-Xcompiler=-Wall,-Wextra,-Wno-missing-field-initializers>")
# The same code goes into the programs and into the shared library.
target_compile_options(settings INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:-fPIC;-fno-semantic-interposition>")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 and 13 report overlaps and overflows that are none, inside std::string and fmt.
  target_compile_options(settings INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:-Wno-restrict;-Wno-array-bounds;-Wno-stringop-overflow;-Wno-stringop-overread>")
endif()
if(PMECHECK_WERROR)
  target_compile_options(settings INTERFACE
    "$<$<COMPILE_LANGUAGE:CXX>:-Werror>" "$<$<COMPILE_LANGUAGE:CUDA>:-Werror=all-warnings;-Xcompiler=-Werror>")
endif()

# The headers that nearly every source reads are compiled once.
file(CONFIGURE OUTPUT common_headers.cpp CONTENT "")
add_library(common_headers STATIC "${CMAKE_CURRENT_BINARY_DIR}/common_headers.cpp")
target_link_libraries(common_headers PRIVATE settings Boost::filesystem fmt::fmt)
target_precompile_headers(common_headers PRIVATE <algorithm> <chrono> <cmath> <fstream> <functional> <future> <map> <numeric>
  <optional> <random> <set> <span> <sstream> <variant> <boost/filesystem.hpp> <fmt/format.h>)

# Most of a small source's time goes to templates that its neighbours need too, so those of one subfolder are
# compiled together. Their private names must therefore differ.
function(compile_together target)
  get_target_property(sources ${target} SOURCES)
  # These are slow by themselves.
  list(FILTER sources EXCLUDE REGEX "/(auditor|pair_screen|pair_survey)\\.cpp$")
  foreach(source IN LISTS sources)
    get_filename_component(subfolder "${source}" DIRECTORY)
    get_filename_component(subfolder "${subfolder}" NAME)
    math(EXPR batch "(0${count_${subfolder}} + 0) / 8")
    math(EXPR count_${subfolder} "0${count_${subfolder}} + 1")
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${subfolder}_${batch})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP UNITY_BUILD_CODE_BEFORE_INCLUDE
    "#pragma GCC diagnostic ignored \"-Wsubobject-linkage\"\n// NOLINTNEXTLINE(bugprone-suspicious-include)")
endfunction()

# A folder's headers are found only through a link of its own, which only the targets that use it search.
# So a source cannot include from a folder that is not above it here.
function(add_folder folder)
  get_filename_component(name ${folder} NAME)
  get_filename_component(parent "${CMAKE_CURRENT_BINARY_DIR}/include/${name}/${folder}" DIRECTORY)
  file(MAKE_DIRECTORY "${parent}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${folder}" "${parent}/${name}" SYMBOLIC)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.cu)
  list(FILTER sources EXCLUDE REGEX "_main\\.cpp$")
  add_library(${name}_folder STATIC ${sources})
  target_include_directories(${name}_folder PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/include/${name}")
  target_link_libraries(${name}_folder PUBLIC settings ${ARGN})
  if(NOT name STREQUAL "cuda")
    target_precompile_headers(${name}_folder REUSE_FROM common_headers)
  endif()
  if(NOT folder MATCHES "^backends")
    compile_together(${name}_folder)
  endif()
endfunction()

# The target worker_SUFFIX makes the program NAME from worker/KIND_main.cpp and the given back end.
function(add_worker suffix kind name backend)
  add_executable(worker_${suffix} worker/${kind}_main.cpp)
  target_link_libraries(worker_${suffix} PRIVATE worker_folder ${backend})
  set_target_properties(worker_${suffix} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/pmecheck")
  add_dependencies(workers worker_${suffix})
  set_property(GLOBAL APPEND PROPERTY PMECHECK_WORKERS worker_${suffix})
endfunction()

add_folder(base Boost::filesystem fmt::fmt imported::xxhash pugixml::pugixml)
add_folder(process base_folder Threads::Threads)
add_folder(system base_folder)
add_folder(formats system_folder ${CMAKE_DL_LIBS})
add_folder(md system_folder)
target_include_directories(md_folder SYSTEM PUBLIC "${Random123_INCLUDE_DIR}")
add_folder(backends/cpu md_folder TBB::tbb imported::fftw3 imported::fftw3f)
add_folder(worker md_folder process_folder cereal::cereal)
set_source_files_properties(worker/nvml.cpp PROPERTIES COMPILE_OPTIONS "${nvml_OPTIONS}" SKIP_PRECOMPILE_HEADERS ON)
add_folder(verdict worker_folder)
add_folder(audit verdict_folder cpu_folder)
add_folder(diff verdict_folder formats_folder nlohmann_json::nlohmann_json)
add_folder(results verdict_folder formats_folder nlohmann_json::nlohmann_json)
add_folder(report results_folder)
target_link_libraries(report_folder PRIVATE imported::gmime)
add_folder(triage diff_folder report_folder imported::z)
add_folder(devices report_folder cpu_folder)
add_folder(cases formats_folder audit_folder devices_folder)
add_folder(engines cases_folder diff_folder)
add_folder(authoring engines_folder)
add_folder(run engines_folder)
add_folder(cli run_folder authoring_folder triage_folder CLI11::CLI11)

# These spend their time in other folders or in waiting, and compile almost twice as fast this way.
foreach(name process report triage devices cases engines authoring run cli)
  target_compile_options(${name}_folder PRIVATE "$<$<CONFIG:Release>:-O1>")
endforeach()

# Unoptimised, these would take minutes for each case.
foreach(name md cpu audit)
  target_compile_options(${name}_folder PRIVATE
    "$<$<CONFIG:Sanitized>:-O2;--param=asan-instrumentation-with-call-threshold=7000;-Wno-invalid-pch>")
endforeach()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report/html/page.html report/html/page.css report/html/page.js)
file(READ report/html/page.html PAGE)
file(READ report/html/page.css PAGE_CSS)
file(READ report/html/page.js PAGE_JS)
string(CONFIGURE "${PAGE}" PAGE @ONLY)
configure_file(report/html/page_html.h.in "${PROJECT_BINARY_DIR}/generated/report/html/page_html.h" @ONLY)
set_source_files_properties(report/html/page.cpp PROPERTIES INCLUDE_DIRECTORIES "${PROJECT_BINARY_DIR}/generated")

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS engines/openmm/driver.py engines/openmm/plain_run.py)
file(READ engines/openmm/driver.py DRIVER)
file(READ engines/openmm/plain_run.py PLAIN_RUN)
configure_file(engines/openmm/scripts.h.in "${PROJECT_BINARY_DIR}/generated/engines/openmm/scripts.h" @ONLY)
set_source_files_properties(engines/openmm/openmm.cpp PROPERTIES INCLUDE_DIRECTORIES "${PROJECT_BINARY_DIR}/generated")

# The library for other engines' tests shows nothing but its two headers.
add_library(pmecheck_audit SHARED library/force_auditor.cpp)
target_include_directories(pmecheck_audit PUBLIC library/include)
target_link_libraries(pmecheck_audit PRIVATE engines_folder)
target_link_options(pmecheck_audit PRIVATE "LINKER:--as-needed,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/library/exports.map")
set_target_properties(pmecheck_audit PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

add_executable(pmecheck cli/pmecheck_main.cpp)
target_link_libraries(pmecheck PRIVATE cli_folder)
target_compile_options(pmecheck PRIVATE "$<$<CONFIG:Release>:-O1>")
set_target_properties(pmecheck PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
target_precompile_headers(pmecheck REUSE_FROM common_headers)

string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
add_custom_target(workers)
add_worker(cpu cpu cpu cpu_folder)
set_source_files_properties(backends/cpu/devices.cpp PROPERTIES COMPILE_DEFINITIONS
  "PMECHECK_COMPILER=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}\";PMECHECK_FLAGS=\"${CMAKE_CXX_FLAGS_${type}} ${CMAKE_CXX_FLAGS}\"")

if(PMECHECK_CUDA_BUILD)
  add_folder(backends/cuda md_folder CUDA::cudart_static CUDA::cufft)
  add_worker(cuda cuda ${PMECHECK_CUDA_BUILD} cuda_folder)
  describe_toolkit("${CMAKE_CUDA_COMPILER}")
  identify_build(cuda_folder "" "")
endif()
include(../cmake/MoreWorkers.cmake)

# A worker of an earlier toolkit would go on being run, from old sources.
file(GLOB outdated "${PROJECT_BINARY_DIR}/libexec/pmecheck/cuda-*")
foreach(name IN LISTS PMECHECK_CUDA_BUILDS)
  list(REMOVE_ITEM outdated "${PROJECT_BINARY_DIR}/libexec/pmecheck/${name}")
endforeach()
if(outdated)
  file(REMOVE ${outdated})
endif()
