if(FEELBENCH_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  add_executable(fuzzer fuzz/libfuzzer/entry.cpp fuzz/targets.cpp fuzz/kernel_target.cpp fuzz/twin_worlds.cpp
                 fuzz/game_files.cpp)
  target_link_libraries(fuzzer PRIVATE core_sharing core_rules core_playtest tests_support)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  # The targets need neither speed nor coverage of their own.
  target_compile_options(fuzzer PRIVATE -O0 -fno-sanitize=fuzzer-no-link)
endif()
