include(${PROJECT_SOURCE_DIR}/cmake/testing.cmake)

add_subdirectory(support)
add_subdirectory(random_kernels)
add_subdirectory(math)
add_subdirectory(runtime)
add_subdirectory(language)
add_subdirectory(vectorizer)
