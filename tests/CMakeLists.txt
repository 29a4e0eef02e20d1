add_subdirectory(bench EXCLUDE_FROM_ALL)

feelbench_optimise_lightly()
find_package(GTest REQUIRED)

feelbench_module(tests/support USES core/io PUBLIC GTest::gtest GTest::gmock)

file(CONFIGURE OUTPUT test_headers.cpp CONTENT "")
add_library(test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/test_headers.cpp)
target_link_libraries(test_headers PUBLIC tests_support)
# GoogleTest's macros take longer to optimise than to run.
set(test_options "$<$<CXX_COMPILER_ID:GNU,Clang>:-fPIC;-O0>")
target_compile_options(test_headers PRIVATE ${test_options})
target_precompile_headers(test_headers PRIVATE <gtest/gtest.h> <gmock/gmock.h> <filesystem> <random> <fmt/format.h>
                          <glm/glm.hpp> <glm/gtc/quaternion.hpp>)

add_custom_target(core_tests)

# feelbench_test(FOLDER library...) makes one test program of tests/FOLDER: core/runs becomes test_core_runs.
function(feelbench_test folder)
  string(REPLACE "/" "_" name ${folder})
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(test_${name} ${files})
  target_link_libraries(test_${name} PRIVATE tests_support GTest::gtest_main ${ARGN})
  target_precompile_headers(test_${name} REUSE_FROM test_headers)
  target_compile_options(test_${name} PRIVATE ${test_options})
  if(name MATCHES "^(core_|fuzz)")
    add_dependencies(core_tests test_${name})
  endif()
  add_test(NAME ${name} COMMAND test_${name} --gtest_brief=1)
endfunction()

feelbench_test(core/io)
feelbench_module(tests/stage USES core/runs tests/support)
feelbench_test(core/kernel tests_stage)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT FEELBENCH_SANITIZE)
  add_test(NAME same_bits COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/core/kernel/same_bits/run ${PROJECT_BINARY_DIR}/kernel wasm)
endif()
feelbench_test(core/levels core_levels)
feelbench_test(core/runs tests_stage)
feelbench_test(fuzz core_lessons)
include(fuzz/fuzzers.cmake)
feelbench_test(core/analysis core_analysis)
if(UNIX) # these drive the program from a POSIX shell
  feelbench_test(app/cli)
  target_compile_definitions(test_app_cli PRIVATE FEELBENCH_CLI="$<TARGET_FILE:feelbench-cli>")
  add_dependencies(test_app_cli feelbench-cli)
endif()
feelbench_test(core/assets core_animation draco::draco meshoptimizer::meshoptimizer)
feelbench_test(core/animation core_runs)
feelbench_test(core/steering core_runs)
target_include_directories(test_core_steering SYSTEM PRIVATE ${OpenMP_CXX_INCLUDE_DIRS})

feelbench_test(core/lessons core_lessons)
feelbench_module(tests/conformance USES core/export)
feelbench_test(core/export tests_conformance)
if(FEELBENCH_WINDOW)
  feelbench_test(app/viewport app_viewport)
endif()

# feelbench_qt_test(FOLDER library...) is for a folder that has a main() of its own, which makes the application.
function(feelbench_qt_test folder)
  string(REPLACE "/" "_" name ${folder})
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(test_${name} ${files})
  target_link_libraries(test_${name} PRIVATE tests_support ${ARGN})
  feelbench_use_qt(test_${name})
  set_target_properties(test_${name} PROPERTIES AUTOMOC OFF UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 4)
  add_test(NAME ${name} COMMAND test_${name} --gtest_brief=1)
endfunction()

if(FEELBENCH_WINDOW)
  feelbench_qt_test(app/model app_playback)
  if(UNIX AND NOT APPLE) # it starts an X server
    feelbench_qt_test(app/window app_shell app_widgets_plot SDL2::SDL2)
    add_dependencies(test_app_window feelbench feelbench-cli)
    set_tests_properties(app_window PROPERTIES RUN_SERIAL ON) # software GL wants both cores
  endif()
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/install_test ${PROJECT_BINARY_DIR})
endif()
