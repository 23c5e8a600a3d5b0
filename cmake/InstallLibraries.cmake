# Run at install time, with `files` and `folder` set.

if(POLICY CMP0207)
  cmake_policy(SET CMP0207 NEW)
endif()
file(GET_RUNTIME_DEPENDENCIES LIBRARIES ${files} RESOLVED_DEPENDENCIES_VAR libraries
     CONFLICTING_DEPENDENCIES_PREFIX twice
     PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|mvec|dl|rt|pthread|resolv|util|cuda)\\.so")
# Where the system has a library of the same name as an environment's, the build used the latter.
foreach(name IN LISTS twice_FILENAMES)
  list(GET twice_${name} 0 library)
  foreach(other IN LISTS twice_${name})
    if(NOT other MATCHES "^(/usr)?/lib")
      set(library "${other}")
    endif()
  endforeach()
  list(APPEND libraries "${library}")
endforeach()
foreach(library IN LISTS libraries)
  get_filename_component(name "${library}" NAME)
  file(REAL_PATH "${library}" real)
  file(INSTALL DESTINATION "${CMAKE_INSTALL_PREFIX}/${folder}" TYPE FILE RENAME "${name}" FILES "${real}")
endforeach()
