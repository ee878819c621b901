hiptide_add_hip_program(quickstart_example SOURCES quickstart.hip)
hiptide_register_test(quickstart_example COMMAND ${CMAKE_CURRENT_BINARY_DIR}/bin/quickstart_example GPU)

add_subdirectory(mpi_heat)
