# find_package(hipblas) gives roc::hipblas.
include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
if(NOT TARGET roc::hipblas)
  add_library(roc::hipblas SHARED IMPORTED)
  set_target_properties(roc::hipblas PROPERTIES IMPORTED_LOCATION "${HIP_LIB_INSTALL_DIR}/libhipblas.so"
                                                INTERFACE_LINK_LIBRARIES hip::host)
endif()
set(hipblas_INCLUDE_DIRS "${HIP_INCLUDE_DIR}")
set(hipblas_LIBRARIES roc::hipblas)
