# The target imported::gmime. conda-forge has GLib but no GMime, which is then built from its release.

find_package(PkgConfig REQUIRED)
pkg_check_modules(gmime QUIET gmime-3.0>=3.2.7)
add_library(imported::gmime INTERFACE IMPORTED)
if(NOT gmime_FOUND)
  message(STATUS "Fetching GMime; without a network, name a copy of its release with -DGMIME_ARCHIVE")
  set(release URL https://github.com/jstedfast/gmime/releases/download/3.2.15/gmime-3.2.15.tar.xz
              URL_HASH SHA256=84cd2a481a27970ec39b5c95f72db026722904a2ccf3fdbd57b280cf2d02b5c4)
  if(GMIME_ARCHIVE)
    set(release URL "${GMIME_ARCHIVE}")
  endif()
  if(POLICY CMP0135)
    list(APPEND release DOWNLOAD_EXTRACT_TIMESTAMP ON) # with new time stamps, make would ask for automake
  endif()
  pkg_check_modules(glib REQUIRED gio-2.0)
  # conda's iconv.h hides glibc's, and GMime's own tools forget its library.
  find_library(iconv_LIBRARY iconv)
  if(iconv_LIBRARY)
    set(iconv LIBS=-liconv)
  endif()
  include(ExternalProject)
  set(prefix "${PROJECT_BINARY_DIR}/gmime")
  set(library "${PROJECT_BINARY_DIR}/lib/pmecheck/libgmime-3.0.so")
  ExternalProject_Add(gmime ${release} PREFIX "${prefix}" BUILD_BYPRODUCTS "${library}"
    CONFIGURE_COMMAND <SOURCE_DIR>/configure --quiet --prefix=${prefix} --libdir=${PROJECT_BINARY_DIR}/lib/pmecheck
                      --disable-static --disable-crypto --without-libidn --disable-introspection --disable-vala
                      ${iconv}
    BUILD_COMMAND make -s -C util COMMAND make -s -C gmime install
    INSTALL_COMMAND "")
  add_dependencies(imported::gmime gmime)
  # The linker must also find what GMime and GLib load.
  set_target_properties(imported::gmime PROPERTIES INTERFACE_LINK_OPTIONS "LINKER:-rpath-link,${glib_LIBDIR}")
  file(MAKE_DIRECTORY "${prefix}/include/gmime-3.0")
  set(gmime_INCLUDE_DIRS "${prefix}/include/gmime-3.0" ${glib_INCLUDE_DIRS})
  set(gmime_LINK_LIBRARIES "${library}" ${glib_LINK_LIBRARIES})
endif()
# Not pkg-config's flags: its -pthread would rule out the precompiled header.
set_target_properties(imported::gmime PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "${gmime_INCLUDE_DIRS}" INTERFACE_LINK_LIBRARIES "${gmime_LINK_LIBRARIES}")
