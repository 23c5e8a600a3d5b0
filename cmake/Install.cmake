# `cmake --install` and `cpack`: a folder that can be moved, and needs of a node only glibc and the
# NVIDIA driver. The components are "runner", "cuda" and "netcdf".

# Copies the shared libraries that these files load, glibc's aside.
function(install_libraries component folder)
  install(CODE "set(files ${ARGN})\nset(folder ${folder})\nset(CMAKE_OBJDUMP \"${CMAKE_OBJDUMP}\")" COMPONENT ${component})
  install(SCRIPT "${PROJECT_SOURCE_DIR}/cmake/InstallLibraries.cmake" COMPONENT ${component})
endfunction()

# The bundled libraries come first, and then those that the build used. One path serves the build folder and
# the installation: to make room for another, CMake would pad it with entries that mean the current folder.
function(search_first target folder)
  set_target_properties(${target} PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON
                        INSTALL_RPATH "$ORIGIN/${folder};$<TARGET_PROPERTY:${target},BUILD_RPATH>")
endfunction()

search_first(pmecheck ../lib/pmecheck)
search_first(worker_cpu ../../lib/pmecheck)
install(TARGETS pmecheck DESTINATION bin COMPONENT runner)
install(TARGETS worker_cpu DESTINATION libexec/pmecheck COMPONENT runner)
install_libraries(runner lib/pmecheck
  "\"$<TARGET_FILE:pmecheck>\" \"$<TARGET_FILE:worker_cpu>\"")
install(DIRECTORY cases reference examples DESTINATION share/pmecheck USE_SOURCE_PERMISSIONS COMPONENT runner)
install(DIRECTORY docs/ DESTINATION share/doc/pmecheck COMPONENT runner)

# Toolkits of one major version give their cuFFT the same name, so each has a folder of its own.
get_property(cuda_workers GLOBAL PROPERTY PMECHECK_WORKERS)
list(REMOVE_ITEM cuda_workers worker_cpu)
foreach(worker IN LISTS cuda_workers)
  get_target_property(name ${worker} OUTPUT_NAME)
  string(REGEX MATCH "^cuda-[0-9.]+" toolkit "${name}")
  search_first(${worker} ../../lib/pmecheck/${toolkit})
  install(TARGETS ${worker} DESTINATION libexec/pmecheck COMPONENT cuda)
  install_libraries(cuda lib/pmecheck/${toolkit} "\"$<TARGET_FILE:${worker}>\"")
endforeach()

if(PMECHECK_NETCDF)
  file(REAL_PATH "${netcdf_LIBRARY}" netcdf_file)
  install(FILES "${netcdf_file}" DESTINATION lib/pmecheck RENAME ${netcdf_SONAME} COMPONENT netcdf)
  install_libraries(netcdf lib/pmecheck "\"${netcdf_file}\"")
endif()

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME "pmecheck-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
