hiptide_add_test(blaslt_test GPU SOURCES matmul_test.cpp product.cpp LIBRARIES hipblaslt)
# The tests spend their time here.
set_source_files_properties(product.cpp PROPERTIES COMPILE_OPTIONS -O1)
