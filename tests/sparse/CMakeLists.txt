hiptide_add_test(sparse_test GPU SOURCES api_test.cpp conversion_test.cpp product_test.cpp solve_test.cpp trial.cpp
                 LIBRARIES hipsparse rocsparse)
target_precompile_headers(sparse_test PRIVATE trial.hpp)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
hiptide_register_test(sparse_prototypes COMMAND ${Python3_EXECUTABLE} ${PROJECT_SOURCE_DIR}/src/libraries/sparse/write_prototypes.py
                      ARGUMENTS --check --compiler ${CMAKE_CXX_COMPILER})

add_subdirectory(tools)
