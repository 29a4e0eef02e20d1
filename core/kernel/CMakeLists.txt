# The kernel on its own, for a game or another platform: cmake -S core/kernel -B build/kernel
# It needs a C++20 compiler and the headers of glm and nlohmann-json, and links nothing.
cmake_minimum_required(VERSION 3.20)
project(FeelbenchKernel LANGUAGES C CXX)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# They are linked into a folder of their own, so that a cross compiler never sees this system's other headers.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(header glm/glm.hpp nlohmann/json.hpp)
  cmake_path(GET header PARENT_PATH library)
  find_path(${library}_INCLUDE_DIR ${header} PATHS /usr/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  file(CREATE_LINK ${${library}_INCLUDE_DIR}/${library} ${headers}/${library} SYMBOLIC RESULT failed)
  if(failed)
    file(COPY ${${library}_INCLUDE_DIR}/${library} DESTINATION ${headers})
  endif()
endforeach()

include(batches.cmake)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(feelbench_kernel_objects OBJECT ${sources})
feelbench_batch_by_folder(feelbench_kernel_objects ${sources})
set_target_properties(feelbench_kernel_objects PROPERTIES UNITY_BUILD ON POSITION_INDEPENDENT_CODE ON
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_compile_features(feelbench_kernel_objects PRIVATE cxx_std_20)
target_compile_definitions(feelbench_kernel_objects PRIVATE FB_BUILDING)
target_include_directories(feelbench_kernel_objects PUBLIC api PRIVATE ../..)
target_include_directories(feelbench_kernel_objects SYSTEM PRIVATE ${headers})
if(MSVC)
  target_compile_options(feelbench_kernel_objects PRIVATE /utf-8 /fp:precise)
else()
  target_compile_options(feelbench_kernel_objects PRIVATE -ffp-contract=off -fno-math-errno -fno-exceptions -fno-rtti
                         $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  # A module with no main(). Its host needs malloc() and free() to pass text and structs.
  set_target_properties(feelbench_kernel_objects PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  add_executable(feelbench_kernel)
  set_target_properties(feelbench_kernel PROPERTIES SUFFIX .wasm)
  target_link_options(feelbench_kernel PRIVATE -mexec-model=reactor -s
                      LINKER:--export-dynamic,--export=malloc,--export=free,-z,stack-size=524288)
else()
  add_library(feelbench_kernel SHARED)
  target_link_options(feelbench_kernel PRIVATE $<$<BOOL:${MINGW}>:-static -s>)
endif()
target_link_libraries(feelbench_kernel PRIVATE feelbench_kernel_objects)
target_include_directories(feelbench_kernel INTERFACE api)
