# Builds for WebAssembly with Debian's clang: cmake -S core/kernel -B build/wasm --toolchain $PWD/scripts/cmake/wasm.cmake
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
find_program(FEELBENCH_CLANG NAMES clang-16 clang-19 clang REQUIRED) # Debian 12's, then 13's
file(REAL_PATH ${FEELBENCH_CLANG} llvm)
cmake_path(SET llvm NORMALIZE ${llvm}/../..)
set(CMAKE_C_COMPILER ${llvm}bin/clang)
set(CMAKE_CXX_COMPILER ${llvm}bin/clang++)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_CXX_FLAGS_INIT "-fno-exceptions -isystem ${llvm}include/wasm32-wasi/c++/v1")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-L${llvm}lib/wasm32-wasi -Wl,-z,stack-size=1048576,--stack-first")
