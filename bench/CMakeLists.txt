# bench/run builds its own copies. These are for the tests, which check the workloads' results, and for lint.
set(options -I${CMAKE_CURRENT_SOURCE_DIR})
hiptide_add_hip_program(bench-workloads SOURCES main.cpp OPTIONS ${options})
hiptide_add_hip_program(bench-hello SOURCES costs/hello.hip OPTIONS ${options} EXCLUDE_FROM_ALL)
hiptide_add_hip_program(bench-growth SOURCES costs/growth.hip OPTIONS ${options} EXCLUDE_FROM_ALL)
hiptide_add_hip_program(bench-any-order SOURCES costs/any_order.hip OPTIONS ${options} EXCLUDE_FROM_ALL)
hiptide_add_hip_program(bench-gpu SOURCES gpu.cpp OPTIONS ${options} EXCLUDE_FROM_ALL)
add_executable(bench-fft EXCLUDE_FROM_ALL fft.cpp)
target_link_libraries(bench-fft PRIVATE hipfft hiptide_native)
add_executable(bench-triad-by-hand EXCLUDE_FROM_ALL costs/triad_by_hand.cpp)

if(TARGET bench-workloads)
  hiptide_register_test(bench-workloads COMMAND ${CMAKE_CURRENT_BINARY_DIR}/bin/bench-workloads --first-launch GPU)
endif()
