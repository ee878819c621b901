set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${HIPTIDE_BIN_DIR})

add_library(hiptide_tool_common STATIC common/installation.cpp)
target_compile_definitions(hiptide_tool_common PRIVATE HIPTIDE_VERSION="${PROJECT_VERSION}"
                           HIPTIDE_CLANG="${HIPTIDE_LLVM_BIN}/clang")
target_include_directories(hiptide_tool_common PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(hiptide_tool_common PUBLIC hiptide_support hiptide_code_object)

add_executable(hipcc hipcc/build.cpp hipcc/command_line.cpp hipcc/dependencies.cpp hipcc/diagnostics.cpp
               hipcc/hip_compilation.cpp hipcc/late_embedding.cpp hipcc/main.cpp hipcc/relocatable.cpp
               hipcc/runner.cpp hipcc/target.cpp hipcc/toolchain.cpp hipcc/words.cpp)
target_compile_definitions(hipcc PRIVATE HIPTIDE_LLVM_AR="${HIPTIDE_LLVM_BIN}/llvm-ar"
                           HIPTIDE_CLANG_RESOURCES="${HIPTIDE_CLANG_RESOURCES}"
                           HIPTIDE_CLANG_BUILTINS="${HIPTIDE_CLANG_BUILTINS}")
target_link_libraries(hipcc PRIVATE hiptide_tool_common)

foreach(tool hipconfig rocm_agent_enumerator)
  add_executable(${tool} ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE hiptide_tool_common)
endforeach()
