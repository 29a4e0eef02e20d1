# The target "runtimes" makes what native exports carry, in share/feelbench/native: the kernel's binaries for each
# platform, and its source. This platform's are linked from the tool's own objects.
set(native_folder ${PROJECT_BINARY_DIR}/share/feelbench/native)
file(REAL_PATH ${glm_INCLUDE_DIR}/glm glm_folder)
file(REAL_PATH ${nlohmann_INCLUDE_DIR}/nlohmann nlohmann_folder)
file(MAKE_DIRECTORY ${native_folder}/source)
foreach(folder ${PROJECT_SOURCE_DIR}/core/kernel ${PROJECT_SOURCE_DIR}/docs/examples/c ${glm_folder} ${nlohmann_folder})
  cmake_path(GET folder FILENAME name)
  file(CREATE_LINK ${folder} ${native_folder}/source/${name} SYMBOLIC)
endforeach()

set(feelbench_kernel_code $<LINK_LIBRARY:WHOLE_ARCHIVE,core_kernel>)
include(${CMAKE_CURRENT_LIST_DIR}/EngineLibraries.cmake)
add_custom_target(runtimes ALL)
add_dependencies(runtimes feelbench_godot feelbench_unity)
add_dependencies(feelbench-cli feelbench_godot feelbench_unity)

if(FEELBENCH_CROSS)
  # The playtest page carries Debian's three.js, for its maths, its glTF loader and its animation.
  find_path(three_folder three.module.js PATHS /usr/share/javascript/three REQUIRED)
  find_file(three_copyright copyright PATHS /usr/share/doc/libjs-three NO_DEFAULT_PATH REQUIRED)
  file(COPY ${three_folder}/three.module.js DESTINATION ${native_folder}/three/build)
  file(COPY ${three_folder}/examples/jsm/loaders/GLTFLoader.js DESTINATION ${native_folder}/three/examples/jsm/loaders)
  file(COPY ${three_copyright} DESTINATION ${native_folder}/three)
  file(CONFIGURE OUTPUT ${native_folder}/three/index.js CONTENT
       "export * from './build/three.module.js';\nexport { Math as MathUtils } from './build/three.module.js';\n")

  include(ExternalProject)
  foreach(platform wasm mingw)
    ExternalProject_Add(runtimes_${platform}
      SOURCE_DIR ${CMAKE_CURRENT_LIST_DIR}/cross BINARY_DIR ${PROJECT_BINARY_DIR}/${platform} PREFIX cross
      CMAKE_ARGS --toolchain ${CMAKE_CURRENT_LIST_DIR}/${platform}.cmake --log-level=WARNING
      CMAKE_CACHE_ARGS -Dnative_folder:PATH=${native_folder} -DFEELBENCH_TESTS:BOOL=${FEELBENCH_TESTS}
                       "-DCMAKE_CXX_COMPILER_LAUNCHER:STRING=${CMAKE_CXX_COMPILER_LAUNCHER}"
      BUILD_COMMAND ${CMAKE_COMMAND} --build . --parallel 1 # the outer build already fills the other cores
      BUILD_ALWAYS ON INSTALL_COMMAND "")
    add_dependencies(runtimes runtimes_${platform})
  endforeach()
endif()
