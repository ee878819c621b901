# Clang 22 is the HIP front end, so it is always there and also builds Hiptide itself.
find_program(HIPTIDE_CLANG NAMES clang-22 REQUIRED)
find_program(HIPTIDE_CLANGXX NAMES clang++-22 REQUIRED)
if(NOT CMAKE_C_COMPILER)
  set(CMAKE_C_COMPILER ${HIPTIDE_CLANG})
endif()
if(NOT CMAKE_CXX_COMPILER)
  set(CMAKE_CXX_COMPILER ${HIPTIDE_CLANGXX})
endif()

file(REAL_PATH ${HIPTIDE_CLANG} clang_path)
cmake_path(GET clang_path PARENT_PATH HIPTIDE_LLVM_BIN)
execute_process(COMMAND ${HIPTIDE_CLANG} -print-resource-dir OUTPUT_VARIABLE HIPTIDE_CLANG_RESOURCES
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${HIPTIDE_CLANG} --rtlib=compiler-rt -print-libgcc-file-name
                OUTPUT_VARIABLE HIPTIDE_CLANG_BUILTINS OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type")
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2" CACHE STRING "Assertions stay on: a wrong result is worse than a stop")
