hiptide_add_hip_program(quickstart_example SOURCES quickstart.hip)
hiptide_register_test(quickstart_example COMMAND ${CMAKE_CURRENT_BINARY_DIR}/bin/quickstart_example GPU)

hiptide_add_hip_program(tile_gradient_example SOURCES tile_gradient.hip)
hiptide_register_test(tile_gradient_example COMMAND ${CMAKE_CURRENT_BINARY_DIR}/bin/tile_gradient_example GPU)

hiptide_add_hip_program(split_job_example SOURCES split_job.hip)
set(split_job COMMAND ${CMAKE_CURRENT_BINARY_DIR}/bin/split_job_example)
hiptide_register_test(split_job_example ${split_job} ENVIRONMENT HIPTIDE_DEVICES=cpu:2)
hiptide_register_test(split_job_example ${split_job} ENVIRONMENT HIPTIDE_DEVICES=gpu,cpu GPU_ONLY)

hiptide_add_hip_program(topk_example SOURCES topk.hip)
hiptide_register_test(topk_example COMMAND ${CMAKE_CURRENT_BINARY_DIR}/bin/topk_example GPU)

add_subdirectory(mpi_heat)
