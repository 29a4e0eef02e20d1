# kernel/CMakeLists.txt builds it alone, without exceptions. Here it keeps them, since it shares the JSON library's inline
# functions with code that catches what they throw.
feelbench_module(core/kernel PUBLIC headers::glm headers::nlohmann)
target_compile_definitions(core_kernel PRIVATE FB_BUILDING)
# By default, GCC leaves glm's small functions as calls.
target_compile_options(core_kernel PRIVATE
                       "$<$<CXX_COMPILER_ID:GNU>:--param=early-inlining-insns=40;--param=inline-unit-growth=150;-O3>")
# It also passes pairs of doubles through memory in order to work on both at once, which costs more than it saves.
target_compile_options(core_kernel PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
feelbench_module(core/io USES core/kernel PUBLIC fmt::fmt PRIVATE headers::fast_float ICU::uc PkgConfig::Zip ZLIB::ZLIB
                 ${CMAKE_DL_LIBS})
# <windows.h> defines ordinary words as macros, so the files that include it are compiled alone.
set_source_files_properties(io/built_ins.cpp io/console.cpp assets/child_process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Model files are read only in this program, which core/assets starts for each model.
file(GLOB import_files CONFIGURE_DEPENDS assets/import/*.cpp assets/import/*.h)
add_executable(feelbench-import ${import_files} assets/pose.cpp)
feelbench_program(feelbench-import "Feelbench's model reader")
target_link_libraries(feelbench-import PRIVATE core_io headers::boost assimp::assimp draco::draco
                      meshoptimizer::meshoptimizer)
target_compile_definitions(feelbench-import PRIVATE JSON_DIAGNOSTICS=1 $<$<BOOL:${FEELBENCH_SANITIZE}>:FEELBENCH_SANITIZE>)
feelbench_module(core/assets USES core/io PRIVATE headers::boost $<$<PLATFORM_ID:Windows>:ws2_32> EXCEPT import)
add_dependencies(core_assets feelbench-import)
feelbench_module(core/animation USES core/assets)
feelbench_module(core/levels USES core/assets PRIVATE PkgConfig::Bullet ${Recast_LIBRARY})
target_include_directories(core_levels SYSTEM PRIVATE ${Recast_INCLUDE_DIR})
feelbench_module(core/runs USES core/animation core/levels PRIVATE openmp)
feelbench_optimise_lightly()
feelbench_module(core/analysis USES core/runs PRIVATE headers::eigen openmp)
feelbench_module(core/lessons USES core/runs PRIVATE PkgConfig::Cmark stb_image)
feelbench_module(core/rules USES core/lessons)
feelbench_module(core/sharing USES core/analysis)
feelbench_module(core/export USES core/analysis)
feelbench_module(core/playtest USES core/export core/lessons PRIVATE headers::boost ZLIB::ZLIB)

# The installed libraries. Their two headers are all that other programs can rely on; the rest is free to change.
add_library(feelbench_library SHARED api/simulation.cpp)
target_link_libraries(feelbench_library PRIVATE core_runs)
target_include_directories(feelbench_library INTERFACE $<INSTALL_INTERFACE:include>)
target_compile_features(feelbench_library INTERFACE cxx_std_14)
set_target_properties(feelbench_library PROPERTIES OUTPUT_NAME feelbench EXPORT_NAME Feelbench
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

file(CONFIGURE OUTPUT kernel_library.cpp CONTENT "")
add_library(feelbench_kernel SHARED ${CMAKE_CURRENT_BINARY_DIR}/kernel_library.cpp)
target_link_libraries(feelbench_kernel PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,core_kernel>)
target_include_directories(feelbench_kernel INTERFACE $<INSTALL_INTERFACE:include>
                           $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/kernel/api>)
set_target_properties(feelbench_kernel PROPERTIES EXPORT_NAME Kernel VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR})
