add_executable(random-kernels
  generator/addresses.cpp
  generator/control_flow.cpp
  generator/effects.cpp
  generator/expressions.cpp
  generator/generator.cpp
  generator/repair.cpp
  generator/scope.cpp
  harness/batch.cpp
  harness/printer.cpp
  harness/shrinker.cpp
  main.cpp
  model/arithmetic.cpp
  model/program.cpp
  reference/flatten.cpp
  reference/interpreter.cpp
  reference/memory.cpp
  reference/wave.cpp)
target_include_directories(random-kernels PRIVATE .)
target_compile_definitions(random-kernels PRIVATE RANDOM_KERNELS_SOURCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
                                                  HIPTIDE_HIPCC="${HIPTIDE_BIN_DIR}/hipcc")
target_link_libraries(random-kernels PRIVATE hiptide_support)

add_dependencies(random-kernels hipcc hiptide-compiler amdhip64)
set(run COMMAND $<TARGET_FILE:random-kernels> --shrink=0)
hiptide_register_test(random-kernels ${run} --first=1 --count=40 GPU)
hiptide_register_test(random-kernels.wave32 ${run} --first=101 --count=20 -O3 --wave=32 GPU)
hiptide_register_test(random-kernels.whole-waves ${run} --first=201 --count=20 -O3 ENVIRONMENT HIPTIDE_WHOLE_WAVES=1)
hiptide_register_test(random-kernels.any-shape ${run} --first=301 --count=4 -O3 --any-shape)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  hiptide_register_test(random-kernels.sse4 ${run} --first=401 --count=10 -O3 ENVIRONMENT HIPTIDE_CPU=x86-64-v2)
endif()
