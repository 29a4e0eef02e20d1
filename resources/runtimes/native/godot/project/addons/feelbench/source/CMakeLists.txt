# Builds the extension for this machine, into ../bin:
#   cmake -S addons/feelbench/source -B ../feelbench-build && cmake --build ../feelbench-build --config Release
# With a toolchain file, it builds for that platform. Then list the library in ../feelbench.gdextension.
cmake_minimum_required(VERSION 3.20)
project(FeelbenchGodot LANGUAGES C CXX)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
add_subdirectory(feelbench)

add_library(feelbench_godot SHARED extension.cpp)
target_link_libraries(feelbench_godot PRIVATE feelbench_kernel_objects)
string(TOLOWER feelbench.${CMAKE_SYSTEM_NAME}.${CMAKE_SYSTEM_PROCESSOR} name)
string(REPLACE amd64 x86_64 name ${name})
set(folder $<1:${PROJECT_SOURCE_DIR}/../bin>)
set_target_properties(feelbench_godot PROPERTIES PREFIX "" OUTPUT_NAME ${name} CXX_STANDARD 20
                      LIBRARY_OUTPUT_DIRECTORY ${folder} RUNTIME_OUTPUT_DIRECTORY ${folder})
