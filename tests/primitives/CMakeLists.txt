if(NOT HIPTIDE_HAS_PRIMITIVES)
  add_test(NAME primitives COMMAND ${CMAKE_COMMAND} -E echo "Skipped: the build has no Thrust, hipCUB or rocPRIM")
  set_tests_properties(primitives PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)
  return()
endif()

hiptide_add_hip_test(primitives SOURCES gpu_tiles_test.hip hipcub_block_test.hip hipcub_device_test.hip rocprim_test.hip
                                        thrust_test.hip GPU)
hiptide_add_hip_test(primitives-wave32 SOURCES gpu_tiles_test.hip hipcub_block_test.hip OPTIONS --offload-arch=gfx1030 GPU)
set(program ${CMAKE_CURRENT_BINARY_DIR}/bin/primitives)

# CI has no GPU, so the CPU runs some of the GPU's kernels too. Each takes seconds to compile.
hiptide_register_test(primitives-tiled COMMAND ${program} ENVIRONMENT HIPTIDE_GPU_ALGORITHMS=1
                      ARGUMENTS --gtest_filter=GpuTiles.*:HipCubDevice.Reduces:HipCubDevice.Scans*:*RadixSortIs*:Thrust.ScansByKey*)

# Right programs draw no finding.
hiptide_register_test(check.rocprim COMMAND hiptide check ${program} ENVIRONMENT HIPTIDE_GPU_ALGORITHMS=1
                      ARGUMENTS --gtest_filter=RocPrim.*:-*Select)
hiptide_register_test(check.hipcub COMMAND hiptide check ${program} ARGUMENTS --gtest_filter=HipCub*)

add_subdirectory(projects)
