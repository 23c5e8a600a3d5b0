# The product's programs once more, with their injection points alive. The environment chooses the fault.

add_library(planted INTERFACE)
target_compile_definitions(planted INTERFACE PMECHECK_INJECT_FAULTS)
target_include_directories(planted INTERFACE "${PROJECT_SOURCE_DIR}/ctest")

# A linker prefers these objects to those in the folder's own library.
foreach(folder md cpu audit)
  get_target_property(sources ${folder}_folder SOURCES)
  list(FILTER sources EXCLUDE REGEX "/devices\\.cpp$|/frames/")
  add_library(planted_${folder}_folder OBJECT ${sources})
  target_link_libraries(planted_${folder}_folder PRIVATE planted ${folder}_folder)
  set_target_properties(planted_${folder}_folder PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  if(NOT folder STREQUAL "cpu")
    compile_together(planted_${folder}_folder)
  endif()
endforeach()

function(add_planted name original)
  add_executable(${name} "$<TARGET_OBJECTS:${original}>")
  get_target_property(libraries ${original} LINK_LIBRARIES)
  target_link_libraries(${name} PRIVATE planted planted_md_folder ${ARGN} ${libraries})
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX EXPORT_COMPILE_COMMANDS OFF)
endfunction()

add_planted(cpu-planted worker_cpu planted_cpu_folder)
add_planted(pmecheck-planted pmecheck planted_cpu_folder planted_audit_folder)

set(python "${Python3_EXECUTABLE}" -B)
set(measure ${python} "${CMAKE_CURRENT_SOURCE_DIR}/measure.py" "${PROJECT_BINARY_DIR}")
add_test(NAME faults.points COMMAND ${python} "${CMAKE_CURRENT_SOURCE_DIR}/check_points.py" "${PROJECT_BINARY_DIR}")
add_test(NAME faults.sample COMMAND ${measure} --sample 5)
set_tests_properties(faults.points faults.sample PROPERTIES LABELS faults)

add_custom_target(test.faults COMMAND ${measure} --save faults.cpu.json USES_TERMINAL
                  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}")
add_dependencies(test.faults pmecheck workers cpu-planted pmecheck-planted)
if(PMECHECK_CUDA_BUILD)
  add_planted(cuda-planted worker_cuda)
  target_sources(cuda-planted PRIVATE cuda_simulation.cu cuda_card_tests.cu)
  set_target_properties(cuda-planted PROPERTIES EXCLUDE_FROM_ALL ON)
  add_dependencies(test.faults cuda-planted)
  add_custom_command(TARGET test.faults POST_BUILD USES_TERMINAL WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
                     COMMAND ${measure} --device 0 --save faults.gpu.json)

  # The yardstick of the soak. It alone needs cuBLAS.
  if(TARGET CUDA::cublas)
    add_executable(plain-burn EXCLUDE_FROM_ALL plain_burn.cu)
    target_link_libraries(plain-burn PRIVATE planted cuda_folder CUDA::cublas)
    set_target_properties(plain-burn PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    add_custom_target(test.soak USES_TERMINAL
      COMMAND ${python} "${CMAKE_CURRENT_SOURCE_DIR}/measure_soak.py" "${PROJECT_BINARY_DIR}")
    add_dependencies(test.soak pmecheck workers cuda-planted plain-burn)
  endif()

  # A copy of the kernels with mutants, made with the Python that tools/lint installs.
  set(PMECHECK_MUTANTS "300;2" CACHE STRING "How many mutants make test.mutants plants, and their seed")
  set(mutants "${PROJECT_BINARY_DIR}/mutants")
  file(GLOB kernels "${PROJECT_SOURCE_DIR}/harness/backends/cuda/*" "${PROJECT_SOURCE_DIR}/harness/md/*/*.h")
  add_custom_command(OUTPUT "${mutants}/mutants.json" DEPENDS mutate.py ${kernels}
    COMMAND "${PROJECT_BINARY_DIR}/linters/bin/python" -B "${CMAKE_CURRENT_SOURCE_DIR}/mutate.py" "${mutants}" ${PMECHECK_MUTANTS})
  add_executable(cuda-mutants EXCLUDE_FROM_ALL "$<TARGET_OBJECTS:worker_cuda>" cuda_mutants.cu "${mutants}/mutants.json")
  target_include_directories(cuda-mutants BEFORE PRIVATE "${mutants}/harness")
  target_compile_options(cuda-mutants PRIVATE -w "--pre-include=${CMAKE_CURRENT_SOURCE_DIR}/mutant.h")
  target_link_libraries(cuda-mutants PRIVATE worker_folder cuda_folder)
  set_target_properties(cuda-mutants PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  add_custom_target(test.mutants USES_TERMINAL
    COMMAND ${python} "${CMAKE_CURRENT_SOURCE_DIR}/measure_mutants.py" "${PROJECT_BINARY_DIR}")
  add_dependencies(test.mutants pmecheck cuda-mutants)
endif()

# Real engines, where tools/install-engines has put them.
foreach(engine amber:sander gromacs:gmx openmm:python-openmm lammps:lmp)
  string(REPLACE ":" ";${PROJECT_BINARY_DIR}/engines/bin/" kind_and_program ${engine})
  list(GET kind_and_program 0 kind)
  set(wrap ${python} "${CMAKE_CURRENT_SOURCE_DIR}/wrap_engine.py" $<TARGET_FILE:pmecheck> ${kind_and_program})
  add_test(NAME faults.${kind}.sample COMMAND ${wrap} 4)
  add_test(NAME faults.${kind} COMMAND ${wrap})
  set_tests_properties(faults.${kind}.sample PROPERTIES LABELS "faults;real-engines" SKIP_RETURN_CODE 77)
  set_tests_properties(faults.${kind} PROPERTIES LABELS "faults;real-engines;long" SKIP_RETURN_CODE 77)
endforeach()

# The first seeds leave out sd under Parrinello-Rahman, which GROMACS gets wrong up to 2022.
set(couplings ${python} "${CMAKE_CURRENT_SOURCE_DIR}/tpr_couplings.py" "${PROJECT_BINARY_DIR}/engines/bin/gmx" --seeds)
add_test(NAME faults.tpr.sample COMMAND ${couplings} 5 6 --faults)
add_test(NAME faults.tpr COMMAND ${couplings} 0 7 --faults)
set_tests_properties(faults.tpr.sample PROPERTIES LABELS "faults;real-engines")
set_tests_properties(faults.tpr PROPERTIES LABELS "faults;real-engines;long")
set_tests_properties(faults.tpr.sample faults.tpr PROPERTIES SKIP_RETURN_CODE 77
  ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:$<TARGET_FILE_DIR:pmecheck>;PATH=path_list_prepend:${PROJECT_BINARY_DIR}/engines/bin")

add_executable(engine_sensitivity engine_sensitivity.cpp)
target_link_libraries(engine_sensitivity PRIVATE engines_folder)
target_precompile_headers(engine_sensitivity REUSE_FROM common_headers)
