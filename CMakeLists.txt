cmake_minimum_required(VERSION 3.25)
include(cmake/toolchain.cmake)
project(Hiptide VERSION 0.1.0 LANGUAGES C CXX)

option(HIPTIDE_BUILD_TESTS "Build the tests" ON)
option(HIPTIDE_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)
include(cmake/settings.cmake)

# In dependency order: each folder may use those above it.
add_subdirectory(src/support)
add_subdirectory(src/code_object)
add_subdirectory(src/runtime)
add_subdirectory(src/tools)
add_subdirectory(src/device_library/builtins)
add_subdirectory(src/device_library/math)
add_subdirectory(src/compiler)

include(cmake/install.cmake)
include(cmake/hip_program.cmake)
if(HIPTIDE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
