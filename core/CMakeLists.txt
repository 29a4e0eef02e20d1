find_package(glm REQUIRED)
find_package(fmt REQUIRED GLOBAL)
find_package(ICU REQUIRED GLOBAL COMPONENTS uc)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(nlohmann_json REQUIRED)
find_package(draco REQUIRED GLOBAL) # before Assimp, which finds it too
find_package(meshoptimizer REQUIRED GLOBAL)
find_package(assimp REQUIRED)
find_package(Boost REQUIRED CONFIG)
find_package(OpenMP REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Bullet REQUIRED IMPORTED_TARGET GLOBAL bullet-float64)
pkg_check_modules(Cmark REQUIRED IMPORTED_TARGET GLOBAL libcmark-gfm)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET GLOBAL libzip)
find_path(Recast_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(Recast_LIBRARY Recast REQUIRED)

# kernel/CMakeLists.txt builds it alone, without exceptions. Here it keeps them, since it shares the JSON library's inline
# functions with code that catches what they throw.
feelbench_module(core/kernel PUBLIC glm::glm nlohmann_json::nlohmann_json)
target_compile_definitions(core_kernel PRIVATE FB_BUILDING)
# By default, GCC leaves glm's small functions as calls.
target_compile_options(core_kernel PRIVATE
                       "$<$<CXX_COMPILER_ID:GNU>:--param=early-inlining-insns=40;--param=inline-unit-growth=150;-O3>")
# It also passes pairs of doubles through memory in order to work on both at once, which costs more than it saves.
target_compile_options(core_kernel PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
feelbench_module(core/io USES core/kernel PUBLIC fmt::fmt PRIVATE ICU::uc PkgConfig::Zip ${CMAKE_DL_LIBS})

# Model files are read only in this program, which core/assets starts for each model.
file(GLOB import_files CONFIGURE_DEPENDS assets/import/*.cpp assets/import/*.h)
add_executable(feelbench-import ${import_files} assets/pose.cpp)
target_link_libraries(feelbench-import PRIVATE core_io Boost::headers assimp::assimp draco::draco
                      meshoptimizer::meshoptimizer)
target_compile_definitions(feelbench-import PRIVATE JSON_DIAGNOSTICS=1 $<$<BOOL:${FEELBENCH_SANITIZE}>:FEELBENCH_SANITIZE>)
feelbench_module(core/assets USES core/io PRIVATE Boost::headers $<$<PLATFORM_ID:Windows>:ws2_32> EXCEPT import)
set_source_files_properties(assets/child_process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(core_assets feelbench-import)
feelbench_module(core/animation USES core/assets)
feelbench_module(core/levels USES core/assets PRIVATE PkgConfig::Bullet ${Recast_LIBRARY})
target_include_directories(core_levels SYSTEM PRIVATE ${Recast_INCLUDE_DIR})
feelbench_module(core/runs USES core/animation core/levels PRIVATE OpenMP::OpenMP_CXX)
feelbench_optimise_lightly()
feelbench_module(core/analysis USES core/runs PRIVATE Eigen3::Eigen OpenMP::OpenMP_CXX)
pkg_check_modules(Stb REQUIRED IMPORTED_TARGET GLOBAL stb)
feelbench_module(core/lessons USES core/runs PRIVATE PkgConfig::Cmark PkgConfig::Stb)
feelbench_module(core/rules USES core/lessons)
feelbench_module(core/sharing USES core/analysis)
feelbench_module(core/export USES core/analysis)
find_package(ZLIB REQUIRED GLOBAL)
feelbench_module(core/playtest USES core/export core/lessons PRIVATE Boost::headers ZLIB::ZLIB)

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
