# Run at install time. Writes the notice of a library: what it is, and the licence text that came with it.

set(notices "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/doc/pmecheck/licences")
# The start of a file's name, its project, its licence, and where its licence text lies if no package owns it.
set(known_libraries
  "libfftw3|FFTW|GPL-2.0-or-later"
  "libstdc|GCC's C++ library|GPL-3.0-or-later WITH GCC-exception-3.1"
  "libgcc_s|GCC's runtime|GPL-3.0-or-later WITH GCC-exception-3.1"
  "libtbb|oneTBB|Apache-2.0"
  "libboost|Boost|BSL-1.0"
  "process.hpp|Boost's headers|BSL-1.0"
  "libfmt|fmt|MIT"
  "libpugixml|pugixml|MIT"
  "libxxhash|xxHash|BSD-2-Clause"
  "libgmime|GMime|LGPL-2.1-or-later|../../gmime/src/gmime/COPYING"
  "libglib|GLib|LGPL-2.1-or-later"
  "libgio|GLib|LGPL-2.1-or-later"
  "libgobject|GLib|LGPL-2.1-or-later"
  "libgthread|GLib|LGPL-2.1-or-later"
  "libgmodule|GLib|LGPL-2.1-or-later"
  "libgpgme|GPGME|LGPL-2.1-or-later"
  "libassuan|Libassuan|LGPL-2.1-or-later"
  "libgpg-error|Libgpg-error|LGPL-2.1-or-later"
  "libidn2|Libidn2|LGPL-3.0-or-later OR GPL-2.0-or-later"
  "libunistring|libunistring|LGPL-3.0-or-later OR GPL-2.0-or-later"
  "libiconv|libiconv|LGPL-2.1-or-later"
  "libmount|util-linux|LGPL-2.1-or-later"
  "libblkid|util-linux|LGPL-2.1-or-later"
  "libselinux|libselinux|public domain"
  "libffi|libffi|MIT"
  "libpcre2|PCRE2|BSD-3-Clause"
  "libz.so|zlib|Zlib"
  "CLI.hpp|CLI11|BSD-3-Clause"
  "cereal.hpp|cereal|BSD-3-Clause"
  "json.hpp|JSON for Modern C++|MIT"
  "philox.h|Random123|BSD-3-Clause|../../LICENSE"
  "libcufft|NVIDIA cuFFT|NVIDIA's CUDA Toolkit EULA|toolkit"
  "libnvJitLink|NVIDIA nvJitLink|NVIDIA's CUDA Toolkit EULA|toolkit"
  "libcudart|NVIDIA's CUDA runtime|NVIDIA's CUDA Toolkit EULA|toolkit")

# Sets `texts` to the licence files of the Debian or conda package that owns this file.
function(find_package_licence file)
  set(texts "")
  # Since /lib became a link, dpkg knows some files with /usr and some without.
  string(REGEX REPLACE "^/usr" "" short "${file}")
  if(short MATCHES "^/(lib|include)")
    execute_process(COMMAND dpkg-query --search "${file}" "${short}" OUTPUT_VARIABLE owner ERROR_QUIET)
  endif()
  if(owner MATCHES "^([^:, ]+)[:,]")
    file(GLOB texts "/usr/share/doc/${CMAKE_MATCH_1}/copyright")
  elseif(file MATCHES "^(.*)/((lib|include)/.*)$")
    set(ending "${CMAKE_MATCH_2}\"")
    string(REGEX REPLACE "/targets/[^/]+$" "" environment "${CMAKE_MATCH_1}")
    execute_process(COMMAND grep -rlF "${ending}" "${environment}/conda-meta" OUTPUT_VARIABLE records ERROR_QUIET)
    if(records MATCHES "^[^\n]+")
      file(READ "${CMAKE_MATCH_0}" facts)
      string(REGEX MATCH "\"extracted_package_dir\": *\"([^\"]+)" unpacked "${facts}")
      if(unpacked)
        file(GLOB_RECURSE texts "${CMAKE_MATCH_1}/info/licenses/*")
      endif()
    endif()
  endif()
  set(texts "${texts}" PARENT_SCOPE)
endfunction()

# `shown` says where the library is in the installation.
function(write_notice file shown)
  get_filename_component(name "${file}" NAME)
  file(REAL_PATH "${file}" file)
  get_filename_component(folder "${file}" DIRECTORY)
  set(row "${name};${name};as its text says")
  foreach(known IN LISTS known_libraries)
    string(REGEX MATCH "^[^|]+" start "${known}")
    if(name MATCHES "^${start}")
      string(REPLACE "|" ";" row "${known}")
    endif()
  endforeach()
  list(POP_FRONT row start project licence place)

  find_package_licence("${file}")
  if(NOT texts AND place STREQUAL "toolkit")
    foreach(root .. ../../..)
      file(GLOB found "${folder}/${root}/EULA.txt" "${folder}/${root}/dist-info/nvidia_cufft*/licenses/*")
      list(APPEND texts ${found})
    endforeach()
  elseif(NOT texts AND place)
    file(GLOB texts "${folder}/${place}")
  endif()
  set(notice "")
  foreach(text IN LISTS texts)
    file(READ "${text}" content)
    string(APPEND notice "\n${content}")
  endforeach()
  # Debian's files only point to the texts of the common licences.
  string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" common "${notice}")
  list(REMOVE_DUPLICATES common)
  foreach(text IN LISTS common)
    if(EXISTS "${text}")
      file(READ "${text}" content)
      string(APPEND notice "\n${text}:\n\n${content}")
    endif()
  endforeach()
  if(NOT texts)
    message(WARNING "Found no licence text for ${file}; add it to ${notices} before you pass this on")
    set(notice "\nIts licence text was not found on the machine that built this.\n")
  endif()
  string(REGEX REPLACE "^lib/pmecheck/" "" stem "${shown}")
  string(REGEX REPLACE "[/ ]" "_" stem "${stem}")
  file(WRITE "${notices}/${stem}.txt" "${shown}: ${project}, ${licence}\n${notice}")
endfunction()

# Lists the notices of every component that is installed so far.
function(write_notice_index)
  file(GLOB files "${notices}/*.txt")
  set(index "This installation holds the libraries below. Each has its licence's text in licences/.\n\n")
  foreach(file IN LISTS files)
    file(STRINGS "${file}" line LIMIT_COUNT 1)
    string(APPEND index "${line}\n")
  endforeach()
  file(WRITE "${notices}/../NOTICE.txt" "${index}")
endfunction()
