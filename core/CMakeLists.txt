find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(assimp REQUIRED)
find_package(OpenMP REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Bullet REQUIRED IMPORTED_TARGET GLOBAL bullet-float64)

feelbench_module(core/math PUBLIC glm::glm)
feelbench_module(core/io PUBLIC fmt::fmt nlohmann_json::nlohmann_json PRIVATE ${CMAKE_DL_LIBS})

# Assimp runs only in this program, which core/assets starts for each model.
file(GLOB import_files CONFIGURE_DEPENDS import/*.cpp import/*.h)
add_executable(feelbench-import ${import_files})
target_link_libraries(feelbench-import PRIVATE core_io core_math assimp::assimp)
feelbench_module(core/assets USES core/io core/math)
add_dependencies(core_assets feelbench-import)
