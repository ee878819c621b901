hiptide_add_hip_test(rand_test GPU SOURCES later_generators_test.hip rand_test.hip LIBRARIES hiprand rocrand)
add_subdirectory(tools)
