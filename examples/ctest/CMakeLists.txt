# One CTest test for each case of an installed pmecheck:
#   cmake -S examples/ctest -B checks && ctest --test-dir checks
cmake_minimum_required(VERSION 3.22)
project(gpu_checks LANGUAGES NONE)
enable_testing()

set(DEVICE gpu CACHE STRING "What pmecheck's --device takes")
find_program(PMECHECK pmecheck REQUIRED)
get_filename_component(prefix "${PMECHECK}/../.." ABSOLUTE)
file(GLOB files "${prefix}/share/pmecheck/cases/*.xml")
foreach(file IN LISTS files)
  get_filename_component(case "${file}" NAME_WLE)
  # Only PASS and DRIFT exit with 0. The lock keeps `ctest -j` from sharing a card.
  add_test(NAME pmecheck.${case} COMMAND "${PMECHECK}" run --device ${DEVICE} --case ${case} --strict)
  set_tests_properties(pmecheck.${case} PROPERTIES RESOURCE_LOCK cards)
endforeach()
