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

feelbench_module(core/math PUBLIC glm::glm)
feelbench_module(core/io PUBLIC fmt::fmt nlohmann_json::nlohmann_json PRIVATE ICU::uc ${CMAKE_DL_LIBS})

# Model files are read only in this program, which core/assets starts for each model.
file(GLOB import_files CONFIGURE_DEPENDS assets/import/*.cpp assets/import/*.h)
add_executable(feelbench-import ${import_files} assets/pose.cpp)
target_link_libraries(feelbench-import PRIVATE core_io core_math Boost::headers assimp::assimp draco::draco
                      meshoptimizer::meshoptimizer)
target_compile_definitions(feelbench-import PRIVATE JSON_DIAGNOSTICS=1 $<$<BOOL:${FEELBENCH_SANITIZE}>:FEELBENCH_SANITIZE>)
feelbench_module(core/assets USES core/io core/math PRIVATE Boost::headers $<$<PLATFORM_ID:Windows>:ws2_32> EXCEPT import)
set_source_files_properties(assets/child_process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(core_assets feelbench-import)
feelbench_module(core/params USES core/io core/math)
feelbench_module(core/motion USES core/params)
feelbench_module(core/animation USES core/motion core/assets)
feelbench_module(core/camera USES core/params)
feelbench_module(core/steering USES core/params)
feelbench_module(core/world USES core/assets PRIVATE PkgConfig::Bullet)
feelbench_module(core/sim USES core/motion core/animation core/camera core/steering core/world PRIVATE OpenMP::OpenMP_CXX)
feelbench_module(core/analysis USES core/sim PRIVATE Eigen3::Eigen)
feelbench_module(core/lessons USES core/sim PRIVATE PkgConfig::Cmark)
feelbench_module(core/export USES core/analysis)

# The installed library. Its one header is all that other programs can rely on; the folders above are free to change.
add_library(feelbench_library SHARED api/simulation.cpp)
target_link_libraries(feelbench_library PRIVATE core_sim)
target_include_directories(feelbench_library INTERFACE $<INSTALL_INTERFACE:include>)
target_compile_features(feelbench_library INTERFACE cxx_std_14)
set_target_properties(feelbench_library PROPERTIES OUTPUT_NAME feelbench EXPORT_NAME Feelbench
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
