# Programs with every fault of the catalogue in them, each switched on by the environment. They are
# built from edited copies of a few sources, so the product holds none of this.

set(harness "${PROJECT_SOURCE_DIR}/harness")
set(planted "${CMAKE_CURRENT_BINARY_DIR}/planted")
file(GLOB originals "${harness}/md/*.h" "${harness}/md/clusters.cpp" "${harness}/cpu/backend.h" "${harness}/cpu/direct_sum.cpp" "${harness}/cuda/*.cu*")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS catalogue.py plant.py ${originals})
execute_process(COMMAND "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/plant.py" "${harness}" "${planted}"
                COMMAND_ERROR_IS_FATAL ANY)

function(add_planted name library)
  add_executable(${name} ${ARGN} "${planted}/md/clusters.cpp")
  target_include_directories(${name} BEFORE PRIVATE "${planted}" "${PROJECT_SOURCE_DIR}/ctest")
  target_link_libraries(${name} PRIVATE ${library} worker_folder)
  # The edits are not written to please a compiler or a linter.
  target_compile_options(${name} PRIVATE -w)
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

add_planted(cpu-planted cpu_folder "$<TARGET_OBJECTS:worker_cpu>"
            "${harness}/cpu/engine.cpp" "${harness}/cpu/pair_list.cpp" "${planted}/cpu/direct_sum.cpp")
add_planted(pmecheck-planted suite_folder "$<TARGET_OBJECTS:pmecheck>" "${planted}/cpu/direct_sum.cpp"
            "${harness}/audit/auditor.cpp" "${harness}/audit/listed_survey.cpp" "${harness}/audit/motion.cpp"
            "${harness}/md/printed.cpp")
set(measure "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/measure.py" "${PROJECT_BINARY_DIR}")
add_test(NAME faults.sample COMMAND ${measure} --sample 6)
set_tests_properties(faults.sample PROPERTIES LABELS faults)

add_custom_target(test.faults COMMAND ${measure} --save faults.cpu.json USES_TERMINAL
                  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}")
add_dependencies(test.faults pmecheck workers cpu-planted pmecheck-planted)
if(PMECHECK_CUDA_BUILD)
  add_planted(cuda-planted cuda_folder "$<TARGET_OBJECTS:worker_cuda>" "${planted}/cuda/engine.cu")
  set_target_properties(cuda-planted PROPERTIES EXCLUDE_FROM_ALL ON)
  add_dependencies(test.faults cuda-planted)
  add_custom_command(TARGET test.faults POST_BUILD USES_TERMINAL WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
                     COMMAND ${measure} --device 0 --save faults.gpu.json)
endif()
