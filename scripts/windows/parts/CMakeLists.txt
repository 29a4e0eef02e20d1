# Builds the part that Feelbench uses of `library`, whose own build would take many times as long, from `source`.
cmake_minimum_required(VERSION 3.25)
project(FeelbenchWindowsParts LANGUAGES C CXX)

if(library STREQUAL "bullet")
  add_library(bullet STATIC ${source}/src/btLinearMathAll.cpp ${source}/src/btBulletCollisionAll.cpp
              ${source}/src/btBulletDynamicsAll.cpp)
  target_include_directories(bullet PRIVATE ${source}/src)
  target_compile_definitions(bullet PRIVATE BT_USE_DOUBLE_PRECISION)
  file(CONFIGURE OUTPUT bullet.pc @ONLY CONTENT [[
Name: bullet
Description: Bullet's collision and dynamics
Version: 3
Libs: -L@CMAKE_INSTALL_PREFIX@/lib -lbullet
Cflags: -I@CMAKE_INSTALL_PREFIX@/include/bullet -DBT_USE_DOUBLE_PRECISION
]])
  install(TARGETS bullet)
  install(DIRECTORY ${source}/src/ DESTINATION include/bullet FILES_MATCHING PATTERN *.h)
  install(FILES ${PROJECT_BINARY_DIR}/bullet.pc DESTINATION lib/pkgconfig)
elseif(library STREQUAL "icu")
  # Of ICU's 30 MB of data, only the names of encodings and the table that takes accents off letters.
  file(GLOB all_data ${source}/source/data/in/icudt*l.dat)
  cmake_path(GET all_data STEM data)
  string(REGEX REPLACE "l$" "" entry_point ${data})
  file(WRITE ${PROJECT_BINARY_DIR}/items.txt "cnvalias.icu\nnfkc.nrm\n")
  add_custom_command(OUTPUT ${data}_dat.c
    COMMAND icupkg --extract items.txt ${all_data}
    COMMAND icupkg --type l --add items.txt new ${data}.dat
    COMMAND genccode ${data}.dat)
  set_source_files_properties(${data}_dat.c PROPERTIES COMPILE_OPTIONS "-includeuchar.h;-D${data}_dat=${entry_point}_dat")
  file(GLOB files ${source}/source/common/*.cpp)
  add_library(icuuc SHARED ${files} ${data}_dat.c)
  target_include_directories(icuuc PRIVATE ${source}/source/common)
  target_compile_definitions(icuuc PRIVATE U_COMBINED_IMPLEMENTATION U_COMMON_IMPLEMENTATION UCONFIG_NO_BREAK_ITERATION
                             UCONFIG_NO_IDNA UCONFIG_NO_LEGACY_CONVERSION)
  install(TARGETS icuuc)
  install(DIRECTORY ${source}/source/common/unicode DESTINATION include)
endif()
