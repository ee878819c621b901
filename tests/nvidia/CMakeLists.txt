hiptide_add_hip_test(nvidia_test SOURCES nvidia_test.hip GPU)
add_subdirectory(ptx)
