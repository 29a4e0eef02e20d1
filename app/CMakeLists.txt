feelbench_optimise_lightly()

feelbench_module(app/cli USES
  core/analysis
  core/lessons
  core/export
  core/sharing
  core/playtest
)
add_executable(feelbench-cli cli/main.cpp)
feelbench_program(feelbench-cli "Feelbench's command line")
target_link_libraries(feelbench-cli PRIVATE app_cli headers::cli11)
target_compile_definitions(feelbench-cli PRIVATE FEELBENCH_VERSION="${PROJECT_VERSION}")

if(NOT FEELBENCH_WINDOW)
  return()
endif()

file(CONFIGURE OUTPUT qt_headers.cpp CONTENT "")
add_library(qt_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/qt_headers.cpp)
target_link_libraries(qt_headers PUBLIC Qt6::Widgets fmt::fmt)
target_precompile_headers(qt_headers PRIVATE <QtWidgets> <filesystem> <functional> <memory> <optional> <span> <variant>
                          <fmt/format.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp>)

# Icons are drawn at build time, large enough for any screen, so that the window needs no SVG library.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/feelbench/icons)
foreach(icon IN LISTS icons)
  cmake_path(GET icon STEM name)
  set(picture ${PROJECT_BINARY_DIR}/share/feelbench/icons/${name}.png)
  add_custom_command(OUTPUT ${picture} COMMAND ${RSVG_CONVERT} --width 96 --output ${picture} ${icon} DEPENDS ${icon})
  list(APPEND pictures ${picture})
endforeach()
add_custom_target(icons DEPENDS ${pictures})

feelbench_qt_module(app/document USES core/runs PRIVATE Qt6::Concurrent)
feelbench_qt_module(app/playback USES app/document)
feelbench_qt_module(app/widgets EXCEPT plot USES app/document core/rules)
add_dependencies(app_widgets icons)
feelbench_qt_module(app/widgets/plot USES app/widgets PRIVATE qcustomplot)
set_target_properties(app_widgets_plot PROPERTIES UNITY_BUILD OFF) # one file has the heavy header
feelbench_qt_module(app/viewport USES app/playback app/widgets core/analysis core/lessons
                    PRIVATE Qt6::3DRender stb_image)
set_target_properties(app_viewport PROPERTIES UNITY_BUILD ON) # its many small files share heavy headers

# feelbench_pane(NAME ...) makes a module of app/panes/NAME, which the shell uses and no other pane may.
function(feelbench_pane name)
  if("${ARGN}" MATCHES "app/panes/")
    message(SEND_ERROR "The pane ${name} uses another pane; they meet only in app/shell/panes.cpp")
  endif()
  feelbench_qt_module(app/panes/${name} ${ARGN})
  set(panes ${panes} app/panes/${name} PARENT_SCOPE)
endfunction()

feelbench_pane(character USES app/widgets)
feelbench_pane(compare USES app/widgets core/analysis)
feelbench_pane(devices USES app/playback app/widgets PRIVATE SDL2::SDL2)
feelbench_pane(export USES app/playback app/widgets core/export)
feelbench_pane(graphs USES app/playback app/widgets/plot)
feelbench_pane(inspector USES app/playback app/widgets core/analysis)
feelbench_pane(lessons USES app/playback app/widgets core/lessons)
feelbench_pane(outcomes USES app/playback app/widgets/plot core/analysis)
feelbench_pane(playtest USES app/playback app/widgets core/playtest)
feelbench_pane(presets USES app/widgets)
feelbench_pane(reach USES app/playback app/widgets core/analysis)
feelbench_pane(sharing USES app/playback app/widgets core/sharing)
feelbench_pane(timeline USES app/playback app/widgets core/analysis)
set_target_properties(app_panes_outcomes app_panes_compare app_panes_reach app_panes_sharing PROPERTIES UNITY_BUILD ON)

feelbench_qt_module(app/shell USES ${panes} app/viewport)
set_source_files_properties(shell/launch.cpp shell/workbench.cpp PROPERTIES
                            COMPILE_DEFINITIONS FEELBENCH_VERSION="${PROJECT_VERSION}")
add_executable(feelbench WIN32 shell/main.cpp)
feelbench_program(feelbench Feelbench)
target_link_libraries(feelbench PRIVATE app_shell)
feelbench_use_qt(feelbench)
set_target_properties(feelbench PROPERTIES DISABLE_PRECOMPILE_HEADERS ON) # on Windows, Qt gives it a macro of its own
