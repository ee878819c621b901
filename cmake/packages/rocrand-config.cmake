# find_package(rocrand) gives roc::rocrand.
include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
if(NOT TARGET roc::rocrand)
  add_library(roc::rocrand SHARED IMPORTED)
  set_target_properties(roc::rocrand PROPERTIES IMPORTED_LOCATION "${HIP_LIB_INSTALL_DIR}/librocrand.so"
                                                INTERFACE_LINK_LIBRARIES hip::host)
endif()
set(rocrand_INCLUDE_DIRS "${HIP_INCLUDE_DIR}")
set(rocrand_LIBRARIES roc::rocrand)
