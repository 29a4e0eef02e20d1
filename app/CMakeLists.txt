feelbench_optimise_lightly()

find_package(CLI11 REQUIRED)
feelbench_module(app/cli USES
  core/analysis
  core/lessons
  core/export
)
add_executable(feelbench-cli cli/main.cpp)
target_link_libraries(feelbench-cli PRIVATE app_cli CLI11::CLI11)
target_compile_definitions(feelbench-cli PRIVATE FEELBENCH_VERSION="${PROJECT_VERSION}")

if(NOT FEELBENCH_WINDOW)
  return()
endif()

find_package(Qt6 6.4 REQUIRED GLOBAL COMPONENTS Widgets OpenGL Svg PrintSupport Concurrent Test 3DCore 3DRender 3DExtras)

file(CONFIGURE OUTPUT qt_headers.cpp CONTENT "")
add_library(qt_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/qt_headers.cpp)
target_link_libraries(qt_headers PUBLIC Qt6::Widgets fmt::fmt)
target_precompile_headers(qt_headers PRIVATE <QtWidgets> <filesystem> <functional> <memory> <optional> <span> <variant>
                          <fmt/format.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp>)

feelbench_qt_module(app/jobs)
feelbench_qt_module(app/theme USES core/motion core/steering)
feelbench_qt_module(app/document USES app/jobs core/sim)
feelbench_qt_module(app/widgets USES app/document app/theme PRIVATE Qt6::Svg)
feelbench_qt_module(app/playback USES app/document)
feelbench_qt_module(app/character USES app/widgets)
feelbench_qt_module(app/view_options)
pkg_check_modules(Stb REQUIRED IMPORTED_TARGET GLOBAL stb)
feelbench_qt_module(app/viewport USES app/playback app/widgets app/view_options core/analysis PRIVATE Qt6::3DRender
                    PkgConfig::Stb)
set_target_properties(app_viewport PROPERTIES UNITY_BUILD ON) # its many small files share heavy headers
find_package(QCustomPlotQt6 REQUIRED GLOBAL)
feelbench_qt_module(app/plot USES app/theme PRIVATE QCustomPlotQt6::QCustomPlotQt6)
set_target_properties(app_plot PROPERTIES UNITY_BUILD OFF) # one file has the heavy header
feelbench_qt_module(app/graphs USES app/playback app/plot app/widgets)
feelbench_qt_module(app/outcomes USES app/playback app/plot app/widgets core/analysis)
feelbench_qt_module(app/compare USES app/widgets core/analysis)
set_target_properties(app_outcomes app_compare PROPERTIES UNITY_BUILD ON)
feelbench_qt_module(app/timeline USES app/playback app/widgets)
find_package(SDL2 REQUIRED GLOBAL)
feelbench_qt_module(app/devices USES app/playback app/widgets PRIVATE SDL2::SDL2)
feelbench_qt_module(app/export USES app/playback app/widgets core/export)
feelbench_qt_module(app/recovery USES app/playback)
feelbench_qt_module(app/inspector USES app/playback app/widgets)
feelbench_qt_module(app/presets USES app/widgets)
feelbench_qt_module(app/lessons USES app/playback app/widgets app/view_options core/lessons)

# The shell comes last, as it uses every pane.
feelbench_qt_module(app/shell USES
  app/character
  app/devices
  app/export
  app/graphs
  app/timeline
  app/compare
  app/inspector
  app/lessons
  app/outcomes
  app/presets
  app/recovery
  app/viewport
)
set_source_files_properties(shell/launch.cpp shell/workbench.cpp PROPERTIES
                            COMPILE_DEFINITIONS FEELBENCH_VERSION="${PROJECT_VERSION}")
add_executable(feelbench shell/main.cpp)
target_link_libraries(feelbench PRIVATE app_shell)
feelbench_use_qt(feelbench)
