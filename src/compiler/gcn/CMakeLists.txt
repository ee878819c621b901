# A program of its own, on the shared LLVM, so that the compiler which launches wait for need not hold AMD's back end.
add_executable(hiptide-gcn adopt.cpp hardware_math.cpp lower_primitives.cpp main.cpp resources.cpp)
target_link_libraries(hiptide-gcn PRIVATE hiptide_compiler_steps LLVM)
target_link_options(hiptide-gcn PRIVATE -no-pie LINKER:--gc-sections)
set_target_properties(hiptide-gcn PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${HIPTIDE_PRIVATE_DIR} UNITY_BUILD ON)
