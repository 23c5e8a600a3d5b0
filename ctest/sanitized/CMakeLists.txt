# The code that reads users' files or starts programs once more, with the sanitizers, under its own tests.
# tools/check-sanitized does the same for the whole product, and takes ten times as long.

separate_arguments(flags UNIX_COMMAND "${CMAKE_CXX_FLAGS_SANITIZED}")
add_library(sanitizers INTERFACE)
target_compile_options(sanitizers INTERFACE ${flags})
target_link_options(sanitizers INTERFACE ${flags})

add_library(sanitized_headers OBJECT "${PROJECT_BINARY_DIR}/harness/common_headers.cpp")
foreach(property LINK_LIBRARIES PRECOMPILE_HEADERS)
  get_target_property(value common_headers ${property})
  set_property(TARGET sanitized_headers PROPERTY ${property} ${value})
endforeach()
target_link_libraries(sanitized_headers PRIVATE sanitizers)
set_target_properties(sanitized_headers PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_executable(sanitized_tests)
target_link_libraries(sanitized_tests PRIVATE sanitizers test_support)
set_target_properties(sanitized_tests PROPERTIES LINKER_LANGUAGE CXX)

# A linker prefers these objects to those in the folder's own library.
foreach(folder base process formats diff triage)
  get_target_property(sources ${folder}_folder SOURCES)
  add_library(sanitized_${folder} OBJECT ${sources})
  target_link_libraries(sanitized_${folder} PRIVATE ${folder}_folder sanitizers)
  target_precompile_headers(sanitized_${folder} REUSE_FROM sanitized_headers)
  set_target_properties(sanitized_${folder} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  compile_together(sanitized_${folder})
  target_sources(sanitized_tests PRIVATE "$<TARGET_OBJECTS:sanitized_${folder}>")
endforeach()
foreach(folder process formats diff triage)
  target_sources(sanitized_tests PRIVATE "$<TARGET_OBJECTS:${folder}_tests>")
  add_dependencies(sanitized_tests ${folder}_tests)
endforeach()

add_test(NAME sanitized.readers COMMAND sanitized_tests --gtest_brief=1 --gtest_filter=-*Shared*)
# Undefined behaviour shows as an illegal instruction.
set_tests_properties(sanitized.readers PROPERTIES
  LABELS sanitized COST 100 ENVIRONMENT ASAN_OPTIONS=handle_sigill=1:handle_segv=0)
