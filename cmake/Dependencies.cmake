find_package(Threads REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS filesystem)
find_package(CLI11 CONFIG REQUIRED)
find_package(cereal CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED)

# Distributions ship these without CMake packages.
function(import_library name header)
  find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
  find_library(${name}_LIBRARY ${name} REQUIRED)
  add_library(imported::${name} UNKNOWN IMPORTED)
  set_target_properties(imported::${name} PROPERTIES
    IMPORTED_LOCATION "${${name}_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE_DIR}")
endfunction()
import_library(fftw3 fftw3.h)
import_library(fftw3f fftw3.h)
import_library(xxhash xxhash.h)
import_library(z zlib.h)
include("${CMAKE_CURRENT_LIST_DIR}/Gmime.cmake")

# Older cereal names its target without the namespace.
if(NOT TARGET cereal::cereal)
  add_library(cereal::cereal ALIAS cereal)
endif()

# Headers alone, which conda-forge may not have.
find_path(Random123_INCLUDE_DIR Random123/philox.h)
if(NOT Random123_INCLUDE_DIR)
  message(STATUS "Fetching Random123; without a network, name a copy with -DRandom123_INCLUDE_DIR")
  include(FetchContent)
  FetchContent_Declare(random123 GIT_REPOSITORY https://github.com/DEShawResearch/random123 GIT_TAG v1.14.0
                       GIT_SHALLOW ON SOURCE_SUBDIR include)
  FetchContent_MakeAvailable(random123)
  set(Random123_INCLUDE_DIR "${random123_SOURCE_DIR}/include")
elseif(NOT Random123_INCLUDE_DIR IN_LIST CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
  # Conda's compiler must not see the system's other headers.
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/random123")
  file(CREATE_LINK "${Random123_INCLUDE_DIR}/Random123" "${PROJECT_BINARY_DIR}/random123/Random123" SYMBOLIC)
  set(Random123_INCLUDE_DIR "${PROJECT_BINARY_DIR}/random123")
endif()
