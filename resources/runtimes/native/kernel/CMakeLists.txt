# Feelbench's kernel, with all that it includes. add_subdirectory() this folder, and link Feelbench::Kernel.
cmake_minimum_required(VERSION 3.20)
project(FeelbenchRuntime LANGUAGES C CXX)
set(glm_INCLUDE_DIR ${PROJECT_SOURCE_DIR}/third_party)
set(nlohmann_INCLUDE_DIR ${PROJECT_SOURCE_DIR}/third_party)
add_subdirectory(core/kernel EXCLUDE_FROM_ALL)
# The target feelbench_kernel is the same code as a shared library.
add_library(feelbench_kernel_static STATIC)
target_link_libraries(feelbench_kernel_static PUBLIC feelbench_kernel_objects)
add_library(Feelbench::Kernel ALIAS feelbench_kernel_static)
