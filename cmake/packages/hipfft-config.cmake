# find_package(hipfft) gives hip::hipfft.
include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
if(NOT TARGET hip::hipfft)
  add_library(hip::hipfft SHARED IMPORTED)
  set_target_properties(hip::hipfft PROPERTIES IMPORTED_LOCATION "${HIP_LIB_INSTALL_DIR}/libhipfft.so"
                                                INTERFACE_LINK_LIBRARIES hip::host)
endif()
set(hipfft_INCLUDE_DIRS "${HIP_INCLUDE_DIR}")
set(hipfft_LIBRARIES hip::hipfft)
