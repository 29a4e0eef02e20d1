# The libraries that Godot and Unity load, for the platform being built. Each holds all of `feelbench_kernel_code`.
set(godot_source ${CMAKE_CURRENT_LIST_DIR}/../../resources/runtimes/native/godot/project/addons/feelbench/source)
add_library(feelbench_godot MODULE ${godot_source}/extension.cpp)
file(CONFIGURE OUTPUT unity_library.cpp CONTENT "")
add_library(feelbench_unity MODULE ${CMAKE_CURRENT_BINARY_DIR}/unity_library.cpp)

string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
set_target_properties(feelbench_godot PROPERTIES PREFIX "" OUTPUT_NAME feelbench.${system}.${CMAKE_SYSTEM_PROCESSOR}
                      LIBRARY_OUTPUT_DIRECTORY ${native_folder}/godot CXX_STANDARD 20)
set_target_properties(feelbench_unity PROPERTIES PREFIX "" OUTPUT_NAME feelbench_kernel
                      LIBRARY_OUTPUT_DIRECTORY ${native_folder}/unity/${system}-${CMAKE_SYSTEM_PROCESSOR})
target_include_directories(feelbench_godot PRIVATE ${CMAKE_CURRENT_LIST_DIR}/../../core/kernel/api)
foreach(library feelbench_godot feelbench_unity)
  target_link_libraries(${library} PRIVATE ${feelbench_kernel_code})
  set_target_properties(${library} PROPERTIES SUFFIX ${CMAKE_SHARED_LIBRARY_SUFFIX})
  # A player's machine may have an older C++ runtime, or none.
  if(MINGW)
    target_link_options(${library} PRIVATE -static -s LINKER:--no-insert-timestamp)
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(${library} PRIVATE -static-libstdc++ -static-libgcc -s
                        LINKER:--gc-sections,--exclude-libs=libstdc++.a)
  endif()
endforeach()
if(NOT WIN32)
  set_target_properties(feelbench_unity PROPERTIES PREFIX lib)
endif()
