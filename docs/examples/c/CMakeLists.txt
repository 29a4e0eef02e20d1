cmake_minimum_required(VERSION 3.16)
project(FirstGame C)

find_package(Feelbench 1 REQUIRED)
add_executable(first_game first_game.c)
target_link_libraries(first_game PRIVATE Feelbench::Kernel)
