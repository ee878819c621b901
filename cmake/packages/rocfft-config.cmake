# find_package(rocfft) gives roc::rocfft.
include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
if(NOT TARGET roc::rocfft)
  add_library(roc::rocfft SHARED IMPORTED)
  set_target_properties(roc::rocfft PROPERTIES IMPORTED_LOCATION "${HIP_LIB_INSTALL_DIR}/librocfft.so"
                                                INTERFACE_LINK_LIBRARIES hip::host)
endif()
set(rocfft_INCLUDE_DIRS "${HIP_INCLUDE_DIR}")
set(rocfft_LIBRARIES roc::rocfft)
