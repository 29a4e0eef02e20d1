# Finds the libraries, as Debian packages them or as their makers install them.
find_package(PkgConfig REQUIRED)

# feelbench_find_headers(TARGET HEADER [SUBFOLDER]) is for a library that is only headers, which any target system can use.
function(feelbench_find_headers target header)
  find_path(${target}_INCLUDE_DIR ${header} PATH_SUFFIXES ${ARGN} REQUIRED)
  add_library(headers::${target} INTERFACE IMPORTED)
  target_include_directories(headers::${target} INTERFACE ${${target}_INCLUDE_DIR})
endfunction()

feelbench_find_headers(boost boost/version.hpp)
feelbench_find_headers(cli11 CLI/CLI.hpp)
feelbench_find_headers(eigen Eigen/Core eigen3)
feelbench_find_headers(fast_float fast_float/fast_float.h)
feelbench_find_headers(glm glm/glm.hpp)
feelbench_find_headers(nlohmann nlohmann/json.hpp)
feelbench_find_headers(stb stb_image.h stb)

find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(ZLIB REQUIRED)
find_package(draco REQUIRED) # before Assimp, which finds it too
find_package(meshoptimizer REQUIRED)
find_package(assimp REQUIRED)
pkg_check_modules(Cmark REQUIRED IMPORTED_TARGET libcmark-gfm)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
find_path(Recast_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(Recast_LIBRARY Recast REQUIRED)

pkg_search_module(Bullet REQUIRED IMPORTED_TARGET bullet-float64 bullet)
if(NOT Bullet_CFLAGS MATCHES "BT_USE_DOUBLE_PRECISION")
  message(WARNING "This Bullet was built without USE_DOUBLE_PRECISION. Props and the rigid body will move a little "
                  "differently from other builds of Feelbench, and will jitter far from the origin.")
endif()

# Without OpenMP, crowds and the reach map run on one thread, and give the same results.
find_package(OpenMP COMPONENTS CXX)
add_library(openmp INTERFACE)
if(OpenMP_FOUND)
  target_link_libraries(openmp INTERFACE OpenMP::OpenMP_CXX)
elseif(NOT MSVC)
  target_compile_options(openmp INTERFACE -Wno-unknown-pragmas)
endif()

file(CONFIGURE OUTPUT stb_image.cpp CONTENT "#define STB_IMAGE_IMPLEMENTATION\n#include <stb_image.h>\n")
add_library(stb_image STATIC ${PROJECT_BINARY_DIR}/stb_image.cpp)
target_link_libraries(stb_image PUBLIC headers::stb)
target_compile_options(stb_image PRIVATE -w)

if(NOT FEELBENCH_WINDOW)
  return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OpenGL PrintSupport Concurrent 3DCore 3DRender)
if(FEELBENCH_TESTS)
  find_package(Qt6 REQUIRED COMPONENTS Test)
endif()
find_package(SDL2 REQUIRED)

# Debian builds QCustomPlot as a library. Its makers give out qcustomplot.h and qcustomplot.cpp, to be compiled here.
find_package(QCustomPlotQt6 QUIET)
if(QCustomPlotQt6_FOUND)
  if(WIN32) # or its signals would have one address here and another in the DLL, and could not be connected
    target_compile_definitions(QCustomPlotQt6::QCustomPlotQt6 INTERFACE QCUSTOMPLOT_USE_LIBRARY)
  endif()
  add_library(qcustomplot ALIAS QCustomPlotQt6::QCustomPlotQt6)
else()
  find_path(QCustomPlot_DIR qcustomplot.cpp PATH_SUFFIXES qcustomplot REQUIRED)
  add_library(qcustomplot STATIC ${QCustomPlot_DIR}/qcustomplot.cpp ${QCustomPlot_DIR}/qcustomplot.h)
  set_target_properties(qcustomplot PROPERTIES AUTOMOC ON CXX_STANDARD 17)
  target_include_directories(qcustomplot SYSTEM PUBLIC ${QCustomPlot_DIR})
  target_link_libraries(qcustomplot PUBLIC Qt6::Widgets Qt6::PrintSupport)
  target_compile_options(qcustomplot PRIVATE -w)
endif()
