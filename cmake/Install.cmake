# `cmake --install` and `cpack`: a folder that can be moved, and needs of a node only glibc, the
# NVIDIA driver and, unless it is bundled, cuFFT. The components are "runner" and "cuda".

# Installs a program with the libraries that it loads, and their notices. `toolkit` is the folder for NVIDIA's.
# The further arguments are a header or an archive of each library that is compiled into it.
function(install_program target folder component toolkit)
  install(TARGETS ${target} DESTINATION ${folder} COMPONENT ${component})
  install(CODE "set(files \"$<TARGET_FILE:${target}>\")\nset(toolkit \"${toolkit}\")\nset(compiled_in \"${ARGN}\")
                set(CMAKE_OBJDUMP \"${CMAKE_OBJDUMP}\")" COMPONENT ${component})
  install(SCRIPT "${PROJECT_SOURCE_DIR}/cmake/InstallLibraries.cmake" COMPONENT ${component})

  # The bundled libraries come first, and then those that the build used. One path serves the build folder and
  # the installation: to make room for another, CMake would pad it with entries that mean the current folder.
  file(RELATIVE_PATH libraries "/${folder}" /lib/pmecheck)
  set(bundled "$ORIGIN/${libraries}")
  if(toolkit)
    list(PREPEND bundled "$ORIGIN/${libraries}/${toolkit}")
  endif()
  set_target_properties(${target} PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON
                        INSTALL_RPATH "${bundled};$<TARGET_PROPERTY:${target},BUILD_RPATH>")
endfunction()

set(headers "${Random123_INCLUDE_DIR}/Random123/philox.h")
foreach(header boost/process.hpp CLI/CLI.hpp cereal/cereal.hpp nlohmann/json.hpp)
  unset(found)
  find_file(found ${header} HINTS ${Boost_INCLUDE_DIRS} NO_CACHE)
  if(NOT found)
    set(found "${header}") # its notice then says that the text is missing
  endif()
  list(APPEND headers "${found}")
endforeach()
install_program(pmecheck bin runner "" ${headers})
install_program(worker_cpu libexec/pmecheck runner "")
install_program(pmecheck_audit lib runner "")
install(DIRECTORY harness/library/include/ DESTINATION include COMPONENT runner)
install(FILES cmake/pmecheckConfig.cmake DESTINATION lib/cmake/pmecheck COMPONENT runner)
install(DIRECTORY cases reference examples DESTINATION share/pmecheck USE_SOURCE_PERMISSIONS COMPONENT runner)
install(DIRECTORY docs/ DESTINATION share/doc/pmecheck COMPONENT runner)

# Toolkits of one major version give their cuFFT the same name, so each has a folder of its own.
get_property(cuda_workers GLOBAL PROPERTY PMECHECK_WORKERS)
list(REMOVE_ITEM cuda_workers worker_cpu)
foreach(worker IN LISTS cuda_workers)
  get_target_property(name ${worker} OUTPUT_NAME)
  set(toolkit "")
  if(PMECHECK_BUNDLE_CUFFT)
    string(REGEX MATCH "^cuda-[0-9.]+" toolkit "${name}")
  endif()
  install_program(${worker} libexec/pmecheck cuda "${toolkit}" "${CUDA_cudart_static_LIBRARY}")
endforeach()

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME "pmecheck-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
