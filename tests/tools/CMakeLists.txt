find_package(Python3 REQUIRED COMPONENTS Interpreter)
hiptide_add_hip_program(profiled SOURCES profiled.hip OPTIONS -Xarch_host -O0 LIBRARIES rocprofiler-sdk-roctx roctracer64)
hiptide_register_test(rocprof GPU COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/rocprof_test.py
                      ${HIPTIDE_BIN_DIR} ${CMAKE_CURRENT_BINARY_DIR}/bin/profiled)
hiptide_add_test(marker_clock_test SOURCES marker_clock_test.cpp ${PROJECT_SOURCE_DIR}/src/runtime/core/marker_clock.cpp)
add_subdirectory(inspecting)
