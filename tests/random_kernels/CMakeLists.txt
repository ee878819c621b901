add_library(random_kernels STATIC
  generator/generator.cpp
  generator/mixed/addresses.cpp
  generator/mixed/control_flow.cpp
  generator/mixed/effects.cpp
  generator/mixed/expressions.cpp
  generator/mixed/mixed.cpp
  generator/mixed/scope.cpp
  generator/planting.cpp
  generator/repair.cpp
  generator/shapes.cpp
  generator/small/barriers.cpp
  generator/small/contraction.cpp
  generator/small/exchanges.cpp
  generator/small/indexing.cpp
  generator/small/layouts.cpp
  generator/small/numbers.cpp
  generator/small/small_kernel.cpp
  generator/small/sync_calls.cpp
  harness/batch.cpp
  harness/campaign.cpp
  harness/configuration.cpp
  harness/shrinker.cpp
  model/arithmetic.cpp
  model/program.cpp
  model/records.cpp
  printer/device_code.cpp
  printer/printer.cpp
  printer/spelling.cpp
  reference/evaluator.cpp
  reference/flatten.cpp
  reference/interpreter.cpp
  reference/lane_order.cpp
  reference/memory.cpp
  reference/wave.cpp)
target_include_directories(random_kernels PUBLIC .)
target_compile_definitions(random_kernels PRIVATE RANDOM_KERNELS_SOURCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
                                          PUBLIC HIPTIDE_HIPCC="${HIPTIDE_BIN_DIR}/hipcc")
target_link_libraries(random_kernels PUBLIC hiptide_support)

add_executable(random-kernels main.cpp)
target_link_libraries(random-kernels PRIVATE random_kernels)
add_dependencies(random-kernels hipcc hiptide hiptide-compiler hiptide-gcn amdhip64)

hiptide_add_test(random-kernels-self-test SOURCES self_test/self_test.cpp LIBRARIES random_kernels)

# The seeds differ from test to test, so that the samples add up.
function(add_sample name)
  hiptide_register_test(${name} COMMAND $<TARGET_FILE:random-kernels> --reproducers=0 ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()
add_sample(random-kernels --first=0 --count=100 GPU)
add_sample(random-kernels.wave32 --first=1000 --count=60 --wave=32 GPU)
add_sample(random-kernels.unoptimized --first=2000 --count=40 -O0 GPU)
add_sample(random-kernels.cuda --first=3000 --count=70 --cuda GPU)
add_sample(random-kernels.cuda-calls --first=3045 --count=12 --kinds=exchange-in-calls --cuda GPU)
add_sample(random-kernels.whole-waves --first=4000 --count=40 --variants=whole-waves)
add_sample(random-kernels.rivals --first=11000 --count=40 --variants=first-rival,last-rival)
add_sample(random-kernels.indexing --first=12000 --count=200 --kinds=indexing --variants=planned,first-rival)
add_sample(random-kernels.any-shape --first=5000 --count=23 --variants=any-shape)
add_sample(random-kernels.quick --first=9000 --count=100 --variants=quick)
add_sample(random-kernels.quick-cuda --first=10000 --count=40 --cuda --variants=quick)
add_sample(random-kernels.check --first=13000 --count=25 --check)
add_sample(random-kernels.check-locks --first=40017 --count=1 --kinds=locks --cuda --check)
add_sample(random-kernels.plant --first=14000 --count=25 --plant)
add_sample(random-kernels.sse4 --first=6000 --count=50 --variants=sse4)
add_sample(random-kernels.avx2 --first=7000 --count=50 --variants=avx2)
add_sample(random-kernels.avx512 --first=8000 --count=50 --variants=avx512)
add_sample(random-kernels.gfx90a --first=13000 --count=23 --lifted=gfx90a)
add_sample(random-kernels.gfx942 --first=14000 --count=23 --lifted=gfx942)
add_sample(random-kernels.lifted-exchange --first=61271 --count=1 --kinds=aliased-pointers --lifted=gfx90a)
