hiptide_add_test(code_object_format SOURCES format_test.cpp LIBRARIES hiptide_code_object)
hiptide_add_hip_test(code_object_stored SOURCES stored_test.hip GPU)
file(COPY stored DESTINATION bin)

# It has its own copy of the reader, built with coverage and sanitizers.
get_target_property(reader_sources hiptide_code_object SOURCES)
list(TRANSFORM reader_sources PREPEND ${PROJECT_SOURCE_DIR}/src/code_object/)
add_executable(code_object_fuzzer EXCLUDE_FROM_ALL fuzzer.cpp ${reader_sources})
set(instrumentation -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(code_object_fuzzer PRIVATE ${instrumentation})
target_link_options(code_object_fuzzer PRIVATE ${instrumentation})
