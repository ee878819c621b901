# hipblaslt.cpp makes a problem of its descriptors, which cublaslt.cpp or steps.cpp solves.
hiptide_compile_hip(kernels hipblaslt SOURCES kernels.hip OPTIONS -fPIC -Xarch_host -O2)
add_library(hipblaslt SHARED cublaslt.cpp descriptors.cpp hipblaslt.cpp problem.cpp steps.cpp ${kernels})
target_link_libraries(hipblaslt PUBLIC amdhip64 PRIVATE rocblas hiptide_native)
# Graphs keep pointers to its functions, so it is never unloaded.
target_link_options(hipblaslt PRIVATE LINKER:-z,defs,-z,nodelete
                                      LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(hipblaslt PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${HIPTIDE_LIB_DIR} SOVERSION 1
                                           BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN)
