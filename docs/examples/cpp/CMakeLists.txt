cmake_minimum_required(VERSION 3.16)
project(RunningJump CXX)

find_package(Feelbench 1 REQUIRED)
add_executable(running_jump running_jump.cpp)
target_link_libraries(running_jump PRIVATE Feelbench::Feelbench)
