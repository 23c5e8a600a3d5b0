# find_package(pmecheck) gives the target pmecheck::audit. This file lies in lib/cmake/pmecheck/.
if(NOT TARGET pmecheck::audit)
  get_filename_component(pmecheck_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(pmecheck::audit SHARED IMPORTED)
  set_target_properties(pmecheck::audit PROPERTIES
    IMPORTED_LOCATION "${pmecheck_PREFIX}/lib/libpmecheck_audit.so"
    INTERFACE_INCLUDE_DIRECTORIES "${pmecheck_PREFIX}/include"
    INTERFACE_COMPILE_FEATURES cxx_std_17)
endif()
