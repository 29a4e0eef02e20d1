cmake_minimum_required(VERSION 3.25)
project(Feelbench VERSION 1.1.0 DESCRIPTION "A workbench for game feel" LANGUAGES CXX)

include(CMakeDependentOption)
option(FEELBENCH_WINDOW "Build the window, which needs Qt" ON)
option(FEELBENCH_TESTS "Build the tests" ON)
find_program(MINGW_COMPILER x86_64-w64-mingw32-g++-posix)
cmake_dependent_option(FEELBENCH_CROSS "Build the native runtimes for the web and for Windows too, with Debian's clang and mingw"
                       ON MINGW_COMPILER OFF)
option(FEELBENCH_QUICK "Optimise core alone, for quick rebuilds" OFF)
option(FEELBENCH_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(scripts/cmake/Toolchain.cmake)
include(scripts/cmake/Libraries.cmake)
include(scripts/cmake/Modules.cmake)

# Both programs look for their data in ../share/feelbench, in the build tree as in an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/feelbench)
foreach(folder presets resources)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/feelbench/${folder} SYMBOLIC RESULT failed)
  if(failed)
    file(COPY ${folder} DESTINATION ${PROJECT_BINARY_DIR}/share/feelbench)
  endif()
endforeach()

add_subdirectory(core)
add_subdirectory(app)
include(scripts/cmake/Runtimes.cmake)
if(FEELBENCH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
include(scripts/cmake/Install.cmake)
