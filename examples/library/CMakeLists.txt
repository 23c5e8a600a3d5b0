# Audits an engine's forces inside its own tests:
#   cmake -S examples/library -B checks -DCMAKE_PREFIX_PATH=/opt/pmecheck && cmake --build checks && checks/forces_test
cmake_minimum_required(VERSION 3.22)
project(my_engine CXX)

find_package(pmecheck CONFIG REQUIRED)
find_package(GTest CONFIG REQUIRED)

add_executable(forces_test forces_test.cpp)
target_link_libraries(forces_test PRIVATE pmecheck::audit GTest::gmock GTest::gtest_main)
target_compile_definitions(forces_test PRIVATE INPUTS="${CMAKE_CURRENT_SOURCE_DIR}")
