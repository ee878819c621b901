hiptide_add_test(solver_test GPU SOURCES api_test.cpp refactor_test.cpp spectra_test.cpp systems_test.cpp matrix.cpp trial.cpp
                 LIBRARIES hipsolver rocsolver hipblas ${CMAKE_DL_LIBS})
# The tests spend their time here.
set_source_files_properties(matrix.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fcx-limited-range")
# The checker puts a page that cannot be read after each allocation.
hiptide_register_test(solver_test.checked COMMAND ${HIPTIDE_BIN_DIR}/hiptide check $<TARGET_FILE:solver_test>
                      ARGUMENTS --gtest_filter=-Api.*)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
hiptide_register_test(solver_prototypes COMMAND ${Python3_EXECUTABLE} ${PROJECT_SOURCE_DIR}/src/libraries/solver/api/write_api.py
                      ARGUMENTS --check)

add_subdirectory(tools)
