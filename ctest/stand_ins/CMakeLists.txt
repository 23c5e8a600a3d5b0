# A worker that plays cards from a script.
add_executable(cuda-stand-in stand_in.cpp)
target_include_directories(cuda-stand-in PRIVATE ..)
target_link_libraries(cuda-stand-in PRIVATE worker_folder cpu_folder)

# Tests put this folder on LD_LIBRARY_PATH, where workers find it in place of NVIDIA's library.
if(NOT nvml_OPTIONS)
  return()
endif()
add_library(nvml_stand_in SHARED nvml.cpp)
target_compile_options(nvml_stand_in PRIVATE ${nvml_OPTIONS})
target_include_directories(nvml_stand_in PRIVATE .. "${PROJECT_SOURCE_DIR}/harness")
target_link_libraries(nvml_stand_in PRIVATE settings)
set_target_properties(nvml_stand_in PROPERTIES
  OUTPUT_NAME nvidia-ml SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin/driver")
add_dependencies(cuda-stand-in nvml_stand_in)
