set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

add_compile_options(-Wall -Wextra $<$<BOOL:${HIPTIDE_WARNINGS_AS_ERRORS}>:-Werror>)
add_link_options(-fuse-ld=lld)
include_directories(${PROJECT_SOURCE_DIR}/src)

# The build folder has the shape of an installed ROCm prefix.
set(HIPTIDE_BIN_DIR ${PROJECT_BINARY_DIR}/bin)
set(HIPTIDE_LIB_DIR ${PROJECT_BINARY_DIR}/lib)
set(HIPTIDE_PRIVATE_DIR ${PROJECT_BINARY_DIR}/lib/hiptide)
