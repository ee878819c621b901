hiptide_add_test(native_test GPU SOURCES native_test.cpp LIBRARIES hiptide_native)
add_subdirectory(tools)
