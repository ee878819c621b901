hiptide_add_test(code_object_format SOURCES format_test.cpp LIBRARIES hiptide_code_object)
hiptide_add_hip_test(code_object_stored SOURCES stored_test.hip
  OPTIONS "-DSTORED_FOLDER=\"${CMAKE_CURRENT_SOURCE_DIR}/stored\"" GPU)
