add_executable(bench_crowd crowd_bench.cpp)
target_link_libraries(bench_crowd PRIVATE core_runs)

find_library(Detour_LIBRARY Detour REQUIRED)
find_library(DetourCrowd_LIBRARY DetourCrowd REQUIRED)
add_executable(bench_paths paths_bench.cpp detour_peer.cpp)
target_include_directories(bench_paths SYSTEM PRIVATE ${Recast_INCLUDE_DIR})
target_link_libraries(bench_paths PRIVATE core_runs ${DetourCrowd_LIBRARY} ${Detour_LIBRARY}
                      ${Recast_LIBRARY})

add_executable(bench_step step_bench.cpp step_scenes.cpp bullet_peer.cpp)
target_link_libraries(bench_step PRIVATE core_runs tests_allocations PkgConfig::Bullet)

find_package(Jolt QUIET)
if(Jolt_FOUND)
  # A library of its own, so that Jolt's instruction-set flags reach none of the code that it is timed against.
  add_library(jolt_peer OBJECT jolt_peer.cpp)
  target_link_libraries(jolt_peer PRIVATE core_runs Jolt::Jolt)
  get_target_property(jolt_builds Jolt::Jolt IMPORTED_CONFIGURATIONS)
  if(jolt_builds STREQUAL "DISTRIBUTION")
    # Its package turns these on for a Release user, though that library was built without them.
    target_compile_options(jolt_peer PRIVATE -UJPH_DEBUG_RENDERER -UJPH_PROFILE_ENABLED)
  endif()
  target_link_libraries(bench_step PRIVATE jolt_peer)
  target_compile_definitions(bench_step PRIVATE FEELBENCH_JOLT)
endif()

add_executable(bench_reach reach_bench.cpp)
target_link_libraries(bench_reach PRIVATE core_analysis)

add_custom_target(benchmarks DEPENDS bench_crowd bench_paths bench_reach bench_step)

if(FEELBENCH_WINDOW AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_executable(bench_window window_bench.cpp)
  target_link_libraries(bench_window PRIVATE app_shell)
  add_dependencies(bench_window feelbench)
  add_executable(bench_stalls window_stalls.cpp)
  target_link_libraries(bench_stalls PRIVATE app_shell)
  add_dependencies(benchmarks bench_window bench_stalls)
endif()
