# find_package(rocblas) gives roc::rocblas.
include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
if(NOT TARGET roc::rocblas)
  add_library(roc::rocblas SHARED IMPORTED)
  set_target_properties(roc::rocblas PROPERTIES IMPORTED_LOCATION "${HIP_LIB_INSTALL_DIR}/librocblas.so"
                                                INTERFACE_LINK_LIBRARIES hip::host)
endif()
set(rocblas_INCLUDE_DIRS "${HIP_INCLUDE_DIR}")
set(rocblas_LIBRARIES roc::rocblas)
