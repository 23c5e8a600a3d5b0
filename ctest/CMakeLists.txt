find_package(GTest CONFIG REQUIRED)
find_package(Python3 REQUIRED)
include(GoogleTest)

# As deep as the program, so that tests find the workers as it does.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
compile_together(test_support)
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC cli_folder GTest::gmock GTest::gtest_main)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS
  "PMECHECK_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";PMECHECK_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# Tests spend their time in the product, and compile three times as fast unoptimised.
target_compile_options(test_support PUBLIC -O0)
target_precompile_headers(test_support PRIVATE <boost/filesystem.hpp> <fmt/format.h> <gmock/gmock.h> <nlohmann/json.hpp>)

# One program for each folder of harness/. A test whose name has "Shared" in it reads ../shared, and one with
# "Gpu" needs a card; each has a label of its own and is skipped, with the reason, without them. One that ends
# in "TheWholeSuite" is left to tools/check --long.
function(add_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE test_support)
  target_precompile_headers(${folder}_tests REUSE_FROM test_support)
  compile_together(${folder}_tests)
  add_dependencies(${folder}_tests pmecheck workers cuda-stand-in)
  set(common NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600 LABELS)
  gtest_discover_tests(${folder}_tests TEST_FILTER "-*Shared*:*Gpu*:*TheWholeSuite" ${common} ${folder})
  gtest_discover_tests(${folder}_tests TEST_FILTER "*TheWholeSuite" ${common} long)
  gtest_discover_tests(${folder}_tests TEST_FILTER "*Shared*" ${common} shared)
  gtest_discover_tests(${folder}_tests TEST_FILTER "*Gpu*-*Shared*" ${common} gpu)
endfunction()

add_subdirectory(stand_ins)
if(NOT CMAKE_BUILD_TYPE STREQUAL "Sanitized")
  add_subdirectory(faults)
endif()
file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*_test.cpp)
list(TRANSFORM folders REPLACE "/.*" "")
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  add_tests(${folder})
endforeach()
if(NOT CMAKE_BUILD_TYPE STREQUAL "Sanitized")
  add_subdirectory(sanitized)
endif()

# Only tools/fuzz makes this, in a build of its own with clang.
add_executable(fuzz_readers EXCLUDE_FROM_ALL fuzz/fuzz_readers.cpp)
target_link_libraries(fuzz_readers PRIVATE test_support -fsanitize=fuzzer)

add_executable(make_systems cases/make_systems.cpp)
target_link_libraries(make_systems PRIVATE cases_folder)
target_compile_options(make_systems PRIVATE -O0)

add_executable(legal_runs legal/legal_change.cpp legal/legal_runs.cpp)
target_include_directories(legal_runs PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(legal_runs PRIVATE authoring_folder)
target_precompile_headers(legal_runs REUSE_FROM common_headers)
add_dependencies(legal_runs workers)
add_dependencies(run_tests legal_runs)
add_test(NAME legal.sample COMMAND legal_runs in-process 20 1)
set_tests_properties(legal.sample PROPERTIES LABELS faults)

# Each case that is on by default is a test on the CPU, and on the GPUs where there are any.
file(GLOB cases CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/cases/*.xml")
list(FILTER cases EXCLUDE REGEX "/large_[^/]*$")
foreach(file IN LISTS cases)
  get_filename_component(case "${file}" NAME_WLE)
  add_test(NAME cpu.${case} COMMAND pmecheck run --device cpu --case ${case})
  set_tests_properties(cpu.${case} PROPERTIES LABELS case)
  if(PMECHECK_CUDA_BUILD)
    add_test(NAME cuda.${case} COMMAND pmecheck run --device gpu --case ${case})
    set_tests_properties(cuda.${case} PROPERTIES LABELS "case;gpu" SKIP_REGULAR_EXPRESSION "No NVIDIA driver is loaded")
  endif()
endforeach()
