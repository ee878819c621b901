# find_package(hiprtc) gives hiprtc::hiprtc.
include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
if(NOT TARGET hiprtc::hiprtc)
  add_library(hiprtc::hiprtc SHARED IMPORTED)
  set_target_properties(hiprtc::hiprtc PROPERTIES IMPORTED_LOCATION "${HIP_LIB_INSTALL_DIR}/libhiprtc.so"
                                                  INTERFACE_LINK_LIBRARIES hip::host)
endif()
