hiptide_add_test(rccl_test GPU SOURCES rccl_test.cpp LIBRARIES rccl)
add_subdirectory(tools)
